"""Small screens, keyboards, printers and other people's pages."""

import json

import pytest

import comet
from comet.engine.cards import PACK, parse_cards
from comet.views import blocks
from comet.views.felt import NAMES
from comet.views.pack import pack
from comet.widgets import Table
from tests.browser.auditing import axe_source
from tests.browser.driving import DESKTOP, press, settled
from tests.browser.playing import in_view
from tests.browser.staging import show, view_of
from tests.support import play_randomly

SMALL, LOW = {"width": 360, "height": 640}, {"width": 802, "height": 293}

COVERED = """(parts) => parts.filter((part) => {
    const { left, top, bottom } = part.getBoundingClientRect();
    const isSeen = (y) => part.contains(document.elementFromPoint(left + 8, y));
    return !isSeen(top + 2) || !isSeen(bottom - 2);
}).map((part) => part.outerHTML.slice(0, 100))"""
SPY = "table => { table.sent = []; table.act = (action) => table.sent.push(action.value) }"


@pytest.fixture
def page(new_reader):
    return new_reader(viewport=SMALL).open("forced-play")


def test_a_phone_lists_each_long_open_hand_by_suit(page):
    for players in range(2, 9):
        game = comet.deal("chips", players, seed=players)
        lists = show(page, view_of(game, hands=game.hands)).locator(".cm-by-suit")
        for shown, hand in zip(lists.all(), game.hands[1:], strict=True):
            groups = shown.locator(".cm-one-suit").all_inner_texts()
            cards = [rank + line[0] for line in groups for rank in line.split()[1:]]
            assert sorted(parse_cards(" ".join(cards))) == sorted(hand)
        assert lists.evaluate_all("all => all.every((one) => one.scrollWidth <= one.clientWidth)")
        assert lists.evaluate_all(COVERED) == []


def test_where_a_card_counts_at_once_a_finger_chooses_it_first(page):
    game = comet.deal("chips", 2, seed=1)
    table = show(page, view_of(game, aids=False))
    table.evaluate(SPY)
    wrong, right = (table.locator("[data-move]").nth(place) for place in (0, 1))
    for card in (wrong, right):
        card.click(position={"x": 10, "y": 10})
    assert table.evaluate("table => table.sent") == []
    assert table.locator(".cm-slot[aria-pressed=true]").count() == 1
    table.locator(".cm-confirm .cm-primary").click()
    moves = [card.get_attribute("data-move") for card in (right, wrong)]
    press(table, "Cancel")
    wrong.press("Enter")  # a keyboard cannot miss
    page.set_viewport_size(DESKTOP)  # and nor can a mouse, among large cards
    right.click(position={"x": 10, "y": 30})
    assert table.evaluate("table => table.sent") == [*moves, moves[0]]


def test_the_pack_is_one_tab_stop_with_wide_cards_and_a_label_in_every_gap(page):
    taps = {card: {"action": blocks.action("tap", card)} for card in PACK[:13]}
    cards = pack("The pack", removed=["8C", "8D"], taps=taps)
    parts = blocks.heading("Choose"), cards, blocks.controls(None, None, None)
    table = show(page, blocks.page("The pack", *blocks.stage(*parts)))
    sizes = [card.bounding_box() for card in table.locator("[data-pick]").all()[::6]]
    assert min(size["width"] for size in sizes) >= 44 and min(s["height"] for s in sizes) >= 36
    looks = "gaps => gaps.map((gap) => getComputedStyle(gap.firstChild).color)"
    assert len(set(table.locator("[aria-pressed=true]").evaluate_all(looks))) == 1
    table.locator("[data-pick=AC]").press("ArrowDown")
    page.keyboard.press("Tab")
    assert page.locator("[data-pick]:focus").count() == 0
    page.keyboard.press("Shift+Tab")
    assert page.locator(":focus").get_attribute("data-pick") == "AD"


def test_answers_cover_neither_the_question_nor_the_readers_cards(page):
    for players in (2, 5, 8):
        game = play_randomly(comet.deal("chips", players, seed=8), seed=1, moves=players + 1)
        view = view_of(game, aids=False, since=0)
        names = [blocks.button(name, blocks.action("leader")) for name in NAMES[:players]]
        question = blocks.status("Nobody played the needed card.", note="Who leads?")
        view["blocks"][2:3] = blocks.stage(question, blocks.buttons(*names, style="answers"))
        for size, also in [(SMALL, ".cm-own .cm-name"), (LOW, ".cm-controls button")]:
            page.set_viewport_size(size)
            parts = f"[data-stage] :is(.cm-title, [role=status], .cm-answers button, {also})"
            assert show(page, view).locator(parts).evaluate_all(COVERED) == [], (players, size)


