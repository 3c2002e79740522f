"""A real JupyterLab, and the contract that the three drivers share."""

import json
import os
import random
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from urllib.error import URLError
from urllib.request import urlopen

import nbformat
import pytest

import comet
from comet.activities import begin, explore
from comet.views.protocol import offered
from tests.browser.driving import Reader, press
from tests.building import LESSONS, write_notebook
from tests.support import ROOT, STORED_CONFIGS, cases

TOKEN = "for-this-test"
LATE = "[anywidget] Failed to initialize model"  # it says so of a slow start, which does no harm
SETTINGS = {  # nothing that reaches for the internet or searches this machine, and a handle
    "LabApp": {
        "expose_app_in_browser": True,
        "news_url": None,
        "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "extension_manager": "readonly",
    },
    "LanguageServerManager": {"autodetect": False},
}
PLAY = {"activity": "play", "variant": "points", "players": 3, "seed": 5, "level": "expert"}
ID = re.compile(r"\b[0-9a-f]{12}\b")  # each driver gives a game its own, by chance
ONE_TABLE = """
from comet.widgets import Explorer
table = Explorer("chips", players=4, seed=1).table
"""


def address_of(home):
    """Once it answers. It finds a port from 8888 up, where no other test's server is put."""
    for file in home.glob("JUPYTER_RUNTIME_DIR/jpserver-*.json"):
        with suppress(json.JSONDecodeError, URLError):
            url = json.loads(file.read_bytes())["url"]
            urlopen(f"{url}api").close()
            return url
    return None


@contextmanager
def running(command, home, config):
    """Start a JupyterLab that touches only `home`. Yields its address."""
    folders = ("JUPYTER_RUNTIME_DIR", "JUPYTERLAB_WORKSPACES_DIR", "JUPYTERLAB_SETTINGS_DIR")
    env = os.environ | {name: str(home / name) for name in (*folders, "JUPYTER_DATA_DIR")}
    env |= {"JUPYTER_CONFIG_DIR": str(config), "JUPYTER_TOKEN": TOKEN}
    command = [sys.executable, *command, "--no-browser"]
    group = {"start_new_session": True} if os.name == "posix" else {}
    with subprocess.Popen(command, cwd=home, env=env, stdin=subprocess.DEVNULL, **group) as lab:
        try:
            while not (url := address_of(home)):
                assert lab.poll() is None, "JupyterLab did not start"
                time.sleep(0.2)
            yield url
        finally:
            os.killpg(lab.pid, signal.SIGTERM) if group else lab.terminate()


CHANGING_AN_EXPLORER = [
    'explorer = Explorer("chips")\nexplorer',
    """explorer.variant.value = "points"
explorer.players.value = 7
explorer.seed.value = 3
explorer.step.value = 1""",
]


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    """`comet lab`, on a folder that has a notebook of the reader's own."""
    home = tmp_path_factory.mktemp("lab")
    (home / "jupyter_lab_config.json").write_text(json.dumps(SETTINGS))
    (home / "mine").mkdir()
    shows = [f"ActivityWidget({config!r})" for config in [*STORED_CONFIGS, PLAY]]
    write_notebook(home / "mine/own.ipynb", "from comet.widgets.base import ActivityWidget", *shows)
    write_notebook(home / "mine/one.ipynb", ONE_TABLE, "table")
    lesson = nbformat.read(ROOT / "book/setup.ipynb", as_version=4)
    lesson.cells += map(nbformat.v4.new_code_cell, CHANGING_AN_EXPLORER)
    nbformat.write(lesson, home / "mine/with-a-changed-explorer.ipynb")
    command = ["-c", "from comet.cli import main; main()", "lab", "mine"]
    with running(command, home, config=home) as url:
        yield url


@pytest.fixture
def in_lab(browser, lab):
    reader = Reader(browser, lab, viewport={"width": 1280, "height": 800})
    yield reader.context.new_page()
    reader.context.close()
    serious = [problem for problem in reader.problems if problem.startswith(("script", "out"))]
    assert [problem for problem in serious if LATE not in problem] == []


def kernel_ready(page):
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
    )


def run_all(page):
    kernel_ready(page)
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")


def command(page, name, cell):
    page.evaluate("n => { jupyterapp.shell.currentWidget.content.activeCellIndex = n }", cell)
    page.evaluate("name => jupyterapp.commands.execute(`notebook:${name}`)", name)


def in_kernel(page, code):
    reply = page.evaluate(
        """async (code) => (await jupyterapp.shell.currentWidget.sessionContext.session.kernel
            .requestExecute({ code }).done).content""",
        code,
    )
    assert reply["status"] == "ok", reply


