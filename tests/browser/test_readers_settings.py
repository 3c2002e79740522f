"""The table under what readers bring to it: dark modes, forced colours, large type, translation."""

import pytest
from comet_site import npm

import comet
from comet.engine.cards import PACK
from comet.views import blocks
from comet.views.felt import any_of
from comet.views.narration import Narrator
from comet.views.pack import pack
from comet.views.score_sheet import score_sheet
from tests.browser.staging import show, view_of
from tests.building import missing

DARK_READER = npm.Package(
    "darkreader",
    "4.9.133",
    "d3dRGpVgoBnMXl9qfnTuRvrdtO/9e6puFbsDwxfycTwbRNFI+sNX+093h6qnNo4VosyHHUaIXyunDWvbEudTRQ==",
)
GAME = comet.Game("chips", ["4H 5H 2C KS 9D", "6H QC", "KD JD", "3S 4S"])
NAMES = ["שרה", "דוד", "مريم", "Ann"]


def every_block():
    game, does = GAME.after("4H 5H pass"), blocks.action("nothing")
    view = view_of(game, ["You", "Ann", "Bo", "Cy"], marked=["2C"])
    view["blocks"] += [
        blocks.switch("On", True, does, "A detail"),
        blocks.switch("Off", False, does, "A detail"),
        blocks.choice("Pace", "pace", [("Slowly", 0), ("Quickly", 1)], 1),
        blocks.field("Name", "name", "Ann", limit=9),
        blocks.slider("Step", "step", 1, 9),
        pack("Choose", removed=["8C"], taps=any_of(PACK)),
        blocks.group("A group", score_sheet(Narrator(game.variant, NAMES), game.events)),
    ]
    return view


def faces(page):
    """The pixels in the middle of each card that is held or removed."""

    def middle(x, y, width, height):
        return {"x": x + width / 5, "y": y + height / 5, "width": width / 2, "height": height / 2}

    cards = page.locator("comet-table").first.locator(".cm-mine .cm-card, .cm-tile")
    return [page.screenshot(clip=middle(**card.bounding_box())) for card in cards.all()]


def darken(page, how):
    """Without the site's own requests to be left alone, which Jupyter does not make."""
    page.evaluate("document.querySelector('meta[name=darkreader-lock]')?.remove()")
    page.evaluate("document.documentElement.style.colorScheme = 'normal'")
    if how == "auto-dark":
        tools = page.context.new_cdp_session(page)
        tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    else:
        try:
            page.evaluate(DARK_READER.read("darkreader.js")["darkreader.js"].decode())
        except npm.Unavailable as cause:
            missing(f"This test fetches Dark Reader with npm, but {cause}.")
        page.evaluate("DarkReader.enable()")
        page.wait_for_selector("html[data-darkreader-mode]")


@pytest.mark.parametrize("how", ["Dark Reader", "auto-dark"])
def test_no_dark_mode_repaints_a_card(reader, how):
    page = reader.open("forced-play")
    show(page, view_of(GAME.after("4H")))
    page.add_style_tag(content=".cm-card { rotate: none !important }")  # so that pixels repeat
    before, whole = faces(page), page.screenshot()
    darken(page, how)
    assert page.screenshot() != whole
    assert len(before) == 9 and faces(page) == before


LOOKS = """(part) => [part, ...part.querySelectorAll("*")].flatMap((node) => {
    const { color, backgroundColor, outlineStyle, borderStyle } = getComputedStyle(node);
    return [color, backgroundColor, outlineStyle, borderStyle];
})"""


def test_in_forced_colours_whatever_is_chosen_differs_from_its_neighbour(new_reader):
    table = show(new_reader(forced_colors="active").open("forced-play"), every_block())
    pairs = [
        ("[aria-checked=true]", "[aria-checked=false]"),
        (".cm-choice [aria-pressed=true]", ".cm-choice [aria-pressed=false]"),
        ("[data-pick='8C']", "[data-pick='7C']"),
        (".cm-active .cm-name", "[data-seat='2'] .cm-name"),
        (".cm-mine .cm-marked", ".cm-mine [data-card=KS]"),
        (".cm-notes .cm-suit .cm-held-cell", ".cm-notes .cm-suit [class=cm-cell]"),
    ]
    for pair in pairs:
        chosen, other = (table.locator(part).first.evaluate(LOOKS) for part in pair)
        assert chosen != other, pair


SIZES = """(table) => [...table.querySelectorAll("*")]
    .filter((node) => node.checkVisibility() && !node.closest(".cm-unseen"))
    .filter((node) => [...node.childNodes].some((child) => child.data?.trim()))
    .map((node) => {
        const words = document.createRange();
        words.selectNodeContents(node);
        const { left, right } = words.getBoundingClientRect();
        const size = parseFloat(getComputedStyle(node).fontSize);
        return [node.textContent, size, left >= 0 && right <= innerWidth];
    })"""


def test_at_twice_the_font_size_all_text_grows_and_none_is_cut_off(reader):
    page = reader.open("forced-play")
    table = show(page, every_block())
    usual = table.evaluate(SIZES)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    large = table.evaluate(SIZES)
    assert len(usual) > 100
    for (text, size, _), (_, grown, within) in zip(usual, large, strict=True):
        assert grown >= 1.5 * size and within, text


# As Chrome does it: each text node gives way to a <font>, unless it is marked to be left alone.
TRANSLATE = """(table) => {
    const texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found.filter((text) => text.parentElement.translate)) {
        const font = document.createElement("font");
        font.textContent = text.data.toUpperCase();
        text.replaceWith(font);
    }
}"""


def test_a_translation_outlasts_redraws_and_spares_names_and_cards(reader):
    page, names = reader.open("forced-play"), ["You", "Ann", "Bo", "Cy"]
    table = show(page, view_of(GAME.after("4H 5H pass"), names))
    table.evaluate(TRANSLATE)
    assert table.get_by_role("status").inner_text().startswith("YOU ALSO PLAY")
    show(page, view_of(GAME.after("4H 5H pass 6H"), names))
    assert table.locator("[data-move=pass]").inner_text() == "PASS"
    assert table.locator(".cm-needed span").inner_text() == "NEEDED"
    assert table.locator(".cm-name").all_inner_texts() == ["Ann", "Bo", "Cy", "YOU"]
    said = table.get_by_role("status").inner_text().replace("\ufe0e", "")
    # The new words are not translated yet. The link on “pass” is the one from before.
    assert said == "You do not have the 6♥, so you PASS. Ann plays the 6♥."
    assert table.locator("[data-card]:not([translate=no])").count() == 0


def test_names_in_any_script_keep_their_places_in_a_sentence(new_reader):
    page = new_reader(viewport={"width": 1280, "height": 800}).open("forced-play")
    words = "שרה 12, דוד 7, مريم 3, Ann 0. Annette and דוד to lead."
    table = show(page, blocks.page("Names", blocks.text(words), names=NAMES))
    names = table.locator("bdi[translate=no]")
    assert names.all_inner_texts() == [*NAMES, "דוד"]
    lefts = [name.bounding_box()["x"] for name in names.all()]
    assert lefts == sorted(lefts)
    odd = ["<b>(.*", "A"]
    show(page, blocks.page("Names", blocks.text("<b>(.* leads the A♥."), names=odd))
    assert names.all_inner_texts() == odd[:1]
