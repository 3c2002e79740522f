"""The notebooks in JupyterLite, opened from the site as a reader opens them."""

import gzip
import json

import nbformat
import pytest
import refresh
from comet_site import lite

from comet.cli import EDITION
from tests.browser.driving import DESKTOP, FLAGS, PATIENCE_MS, kept, press, require_browser
from tests.browser.test_ios import MAC, SPY, WASM_GC, posing
from tests.building import NOTEBOOKS

pytestmark = pytest.mark.usefixtures("pyodide")

STATE = "document.querySelector('.comet-bar')?.dataset.state"
NOTEBOOK = "jupyterapp.shell.currentWidget.content"
OUTPUTS = f"{NOTEBOOK}.model.toJSON().cells.flatMap((cell) => cell.outputs ?? [])"
UNRUN = f"""{NOTEBOOK}.model.toJSON().cells
    .filter((cell) => cell.cell_type === "code" && !cell.execution_count).length"""
WIDGET = "application/vnd.jupyter.widget-view+json"
LATE = "[anywidget] Failed to initialize model"
LONGEST_RUN_MS = 600_000  # Write a bot plays 7,200 hands


@pytest.fixture
def new_reader(new_reader):
    """anywidget reports a slow start as an error, which does no harm: see docs/notebooks.md."""
    readers = []
    yield lambda **options: readers.append(new_reader(**options)) or readers[-1]
    for reader in readers:
        reader.problems[:] = [problem for problem in reader.problems if LATE not in problem]


def address(url, name):
    return url + lite.address(name)


def ready(page, timeout=PATIENCE_MS):
    """Wait until the kernel has started, and has run the notebook if that is the book's own."""
    page.wait_for_function(f"['ready', 'error'].includes({STATE})", polling=100, timeout=timeout)
    assert page.evaluate(STATE) == "ready", news(page).inner_text()
    return page


def opened(reader, name):
    page = reader.context.new_page()
    page.goto(address(reader.url, name))
    return ready(page, LONGEST_RUN_MS)


def news(page):
    return page.locator(".comet-bar [role=status]")


def assert_ran_to_the_end(outputs, unrun):
    """With no error, warning or failed check."""
    assert unrun == 0
    assert [each for each in outputs if each["output_type"] == "error"] == []
    assert [each for each in outputs if "This check" in str(each.get("text"))] == []
    assert [each for each in outputs if each.get("name") == "stderr"] == []


def fetched(site, server):
    """The gzipped bytes of the files that the server has sent since the last call."""
    names, server.asked[:] = set(server.asked), []
    return sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in names)


def test_one_tap_runs_a_lesson_at_the_size_that_the_link_gave(new_reader, server, site):
    reader = new_reader(viewport=DESKTOP, service_workers="allow")
    page = kept(reader.open("stops"))
    assert [name for name in server.asked if name.startswith(("lite/", "_python/"))] == []
    server.asked.clear()
    server.gate.clear()
    page.locator(".bar > .run", has_text=f"Run this notebook {lite.DOWNLOAD_MB} MB").click()
    page.wait_for_function("document.querySelector('.comet-bar progress')?.value > 0")
    server.gate.set()
    ready(page)
    assert_ran_to_the_end(page.evaluate(OUTPUTS), page.evaluate(UNRUN))
    table = page.locator("comet-table[data-state]").first
    press(table, "Next")
    assert table.evaluate("table => table.view.revision") == 1

    assert [name for name in server.asked if "stdlib" in name or "packages-" in name] == []
    assert lite.DOWNLOAD_MB - 1 < fetched(site, server) / 1e6 <= lite.DOWNLOAD_MB <= 11
    scopes = "navigator.serviceWorker.getRegistrations().then((all) => all.map((r) => r.scope))"
    assert page.evaluate(scopes) == [reader.url], "the offline copy has its worker still"
    rule = page.locator(".jp-Notebook a[href*='rules']").first.get_attribute("href")
    assert rule.startswith(f"{reader.url}book/rules.html#")
    onwards = page.locator(".jp-Notebook a", has_text="The Comet").last.get_attribute("href")
    assert onwards == address(reader.url, "the-comet")


