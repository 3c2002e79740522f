from pathlib import Path

import pytest

from tests.activities.real_cards import SAMPLE, finished, taps
from tests.browser.driving import press, settled

pytestmark = pytest.mark.usefixtures("pyodide")

KEY = "comet-cards:scorepad"
NAMES = ["Zoë", "=1+1", "<b>Cy</b>"]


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
    return page.locator("comet-scorepad [role=status]").inner_text()


def with_saved(reader, text):
    return reader.with_stored("scorepad", text).open("scorepad")


def test_a_hand_of_points_is_explained_survives_a_reload_and_can_be_corrected(reader):
    page, game = reader.open("scorepad"), finished("points", 3, 0)
    winner, loser = NAMES[game.winner], NAMES[game.winner - 1]
    start(page, "Points")
    press(page, "Score hand 1")
    fill_in(page, game)
    press(page, f"Kings played: {winner}, more")
    press(page, "Save hand")
    assert "That makes 5 Kings" in said(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    sizes = page.locator("comet-scorepad button:visible").evaluate_all(
        "buttons => buttons.flatMap(button => [button.offsetWidth, button.offsetHeight])"
    )
    assert min(sizes) >= 44

    page.reload()
    press(settled(page), f"Kings played: {winner}, fewer")
    choose(page, "Who went out?", loser)
    press(page, "Save hand")
    assert f"{loser} went out, so cannot have" in said(page)
    choose(page, "Who went out?", winner)
    page.get_by_role("button", name="Save hand").dblclick()
    assert totals(settled(page)) == game.scores
    assert "going out" in page.locator(".cm-sheet").inner_text()

    page.reload()
    press(settled(page), "Correct hand 1")
    choose(page, f"Cards left: {loser}", len(game.hands[game.winner - 1]) + 1)
    press(page, "Save hand")
    assert totals(page)[game.winner] == game.scores[game.winner] + 1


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
    assert f"{NAMES[expected.index(max(expected))]} wins the match." in said(first)

    with first.expect_download() as download:
        press(first, "Export CSV")
    assert download.value.suggested_filename == "comet-chips-scores.csv"
    lines = Path(download.value.path()).read_bytes().decode().split("\r\n")
    assert lines[0] == '\ufeff"Hand","Zoë","\'=1+1","<b>Cy</b>","Went out"'
    assert lines[4] == f'"Total chips",{",".join(map(str, expected))},""'


def test_a_stored_pad_opens_and_quick_taps_all_count(reader):
    page = with_saved(reader, SAMPLE)
    assert totals(page, ["Ann", "Bo", "Zoë", "Dot"]) == [18, 16, 13, 3]
    press(page, "Score hand 4")
    choose(page, "Who went out?", "Ann")
    more = page.get_by_role("button", name="Kings played: Bo, more")
    more.evaluate("button => [1, 2, 3].forEach(() => button.click())")
    assert "Kings: 3 of 4" in settled(page).locator(".cm-counters").inner_text()


def test_a_pad_from_a_newer_release_is_kept_until_the_reader_starts_another(reader):
    newer = SAMPLE.replace('"format": 1', '"format": 2')
    page = with_saved(reader, newer)
    assert "from a newer release" in page.locator("comet-scorepad [role=alert]").inner_text()
    press(page, "New match")
    press(page, "Points")
    assert page.evaluate("key => localStorage.getItem(key)", KEY) == newer
    press(page, "Start the match")
    assert '"hands":[]' in page.evaluate("key => localStorage.getItem(key)", KEY)
