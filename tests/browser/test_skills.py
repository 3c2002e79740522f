"""The final test and practice in a browser, by real presses."""

import json

import pytest

from tests.activities.assessment.learners import Learner
from tests.activities.assessment.screens import block, verdict
from tests.browser.driving import press, settled

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("pyodide")]
SMALL = {"width": 360, "height": 560}
TABLE = "document.querySelector('comet-table')"
FITS = """() => {
    const controls = document.querySelector("[data-stage] .cm-controls")?.getBoundingClientRect();
    return document.documentElement.scrollWidth <= innerWidth && !(controls?.bottom > innerHeight);
}"""


class OnThePage:
    """A session for a simulated learner. Every screen must fit, with its buttons in view."""

    def __init__(self, page):
        self.page, self.view = page, page.evaluate(f"{TABLE}.view")

    def act(self, do, value=None):
        script = f"async (action) => {{ await {TABLE}.act(action); return {TABLE}.view; }}"
        self.view = self.page.evaluate(script, {"do": do, "value": value})
        assert self.page.evaluate(FITS), block(self.view, "heading")


def stored(page, key):
    return page.evaluate("key => localStorage.getItem(`comet-cards:${key}`)", key)


def test_a_test_is_resumed_and_passed_on_a_small_phone(new_reader, audit):
    page = new_reader(viewport=SMALL).open("final-test")
    press(page, "Start the test")
    for card in ("8C", "8D", "8H"):
        page.click(f"[data-pick='{card}']")
    settled(page).reload()
    assert settled(page).locator("[data-pick][aria-pressed=true]").count() == 3
    for card in ("8S", "9S"):
        page.click(f"[data-pick='{card}']")
    press(settled(page), "Check")
    assert "Right." in page.locator("[data-stage] [role=status]").inner_text()

    list(Learner("Chips").finish(OnThePage(page)))
    assert page.get_by_role("heading", name="You passed the test").is_visible()
    assert json.loads(stored(page, "progress"))["drills"] == {"table-chips": "first"}
    teach = page.get_by_role("link", name="Teach the game").get_attribute("href")
    assert teach.endswith("game-night.html#teach-it")
    audit(page, "comet-table")


def test_a_link_opens_practice_on_a_skill_and_a_score_is_typed(new_reader, audit):
    page = new_reader(viewport=SMALL).open("practice", "#skill=settling")
    assert stored(page, "practice") is None
    press(page, "9")
    page.keyboard.type("87")
    page.keyboard.press("Backspace")
    assert settled(page).locator(".cm-box").inner_text() == "98"
    audit(page, "comet-table")
    press(page, "Check")
    assert verdict(OnThePage(page).view) == "bad"
    press(page, "Finish later")
    assert page.get_by_role("link", name="Lesson: Scoring").is_visible()
