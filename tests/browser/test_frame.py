"""The site's frame: the one choice of course, the reader's place, and the reader's own settings."""

import json

import pytest
from comet_site import npm

from comet.activities import explore
from comet.widgets import graphs
from tests.browser.driving import DESKTOP, press, settled
from tests.building import LESSONS
from tests.support import DATA

DARK_READER = npm.Package(
    "darkreader",
    "4.9.133",
    "d3dRGpVgoBnMXl9qfnTuRvrdtO/9e6puFbsDwxfycTwbRNFI+sNX+093h6qnNo4VosyHHUaIXyunDWvbEudTRQ==",
)
RESULTS = (DATA / "stored" / "progress-1.json").read_text(encoding="utf-8")
SWITCH = ".cm-heading [data-do=variant]"
IN_VIEW = """(part) => {
    const { top, bottom } = part.getBoundingClientRect();
    return top >= -1 && bottom <= innerHeight + 1;
}"""


def choose(page, course):
    page.click(".study summary")
    page.click(f".study button[value={course}]")
    return settled(page)


def studied(page):
    """What the bar, the prose and the tables each show."""
    switches = page.locator(f"{SWITCH} [aria-pressed=true]").all_text_contents()
    return {
        "bar": page.locator(".study summary b:visible").inner_text(),
        "prose": [v for v in ("chips", "points") if page.locator(f".for-{v}:visible").count()],
        "tables": set(switches),
    }


def drills(page):
    return page.locator(".cm-numbers button").count()


def stored(page):
    return page.evaluate("({ ...localStorage })")


def test_prose_tables_and_drills_follow_the_bar_in_every_tab(reader):
    page, other = reader.open("scoring"), reader.open("the-comet")
    assert studied(page) == {"bar": "Chips", "prose": ["chips"], "tables": {"Chips"}}
    assert page.locator(f"{SWITCH}:visible, [data-do=course]:visible").count() == 0
    assert stored(page) == {}  # looking changes nothing

    press(page.locator("comet-table").first, "Next")
    points = {"bar": "Points", "prose": ["points"], "tables": {"Points"}}
    assert studied(choose(page, "points")) == points
    other.wait_for_selector("html[data-course=points]")
    assert studied(settled(other)) == points
    page.reload()
    assert studied(settled(page)) == points
    alone = drills(page)
    assert studied(choose(page, "both"))["prose"] == ["chips", "points"]
    assert drills(page) > alone


@pytest.mark.parametrize(("course", "name"), [("both", "scoring"), ("chips", "variants")])
def test_a_tables_own_switch_changes_no_course(reader, course, name):
    page = reader.with_stored("course", course).open(name)
    before, switch = studied(page), page.locator(SWITCH).first
    press(switch, "Points")
    page.evaluate("dispatchEvent(new Event('pageshow'))")
    assert switch.locator("[aria-pressed=true]").inner_text() == "Points"
    assert studied(page) | {"tables": None} == before | {"tables": None}
    assert studied(reader.open("scoring"))["bar"] == course.capitalize()


@pytest.mark.parametrize(
    ("kept", "bar", "tables"),
    [
        ({"course": (DATA / "stored" / "course.txt").read_text()}, "Points", "Points"),
        ({"variant": (DATA / "stored" / "variant.txt").read_text()}, "Points", "Points"),
        ({"course": " Both\n", "variant": "points"}, "Both", "Points"),
        ({"course": "chips", "variant": "points"}, "Chips", "Chips"),
        ({"progress": RESULTS}, "Both", "Chips"),
        ({"course": "whist", "variant": "{"}, "Chips", "Chips"),
    ],
)
def test_a_stored_choice_opens_as_it_did(reader, kept, bar, tables):
    values = json.dumps({f"comet-cards:{key}": text for key, text in kept.items()})
    reader.context.add_init_script(f"location.host && Object.assign(localStorage, {values})")
    found = studied(reader.open("scoring"))
    assert (found["bar"], found["tables"]) == (bar, {tables})


