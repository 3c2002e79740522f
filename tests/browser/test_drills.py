import json

import pytest

from comet.activities.questions import SETS, drills_of
from tests.browser.driving import press, settled
from tests.support import DATA

KEY = "comet-cards:progress"
SAMPLE = (DATA / "stored" / "progress-1.json").read_text(encoding="utf-8")
BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Blocked", "SecurityError"); } });"""
FULL = """Storage.prototype.setItem = function (key) {
  if (key.startsWith("comet-cards:")) throw new DOMException("Full", "QuotaExceededError"); };"""
EIGHTS = "8 of clubs 8 of diamonds 8 of hearts 8 of spades"


def drills(page):
    return page.get_by_role("group", name="Drills", exact=True).first


def stored(page):
    return page.evaluate("key => localStorage.getItem(key)", KEY)


def store(reader, text):
    page = reader.open("glossary")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    page.close()


def tallies(welcome):
    return welcome.locator("comet-progress li .cm-quiet").all_inner_texts()


def reset(welcome, confirm=True):
    welcome.once("dialog", lambda dialog: dialog.accept() if confirm else dialog.dismiss())
    press(welcome, "Reset progress")


@pytest.mark.parametrize(
    ("lesson", "number", "wrong", "reason", "rule", "right"),
    [
        ("forced-play", 1, "5 of clubs", "stays in one suit", "Sequences", "5 of hearts"),
        ("stops", 1, "Bo", "The 8♣ is out of the pack", "Stops", "Ann"),
        ("setup", 1, EIGHTS, "9♠ must be removed", "The pack in Chips", f"{EIGHTS} 9 of spades"),
        ("scoring", 5, "5", "You score 9 points", "Scoring in Points", "9"),
    ],
    ids=["move", "leader", "removed", "score"],
)
def test_a_drill_is_answered_wrongly_then_rightly(
    reader, lesson, number, wrong, reason, rule, right
):
    requests = []
    reader.context.on("request", lambda request: requests.append(request.url))
    page = reader.open(lesson)
    table = drills(page)
    status = table.get_by_role("status")
    press(table, f"Drill {number}")

    press(table, wrong)
    assert status.inner_text().startswith("Not quite.")
    assert reason in status.inner_text()
    link = status.get_by_role("link", name=f"Rule: {rule}")
    rules = reader.context.new_page()
    rules.goto(link.get_attribute("href"))
    assert rules.locator(":target h3").inner_text().startswith(rule)

    page.bring_to_front()
    press(table, right)
    assert status.inner_text().startswith("Right.")
    assert table.get_by_role("button", name=f"Drill {number}, solved").count() == 1
    assert json.loads(stored(page))["drills"] == {drills_of(lesson)[number - 1]["id"]: "solved"}
    assert not [url for url in requests if "pyodide" in url.lower() or url.endswith(".wasm")]
    assert page.workers == []


def test_progress_survives_a_reload_shows_on_the_welcome_page_and_can_be_reset(reader):
    page = reader.open("forced-play")
    press(drills(page), "5 of hearts")
    page.reload()
    table = drills(settled(page))
    assert "1 of 9 solved, 1 at the first try" in table.inner_text()
    assert table.get_by_role("button", pressed=True).inner_text() == "2"

    welcome = reader.open("index")
    assert tallies(welcome)[:2] == ["0 of 9", "1 of 9"]
    reset(welcome, confirm=False)
    assert tallies(welcome)[1] == "1 of 9"
    reset(welcome)
    assert (tallies(welcome)[1], stored(welcome)) == ("0 of 9", None)
    assert "0 of 9 solved" in drills(reader.open("forced-play")).inner_text()


def test_two_tabs_keep_each_others_results(reader):
    first, second = reader.open("forced-play"), reader.open("stops")
    press(drills(first), "5 of hearts")
    press(drills(second), "Ann")
    expected = {"follow-the-suit": "first", "stop-at-removed-card": "first"}
    assert json.loads(stored(second)) == {"format": 1, "drills": expected}


@pytest.mark.parametrize(
    "text", [SAMPLE, "\ufeff" + SAMPLE.upper().replace("\n", "\r\n")], ids=["as-saved", "edited"]
)
def test_progress_in_format_1_still_opens(reader, text):
    store(reader, text)
    welcome = reader.open("index")
    assert [tally.split()[0] for tally in tallies(welcome)] == ["9", "9", "9", "9", "9", "11"]
    assert len(tallies(welcome)) == len(SETS)
    assert welcome.locator("comet-progress").get_by_role("alert").count() == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 1, "drills": {"follow', "not valid JSON"),
        ('{"format": 1, "drills": []}', "no list of drills"),
        ('{"format": 2, "drills": {}}', "from a newer release"),
    ],
)
def test_unreadable_progress_is_explained_and_left_alone(reader, text, cause):
    store(reader, text)
    page = reader.open("forced-play")
    table = drills(page)
    assert cause in table.get_by_role("alert").inner_text()
    press(table, "5 of hearts")
    assert "1 of 9 solved" in table.inner_text()
    assert stored(page) == text

    welcome = reader.open("index")
    alert = welcome.locator("comet-progress").get_by_role("alert")
    assert cause in alert.inner_text()
    reset(welcome)
    assert (alert.count(), stored(welcome)) == (0, None)


@pytest.mark.parametrize("fault", [BLOCKED, FULL], ids=["blocked", "full"])
def test_drills_go_on_when_nothing_can_be_saved(reader, fault):
    earlier = '{"format": 1, "drills": {"stop-at-removed-card": "first"}}'
    store(reader, earlier)
    page = reader.context.new_page()
    page.add_init_script(fault)
    page.goto(f"{reader.url}book/forced-play.html")
    table = drills(settled(page))
    press(table, "5 of hearts")
    assert table.get_by_role("status").inner_text().startswith("Right.")
    assert "cannot save" in table.get_by_role("alert").inner_text()
    assert stored(reader.open("glossary")) == earlier


def test_a_finished_set_can_be_started_again(reader):
    done = {drill["id"]: "first" for name in ("final-test", "stops") for drill in drills_of(name)}
    reader.with_stored("progress", json.dumps({"format": 1, "drills": done}))
    page = reader.open("final-test")
    assert "12 of 12 solved, 12 at the first try" in page.inner_text("comet-table")
    press(page, "Start again")
    assert "0 of 12 solved" in settled(page.reload() and page).inner_text("comet-table")
    assert "9 of 9 solved" in reader.open("stops").inner_text(".cm-tally")
