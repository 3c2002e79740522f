"""Measures a notebook's download and its time to the first live table, beside plain JupyterLite.

PYTHONPATH=book/_ext python -m tests.benchmarks.notebooks [--site DIR] [--runs N]

It builds the site unless given one, and downloads the other side's wheels with pip.
"""

import argparse
import hashlib
import json
import shutil
import sys
import tempfile
from contextlib import ExitStack
from importlib.metadata import version
from pathlib import Path
from statistics import median

from comet_site import engine, files, lite, wheel
from comet_site.lite.python import DISTRIBUTIONS
from playwright.sync_api import sync_playwright

from tests.benchmarks.browser import STOCK_FILES, Pages, profile, report
from tests.browser.driving import DESKTOP, serving
from tests.building import NOTEBOOKS, build, run
from tests.support import ROOT

ALSO_NEEDED = ["jedi", "parso", "matplotlib-inline"]  # by the kernel as it is published
WIDGETS = ["anywidget", "ipywidgets", "psygnal", "typing-extensions"]

# Ours runs a notebook as it opens. This does the same for the other, with no reader's delay.
RUN_ALL = """const timer = setInterval(() => {
    const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
    if (document.querySelector(".comet-bar")) clearInterval(timer);
    else if (kernel?.status === "idle") {
        clearInterval(timer);
        jupyterapp.commands.execute("notebook:run-all-cells");
    }
}, 50)"""


def plain_jupyterlite(folder, site):
    """`jupyter lite build`, with Pyodide and every wheel in static/pyodide/ and its lock file."""
    pyodide = folder / "static" / "pyodide"
    files.write(pyodide, engine.PYODIDE.read(*STOCK_FILES, "python_stdlib.zip"))
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    wanted = [f"{name}=={version(name)}" for name in (*DISTRIBUTIONS, *ALSO_NEEDED)]
    wanted.append(f"micropip=={lock['packages']['micropip']['version']}")
    pure = ["--no-deps", "--only-binary=:all:", "--platform=any", "--python-version=3.14"]
    run(sys.executable, "-m", "pip", "download", *pure, "-d", pyodide, *wanted, check=True)
    shutil.copy(site / wheel.NAME, pyodide)

    lock["packages"] = {}
    for path in pyodide.glob("*.whl"):
        name, number = path.name.lower().split("-")[:2]
        lock["packages"][name.replace("_", "-")] = {
            "name": name.replace("_", "-"),
            "version": number,
            "file_name": path.name,
            "sha256": hashlib.sha256(path.read_bytes()).hexdigest(),
            "imports": ["comet" if name == "comet_cards" else name],
            "depends": [],
            "install_dir": "site",
            "package_type": "package",
        }
    packages = lock["packages"]
    packages["comet-cards"]["depends"] = WIDGETS
    packages["jedi"]["depends"] = ["parso"]
    packages["ipython"]["depends"] = [*{*packages} - {*WIDGETS, "comet-cards", "ipython"}]
    (pyodide / "pyodide-lock.json").write_text(json.dumps(lock))

    files.write(folder / "book", {path.name: path.read_bytes() for path in NOTEBOOKS})
    settings = {"jupyter-config-data": {"exposeAppInBrowser": True}}
    (folder / "jupyter-lite.json").write_text(json.dumps(settings))
    options = ["--apps", "notebooks", "--apps", "tree", "--no-sourcemaps"]
    options += ["--no-unused-shared-packages", "--contents", "book", "--output-dir", "site/lite"]
    run(sys.executable, "-m", "jupyterlite_core", "build", *options, cwd=folder, check=True)
    return folder / "site"


def visit(context, server, name):
    """The seconds to the first live table, and the bytes sent until the page is quiet."""
    server.sent, before = 0, -1
    with context.new_page() as page:
        page.set_viewport_size(DESKTOP)
        page.goto(server.url + lite.address(name), wait_until="commit")
        page.wait_for_function("window.readyAt", polling=250)
        while before < server.sent:
            before = server.sent
            page.wait_for_timeout(1000)
        return page.evaluate("readyAt") / 1000, server.sent


def reader(playwright, server):
    """A first visit, a return to the same notebook, and then another notebook."""
    with profile(playwright) as context:
        context.add_init_script(RUN_ALL)
        return [visit(context, server, name) for name in ("stops", "stops", "the-comet")]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="a build of this checkout")
    parser.add_argument("--runs", type=int, default=5, help="new profiles for each side")
    options = parser.parse_args()
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        site = options.site or build(ROOT, scratch)[0]
        sites = [plain_jupyterlite(scratch / "plain", site), site]
        servers = [stack.enter_context(serving(each, handler=Pages)) for each in sites]
        playwright = stack.enter_context(sync_playwright())
        visits = {server: [] for server in servers}
        for server in servers * (options.runs + 1):
            server.rate = None
            visits[server].append(reader(playwright, server))

    def medians(turn, figure, unit=1):
        """Without each side's first run, which waited for gzip."""
        return [median(run[turn][figure] for run in runs[1:]) / unit for runs in visits.values()]

    print("| | Comet | Plain JupyterLite | Ratio |\n|---|--:|--:|--:|")
    report("Download, first notebook", "MB", medians(0, 1, 1e6))
    report("Download, next notebook", "kB", medians(2, 1, 1e3))
    report("First live table, first visit", "s", medians(0, 0))
    report("First live table, return visit", "s", medians(1, 0))


if __name__ == "__main__":
    main()
