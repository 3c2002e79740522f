"""The stage: on the first screen, of one height at every step, and never scrolling by itself."""

import json

import pytest

import comet
from comet.activities import begin
from comet.widgets import Table
from tests.browser.driving import press, settled
from tests.browser.staging import show, view_of
from tests.building import LESSONS, PAGES
from tests.support import play_randomly

SMALL, SIDEWAYS = {"width": 360, "height": 640}, {"width": 740, "height": 360}
DESKTOP, LARGE = {"width": 1280, "height": 800}, {"width": 1440, "height": 900}
WITH_BARS, TABLET = {"width": 360, "height": 560}, {"width": 768, "height": 1024}

# Draws each view, and each reply that it holds. Reports every stage that differs, and any fault.
MEASURE = """(table, views) => {
    const stages = new Map(), faults = new Set(), scroll = scrollY;
    const replies = (part) => !part || typeof part !== "object" ? []
        : [part.reply, part.otherwise, ...Object.values(part).flatMap(replies)].filter(Boolean);
    const look = () => {
        const stage = table.querySelector("[data-stage]");
        if (!stage) return;
        const box = stage.getBoundingClientRect(), says = stage.textContent;
        stages.set(`${Math.round(box.top)} ${Math.round(box.height)}`, [box.height, says]);
        if (scrollY !== scroll) faults.add("the page scrolled");
        const sky = stage.querySelector(".cm-felt").getBoundingClientRect();
        const parts = ".cm-slot, .cm-tile, .cm-name, .cm-call, .cm-button, .cm-score, p";
        for (const part of stage.querySelectorAll(parts)) {
            const { left, right } = part.getBoundingClientRect();
            const within = part.closest(".cm-felt") ? sky : box;
            if (left < within.left - 1 || right > within.right + 1) faults.add(`outside: ${says}`);
        }
        for (const card of stage.querySelectorAll("button.cm-slot")) {
            if (card.offsetWidth < 24) faults.add(`a narrow card: ${says}`);
        }
        const boxes = (parts) =>
            [...stage.querySelectorAll(parts)].map((part) => part.getBoundingClientRect());
        const covers = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
            && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
        const labels = boxes(".cm-name, .cm-score, .cm-backs b");
        if (boxes(".cm-call").some((call) => labels.some((label) => covers(call, label)))) {
            faults.add(`a call hides a name, a score or a count: ${says}`);
        }
    };
    JSON.parse(views).forEach((view, revision) => {
        table.show({ ...view, auto: null, revision: -1 - revision });
        look();
        const length = ({ text, note }) => (text + note).length;
        const longest = replies(view.blocks).sort((a, b) => length(b) - length(a));
        for (const reply of longest.slice(0, 1)) {
            table.tap({ reply }, { currentTarget: table });
            look();
        }
    });
    return { stages: [...stages.values()], faults: [...faults].slice(0, 3) };
}"""


def hardest(views):
    """For each goal and deal: its first view, its last, the longest narrations and sequence."""
    groups = {}
    for view in views:
        if blocks := {part["kind"]: part for part in view["blocks"] if part.get("staged")}:
            table = blocks.get("felt", {"suits": 0, "sequence": []})
            said = blocks.get("status", {})
            words = sum(len(said.get(key, "")) for key in ("text", "note", "story"))
            words += 30 * bool(said.get("rule") or said.get("see"))
            group = groups.setdefault(str([blocks["heading"]["text"], table["suits"]]), [])
            group.append((words, len(table["sequence"]), [*blocks.values()]))
    for group in groups.values():
        wordy = sorted(group, key=lambda entry: -entry[0])[:2]
        chosen = [group[0], group[-1], max(group, key=lambda entry: entry[1]), *wordy]
        yield from ({"blocks": blocks} for blocks in {id(e): e[2] for e in chosen}.values())


def check(table, views, limit=550, heights=1):
    found = table.evaluate(MEASURE, json.dumps(list(hardest(views))))
    assert found["faults"] == []
    assert len(found["stages"]) <= heights, str(found["stages"])
    assert all(height <= limit for height, _ in found["stages"]), found["stages"]
    return len(found["stages"])


def test_every_table_keeps_one_stage_within_a_phones_screen(site, new_reader):
    reader, staged = new_reader(viewport=SMALL).with_stored("course", "both"), 0
    for name in PAGES:
        if '{"packed"' not in (site / "book" / f"{name}.html").read_text(encoding="utf-8"):
            continue
        page = reader.open(name)
        page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
        for table in page.locator("comet-table").all():
            views = table.evaluate("table => JSON.stringify(table.driver.views ?? [])")
            staged += check(table, json.loads(views))
        page.close()
    assert staged > 40


def views_of_play(variant, players):
    """A hand against bots, with a hint and a refusal at each of the reader's turns."""
    config = {"variant": variant, "players": players, "seed": players, "level": "beginner"}
    session = begin({"activity": "play", **config})
    while (game := session.state.inner.sitting.game).turn is not None:
        if session.view["auto"]:
            yield session.act("advance")
            continue
        if game.needed is None and len(game.hands[0]) % 4 == 0:
            yield session.act("hint")
        for refused in [card for card in game.hands[0] if game.refusal(card)][:1]:
            yield session.act("move", refused)
        yield session.act("move", game.legal_moves()[0])


def views_of_replay(variant, players):
    table = Table(play_randomly(comet.deal(variant, players, seed=players), seed=1))
    for step in range(table.steps + 1):
        table.step = step
        yield table.view


