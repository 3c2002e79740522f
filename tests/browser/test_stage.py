"""The stage: on the first screen, of one height at every step, and never scrolling by itself."""

import json

import pytest
from bs4 import BeautifulSoup

import comet
from comet.activities import begin
from comet.widgets import Table
from tests.browser.driving import press, settled
from tests.building import LESSONS, PAGES
from tests.support import play_randomly

SMALL, SIDEWAYS = {"width": 360, "height": 640}, {"width": 740, "height": 360}
DESKTOP = {"width": 1280, "height": 800}

# Draws each view, and each reply that it holds. Reports every stage that differs, and any fault.
MEASURE = """(table, views) => {
    const stages = new Map(), faults = new Set(), scroll = scrollY;
    const replies = (part) => !part || typeof part !== "object" ? []
        : [part.reply, part.otherwise, ...Object.values(part).flatMap(replies)].filter(Boolean);
    const look = () => {
        const stage = table.querySelector("[data-stage]");
        if (!stage) return;
        const box = stage.getBoundingClientRect(), says = stage.innerText.slice(0, 400);
        stages.set(`${Math.round(box.top)} ${Math.round(box.height)}`, [box.height, says]);
        if (scrollY !== scroll) faults.add("the page scrolled");
        for (const part of stage.querySelectorAll(".cm-card, .cm-name, .cm-button, .cm-score, p")) {
            const { left, right } = part.getBoundingClientRect();
            if (left < box.left - 1 || right > box.right + 1) faults.add(`outside: ${says}`);
        }
        for (const card of stage.querySelectorAll("button.cm-slot")) {
            if (card.offsetWidth < 24) faults.add(`a narrow card: ${says}`);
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


def check(table, views, limit=590):
    found = table.evaluate(MEASURE, json.dumps(list(hardest(views))))
    assert found["faults"] == []
    assert len(found["stages"]) <= 1, found["stages"]
    assert all(height <= limit for height, _ in found["stages"]), found["stages"]
    return len(found["stages"])


def stored_tables(site, name):
    page = BeautifulSoup((site / "book" / f"{name}.html").read_bytes(), "html.parser")
    return [json.loads(script.text).get("graph") for script in page.select("comet-table > script")]


def test_every_table_keeps_one_stage_within_a_phones_screen(site, new_reader):
    reader, staged = new_reader(viewport=SMALL), 0
    for name in PAGES:
        graphs = stored_tables(site, name)
        if not any(graphs):
            continue
        page = reader.open(name)
        page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
        for table, graph in zip(page.locator("comet-table").all(), graphs, strict=True):
            staged += check(table, graph["views"])
        page.close()
    assert staged > 45


def views_of_play(variant, players):
    """A hand against bots, with a hint and a refusal at each of the reader's turns."""
    config = {"variant": variant, "players": players, "seed": players, "level": "beginner"}
    session = begin({"activity": "play", **config})
    while (game := session.state.sitting.game).turn is not None:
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
    page = new_reader(viewport=SMALL).open("final-test")
    hands = [list(views(name, players)) for name in ("chips", "points") for players in range(2, 9)]
    for size, limit in [(SMALL, 590), (SIDEWAYS, 312), (DESKTOP, 740)]:
        page.set_viewport_size(size)
        for hand in hands:
            assert check(page.locator("comet-table"), hand, limit)


def test_larger_text_grows_the_stage_and_clips_nothing(new_reader):
    page = new_reader(viewport=SMALL).open("index")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    page.get_by_role("slider").press("End")
    last = settled(page).locator("comet-table").evaluate("table => table.view")
    stage, words = (settled(page).locator(part) for part in ("[data-stage]", "[role=status]"))
    assert stage.bounding_box()["height"] > 900
    assert words.first.evaluate("text => text.scrollHeight <= text.parentElement.clientHeight")
    assert page.locator("comet-table").evaluate(MEASURE, json.dumps([last]))["faults"] == []


@pytest.mark.parametrize("course", ["chips", "points"])
def test_a_card_can_be_played_on_the_first_screen(new_reader, course):
    reader = new_reader(viewport={"width": 390, "height": 664}, has_touch=True, is_mobile=True)
    reader.with_stored("course", course)
    for name in ["index", *LESSONS, f"whole-hand-{course}"]:
        page = reader.open(name)
        table = page.locator("comet-table").first
        box = table.locator("[data-stage]").bounding_box()
        assert box["y"] + box["height"] <= 664, name
        card = table.locator(".cm-mine .cm-marked").get_attribute("data-card")
        place = table.locator(f'[data-move="{card}"]').bounding_box()
        page.touchscreen.tap(place["x"] + 12, place["y"] + 12)
        table.locator(f'.cm-sequence [data-card="{card}"]').wait_for()
        assert page.evaluate("scrollY") == 0, name
        assert not page.get_by_text("Show the code").first.is_visible()
        assert not page.locator(".dropdown-download-buttons").is_visible()
        assert page.locator(".dropdown-launch-buttons").is_visible()
        page.close()


def test_the_welcome_hand_is_won_by_tapping_and_leads_to_the_course(new_reader):
    page = new_reader(viewport=SMALL).open("index")
    table = page.locator("comet-table")
    table.locator('[data-move="5D"]').click()
    table.locator('[data-move="6S"]').click()
    assert "A sequence stays in one suit" in table.get_by_role("status").inner_text()
    assert table.get_by_role("slider").input_value() == "1"
    for move in ["pass", "7D", "pass", "6S", "9D"]:
        table.locator(f'[data-move="{move}"]').click()
    assert "You go out!" in settled(page).inner_text(".cm-result")
    press(table, "Read on")
    start = page.get_by_role("link", name="Start lesson 1")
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
            const next = [...table.querySelectorAll("button")].find((b) => b.innerText === "Next");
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
