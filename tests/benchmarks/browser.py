"""Measures the pages' weight, start, motion and memory, beside stock Pyodide or another build.

PYTHONPATH=book/_ext python -m tests.benchmarks.browser [--site DIR] [--beside DIR] [PART ...]

It builds the site unless given one. Slowing the CPU and reading memory need Linux.
"""

import argparse
import gzip
import io
import os
import signal
import tempfile
import threading
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager, nullcontext
from functools import cache
from pathlib import Path
from statistics import median, quantiles

import psutil
from comet_site import engine, files
from playwright.sync_api import sync_playwright

from tests.benchmarks.motion import STEP_THROUGH
from tests.browser.driving import FLAGS, PHONE, Handler, kept, require_browser, serving
from tests.browser.other_browsers import webkit
from tests.building import LESSONS, build
from tests.support import ROOT

# The plainest way to the same first view: Pyodide as published, and our sources in a zip.
STOCK_PAGE = """<!DOCTYPE html><p class="comet"></p><script type="module">
import { loadPyodide } from "../pyodide.mjs";
const sources = fetch("../engine.zip").then((response) => response.arrayBuffer());
const python = await loadPyodide();
python.unpackArchive(await sources, "zip");
python.runPython("from comet.activities import begin; begin({'activity': 'NAME'}).view");
document.querySelector(".comet").dataset.state = "ready";
</script>"""
STOCK_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"]
READY = ".comet[data-state=ready]"
WATCH = f"""new MutationObserver(() => document.querySelector("{READY}")
    && (window.readyAt ??= performance.now()))
    .observe(document, {{ subtree: true, attributeFilter: ["data-state"] }})"""


@cache
def gzipped(path):
    return gzip.compress(Path(path).read_bytes(), 6)


class Pages(Handler):
    """Sends everything gzipped, down one line of `server.rate` bytes a second, and counts it."""

    line = threading.Lock()

    def send_head(self):
        path = self.translate_path(self.path)
        if not Path(path).is_file() or "If-Modified-Since" in self.headers:
            return super().send_head()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(gzipped(path))))
        self.send_header("Last-Modified", self.date_time_string())
        self.end_headers()
        return io.BytesIO(gzipped(path))

    def copyfile(self, source, target):
        while chunk := source.read(32_768):
            with self.line:
                self.server.sent += len(chunk)
                if self.server.rate:
                    time.sleep(len(chunk) / self.server.rate)
            target.write(chunk)


@contextmanager
def profile(playwright, **options):
    """A new profile on disk, as a reader has, in a browser that has already shown a page."""
    with tempfile.TemporaryDirectory() as folder:
        options |= {"executable_path": require_browser(), "args": FLAGS, "viewport": PHONE}
        with playwright.chromium.launch_persistent_context(folder, **options) as context:
            context.set_default_timeout(180_000)
            context.add_init_script(WATCH)
            context.pages[0].goto("data:text/html,<h1>Comet")
            yield context


def ours(word):
    """The processes started from here that have this word in their command."""
    children = psutil.Process().children(recursive=True)
    return [
        each for each in children if word in " ".join(each.as_dict(["cmdline"])["cmdline"] or [])
    ]


