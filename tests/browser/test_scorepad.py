from pathlib import Path

import pytest

from tests.activities.host.real_cards import SAMPLE, finished, taps
from tests.browser.driving import settled
from tests.browser.playing import in_view, press

pytestmark = pytest.mark.usefixtures("pyodide")

NAMES = ["Bartholomew", "=1+1", "<b>Zoë</b>"]


def choose(page, question, answer):
    press(page.get_by_role("group", name=question, exact=True), str(answer))


def start(page, variant):
    press(page, variant)
    choose(page, "Players", len(NAMES))
    page.get_by_label("Player 1").click()
    for name in NAMES:
        page.keyboard.type(name)
        page.keyboard.press("Enter")
    press(page, "Start the match")


def fill_in(page, game):
    questions = {
        "out": "Who went out?",
        "comet-played": "Who played the Comet?",
        "comet-kept": "Or who was caught with it?",
    }
    for do, value in taps(game):
        if do in questions:
            choose(page, questions[do], "Nobody" if value is None else NAMES[value])
        elif do == "cards":
            choose(page, f"Cards left: {NAMES[value[0]]}", value[1])
        elif do != "dealer":
            press(page, f"Kings {do.removeprefix('kings-')}: {NAMES[value[0]]}, more")


def totals(page, names=NAMES):
    rows = page.locator(".cm-figures li")
    texts = [rows.filter(has_text=name).locator("b").inner_text() for name in names]
    return [int(text.replace("−", "-")) for text in texts]


def said(page):
    return page.locator("comet-scorepad [role=status]").inner_text().replace("\ufe0e", "")


# Text that overlaps its neighbour's, and words that are broken across lines.
UNREADABLE = r"""root => {
    const words = [], walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
        if (node.parentElement.closest(".cm-foot, thead, details:not([open]) > div")) continue;
        for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d]+/gu)) {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            words.push([word, [...range.getClientRects()]]);
        }
    }
    const meet = (a, b) => a.left < b.right - 2 && b.left < a.right - 2
        && a.top < b.bottom - 4 && b.top < a.bottom - 4;
    const bad = ([word, [box, more]], place) => more || box?.right > innerWidth
        || (box && words.slice(0, place).some(([, [other]]) => other && meet(box, other)));
    return words.filter(bad).map(([word]) => word);
}"""


def test_an_evening_on_a_small_phone_from_the_picker_to_a_new_match(new_reader, audit):
    reader, game = new_reader(viewport={"width": 320, "height": 568}), finished("points", 3, 0)
    winner, loser = NAMES[game.winner], NAMES[game.winner - 1]

    def readable():
        assert page.locator("comet-scorepad").evaluate(UNREADABLE) == []
        audit(page, "comet-scorepad")

    page = reader.open("game-night")
    press(page, "Points")
    press(page, "3")
    page.goto(f"{reader.url}book/scorepad.html")
    assert said(settled(page)) == "Points for 3 players: a match to 45 points."
    start(page, "Points")
    press(page, "Score hand 1")
    fill_in(page, game)
    press(page, f"Kings played: {winner}, more")
    assert in_view(page.get_by_text("That makes 5 Kings"))
    readable()

    page.close()
    page = reader.open("scorepad")
    press(page, f"Kings played: {winner}, fewer")
    page.get_by_role("button", name="Save hand").dblclick()
    assert totals(settled(page)) == game.scores
    readable()

    press(page, "Add a player")
    page.get_by_label("Name", exact=True).fill("You")
    readable()
    press(page, "Join")
    assert "For 4 players, take out 8♣ 8♦ 8♥ 8♠." in said(page)
    press(page, "Sit out or leave")
    choose(page, winner, "Left")
    readable()
    press(page, "Done")

    press(page, "Correct hand 1")
    choose(page, f"Cards left: {loser}", len(game.hands[game.winner - 1]) + 1)
    press(page, "Save hand")
    assert totals(page)[game.winner] == game.scores[game.winner] + 1

    scores = totals(page)
    press(page, "New match")
    page.get_by_text("House rules: none").click()
    readable()
    press(page, "Start the match")
    page.reload()
    press(settled(page), "Earlier matches")
    readable()
    press(page, "Open")
    assert totals(page) == scores


def test_two_tabs_each_add_a_hand_and_the_match_is_won_and_exported(reader):
    games = [finished("chips", 3, seed) for seed in range(3)]
    first = reader.open("scorepad")
    start(first, "Chips")
    second = reader.open("scorepad")
    for page, game in zip((first, second), games, strict=False):
        press(page, "Score hand 1")
        fill_in(page, game)
    press(first, "Save hand")
    press(second, "Save hand")
    press(first, "Score hand 3")
    fill_in(first, games[2])
    press(first, "Save hand")
    expected = [sum(scores) for scores in zip(*(game.scores for game in games), strict=True)]
    second.wait_for_selector("comet-scorepad[data-state=over]")
    assert totals(first) == totals(second) == expected
    assert f"{NAMES[expected.index(max(expected))]} won the match." in said(first)

    with first.expect_download() as download:
        press(first, "Export CSV")
    assert download.value.suggested_filename == "comet-chips-scores.csv"
    lines = Path(download.value.path()).read_bytes().decode().split("\r\n")
    assert lines[0] == '\ufeff"Hand","Bartholomew","\'=1+1","<b>Zoë</b>","Went out"'
    assert lines[4] == f'"Total chips",{",".join(map(str, expected))},""'


def test_a_stored_pad_opens_where_quick_taps_count_but_not_on_the_next_screen(reader):
    page = reader.with_stored("scorepad", SAMPLE).open("scorepad")
    assert totals(page, ["Ann", "Bo", "Zoë", "Dot"]) == [18, 16, 13, 3]
    press(page, "Correct hand 3")
    as_saved = said(page)
    press(page, "Cancel")
    page.evaluate(  # an event has the time at which it was made
        "window.taps = [1, 2].map(() => new MouseEvent('click', { bubbles: true, detail: 1 }))"
    )
    comet = page.get_by_role("group", name="Who played the Comet?").get_by_text("Ann")
    for button in (page.get_by_role("button", name="Correct hand 3"), comet):
        button.evaluate("button => button.dispatchEvent(taps.shift())")
    assert said(settled(page)) == as_saved

    press(page, "Cancel")
    press(page, "Score hand 4")
    choose(page, "Who went out?", "Ann")
    more = page.get_by_role("button", name="Kings played: Bo, more")
    more.evaluate("button => [1, 2, 3].forEach(() => button.click())")
    assert "Kings: 3 of 4" in settled(page).locator(".cm-counters").inner_text()