def test_from_the_contents_through_lessons_that_have_not_been_run(lab, in_lab):
    page, notebook = in_lab, in_lab.locator(".jp-Notebook:visible")
    page.goto(f"{lab}?token={TOKEN}")
    notebook.get_by_role("heading", name="Comet: the notebooks").wait_for()
    for lesson in LESSONS:
        page.evaluate("jupyterapp.shell.currentWidget.content.scrollToItem(999)")
        notebook.locator(f"a[href*='/files/{lesson}.ipynb']").last.click()
        page.get_by_role("tab", name=f"{lesson}.ipynb", selected=True).wait_for()
        picture = notebook.locator(".jp-OutputArea img").first
        assert picture.evaluate("async (img) => (await img.decode(), img.naturalWidth)") >= 280
        box, screen = picture.bounding_box(), notebook.bounding_box()
        assert box["y"] + box["height"] <= screen["y"] + screen["height"], lesson
        assert notebook.get_by_text("Run All Cells").first.bounding_box()["y"] < box["y"]
    assert page.get_by_text("Jupyter news").count() == 0

    # `void`, or Playwright would copy out all that the opened widget refers to.
    page.evaluate("void jupyterapp.commands.execute('docmanager:open', {path: 'glossary.md'})")
    link = page.locator(".jp-MarkdownViewer a[href*='/files/rules.md']").first
    anchor = link.get_attribute("href").partition("#")[2]
    link.click()
    heading = page.locator(".jp-MarkdownViewer h3", has_text=anchor.replace("-", " ")).first
    assert anchor in (heading.get_attribute("id"), heading.get_attribute("data-jupyter-id"))


def shows(table, game):
    """Wait until the table shows the cards of this game, and no others, in its seats."""
    table.page.wait_for_function(
        """([table, hands]) => JSON.stringify(hands) === JSON.stringify(
            table.view?.blocks.find((block) => block.kind === "felt").seats
                .map((seat) => seat.cards.map(({ card }) => card).sort()).sort())""",
        arg=[table.element_handle(), sorted(sorted(hand) for hand in game.hands)],
    )


def test_widgets_stay_in_step_in_a_slow_browser(lab, in_lab):
    """The lesson as it is, and then a cell that changes a live Explorer."""
    page = in_lab
    page.add_init_script(  # so that even a fast computer misses anywidget's two seconds
        "const after = AbortSignal.timeout.bind(AbortSignal);"
        "AbortSignal.timeout = (ms) => after(ms === 2000 ? 0 : ms);"
    )
    page.goto(f"{lab}lab/workspaces/slow/tree/with-a-changed-explorer.ipynb?token={TOKEN}")
    kernel_ready(page)
    page.set_default_timeout(180_000)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 8})
    run_all(page)
    current, changed = (page.locator(".widget-vbox").nth(n) for n in (0, 1))
    game = comet.deal("points", 7, seed=3)
    game.play(comet.bot("steady").choose(game.view(0)))
    shows(changed.locator("comet-table"), game)
    assert changed.get_by_label("Seed").input_value() == "3"
    assert changed.locator(".widget-readout").all_text_contents() == ["7", "1"]
    assert changed.locator(".mod-active").text_content().strip() == "Points"
    *untouched, _ = page.locator("comet-table").evaluate_all("ts => ts.map(t => t.view.revision)")
    assert len(untouched) > 2 and set(untouched) == {0}

    for explorer in (current, changed):
        variant = explorer.locator(".mod-active").text_content()
        players = int(explorer.locator(".widget-readout").first.text_content())
        explorer.get_by_label("Seed").fill("44")
        explorer.get_by_label("Seed").press("Enter")
        shows(explorer.locator("comet-table"), comet.deal(variant, players, seed=44))
    press(changed, "Next")
    changed.locator(".widget-readout").last.filter(has_text="1").wait_for()


def test_a_table_survives_a_rerun_and_a_change_in_mid_move_and_leaves_nothing_behind(lab, in_lab):
    page, table = in_lab, in_lab.locator("comet-table[data-state=ready]")
    page.goto(f"{lab}lab/workspaces/one/tree/one.ipynb?token={TOKEN}")
    run_all(page)
    table.wait_for()
    devtools = page.context.new_cdp_session(page)

    def listeners():
        count = "[window, document].flatMap(t => Object.values(getEventListeners(t)).flat()).length"
        options = {"expression": count, "includeCommandLineAPI": True}
        return devtools.send("Runtime.evaluate", options)["result"]["value"]

    command(page, "clear-cell-output", 2)
    table.wait_for(state="detached")
    without = listeners()
    for _ in range(2):
        command(page, "run-cell", 2)
    press(table, "Next")
    assert table.count() == 1 and listeners() > without

    # The reply to a tap is held up until the kernel has put another game on the table.
    table.evaluate(
        """(table) => {
            const send = table.driver.send;
            const held = new Promise((release) => (window.release = release));
            table.driver.send = async (action) => {
                const view = await send(action);
                window.answered = true;
                return held.then(() => view);
            };
        }"""
    )
    table.get_by_role("button", name="Next", exact=True).click()
    page.wait_for_function("window.answered")
    in_kernel(page, "import comet; table.show(comet.deal('chips', 4, seed=2))")
    page.evaluate("release()")
    shows(page.locator("comet-table"), comet.deal("chips", 4, seed=2))

    gone = page.locator("comet-table").element_handle()
    revision = gone.evaluate("table => table.view.revision")
    command(page, "clear-cell-output", 2)
    page.locator("comet-table").wait_for(state="detached")
    in_kernel(page, "table.show(comet.deal('chips', 4, seed=3))")
    assert (gone.evaluate("table => table.view.revision"), listeners()) == (revision, without)


