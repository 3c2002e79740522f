from datetime import date
from pathlib import Path

import pytest

from tests.activities.host.real_cards import SAMPLE, finished, taps
from tests.browser.driving import press, settled
from tests.browser.playing import in_view, unfold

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
        "out": "Who won the hand?",
        "comet-played": "Who played the Comet?",
        "comet-kept": "Or who still has the Comet?",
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


def test_an_evening_on_a_small_phone_from_game_night_to_a_new_match(new_reader, audit):
    reader, game = new_reader(viewport={"width": 320, "height": 568}), finished("points", 3, 0)
    winner, loser = NAMES[game.winner], NAMES[game.winner - 1]

    def readable():
        assert page.locator("comet-scorepad").evaluate(UNREADABLE) == []
        audit(page, "comet-scorepad")

    page = reader.open("game-night")
    press(page, "Points")
    press(page, "3")
    page.goto(f"{reader.url}book/scorepad.html")
    assert said(settled(page)) == "Points for 3 players, to 100 points."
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
    removed = page.get_by_role("group", name="For 4 players, remove").locator("[data-card]")
    assert [card.get_attribute("data-card") for card in removed.all()] == ["8C", "8D", "8H", "8S"]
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
    unfold(page, "Length and house rules")
    readable()
    press(page, "Start the match")
    page.reload()
    press(settled(page), "Earlier matches")
    readable()
    press(page, "Open")
    assert totals(page) == scores


CLICK_AT = """(button, at) => void setTimeout(() => {
    button.click();
    window.clicked = true;
}, at - Date.now())"""


def test_two_tabs_save_a_hand_in_one_instant_and_the_match_is_won_and_exported(reader):
    games = [finished("chips", 3, seed) for seed in range(3)]
    first = reader.open("scorepad")
    start(first, "Chips")
    second = reader.open("scorepad")
    reader.context.grant_permissions(["clipboard-read", "clipboard-write"])
    for page, game in zip((first, second), games, strict=False):
        press(page, "Score hand 1")
        fill_in(page, game)
    at = first.evaluate("Date.now() + 500")
    for page in (first, second):
        page.get_by_role("button", name="Save hand").evaluate(CLICK_AT, at)
    for page in (first, second):
        page.wait_for_function("window.clicked")
    [later] = [page for page in (first, second) if "want to save it?" in said(settled(page))]
    press(later, "Save hand")
    press(first, "Score hand 3")
    fill_in(first, games[2])
    press(first, "Save hand")
    expected = [sum(scores) for scores in zip(*(game.scores for game in games), strict=True)]
    second.wait_for_selector("comet-scorepad[data-state=over]")
    assert totals(first) == totals(second) == expected
    assert f"{NAMES[expected.index(max(expected))]} won the match." in said(first)

    unfold(first, "Copy or export")
    press(first, "Copy as a table")
    first.get_by_text("Copied").wait_for()
    pasted = first.evaluate("navigator.clipboard.readText()").splitlines()
    assert pasted[4].split("\t") == ["Total chips", *map(str, expected), ""]
    with first.expect_download() as download:
        press(first, "Export CSV")
    assert download.value.suggested_filename == f"comet-chips-scores-{date.today()}.csv"
    lines = Path(download.value.path()).read_bytes().decode().split("\r\n")
    assert lines[0] == '\ufeff"Hand","Bartholomew","\'=1+1","<b>Zoë</b>","Winner"'
    assert lines[4] == f'"Total chips",{",".join(map(str, expected))},""'


def test_a_stored_pad_opens_where_quick_taps_count_but_not_on_the_next_screen(reader):
    page = reader.with_stored("scorepad", SAMPLE).open("scorepad")
    assert totals(page, ["Ann", "Bo", "Zoë", "Dot"]) == [18, 16, 13, 3]
    press(page, "Correct hand 3")
    as_saved = said(page)
    press(page, "Cancel")
    page.get_by_role("button", name="Correct hand 3").dblclick(delay=150)
    assert said(settled(page)) == as_saved

    press(page, "Cancel")
    press(page, "Score hand 4")
    choose(page, "Who won the hand?", "Ann")
    more = page.get_by_role("button", name="Kings played: Bo, more")
    more.evaluate("button => [1, 2, 3].forEach(() => button.click())")
    assert "Kings: 3 of 4" in settled(page).locator(".cm-counters").inner_text()


WAKE_LOCKS = """window.locks = [];
Object.defineProperty(navigator, "wakeLock", { value: { async request() {
    const lock = { released: false, async release() { this.released = true; } };
    locks.push(lock);
    return lock;
} } });"""


def test_the_screen_stays_awake_for_a_match_and_back_keeps_a_hands_form(reader):
    reader.context.add_init_script(WAKE_LOCKS)
    page = reader.open("scorepad")
    assert page.evaluate("locks.length") == 0
    unfold(page, "Length and house rules")
    press(page, "One hand")
    start(page, "Chips")
    page.wait_for_function("locks.length === 1")
    page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function("locks.length === 2")

    press(page, "Score hand 1")
    fill_in(page, finished("chips", 3, 0))
    page.go_back()
    press(page, "Score hand 1")
    press(page, "Save hand")
    page.wait_for_function("locks[1].released")


ORDER = """(part, words) => words.map((word) => {
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    while (!walker.nextNode().data.includes(word));
    const range = new Range(), at = walker.currentNode.data.indexOf(word);
    range.setStart(walker.currentNode, at);
    range.setEnd(walker.currentNode, at + word.length);
    const { left } = range.getBoundingClientRect();
    return left;
})"""


def test_names_written_from_right_to_left_stay_beside_their_own_scores(new_reader):
    names = ["שרה", "דוד", "مريم", "Ann"]
    page = new_reader(viewport={"width": 1280, "height": 800}).open("scorepad")
    for number, name in enumerate(names, start=1):
        page.get_by_label(f"Player {number}").fill(name)
    press(page, "Start the match")
    press(page, "Score hand 1")
    choose(page, "Who won the hand?", "Ann")
    for cards, name in enumerate(names[:3], start=1):
        choose(page, f"Cards left: {name}", cards)
    choose(page, "Who played the Comet?", "Nobody")
    words = [names[0], "−1", names[1], "−2", names[2], "−3", "Ann", "+6"]
    places = page.locator("comet-scorepad [role=status]").evaluate(ORDER, words)
    assert places == sorted(places)
    assert page.locator("[role=status] bdi[translate=no]").all_inner_texts() == names
