"""What keeps a reader's data beyond one browser's storage, and out of it once it is deleted."""

import json

import pytest

from comet.views.forms import progress_warning
from tests.activities.host.real_cards import SAMPLE
from tests.activities.host.test_game_night import TONIGHT
from tests.browser.driving import press, settled, until
from tests.support import DATA

pytestmark = pytest.mark.usefixtures("pyodide")
EVERYTHING = "() => Object.values(localStorage).join()"
NOTES_PERSIST = "navigator.storage && (navigator.storage.persist = async () => !(window.asked = 1))"

# Holds back Python's replies, as a browser does when it freezes the tab.
FREEZABLE = """{
    const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
    Object.defineProperty(Worker.prototype, "onmessage", {
        set(hear) { set.call(this, async (event) => { await window.thawed; hear(event); }); },
    });
}"""

# Makes the next view a pass, with the mark and the warning that the shell gives one.
PASSES = """(table, warning) => {
    const { send } = table.driver;
    table.driver.send = async (action) => {
        const view = await send(action);
        return { ...view, mark: { id: "table-chips", right: true }, blocks: [warning] };
    };
    return table.act({ do: "open-link", value: "#tonight" });
}"""


def test_a_match_comes_back_from_its_address_and_everything_from_a_backup(new_reader, audit):
    page = (
        new_reader()
        .with_stored("scorepad", SAMPLE)
        .with_stored("course", "points")
        .open("scorepad")
    )
    first = page.url
    press(page, "Add a player")
    page.get_by_label("Name").fill("Eli")
    press(settled(page), "Join")
    press(page, "New match")
    page.go_back()  # to an entry that still has the first address
    page.get_by_role("button", name="Score hand 4").wait_for()
    press(page, "Share")
    assert page.get_by_label("Link to this match").input_value() == page.url != first
    audit(page, "comet-scorepad")

    page.get_by_role("link", name="Make a backup", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Back up everything").click()
    page.evaluate("localStorage.clear()")
    page.go_back()
    page.reload()
    assert "Eli" in settled(page).inner_text(".cm-figures")

    page = new_reader().open("backup")
    page.get_by_label("Restore").last.set_input_files(download.value.path())
    page.get_by_text("The backup is restored.").wait_for()
    audit(page, "comet-table")
    page.goto(page.url.replace("backup.html", "scorepad.html") + first[first.index("#") :])
    assert "Eli" in settled(page).inner_text(".cm-figures")
    assert page.locator("html").get_attribute("data-course") == "points"


def test_a_frozen_tab_holds_up_no_other_and_neither_loses_anything(reader):
    reader.context.add_init_script(FREEZABLE)
    frozen, other = reader.open("game-night"), reader.open("scorepad")
    frozen.get_by_text("House rules: none").click()
    frozen.evaluate("void (window.thawed = new Promise((thaw) => (window.thaw = thaw)))")
    frozen.get_by_role("button", name="Playing the Comet, more", exact=True).click()
    press(other, "5")
    frozen.evaluate("thaw()")
    line = "Chips for 5 players, 5 hands. House rules: Comet pays 3."
    for page in (frozen, other):
        page.get_by_text(line).wait_for()


def test_deleted_games_leave_the_browser(reader):
    saved = (DATA / "stored" / "play-3.json").read_text(encoding="utf-8")
    page = reader.with_stored("play", saved).open("play")
    page.reload()  # which leaves a preview
    press(settled(page), "Your games")
    games = json.loads(saved)["games"]
    for _ in games:
        page.get_by_role("button", name="Delete", exact=True).first.click()
        settled(page)
    page.goto(f"{reader.url}book/glossary.html")
    assert [game["id"] for game in games if game["id"] in page.evaluate(EVERYTHING)] == []


def test_a_result_waits_while_progress_is_damaged_and_storing_it_asks_to_keep_it(reader):
    reader.with_stored("progress", "{").context.add_init_script(NOTES_PERSIST)
    page = reader.open("final-test")
    assert not page.evaluate("window.asked")
    page.locator("comet-table").evaluate(PASSES, progress_warning("It waits."))
    assert page.get_by_role("alert").inner_text() == "It waits."
    assert page.evaluate("window.asked")
    page.goto(f"{reader.url}book/index.html")
    page.get_by_role("button", name="Reset progress").click()
    until(page, "() => localStorage.getItem('comet-cards:progress')?.includes('table-chips')")


def test_answers_are_marked_for_tonights_rules_and_open_on_its_variant(reader):
    page = reader.with_stored("tonight", TONIGHT).open("arguments")
    assert (
        "5 chips"
        in page.locator("section", has=page.locator("> h2", has_text="be a King")).inner_text()
    )
    assert page.locator("[data-house-rules]:visible").count() == 4

    reader.with_stored("scorepad", SAMPLE).open("scorepad")  # an unfinished match of Points
    page.reload()
    assert page.locator("[data-house-rules]:visible").all_inner_texts() == [
        "Tonight you play Points."
    ]
    chosen = settled(page).locator("[data-do=variant] [aria-pressed=true]").all_text_contents()
    assert {*chosen} == {"Points"}