def publish(reader, site, words):
    """From now on the site has a version of the warm-up that begins with these words."""
    notebook = nbformat.read(site / "lite/files/warm-up.ipynb", 4)
    notebook.cells[0].source = words
    notebook.metadata[EDITION] = refresh.edition(notebook)
    reader.context.route("**/files/warm-up.ipynb", lambda route: route.fulfill(json=notebook))


def first_cell(page):
    return page.evaluate(f"{NOTEBOOK}.model.cells.get(0).sharedModel.getSource()")


def test_an_untouched_notebook_follows_the_book_and_an_edited_one_is_kept(new_reader, site):
    reader = new_reader(viewport=DESKTOP)
    page = opened(reader, "warm-up")
    page.evaluate("jupyterapp.commands.execute('docmanager:save')")
    publish(reader, site, "# Second ♥")
    page.reload()
    assert first_cell(ready(page)) == "# Second ♥" and news(page).inner_text() == ""

    page.locator(".jp-MarkdownCell").first.dblclick()
    page.locator(".jp-MarkdownCell .cm-content").first.click()
    page.keyboard.press("Control+End")
    page.keyboard.type(" and mine")
    news(page).get_by_text("Your changes are saved").wait_for()
    publish(reader, site, "# Third")
    page.reload()
    assert first_cell(ready(page)) == "# Second ♥ and mine"
    assert "The book now has a newer one." in news(page).inner_text()
    assert not any(WIDGET in output.get("data", ()) for output in page.evaluate(OUTPUTS))
    with page.expect_download() as download:
        page.get_by_role("button", name="Download", exact=True).click()
    assert nbformat.read(download.value.path(), 4).cells[0].source == "# Second ♥ and mine"

    with page.expect_navigation():
        page.get_by_role("button", name="Use the book’s version").click()
    assert first_cell(ready(page)) == "# Third"
    copy = news(page).get_by_role("link").inner_text()
    stored = "async (path) => (await jupyterapp.serviceManager.contents.get(path, {content: true}))"
    assert page.evaluate(stored, copy)["content"]["cells"][0]["source"] == "# Second ♥ and mine"


@pytest.mark.release
@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_every_notebook_runs_to_the_end_with_live_tables(new_reader, server, path):
    page = opened(new_reader(viewport=DESKTOP), path.stem)
    outputs = page.evaluate(OUTPUTS)
    assert_ran_to_the_end(outputs, page.evaluate(UNRUN))
    cells = page.evaluate(f"{NOTEBOOK}.model.toJSON().cells")
    for place, cell in enumerate(cells):
        if any(WIDGET in output.get("data", ()) for output in cell.get("outputs", ())):
            page.evaluate(f"(place) => {NOTEBOOK}.scrollToItem(place)", place)
            table = f"[data-windowed-list-index='{place}'] .comet[data-state]"
            page.locator(f"{table}:is([data-state=ready], [data-state=over])").wait_for()
    assert [name for name in server.asked if "packages-" in name] == [], "add to ALSO_IMPORTED"


@pytest.mark.release
def test_the_next_notebook_downloads_under_100_kb(browser, server, site, tmp_path):
    """In a profile on disk, since a private window's cache is too small for Python."""
    options = {"executable_path": require_browser(), "args": FLAGS}
    with browser.browser_type.launch_persistent_context(tmp_path, **options) as context:
        page = context.new_page()
        page.goto(address(server.url, "stops"))
        ready(page).locator("comet-table[data-state]").first.wait_for()
        fetched(site, server)
        with page.expect_navigation():
            page.locator(".jp-Notebook a", has_text="The Comet").last.click()
        ready(page).locator("comet-table[data-state]").first.wait_for()
        assert "lite/files/the-comet.ipynb" in server.asked and fetched(site, server) < 100_000


def run_in(page, code):
    """What a new cell prints, or its error."""
    script = """async (code) => {
        const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
        const [run, said] = [kernel.requestExecute({ code }), []];
        run.onIOPub = ({ content }) => said.push(content.text ?? content.evalue ?? "");
        await run.done;
        return said.join("");
    }"""
    return page.evaluate(script, code)