@contextmanager
def slowed(times):
    """Lets the browser run for one part in `times`. DevTools would slow no Web Worker."""
    group, done = os.getpgid(ours("--remote-debugging-pipe")[0].pid), threading.Event()
    assert group != os.getpgrp()

    def stutter():
        while not done.wait(0.01):
            os.killpg(group, signal.SIGSTOP)
            time.sleep(0.01 * (times - 1))
            os.killpg(group, signal.SIGCONT)

    (thread := threading.Thread(target=stutter)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def visit(context, server, name):
    """Opens a page in a new tab, and lets it finish saving itself."""
    page = context.new_page()
    page.goto(f"{server.url}book/{name}.html", wait_until="commit")
    page.wait_for_function("window.readyAt", polling=100)
    return kept(page) if page.locator("[href*=_release-]").count() else page


def starts(playwright, servers, names, runs, slow=False):
    for name in names:
        times = {server: [] for server in servers}
        for server in servers * runs:
            server.rate = 10e6 / 8 if slow else None
            with profile(playwright) as context, slowed(4) if slow else nullcontext():
                for _ in ("first", "return"):
                    with visit(context, server, name) as page:
                        times[server].append(page.evaluate("readyAt") / 1000)
            server.rate = None
        for turn, which in enumerate(("first", "return")):
            label = f"{name}, {which} visit" + ", slowed" * slow
            report(label, "s", [median(times[server][turn::2]) for server in servers])


def weights(playwright, servers):
    def cost(server, name):
        with profile(playwright) as context:
            server.sent, before = 0, -1
            page = visit(context, server, name)
            while before < server.sent:
                before = server.sent
                page.wait_for_timeout(600)
        return server.sent

    def lesson(server, name):
        """With no service worker, nothing is saved for offline."""
        with profile(playwright, service_workers="block") as context:
            context.route("**/offline*.json*", lambda route: route.abort())
            server.sent = 0
            context.new_page().goto(f"{server.url}book/{name}.html", wait_until="networkidle")
        return server.sent / 1e3

    report("Play's download", "MB", [cost(server, "play") / 1e6 for server in servers])
    sizes = [[lesson(server, name) for name in LESSONS] for server in books(servers)]
    report("Lightest lesson", "kB", list(map(min, sizes)))
    report("Heaviest lesson", "kB", list(map(max, sizes)))
    first_visits = [cost(server, LESSONS[0]) / 1e3 for server in books(servers)]
    report("Lesson 1, with its offline copy", "kB", first_visits)


def motion(playwright, servers):
    """A whole hand, stepped through with the CPU slowed four times. The builds take three turns."""

    def timed(server):
        with profile(playwright) as context:
            page = visit(context, server, "whole-hand-chips")
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
            return page.locator("comet-table").first.evaluate(STEP_THROUGH)

    redraws, frames = defaultdict(list), defaultdict(list)
    for server in books(servers) * 3:
        taps, gaps = timed(server)
        redraws[server] += taps
        frames[server] += gaps
    report("Tap to picture, median", "ms", list(map(median, redraws.values())))
    report("Frame, 95th percentile", "ms", [quantiles(each, n=20)[-1] for each in frames.values()])


def memory(playwright, servers):
    def largest(word):
        time.sleep(2)
        return max(process.memory_info().rss for process in ours(word)) / 1e6

    def in_chromium(server):
        with profile(playwright) as context:
            visit(context, server, "play")
            return largest("--type=renderer")

    def in_webkit(server):
        with webkit() as browser:
            browser.implicitly_wait(120)
            browser.get(f"{server.url}book/play.html")
            browser.find_element("css selector", READY)
            return largest("WebKitWebProcess")

    report("Play's process, Chromium", "MB", list(map(in_chromium, servers)))
    report("Play's process, WebKit", "MB", list(map(in_webkit, servers)))


def books(servers):
    """Stock Pyodide has no lessons."""
    return [server for server in servers if (server.folder / "book/setup.html").exists()]


def report(what, unit, figures):
    *other, now = figures
    beside = f"{other[0]:.3g} {unit} | {now / other[0]:.2f}" if other else "|"
    print(f"| {what} | {now:.3g} {unit} | {beside} |", flush=True)


PARTS = {
    "weight": weights,
    "start": lambda *given: starts(*given, ["play", "scorepad"], runs=7),
    "slowed": lambda *given: starts(*given, ["play"], runs=1, slow=True),
    "motion": motion,
    "memory": memory,
}


def stock(folder):
    pages = {f"book/{name}.html": STOCK_PAGE.replace("NAME", name) for name in ("play", "scorepad")}
    files.write(folder, {name: page.encode() for name, page in pages.items()})
    files.write(folder, engine.PYODIDE.read(*STOCK_FILES, "python_stdlib.zip"))
    files.write(folder, {"engine.zip": engine.zipped(engine.sources())})
    return folder


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="a build of this checkout")
    parser.add_argument("--beside", type=Path, help="another build, in place of stock Pyodide")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    options = parser.parse_args()
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        sites = [options.beside or stock(scratch / "stock")]
        sites.append(options.site or build(ROOT, scratch)[0])
        servers = [stack.enter_context(serving(site, handler=Pages)) for site in sites]
        for server, site in zip(servers, sites, strict=True):
            server.folder, server.rate, server.sent = site, None, 0
        playwright = stack.enter_context(sync_playwright())
        for server in servers:  # so that no timed visit waits for gzip
            with profile(playwright) as context:
                visit(context, server, "play")
        other = "The other build" if options.beside else "Stock Pyodide"
        print(f"| | Comet | {other} | Ratio |\n|---|--:|--:|--:|")
        for part in options.parts or PARTS:
            PARTS[part](playwright, servers)


if __name__ == "__main__":
    main()
