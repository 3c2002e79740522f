"""A real JupyterLab, and the contract that the three drivers share."""

import json
import os
import random
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.error import URLError
from urllib.request import urlopen

import pytest

from comet.activities import begin, explore
from comet.views.protocol import offered
from tests.browser.driving import DESKTOP, Reader, press
from tests.building import write_notebook
from tests.support import ROOT, STORED_CONFIGS, cases

TOKEN = "for-this-test"
SETTINGS = {  # nothing that reaches for the internet, and a handle for the tests
    "expose_app_in_browser": True,
    "news_url": None,
    "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    "extension_manager": "readonly",
}
PLAY = {"activity": "play", "variant": "points", "players": 3, "seed": 5, "level": "expert"}


@contextmanager
def running(command, home, config):
    """Start a JupyterLab that touches only `home`. Yields its address."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    folders = ("JUPYTER_RUNTIME_DIR", "JUPYTERLAB_WORKSPACES_DIR", "JUPYTERLAB_SETTINGS_DIR")
    env = os.environ | {name: str(home / name) for name in (*folders, "JUPYTER_DATA_DIR")}
    env |= {"JUPYTER_CONFIG_DIR": str(config), "JUPYTER_TOKEN": TOKEN}
    command = [sys.executable, *command, "--no-browser", f"--port={port}"]
    group = {"start_new_session": True} if os.name == "posix" else {}
    with subprocess.Popen(command, cwd=home, env=env, stdin=subprocess.DEVNULL, **group) as lab:
        try:
            while True:
                assert lab.poll() is None, "JupyterLab did not start"
                try:
                    urlopen(f"http://127.0.0.1:{port}/api").close()
                    break
                except URLError:
                    time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/"
        finally:
            os.killpg(lab.pid, signal.SIGTERM) if group else lab.terminate()


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    """`comet lab`, on a folder that has a notebook of the reader's own."""
    home = tmp_path_factory.mktemp("lab")
    (home / "jupyter_lab_config.json").write_text(json.dumps({"LabApp": SETTINGS}))
    (home / "mine").mkdir()
    shows = [f"ActivityWidget({config!r})" for config in [*STORED_CONFIGS, PLAY]]
    write_notebook(home / "mine/own.ipynb", "from comet.widgets.base import ActivityWidget", *shows)
    command = ["-c", "from comet.cli import main; main()", "lab", "mine"]
    with running(command, home, config=home) as url:
        yield url


@pytest.fixture
def in_lab(browser, lab):
    reader = Reader(browser, lab, viewport=DESKTOP | {"height": 2000})
    yield reader.context.new_page()
    reader.context.close()
    assert [problem for problem in reader.problems if problem.startswith(("script", "out"))] == []


def run_all(page):
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
    )
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")


def test_a_lesson_in_jupyterlab(lab, in_lab):
    page = in_lab
    page.goto(f"{lab}?token={TOKEN}")
    page.get_by_role("tab", name="setup.ipynb").wait_for()

    page.goto(f"{lab}lab/workspaces/lesson/tree/forced-play.ipynb")
    page.get_by_text("Run All Cells to play").first.wait_for()
    run_all(page)
    place = page.evaluate(
        """jupyterapp.shell.currentWidget.content.widgets
            .findIndex((cell) => cell.model.sharedModel.source.includes("walkthrough("))"""
    )
    page.evaluate("n => { jupyterapp.shell.currentWidget.content.activeCellIndex = n }", place)
    for _ in range(2):
        page.evaluate("jupyterapp.commands.execute('notebook:run-cell')")
    table = page.locator(".jp-Cell.jp-mod-active comet-table[data-state]")
    while table.get_attribute("data-state") != "over":
        press(table, "Next")
    assert table.count() == 1 and int(table.get_by_role("slider").input_value()) > 2

    link = page.locator(".jp-Notebook a[href*='rules.md']").first
    anchor = link.get_attribute("href").partition("#")[2]
    link.click()
    heading = page.locator(".jp-MarkdownViewer h3", has_text=anchor.replace("-", " ")).first
    heading.wait_for()
    assert anchor in (heading.get_attribute("id"), heading.get_attribute("data-jupyter-id"))


def test_binder_opens_on_the_first_lesson(tmp_path):
    """On Binder the repository is the home folder, so its .jupyter is the configuration."""
    config = tmp_path / ".jupyter"
    config.mkdir()
    for file in (ROOT / ".jupyter").iterdir():
        (config / file.name).write_bytes(file.read_bytes())
    with running(["-m", "jupyterlab", "--ip=127.0.0.1", "--allow-root"], tmp_path, config) as url:
        landed = urlopen(f"{url}?token={TOKEN}").url
    assert landed.startswith(f"{url}lab/tree/book/setup.ipynb")


def script_for(config):
    """Thirty actions, some of them stale, and the view that each should bring."""
    session, rng = begin(config), random.Random(2)
    actions, views = [], [session.view]
    for number in range(30):
        wanted = [a for a in offered(session.view) if a["do"] != "new"]
        action = rng.choice([a for a in wanted if a["do"] == "advance"] or wanted)
        actions.append(action | {"revision": session.view["revision"] - (number % 7 == 3)})
        views.append(session.send(actions[-1]))
    return actions, json.loads(json.dumps(views))


SEND_ALL = """async (driver, actions) => {
    const views = [await driver.start()];
    for (const action of actions) views.push(await driver.send(action));
    return JSON.stringify(views);
}"""
ON_THE_SITE = f"""async ([kind, source, actions]) => {{
    const here = (name) => new URL(`../_static/comet/${{name}}`, location);
    const drivers = await import(here("site/drivers.js"));
    return ({SEND_ALL})(drivers[kind](JSON.parse(source), here("site/worker.js")), actions);
}}"""


def test_the_graph_the_worker_and_the_kernel_give_the_same_views(reader, lab, in_lab, pyodide):
    site = reader.open("glossary")
    in_lab.goto(f"{lab}lab/workspaces/contract/tree/own.ipynb?token={TOKEN}")
    run_all(in_lab)
    for place, config in enumerate([*STORED_CONFIGS, PLAY], start=2):
        actions, expected = script_for(config)
        sources = {"workerDriver": config} | (
            {} if config is PLAY else {"graphDriver": explore(config)}
        )
        for kind, source in sources.items():
            views = site.evaluate(ON_THE_SITE, [kind, json.dumps(source), actions])
            assert json.loads(views) == expected, kind
        in_lab.evaluate("n => jupyterapp.shell.currentWidget.content.scrollToItem(n)", place)
        table = in_lab.locator(f"[data-windowed-list-index='{place}'] comet-table[data-state]")
        views = table.evaluate(f"(table, actions) => ({SEND_ALL})(table.driver, actions)", actions)
        assert json.loads(views) == expected, "kernelDriver"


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
    in_browser = reader.open("glossary").evaluate(
        """async (code) => {
            const here = (name) => new URL(`../_static/comet/${name}`, location).href;
            const indexURL = here((await (await fetch(here("engine.json"))).json()).pyodide);
            const python = await (await import(`${indexURL}pyodide.mjs`)).loadPyodide({ indexURL });
            python.unpackArchive(await (await fetch(here("engine.zip"))).arrayBuffer(), "zip");
            return python.runPython(`${code}\\njson.dumps(records)`);
        }""",
        code,
    )
    assert json.loads(in_browser) == native["records"]
