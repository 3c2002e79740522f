"""What every page of the site owes every reader. The pages are found, not listed."""

import json

import pytest

from tests.browser.driving import DESKTOP, PHONE, settled
from tests.building import PAGES

# Taps something in each table, and names the tables that stayed as they were.
DEAD_TABLES = """async (tables) => {
    const dead = [];
    for (const table of tables) {
        const before = table.innerHTML;
        const usable = ":not([aria-disabled], [aria-pressed=true])";
        const main = table.querySelector(`button:is([data-move], .cm-primary)${usable}`);
        (main ?? table.querySelector(`button${usable}`)).click();
        while (table.hasAttribute("aria-busy")) await new Promise((done) => setTimeout(done));
        if (table.innerHTML === before) dead.push(table.ariaLabel);
    }
    return dead;
}"""
UNFOLD = "document.querySelectorAll('article details').forEach((part) => (part.open = true))"


@pytest.mark.parametrize("name", PAGES)
def test_a_page_responds_has_no_barrier_and_lists_its_files(
    request, site, server, reader, audit, name
):
    address = f"book/{name}.html"
    if "data-python" in (site / address).read_text(encoding="utf-8"):
        request.getfixturevalue("pyodide")
    page = reader.open(name)
    assert page.locator(".cm-plain, [data-state=error]").count() == 0
    if name != "backup":  # whose buttons need a file, so test_keeping.py tries them
        tables = page.locator(".comet[data-state]:not(comet-progress)")
        assert tables.evaluate_all(DEAD_TABLES) == []
    listed = json.loads((site / "offline-files.json").read_bytes())["pages"][address]
    assert set(server.asked) - {address, "offline.json", *listed} == set()
    page.evaluate(UNFOLD)
    audit(page, "article")


@pytest.mark.parametrize(
    ("name", "suffix"), [("index", ""), ("stops", ""), ("history", ""), ("../search", "?q=stop")]
)
def test_the_frame_round_the_pages_has_no_barrier(reader, audit, name, suffix):
    page = reader.open(name, suffix)
    audit(page, {"exclude": "article"} if name in PAGES else None)  # the test above has that
    page.set_viewport_size(DESKTOP)
    audit(page)


def test_a_menu_in_the_bar_opens_and_closes_and_has_no_barrier(new_reader, audit):
    page = new_reader(has_touch=True, is_mobile=True).open("stops")
    for menu, inside in [(".everything", "text=Run this notebook"), (".study", "text=write down")]:
        button, item = page.locator(f"{menu} summary"), page.locator(menu).locator(inside)
        button.focus()
        page.keyboard.press("Enter")
        box = item.bounding_box()
        assert box["x"] >= 0 and box["x"] + box["width"] <= PHONE["width"]
        audit(page, ".bar")
        page.keyboard.press("Escape")
        assert not item.is_visible()
        button.tap()
        item.wait_for()
        page.touchscreen.tap(3, PHONE["height"] - 3)
        item.wait_for(state="hidden")


def test_opened_from_disk_it_says_how_to_serve_it(reader, site):
    page = reader.context.new_page()
    page.goto((site / "book" / "stops.html").as_uri())
    assert "python -m http.server" in page.get_by_role("alert").inner_text()
    assert page.locator(".cm-plain").first.is_visible()
    reader.problems.clear()  # a browser refuses modules from a file


def test_an_old_browser_is_told_what_it_needs(reader):
    reader.context.add_init_script("delete window.DecompressionStream")
    assert "Safari 16.4" in reader.open("stops").get_by_role("alert").inner_text()


def test_without_javascript_each_table_is_text(new_reader):
    page = new_reader(java_script_enabled=False).open("stops", wait=False)
    texts = page.locator("comet-table").all_inner_texts()
    assert sum(" leads " in text and "{" not in text for text in texts) >= 2
    page.click(".everything summary")
    assert page.locator(".everything a:text-is('Scorepad')").is_visible()


def test_the_root_leads_to_the_welcome_page_and_the_phone_menu_works(new_reader):
    reader = new_reader(has_touch=True, is_mobile=True)
    page = reader.context.new_page()
    page.goto(reader.url)
    page.wait_for_url("**/book/index.html")
    page.tap(".everything summary")
    page.tap(".everything a:text-is('Forced play')")
    page.wait_for_url("**/book/forced-play.html")
    table = settled(page).locator("comet-table").first
    table.get_by_role("button", name="Next").tap()
    assert settled(page) and table.locator(".cm-sequence [data-card]").count() == 1