def test_binder_opens_on_the_contents_and_asks_nothing(tmp_path):
    """On Binder the repository is the home folder, so its .jupyter is the configuration."""
    config = shutil.copytree(ROOT / ".jupyter", tmp_path / ".jupyter")
    with running(["-m", "jupyterlab", "--ip=127.0.0.1", "--allow-root"], tmp_path, config) as url:
        landed = urlopen(f"{url}?token={TOKEN}").url
        news = f"{url}lab/api/settings/@jupyterlab/apputils-extension:notification?token={TOKEN}"
        assert json.load(urlopen(news))["schema"]["properties"]["fetchNews"]["default"] == "false"
    assert landed.startswith(f"{url}lab/tree/book/contents.ipynb")


def script_for(config):
    """Thirty actions, some of them stale, and the view that each should bring."""
    session, rng = begin(config), random.Random(2)
    actions, views = [], [session.view]
    for number in range(30):
        wanted = [a for a in offered(session.view) if a["do"] != "new" and not ID.search(str(a))]
        action = rng.choice([a for a in wanted if a["do"] == "advance"] or wanted)
        actions.append(action | {"revision": session.view["revision"] - (number % 7 == 3)})
        views.append(session.send(actions[-1]))
    return actions, without_ids(json.dumps(views))


def without_ids(views):
    return json.loads(ID.sub("ID", views))


SEND_ALL = """async (driver, actions) => {
    const views = [await driver.start()];
    for (const action of actions) views.push(await driver.send(action));
    return JSON.stringify(views);
}"""
ON_THE_SITE = f"""async ([module, driver, source, actions]) => {{
    const drivers = await import(new URL(module, document.querySelector("[data-python]").src));
    return ({SEND_ALL})(drivers[driver](JSON.parse(source)), actions);
}}"""


def test_the_graph_the_worker_and_the_kernel_give_the_same_views(reader, lab, in_lab, pyodide):
    site = reader.open("scorepad")  # its worker is running, and it sends nothing unasked
    in_lab.goto(f"{lab}lab/workspaces/contract/tree/own.ipynb?token={TOKEN}")
    run_all(in_lab)
    for place, config in enumerate([*STORED_CONFIGS, PLAY], start=2):
        actions, expected = script_for(config)
        module, driver, source = (
            ("python.js", "workerDriver", config)
            if config is PLAY
            else ("drivers.js", "graphDriver", explore(config))
        )
        views = site.evaluate(ON_THE_SITE, [module, driver, json.dumps(source), actions])
        assert without_ids(views) == expected, driver
        in_lab.evaluate("n => jupyterapp.shell.currentWidget.content.scrollToItem(n)", place)
        table = in_lab.locator(f"[data-windowed-list-index='{place}'] comet-table[data-state]")
        views = table.evaluate(f"(table, actions) => ({SEND_ALL})(table.driver, actions)", actions)
        assert without_ids(views) == expected, "kernelDriver"


PLAY_THE_SEEDS = """
import json
import comet

def play(case, level):
    match = comet.Match(case["variant"], case["players"], case["seed"], hands=2)
    game, bot = match.game, comet.bot(level, case["seed"])
    while game.turn is not None:
        game.play(bot.choose(game.view(game.turn)))
    match.next_hand()
    return comet.dumps(match)

records = [play(case, level) for case in cases for level in ("beginner", "steady")]
records += [play(case, "expert") for case in cases if case["players"] in (2, 5)]
"""


def test_stored_seeds_deal_and_play_alike_in_pyodide(reader, pyodide):
    code = f"cases = {cases('stored/seeds')!r}\n{PLAY_THE_SEEDS}"
    native = {}
    exec(code, native)
    in_browser = reader.open("scorepad", wait=False).evaluate(
        """async (code) => {
            const script = document.querySelector("[data-python]");
            const { addresses } = JSON.parse(script.dataset.python);
            const at = (part) => new URL(`../${addresses[part]}`, location).href;
            const python = await (await import(at("loader"))).loadPyodide({
                indexURL: new URL(".", at("wasm")).href,
                stdLibURL: at("library"),
                lockFileURL: at("lock"),
                createPyodideModule: (await import(at("glue"))).default,
            });
            python.unpackArchive(await (await fetch(at("engine"))).arrayBuffer(), "zip");
            return python.runPython(`${code}\\njson.dumps(records)`);
        }""",
        code,
    )
    assert json.loads(in_browser) == native["records"]
