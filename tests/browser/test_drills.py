import json

import pytest

from comet.activities.learn.course import SETS, drills_of
from comet.activities.learn.questions import ask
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


def tallies(welcome):
    return welcome.locator("comet-progress li .cm-quiet").all_inner_texts()


def reset(welcome, confirm=True):
    welcome.once("dialog", lambda dialog: dialog.accept() if confirm else dialog.dismiss())
    press(welcome, "Reset progress")


@pytest.mark.parametrize(
    ("lesson", "number", "wrong", "reason", "rule", "right"),
    [
        ("forced-play", 1, "5 of clubs", "stays in one suit", "Sequences", "5 of hearts"),
        ("stops", 1, "Bo", "does not end there", "Stops", "Ann"),
        ("setup", 1, EIGHTS, "always takes out", "The pack in Chips", f"{EIGHTS} 9 of spades"),
        ("scoring", 2, "−2", "nothing for cards left", "Scoring in Chips", "−5"),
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
    assert "Not quite." in status.inner_text()
    assert reason in status.inner_text()
    link = status.get_by_role("link", name=f"Rule: {rule}")
    rules = reader.context.new_page()
    rules.goto(link.get_attribute("href"))
    assert rules.locator(":target h3").inner_text().startswith(rule)

    page.bring_to_front()
    press(table, right)
    assert status.inner_text().startswith("Right.")
    assert table.get_by_role("button", name=f"Drill {number}, solved").count() == 1
    assert json.loads(stored(page))["drills"] == {drills_of(lesson)[number - 1].id: "solved"}
    assert not [url for url in requests if "pyodide" in url.lower() or url.endswith(".wasm")]
    assert page.workers == []


def test_progress_survives_a_reload_shows_on_the_welcome_page_and_can_be_reset(reader):
    page = reader.open("forced-play")
    press(drills(page), "5 of hearts")
    page.reload()
    table = drills(settled(page))
    assert "1 of 6 solved, 1 at the first try" in table.inner_text()
    assert "Drill 2 of 6" in table.inner_text()

    welcome = reader.open("index")
    assert tallies(welcome)[:2] == ["0 of 3", "1 of 6"]
    reset(welcome, confirm=False)
    assert tallies(welcome)[1] == "1 of 6"
    reset(welcome)
    assert (tallies(welcome)[1], stored(welcome)) == ("0 of 6", None)
    assert "0 of 6 solved" in drills(reader.open("forced-play")).inner_text()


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
    reader.with_stored("progress", text)
    welcome = reader.open("index")
    assert [tally.split()[0] for tally in tallies(welcome)] == ["6", "9", "9", "9", "9", "9"]
    assert welcome.get_by_role("button", name="Both").get_attribute("aria-pressed") == "true"
    assert stored(welcome) == text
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
    reader.with_stored("progress", text)
    page = reader.open("forced-play")
    table = drills(page)
    assert cause in table.get_by_role("alert").inner_text()
    press(table, "5 of hearts")
    assert "1 of 6 solved" in table.inner_text()
    assert stored(page) == text

    welcome = reader.open("index")
    alert = welcome.locator("comet-progress").get_by_role("alert")
    assert cause in alert.inner_text()
    reset(welcome)
    assert (alert.count(), stored(welcome)) == (0, None)


@pytest.mark.parametrize("fault", [BLOCKED, FULL], ids=["blocked", "full"])
def test_drills_go_on_when_nothing_can_be_saved(reader, fault):
    earlier = '{"format": 1, "drills": {"stop-at-removed-card": "first"}}'
    reader.with_stored("progress", earlier)
    page = reader.context.new_page()
    page.add_init_script(fault)
    page.goto(f"{reader.url}book/forced-play.html")
    table = drills(settled(page))
    press(table, "5 of hearts")
    assert table.get_by_role("status").inner_text().startswith("Right.")
    assert "cannot save" in table.get_by_role("alert").inner_text()
    assert stored(reader.open("glossary")) == earlier


def test_the_course_is_chosen_once_and_no_tables_switch_changes_it(reader):
    welcome = reader.open("index")
    press(welcome.locator("comet-progress"), "Points")
    assert tallies(welcome) == [f"0 of {len(drills_of(name, 'points'))}" for name in SETS]
    page = reader.open("scoring")
    hand = page.locator("comet-table").first
    assert hand.get_by_role("button", pressed=True).inner_text() == "Points"
    assert page.get_by_text("2 extra for each King").is_visible()
    assert not page.get_by_text("1 chip for each card").is_visible()
    press(hand, "Chips")
    assert "0 of 6 solved" in drills(settled(page.reload() and page)).inner_text()
    press(drills(page), "Both")
    assert "0 of 9 solved" in drills(page).inner_text()
    assert page.get_by_text("1 chip for each card").is_visible()
    welcome.get_by_text("0 of 12").wait_for()


def test_a_lesson_ends_with_its_result_and_a_button_to_the_next(reader):
    done = {drill.id: "first" for drill in drills_of("stops")}
    page = reader.with_stored("progress", json.dumps({"format": 1, "drills": done})).open("stops")
    assert "10 of 10 right at the first try. Perfect!" in drills(page).inner_text()
    page.get_by_role("link", name="Next: The Comet").click()
    page.wait_for_url("**/the-comet.html")


def test_the_final_test_marks_each_miss_links_it_to_its_lesson_and_can_be_retaken(
    new_reader, audit
):
    reader = new_reader(viewport={"width": 360, "height": 640}).with_stored("course", "both")
    page = reader.open("final-test")
    for number, drill in enumerate(drills_of("final-test"), start=1):
        goal = page.locator("[data-stage] .cm-heading").bounding_box()
        assert 48 <= goal["y"] < 200
        answers = ask(drill).answers
        key = next(key for key, answer in answers.items() if answer.right == (number % 5 != 2))
        if drill["kind"] == "move":
            page.locator(f'[data-move="{key}"]').click()
        else:
            page.locator(".cm-answers button").nth([*answers].index(key)).click()
        if number == 12:
            page.get_by_role("link", name="Rule: ").click()
            page.wait_for_url("**/rules.html#*")
            page.go_back()
            assert "Question 12 of 12" in settled(page).inner_text("[data-stage]")
        press(page, "Next")
    assert "9 of 12 right at the first try" in page.get_by_role("status").inner_text()
    assert page.get_by_role("img", name="missed").count() == 3
    audit(page, "comet-table")
    links = page.locator(".cm-outcome a").evaluate_all("links => links.map((a) => a.href)")
    assert [link.split("/")[-1] for link in links] == [
        "setup.html#the-removed-cards",
        "the-comet.html#what-it-does",
        "scoring.html#bonuses",
    ]
    press(page, "Start again")
    assert "Question 1 of 12" in page.inner_text("[data-stage]")
    assert json.loads(stored(page))["drills"] == {}


def test_every_link_to_a_lesson_has_its_section(site):
    for drill in (drill for name in SETS for drill in drills_of(name) if drill.taught):
        page, _, anchor = drill["taught"].partition("#")
        assert f'<section id="{anchor}"' in (site / "book" / f"{page}.html").read_text("utf-8")