@pytest.mark.release
def test_a_reader_has_all_of_python_and_is_told_what_is_missing(new_reader, server):
    reader = new_reader()
    reader.saves = True  # it may fetch the whole library
    fetches = []
    reader.context.on("console", lambda said: "more of" in said.text and fetches.append(said.text))
    page = opened(reader, "contents")
    assert "No module named 'numpy'" in run_in(page, "import numpy")
    assert "not a card" in run_in(page, "import comet\ncomet.Game('chips', ['1X', '2C'])")
    assert "cannot install packages" in run_in(page, "%pip install numpy")
    assert "does not work in the browser" in run_in(page, "input()")
    assert "The reader holds the first hand" in run_in(
        page, "import comet.widgets; help(comet.widgets.drill)"
    )
    assert fetches == []
    assert (
        run_in(page, "import statistics, xml.dom.minidom; print(statistics.mean([1, 2]))")
        == "1.5\n"
    )
    assert (
        run_in(page, "import pygments.lexers.rust as rust; print(rust.RustLexer.name)") == "Rust\n"
    )
    session = "jupyterapp.shell.currentWidget.sessionContext"
    page.evaluate(f"void {session}.session.kernel.requestExecute({{code: 'while True: pass'}})")
    page.wait_for_function(f"{session}.session.kernel.status === 'busy'")
    page.evaluate(f"{session}.restartKernel()")
    assert run_in(page, "print('statistics' in dir())") == "False\n"


@pytest.mark.release
@pytest.mark.parametrize(("touch_points", "used"), [(0, WASM_GC), (5, set())], ids=["mac", "ipad"])
def test_the_kernel_does_without_wasm_gc_on_an_ipad(new_reader, site, touch_points, used):
    reader = new_reader()
    page_has = posing(userAgent=MAC, platform="MacIntel", maxTouchPoints=touch_points)
    reader.context.add_init_script(page_has)
    (script,) = site.glob("lite/comet-*/kernel.js")
    body = posing(userAgent=MAC, platform="iPad") + SPY + script.read_text(encoding="utf-8")
    reader.context.route(
        "**/kernel.js", lambda route: route.fulfill(body=body, content_type="text/javascript")
    )
    (worker,) = opened(reader, "contents").workers
    assert WASM_GC.intersection(worker.evaluate("compiled")) == used


@pytest.mark.release
def test_a_failed_download_is_named_and_can_be_tried_again(new_reader, server):
    reader = new_reader()
    for broken in ("library-", "bundle.js"):
        server.broken = {broken}
        page = reader.context.new_page()
        page.goto(address(reader.url, "contents"))
        news(page).get_by_text("could not be downloaded").wait_for()
        server.broken = set()
        with page.expect_navigation():
            page.get_by_role("button", name="Try again").click()
        ready(page).close()
        reader.context.route("**/*.none", lambda route: route.abort())  # which empties the cache
    reader.problems[:] = [problem for problem in reader.problems if "404" not in problem]


@pytest.mark.release
def test_the_files_page_lists_the_notebooks_and_opens_one(new_reader):
    reader = new_reader(viewport=DESKTOP)
    page = reader.context.new_page()
    page.goto(f"{reader.url}lite/tree/index.html")
    with page.expect_popup() as popup:
        page.get_by_text("contents.ipynb").dblclick()
    assert "Comet: the notebooks" in first_cell(ready(popup.value))
    harmless = "updateRenderOption"  # Jupyter's list of files logs this as it opens a new tab
    reader.problems[:] = [problem for problem in reader.problems if harmless not in problem]


def test_the_folder_is_in_no_offline_copy_and_holds_no_second_pyodide(site):
    saved = json.loads((site / "offline-files.json").read_bytes())["files"]
    assert [name for name in saved if name.startswith("lite/") or name.endswith(".whl")] == []
    assert len([*site.rglob("pyodide*.wasm")]) == 1
