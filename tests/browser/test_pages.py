"""What every page of the site owes every reader. The pages are found, not listed."""

import json
import re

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

# How each element of the theme looks, with the cut sheet and then with the theme's whole ones.
CHANGED_LOOKS = """async (whole) => {
    const nodes = [...document.querySelectorAll("html, body, body *:not(.comet *)")];
    const names = [...getComputedStyle(document.body)].filter((n) => !/^-|-inline|-block/.test(n));
    const looks = () => nodes.flatMap((node) => [null, "::before", "::after"].map((part) => {
        const style = getComputedStyle(node, part);
        const drawn = !part || style.content !== "none";
        return drawn ? names.map((name) => `${name}: ${style.getPropertyValue(name)}`) : [];
    }));
    const cut = looks(), link = document.querySelector("link[rel=stylesheet]");
    link.after(Object.assign(document.createElement("style"), { textContent: whole }));
    link.remove();
    document.body.offsetWidth;
    await document.fonts.ready;
    return looks().flatMap((look, place) => look
        .filter((line, n) => line !== cut[place][n]).slice(0, 2)
        .map((line) => `${nodes[Math.floor(place / 3)].cloneNode().outerHTML} ${line}`));
}"""


@pytest.mark.parametrize("name", PAGES)
def test_a_page_responds_has_no_barrier_and_lists_its_files(
    request, site, server, reader, audit, name
):
    address = f"book/{name}.html"
    if "data-python" in (site / address).read_text(encoding="utf-8"):
        request.getfixturevalue("pyodide")
    page = reader.open(name)
    assert page.locator(".cm-plain, [data-state=error]").count() == 0
    assert page.locator(".comet[data-state]:not(comet-progress)").evaluate_all(DEAD_TABLES) == []
    listed = json.loads((site / "offline-files.json").read_bytes())["pages"][address]
    assert set(server.asked) - {address, "offline.json", *listed} == set()
    page.evaluate(UNFOLD)
    audit(page, "article")


@pytest.mark.parametrize(
    ("name", "suffix", "last"), [("index", "", "h1"), ("../search", "?q=stop", ".search .context")]
)
def test_the_frame_round_the_pages_has_no_barrier(reader, audit, name, suffix, last):
    page = reader.open(name, suffix)
    page.wait_for_selector(f"{last}:visible")
    audit(page)
    page.set_viewport_size(DESKTOP)
    audit(page)


def whole_sheets(site):
    """What the theme and Sphinx link to, uncut and in their order, and then our own."""
    theirs = ["basic", "styles/pydata-sphinx-theme", "pygments", "styles/sphinx-book-theme"]
    paths = [next(site.glob(f"_static/{name}.css")) for name in [*theirs, "copybutton", "mystnb*"]]
    css = "".join(path.read_text(encoding="utf-8-sig") for path in paths)
    cut = next(site.glob("_release-*/site.css")).read_text(encoding="utf-8")
    return re.sub(r"@font-face\{.*?\}|url\(file.png\)", "", css) + cut[cut.index("@font-face") :]


@pytest.mark.parametrize(
    ("name", "suffix", "viewport", "media", "button"),
    [
        ("glossary", "?highlight=King", PHONE, {"color_scheme": "dark"}, ".primary-toggle"),
        ("engine", "", DESKTOP, {"color_scheme": "light"}, ".dropdown-toggle"),
        ("../search", "?q=manille", PHONE, {"color_scheme": "light"}, ".dropdown-toggle"),
        ("rule-card-chips", "", DESKTOP, {"media": "print"}, ".primary-toggle"),
    ],
)
def test_cutting_the_themes_styles_changes_no_look(
    site, reader, name, suffix, viewport, media, button
):
    page = reader.open(name, suffix)
    page.set_viewport_size(viewport)
    if name == "../search":
        page.wait_for_selector(".search .context")
    page.emulate_media(**media)
    page.wait_for_selector(f"html[data-theme={media.get('color_scheme', 'light')}]")
    page.evaluate("button => document.querySelector(button)?.click()", button)
    assert page.evaluate(CHANGED_LOOKS, whole_sheets(site)) == []


def test_a_menu_in_the_header_opens_and_closes(new_reader):
    page = new_reader(has_touch=True, is_mobile=True).open("stops")
    button, binder = page.get_by_label("Launch interactive content"), page.get_by_title("Binder")
    button.focus()
    page.keyboard.press("Enter")
    assert binder.is_visible() and button.get_attribute("aria-expanded") == "true"
    page.keyboard.press("Escape")
    assert not binder.is_visible()
    button.tap()
    box = binder.bounding_box()
    assert box["x"] >= 0 and box["x"] + box["width"] <= PHONE["width"]
    page.touchscreen.tap(3, 400)
    binder.wait_for(state="hidden")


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
