"""What every page of the site owes every reader. The pages are found, not listed."""

import gzip
from urllib.parse import urlsplit

import pytest

from tests.browser.driving import DESKTOP, SUB_PATH, press, settled
from tests.browser.playing import finish_hand, hurry, new_game, unfold
from tests.building import LESSONS, PAGES
from tests.support import DATA

# Presses Next to the end, in each variant that the table offers, and reports on each run.
STEP_THROUGH = """async (table) => {
    const buttons = () => [...table.querySelectorAll("button")];
    const named = (name) => buttons().find((button) => button.textContent === name);
    const press = async (button) => {
        button.click();
        while (table.hasAttribute("aria-busy")) await new Promise((done) => setTimeout(done));
    };
    const variants = named("Points") ? ["Points", "Chips"] : [null];
    const runs = [];
    for (const variant of variants) {
        if (variant) await press(named(variant));
        table.scrollIntoView({ block: "end" });
        const places = new Set();
        let overflow = 0, steps = 0;
        for (; ; steps++) {
            const [next, box] = [named("Next"), table].map((node) => node.getBoundingClientRect());
            places.add(`${Math.round(next.left)} ${Math.round(next.top - box.top)}`);
            for (const part of [document.documentElement, ...table.querySelectorAll(".cm-name")]) {
                overflow = Math.max(overflow, part.scrollWidth - part.clientWidth);
            }
            if (named("Next").hasAttribute("aria-disabled")) break;
            await press(named("Next"));
        }
        runs.push({ state: table.dataset.state, places: places.size, overflow, steps });
    }
    return runs;
}"""


def open_page(request, site, reader, name):
    if '{"config":' in (site / "book" / f"{name}.html").read_text(encoding="utf-8"):
        request.getfixturevalue("pyodide")
    return reader.open(name)


@pytest.mark.parametrize("name", PAGES)
def test_every_table_works_to_its_end(request, site, reader, name):
    page = open_page(request, site, reader, name)
    assert page.locator(".cm-plain, [data-state=error]").count() == 0
    for table in page.locator(".comet[data-state]:not(comet-progress)").all():
        if table.get_by_role("slider").count():
            for run in table.evaluate(STEP_THROUGH):
                title = table.get_attribute("aria-label")
                assert (run["state"], run["places"], run["overflow"]) == ("over", 1, 0), title
            continue
        before = table.inner_html()
        table.locator("button:not([aria-disabled], [aria-pressed=true])").first.click()
        assert settled(page) and table.inner_html() != before
        if table.locator(".cm-numbers").count():
            assert table.evaluate(STEP_THROUGH)[0]["overflow"] == 0
            assert table.locator(".cm-numbers button").last.get_attribute("aria-pressed") == "true"


@pytest.mark.parametrize("name", [*PAGES, "../search"])
def test_no_barrier_with_tables_mid_hand(request, site, reader, audit, name):
    page = open_page(request, site, reader, name)
    for slider in page.get_by_role("slider").all():
        slider.fill(str(int(slider.get_attribute("max")) // 2))
    answers = page.locator(".cm-mine [data-move]:last-child, .cm-answers > :last-child")
    answers.evaluate_all("buttons => buttons.forEach((button) => button.click())")
    settled(page).evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
    audit(page)
    page.set_viewport_size(DESKTOP)
    audit(page)


def test_no_barrier_on_any_screen_of_play(reader, audit, pyodide):
    page = reader.open("play")
    hurry(page)
    press(page, "New game")
    audit(page)
    press(page, "Cancel")
    new_game(page, "8", "One hand", name="Bartholomew Montgomery-Featherstonehaugh")
    audit(page)
    new_game(page, "2", seed=5)
    finish_hand(page, "beginner")
    unfold(page, "Share, download or open")
    press(page, "Link to this hand")
    audit(page)
    press(page, "Coach")
    page.get_by_role("button", name="Try again from here").first.wait_for()
    audit(page)


def test_no_barrier_on_any_screen_of_the_scorepad(reader, audit, pyodide):
    saved = (DATA / "stored" / "scorepad-1.json").read_text(encoding="utf-8")
    page = reader.with_stored("scorepad", saved).open("scorepad")
    page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
    audit(page)
    page.locator("comet-scorepad .cm-primary").first.click()
    page.get_by_role("group", name="Who went out?").get_by_role("button").first.click()
    audit(settled(page))


@pytest.mark.parametrize("name", ["index", *LESSONS, "whole-hand-chips", "whole-hand-points"])
def test_a_lesson_costs_at_most_400_kb(site, reader, name):
    asked = set()
    reader.context.on("request", lambda request: asked.add(urlsplit(request.url).path))
    reader.open(name).wait_for_load_state("networkidle")
    files = [site / path.removeprefix(f"{SUB_PATH}/") for path in asked if path.startswith("/")]
    cost = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
    print(f"{name}: {cost / 1000:.0f} kB gzipped")
    assert len(files) > 10 and cost <= 400_000
    assert not any("pyodide" in path or "engine.zip" in path for path in asked)


def test_without_javascript_each_table_is_text(new_reader):
    reader = new_reader(java_script_enabled=False)
    for name in PAGES:
        page = reader.open(name, wait=False)
        texts = page.locator("comet-table").all_inner_texts()
        assert all(len(text) > 80 for text in texts), name
        if name in LESSONS:
            assert sum("Removed: 8" in text and " leads " in text for text in texts) >= 2
        page.close()


def test_the_root_leads_to_the_welcome_page_and_the_phone_menu_works(new_reader):
    reader = new_reader(has_touch=True, is_mobile=True)
    page = reader.context.new_page()
    page.goto(reader.url)
    page.wait_for_url("**/book/index.html")
    menu, chapter = page.locator("button.primary-toggle:visible"), "dialog[open] a:text-is('Stops')"
    menu.tap()
    page.wait_for_selector(chapter)
    page.touchscreen.tap(350, 400)
    page.wait_for_selector(chapter, state="hidden")
    menu.tap()
    page.tap(chapter)
    page.wait_for_url("**/book/stops.html")
    table = settled(page).locator("comet-table").first
    table.get_by_role("button", name="Next").tap()
    assert settled(page) and table.locator(".cm-sequence .cm-card").count() == 1