@pytest.mark.parametrize("views", [views_of_play, views_of_replay])
def test_whole_deals_fit_for_two_to_eight_players(new_reader, views):
    page = new_reader(viewport=SMALL).open("forced-play")
    hands = [list(views(name, players)) for name in ("chips", "points") for players in range(2, 9)]
    for size, limit in [(SMALL, 550), (SIDEWAYS, 340), (TABLET, 800), (DESKTOP, 680)]:
        page.set_viewport_size(size)
        for hand in hands:
            # On its side, a phone cannot fit two long hands until the reader's is down to one row.
            assert check(page.locator("comet-table").first, hand, limit, 1 + (size is SIDEWAYS))


UNSEEN = """(parts) => parts.filter((part) => {
    const { left, top, bottom } = part.getBoundingClientRect();
    const isSeen = (y) => part.contains(document.elementFromPoint(left + 12, y));
    const isOverlaid = part.matches(".cm-held:not(:last-child) *");
    return !isSeen(top + 3) || !(isOverlaid || isSeen(bottom - 3));
}).map((part) => part.textContent || part.firstChild.alt)"""
WORDS_AND_BUTTONS = "[data-stage] :is([role=status], .cm-controls button)"


@pytest.mark.parametrize("course", ["chips", "points"])
def test_cards_words_and_buttons_are_in_view_on_arrival(pyodide, new_reader, course):
    reader = new_reader(viewport=WITH_BARS, has_touch=True, is_mobile=True)
    reader.with_stored("course", course)
    for name in ["index", *LESSONS, f"whole-hand-{course}", "puzzles", "play"]:
        page = reader.open(name)
        table = page.locator("comet-table:visible").first
        cards = table.locator(".cm-own .cm-slot, [data-pick]")
        assert cards.count() and cards.evaluate_all(UNSEEN) == [], name
        assert table.locator(WORDS_AND_BUTTONS).evaluate_all(UNSEEN) == [], name
        page.close()


def test_words_and_buttons_stay_in_view_when_a_position_cannot_fit(new_reader):
    page = new_reader(viewport={"width": 320, "height": 480}).open("forced-play")
    game = comet.deal("points", 2, seed=1)
    table = show(page, view_of(play_randomly(game, seed=1, moves=3), hands=game.hands))
    stage = table.locator("[data-stage]").bounding_box()
    assert stage["y"] + stage["height"] > 480
    assert table.locator(WORDS_AND_BUTTONS).evaluate_all(UNSEEN) == []


def test_a_wide_screen_has_one_row_of_large_cards_and_the_pack(new_reader):
    page = new_reader(viewport=LARGE).open("forced-play")
    table = show(page, view_of(comet.deal("points", 4, seed=1, removed="8C 8D 8H 8S")))
    cards = table.locator(".cm-mine .cm-slot").evaluate_all(
        "slots => slots.map((slot) => [slot.offsetTop, slot.firstChild.offsetWidth])"
    )
    assert len(cards) == 12 and len({top for top, _ in cards}) == 1
    assert min(width for _, width in cards) >= 100
    parts = f"{WORDS_AND_BUTTONS}, .cm-mine .cm-slot, .cm-moves li, .cm-suit"
    assert table.locator(parts).evaluate_all(UNSEEN) == []


def test_every_seat_shows_its_score_and_every_move_is_listed_on_a_phone(new_reader):
    page = new_reader(viewport=WITH_BARS).open("forced-play")
    game = play_randomly(comet.deal("chips", 8, seed=8), seed=1)
    scores = show(page, view_of(game, since=0)).locator(".cm-score")
    assert scores.count() == 8 and all(score.is_visible() for score in scores.all())
    table = show(page, view_of(game.after(game.moves[:14]), since=0, aids=False))
    moves = table.locator(".cm-turns li")
    assert moves.count() > 5 and moves.evaluate_all(UNSEEN) == []


def test_the_welcome_hand_is_won_by_tapping_and_leads_to_the_course(new_reader):
    page = new_reader(viewport=SMALL).open("index")
    table = page.locator("comet-table")
    table.locator('[data-move="5D"]').click()
    table.locator('[data-move="6S"]').click()
    assert "have the same suit" in table.get_by_role("status").inner_text()
    assert table.get_by_role("slider").input_value() == "1"
    for move in ["pass", "7D", "pass", "6S", "9D"]:
        table.locator(f'[data-move="{move}"]').click()
    assert "You win!" in settled(page).inner_text(".cm-result")
    press(table, "Continue")
    start = page.get_by_role("link", name="Start lesson 1").last
    assert 0 < start.bounding_box()["y"] < 590
    start.click()
    page.wait_for_url("**/setup.html")


WATCH = """() => {
    const animate = Element.prototype.animate;
    window.moved = [];
    Element.prototype.animate = function (frames, timing) {
        const keys = [frames].flat().flatMap(Object.keys);
        moved.push({ what: this.dataset.card ?? this.className, keys });
        return animate.call(this, frames, timing);
    };
}"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_motion_explains_each_step_with_transforms_alone(new_reader, motion):
    page = new_reader(reduced_motion=motion).open("index")
    page.evaluate(WATCH)
    table = page.locator("comet-table")
    table.evaluate(  # all at once: no tap may be lost to an animation
        """table => {
            const buttons = [...table.querySelectorAll("button")];
            const next = buttons.find((button) => button.textContent === "Next");
            for (let n = +table.querySelector("input").max; n--; ) next.click();
        }"""
    )
    page.wait_for_selector("comet-table[data-state=over]")
    moved = page.evaluate("moved")
    expected = {"5D", "6D", "9D", "cm-swept", "cm-spark", "cm-chip", "cm-confetti", "cm-result"}
    if motion == "reduce":
        assert moved == []
    else:
        assert {each["what"] for each in moved} >= expected
        assert {key for each in moved for key in each["keys"]} == {"transform"}
        page.wait_for_function("!document.querySelector('.cm-effects > *')")