def test_with_storage_blocked_the_choices_last_for_the_page(new_reader):
    reader = new_reader(viewport=DESKTOP)
    blocked = "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })"
    reader.context.add_init_script(blocked)
    page = choose(reader.open("scoring"), "points")
    page.click(".bar > .dark")
    assert studied(page) == {"bar": "Points", "prose": ["points"], "tables": {"Points"}}
    assert page.get_attribute("html", "data-theme") == "dark"


def test_a_page_for_one_variant_turns_into_its_twin(reader):
    page = reader.open("rule-card-chips")
    page.click(".study summary")
    page.click(".study button[value=points]")
    page.wait_for_url("**/rule-card-points.html")


def test_a_returning_reader_sees_where_they_left_off(reader):
    page = reader.open("setup")
    ids = json.loads(page.get_attribute(".course li", "data-drills"))["chips"]
    assert page.locator(".course [data-finished]").count() == 0
    results = json.dumps({"format": 1, "drills": dict.fromkeys(ids, "first")})
    reader.with_stored("course", "chips").with_stored("progress", results)
    page.get_by_role("link", name="Setting up , finished").wait_for()
    assert page.locator(".course [data-finished]").count() == 1

    button = reader.open("index").locator(".start a").first
    assert "Forced play" in button.inner_text()
    assert button.get_attribute("href").endswith("forced-play.html")


def test_a_reload_keeps_the_step_and_a_new_visit_starts_again(reader):
    page = reader.open("whole-hand-chips")
    page.get_by_role("slider").fill("30")
    said = settled(page).inner_text("comet-table [role=status]")
    page.reload()
    assert settled(page).get_by_role("slider").input_value() == "30"
    assert page.inner_text("comet-table [role=status]") == said
    page.goto(f"{reader.url}book/glossary.html")
    page.goto(f"{reader.url}book/whole-hand-chips.html")
    assert settled(page).get_by_role("slider").input_value() == "0"


@pytest.mark.parametrize("key", ["Tab", "Shift+Tab"])
def test_tab_brings_a_tables_question_into_view(new_reader, key):
    page = new_reader(viewport={"width": 1280, "height": 800}).open("stops")
    page.focus(".logo" if key == "Tab" else ".source a")
    stages = page.locator("[data-stage]").count()
    seen = set()
    look = f"""() => {{
        const stage = document.activeElement.closest("[data-stage]");
        const place = [...document.querySelectorAll("[data-stage]")].indexOf(stage);
        return stage && [place, [stage, document.activeElement].every({IN_VIEW})];
    }}"""
    for _ in range(200):
        page.keyboard.press(key)
        if found := page.evaluate(look):
            seen.add(tuple(found))
        if len(seen) == stages:
            break
    assert seen == {(place, True) for place in range(stages)}


@pytest.mark.parametrize("viewport", [{"width": 360, "height": 560}, DESKTOP])
def test_read_on_never_skips_the_score(new_reader, viewport):
    page = new_reader(viewport=viewport).open("scoring")
    table = page.locator("comet-table").first
    while table.get_attribute("data-state") != "over":
        table.get_by_role("button", name="Next").dispatch_event("click")
        settled(page)
    seen = table.locator("table").evaluate(IN_VIEW)
    table.get_by_role("button", name="Continue").dispatch_event("click")
    assert page.evaluate("scrollY") > 0
    assert seen or table.locator("table").evaluate(IN_VIEW)


def test_a_packed_graph_comes_out_as_it_went_in(reader, site):
    odd = [{"a": 1}, {"a": True}, {"a": [1, {}]}, {"a": [1, []]}, {"a": None}, {"b": {"a": 0}}, {}]
    cases = [{"views": odd, "edges": odd[::-1]}, explore({"activity": "drill", "set": "stops"})]
    (release,) = site.glob("_release-*")
    module = f"{reader.url}{release.name}/comet/site/drivers.js"
    unpack = """async ([module, text]) =>
        JSON.stringify((await import(module)).unpacked(JSON.parse(text)))"""
    page = reader.open("glossary")
    for graph in cases:
        text = page.evaluate(unpack, [module, json.dumps(graphs.packed(graph))])
        assert json.dumps(json.loads(text)) == json.dumps(graph)