def test_the_longest_account_of_the_last_turns_leaves_the_buttons_in_view(page):
    game = play_randomly(comet.deal("chips", 4, seed=8), seed=1, moves=5)
    view = view_of(game, aids=False, since=0)
    account = "Ann ended the last sequence with the Comet. In the new sequence, "
    account += "Bo played the 2♥, the 3♥, the 4♥ and the 5♥. " * 3 + "Then Bo and Cy passed."
    view["blocks"][2:3] = blocks.stage(blocks.status(account))
    page.set_viewport_size(SMALL | {"height": 560})  # as with the browser's own bars
    parts = "[data-stage] :is([role=status], .cm-controls button)"
    assert show(page, view).locator(parts).evaluate_all(COVERED) == []


def test_a_new_question_or_screen_puts_the_focus_on_its_title(page):
    def question(title, label):
        forward = blocks.button(label, blocks.action("next"), primary=True)
        parts = blocks.heading(title), blocks.status("Pick."), blocks.controls(None, None, forward)
        return blocks.page(title, *blocks.stage(*parts), screen=title + label)

    save = blocks.buttons(blocks.button("Save", blocks.action("save"), primary=True))
    table = show(page, question("First", "Check"))
    table.get_by_role("button", name="Check").focus()
    for view, focused in [
        (question("First", "Next"), "Next"),
        (question("Second", "Check"), "Second"),
        (blocks.page("Form", blocks.heading("Hand 1"), save, screen="hand"), "Hand 1"),
    ]:
        show(page, view)
        assert page.locator(":focus").inner_text() == focused


PALE = """() => [...document.querySelectorAll("article *")].filter((part) => {
    const hasText = [...part.childNodes].some((node) => node.data?.trim());
    const [red, green, blue] = getComputedStyle(part).color.match(/[\\d.]+/g).map(Number);
    const light = (value) => ((value / 255 + 0.055) / 1.055) ** 2.4;
    const luminance = 0.2126 * light(red) + 0.7152 * light(green) + 0.0722 * light(blue);
    return hasText && part.checkVisibility() && 1.05 / (luminance + 0.05) < 4.5;
}).map((part) => part.outerHTML.slice(0, 100))"""


def test_the_dark_theme_prints_dark_text(new_reader):
    reader = new_reader(color_scheme="dark")
    for name in ("index", "game-night", "rules", "strategy"):
        page = reader.open(name, wait=False)
        page.emulate_media(media="print")
        page.wait_for_selector("article :is(.comet, .picture)")
        assert page.evaluate(PALE) == [], name
        page.close()


MOUNT = """async ([source, view]) => {
    const blob = new Blob([source], { type: "text/javascript" });
    const { render } = await (await import(URL.createObjectURL(blob))).default();
    const line = { get: () => JSON.parse(view), on() {} };
    const model = { get: () => "comet-table" };
    await render({ model, el: document.body, host: { getModel: () => line } });
}"""


@pytest.mark.parametrize("colour", ["black", "white"])
def test_a_widget_is_readable_on_a_page_that_gives_no_hint(browser, colour):
    widget = Table(comet.deal("chips", 3, seed=1))
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.set_content(f'<style>{widget._css}</style><body style="background:{colour}">')
        page.evaluate(MOUNT, [widget._esm, json.dumps(widget.view)])
        page.wait_for_selector("[data-card]")
        settled(page).evaluate(axe_source())
        found = page.evaluate("axe.run({ runOnly: ['color-contrast'] })")
    assert found["violations"] == [] and found["passes"]


@pytest.mark.parametrize("card", ["5C", "5H"], ids=["wrong", "right"])
def test_a_tap_on_a_table_that_is_partly_on_the_screen_brings_the_answer_into_view(page, card):
    questions = page.locator("comet-table").last
    held, foot = questions.locator(f"[data-move='{card}']"), questions.locator(".cm-below")
    questions.evaluate(
        "table => scrollBy({ top: table.getBoundingClientRect().top - 250, behavior: 'instant' })"
    )
    assert not in_view(foot)
    held.dispatch_event("click")
    assert settled(page) and in_view(questions.locator("[data-stage]"))
