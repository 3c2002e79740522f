import json

import pytest

from comet.activities.lessons.course import LESSONS, SETS, drills_of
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
    return page.get_by_role("group", name="Questions", exact=True).first


def stored(page):
    return page.evaluate("key => localStorage.getItem(key)", KEY)


def tallies(welcome):
    return welcome.locator("comet-progress li .cm-quiet").all_inner_texts()


def reset(welcome):
    press(welcome, "Reset progress")


def with_results(reader, results):
    return reader.with_stored("progress", json.dumps({"format": 1, "drills": results}))


def ids(lesson, course="chips"):
    return [drill.id for drill in drills_of(lesson, course)]


@pytest.mark.parametrize(
    ("lesson", "number", "wrong", "reason", "rule", "right"),
    [
        ("forced-play", 1, "5 of clubs", "have the same suit", "Sequences", "5 of hearts"),
        ("stops", 1, "Bo", "does not end with Bo's", "Stops", "Ann"),
        ("setup", 1, EIGHTS, "always remove the 9♠", "The pack", f"{EIGHTS} 9 of spades"),
        ("scoring", 2, "−2", "Bo must pay for having cards left", "Scoring", "−5"),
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
    press(table, f"Question {number}")

    press(table, wrong)
    assert "No." in status.inner_text()
    assert reason in status.inner_text()
    link = status.get_by_role("link", name=f"Rule: {rule}")
    rules = reader.context.new_page()
    rules.goto(link.get_attribute("href"))
    assert rules.locator(":target h3").inner_text().startswith(rule)

    page.bring_to_front()
    press(table, right)
    assert status.inner_text().startswith("Right.")
    assert table.get_by_role("button", name=f"Question {number}, right at a later try").count() == 1
    assert json.loads(stored(page))["drills"] == {drills_of(lesson)[number - 1].id: "solved"}
    assert not [url for url in requests if "pyodide" in url.lower() or url.endswith(".wasm")]
    assert page.workers == []


def test_progress_is_kept_shows_on_the_welcome_page_and_a_reset_can_be_undone(reader):
    page = reader.open("forced-play")
    press(drills(page), "5 of hearts")
    table = drills(reader.open("forced-play"))
    assert table.get_by_role("button", name="Question 1, right", exact=True).count() == 1
    assert "Question 2 of 4" in table.inner_text() and "first try" not in table.inner_text()

    welcome, saved = reader.open("index"), stored(page)
    assert tallies(welcome)[:2] == ["2 questions", "1 of 4 right at the first try"]
    assert welcome.inner_text("comet-progress a.cm-primary") == "Continue: Forced play"
    reset(welcome)
    assert (tallies(welcome)[1], stored(welcome)) == ("4 questions", None)
    press(welcome, "Undo")
    assert (tallies(welcome)[1], stored(welcome)) == ("1 of 4 right at the first try", saved)


def test_answers_that_were_wrong_at_first_never_count(reader):
    late = {drill.id: "solved" for name in SETS for drill in drills_of(name, "chips")}
    welcome = with_results(reader.with_stored("course", "chips"), late).open("index")
    assert {tally.split(" of ")[0] for tally in tallies(welcome)[:5]} == {"0"}
    assert welcome.inner_text("comet-progress a.cm-primary") == "Play your first hand"
    words = drills(reader.open("warm-up")).inner_text()
    assert "0 of 6" in words and "6 of 6" not in words and "ready" not in words


@pytest.mark.parametrize("done", ["first-hand-chips", "table-chips"])
def test_the_first_hand_or_the_test_finishes_the_course(reader, done):
    welcome = with_results(reader.with_stored("course", "chips"), {done: "solved"})
    block = welcome.open("index").locator("comet-progress")
    assert "You have finished the course" in block.inner_text()
    assert block.locator("a.cm-primary").get_attribute("href").endswith("play.html")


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
    results = json.loads(SAMPLE)["drills"]
    right = [sum(results.get(id) == "first" for id in ids(name, "both")) for name in LESSONS]
    assert [int(tally.split()[0]) for tally in tallies(welcome)[:5]] == right
    assert stored(welcome) == text
    assert welcome.locator("comet-progress").get_by_role("alert").count() == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 1, "drills": {"follow', "not valid JSON"),
        ('{"format": 1, "drills": []}', "no list of questions"),
        ('{"format": 2, "drills": {}}', "from a newer version"),
    ],
)
def test_unreadable_progress_is_explained_and_left_alone(reader, text, cause):
    reader.with_stored("course", "chips").with_stored("progress", text)
    page = reader.open("forced-play")
    table = drills(page)
    assert cause in table.get_by_role("alert").inner_text()
    press(table, "5 of hearts")
    assert table.get_by_role("button", name="Question 1, right", exact=True).count() == 1
    assert stored(page) == text

    welcome = reader.open("index")
    alert = welcome.locator("comet-progress").get_by_role("alert")
    assert cause in alert.inner_text()
    reset(welcome)
    waited = json.loads(stored(welcome))["drills"]
    assert (alert.count(), [*waited.values()]) == (0, ["first"])
    press(welcome, "Undo")
    assert (alert.count(), stored(welcome)) == (1, text)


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


def test_a_lesson_ends_with_its_result_and_a_button_to_the_next(reader):
    done = dict.fromkeys(ids("stops"), "first")
    page = with_results(reader.with_stored("course", "chips"), done).open("stops")
    assert "4 of 4 right at the first try. Perfect!" in " ".join(drills(page).inner_text().split())
    drills(page).get_by_role("link", name="Next: The Comet").click()
    page.wait_for_url("**/the-comet.html")


def test_setting_up_is_played_from_the_full_pack_with_no_python(reader):
    page = reader.open("setup")
    table = page.locator("comet-table").first
    assert table.locator("[data-pick]").count() == 52
    press(table, "K, King of spades")
    assert "stays in the pack" in table.get_by_role("status").inner_text()
    for card in ("8C", "8D", "8H", "8S", "9S"):
        table.locator(f'[data-pick="{card}"]').click()
    press(table, "Next")
    press(table, "Next")
    table.locator('[data-move="AH"]').click()
    assert "You lead the A♥" in settled(page).get_by_role("status").first.inner_text()
    assert page.workers == []


def test_the_warm_up_links_each_miss_to_its_lesson_and_can_be_retaken(new_reader, audit):
    reader = new_reader(viewport={"width": 360, "height": 640}).with_stored("course", "both")
    page = reader.open("warm-up")
    for number, drill in enumerate(drills_of("final-test"), start=1):
        goal = page.locator("[data-stage] .cm-heading").bounding_box()
        assert 0 <= goal["y"] < 200
        question = drill.question()
        answers = {answer: question.mark(answer) for answer in question.labels}
        key = next(key for key, answer in answers.items() if answer.right == (number % 5 != 2))
        if drill.kind == "move":
            page.locator(f'[data-move="{key}"]').click()
        else:
            page.locator(".cm-answers button").nth([*answers].index(key)).click()
        if number == 12:
            page.get_by_role("link", name="Rule: ").click()
            page.wait_for_url("**/rules.html#*")
            page.go_back()
            assert "Question 12 of 12" in settled(page).inner_text("[data-stage]")
        press(page, "Next" if answers[key].right else "Skip")
    assert page.get_by_role("status").inner_text().startswith("9 of 12")
    assert page.get_by_role("img", name="wrong").count() == 3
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
    press(page, "Undo")
    assert len(json.loads(stored(page))["drills"]) == 12


def test_every_link_to_a_lesson_has_its_section(site):
    for drill in (drill for name in SETS for drill in drills_of(name) if drill.taught):
        page, _, anchor = drill.taught.partition("#")
        assert f'<section id="{anchor}"' in (site / "book" / f"{page}.html").read_text("utf-8")