def test_a_small_phone_keeps_its_height_for_the_table(new_reader):
    reader = new_reader(viewport={"width": 360, "height": 560}, java_script_enabled=False)
    with reader.open("index", wait=False) as page:  # which has its two buttons above the table
        assert [link.bounding_box()["y"] < 100 for link in page.locator(".start a").all()] == [
            True
        ] * 2
        assert page.locator("article .cell").first.bounding_box()["y"] <= 136
    for name in (*LESSONS, "first-hand", "final-test", "practice", "puzzles", "play"):
        with reader.open(name, wait=False) as page:
            assert page.locator("article .cell").first.bounding_box()["y"] <= 96, name


@pytest.mark.parametrize("address", ["index.html", "stops.html#gaps", "glossary.html"])
def test_nothing_shifts_as_a_page_arrives(new_reader, address):
    reader = new_reader(viewport={"width": 1280, "height": 1400})
    page = reader.context.new_page()

    def after_a_paint(route):
        page.wait_for_timeout(200)
        route.continue_()

    page.route("**/site.js", after_a_paint)
    page.goto(f"{reader.url}book/{address}")
    page.wait_for_selector("html:not([data-arriving])")
    shifts = """() => new Promise((done) => requestAnimationFrame(() => setTimeout(() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        done(observer.takeRecords().reduce((sum, { value }) => sum + value, 0));
    })))"""
    assert settled(page).evaluate(shifts) < 0.001


def test_nothing_darkens_the_cards_but_the_books_own_theme(new_reader):
    reader = new_reader(color_scheme="dark")  # as a phone with auto-dark is
    reader.context.add_init_script("if (location.host) localStorage.mode = 'light'")
    page = reader.open("forced-play")
    page.wait_for_selector("html:not([data-arriving])")
    before = page.screenshot()
    tools = reader.context.new_cdp_session(page)
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.screenshot() == before
    try:
        page.add_script_tag(content=DARK_READER.read("darkreader.js")["darkreader.js"].decode())
    except npm.Unavailable as cause:
        pytest.skip(f"Dark Reader comes from npm, but {cause}.")
    page.evaluate("DarkReader.enable({})")
    assert page.screenshot() == before


def test_the_choice_of_light_or_dark_is_kept(new_reader):
    reader = new_reader(viewport=DESKTOP, color_scheme="light")
    reader.open("glossary").click(".bar > .dark")
    page = reader.open("history")
    assert page.get_attribute("html", "data-theme") == "dark"
    assert page.get_attribute(".bar > .dark", "aria-pressed") == "true"


def test_in_forced_colours_what_is_chosen_looks_different(new_reader):
    page = new_reader(viewport=DESKTOP, forced_colors="active").open("stops")
    page.click(".study summary")
    states = {
        ".sections [aria-current]": "aria-current",
        ".course [aria-current]": "aria-current",
        ".study [aria-pressed=true]": "aria-pressed",
        ".foot [aria-current]": "aria-current",
    }
    for selector, attribute in states.items():
        part = page.query_selector(selector)
        chosen = part.screenshot()
        part.evaluate("(part, name) => part.removeAttribute(name)", attribute)
        assert part.screenshot() != chosen, selector


@pytest.mark.parametrize("name", ["index", "stops", "rules", "variants", "../search"])
def test_with_the_font_at_200_percent_all_text_grows_and_none_is_cut_off(reader, name):
    sizes = """[...document.querySelectorAll("body *:not(.comet *, .picture *, script, svg *)")]
        .filter((part) => [...part.childNodes].some((node) => node.data?.trim()))
        .map((part) => [part.outerHTML.slice(0, 80), parseFloat(getComputedStyle(part).fontSize)])
    """
    page = reader.open(name)
    usual = page.evaluate(sizes)
    tools = reader.context.new_cdp_session(page)
    tools.send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})
    page.wait_for_function("getComputedStyle(document.documentElement).fontSize === '32px'")
    pairs = zip(usual, page.evaluate(sizes), strict=True)
    assert [part for (part, small), (_, large) in pairs if large < 1.6 * small] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
