"""Serves a site under a sub-path, and drives a browser that can reach nothing else."""

import os
import shutil
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path

from comet.cli import SiteHandler
from tests.building import missing

SUB_PATH = "/some/where"
PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 900}
AS_GITHUB_PAGES = {"no-cache": "max-age=600"}
PATIENCE_MS = 90_000  # only a failing test waits this long, so it allows for a busy machine
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def require_browser():
    names = ["chromium-headless-shell"]  # which opens a page in a third of the time
    names += ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
    usual = {
        "darwin": "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "win32": "C:/Program Files/Google/Chrome/Application/chrome.exe",
    }
    found = [*map(shutil.which, names), usual.get(sys.platform)]
    if "COMET_BROWSER" in os.environ:
        found = [os.environ["COMET_BROWSER"]]
    return next((path for path in found if path and Path(path).exists()), None) or missing(
        "The browser tests need Chrome or Chromium. Install one (on Debian: apt-get install "
        "chromium-headless-shell), or set COMET_BROWSER to its path."
    )


class Handler(SiteHandler):
    def translate_path(self, path):
        self.server.asked.append(path.partition("?")[0].removeprefix(f"{SUB_PATH}/"))
        if path.endswith(".wasm"):
            self.server.gate.wait()
        inside = path.startswith(f"{SUB_PATH}/") and not any(n in path for n in self.server.broken)
        return super().translate_path(path.removeprefix(SUB_PATH) if inside else "/not-found")

    def send_header(self, name, value):
        super().send_header(name, self.server.headers.get(value, value))


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        """A closed page drops its connections, which is no fault."""


@contextmanager
def serving(folder, port=0, handler=Handler):
    """Yields the server. `url` is the site's root, and `asked` lists the files requested.

    Paths holding a text in `broken` give 404, and `headers` maps a header's value to another.
    Python cannot start while `gate` is clear.
    """
    with _Server(("127.0.0.1", port), partial(handler, directory=str(folder))) as server:
        server.url = f"http://127.0.0.1:{server.server_port}{SUB_PATH}/"
        server.asked, server.broken, server.headers = [], set(), dict(AS_GITHUB_PAGES)
        server.gate = threading.Event()
        server.gate.set()
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.gate.set()
            server.shutdown()


class Reader:
    """One browser profile. `problems` gathers script errors, and failed or outside requests."""

    def __init__(self, browser, url, **options):
        self.url, self.problems = url, []
        usual = {"viewport": PHONE, "reduced_motion": "reduce", "service_workers": "block"}
        self.saves = options.get("service_workers") == "allow"
        self.context = browser.new_context(**usual | options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("weberror", lambda error: self.problems.append(f"script: {error.error}"))
        self.context.on("console", self._console)
        self.context.on("request", self._request)
        self.context.on("response", self._response)

    def open(self, name, suffix="", wait=True):
        """Open a page of the book in a new tab, and wait for its tables to start."""
        page = self.context.new_page()
        page.goto(f"{self.url}book/{name}.html{suffix}")
        return settled(page) if wait else page

    def with_stored(self, key, text):
        """Put text in the site's storage, as an earlier visit would have."""
        page = self.context.new_page()
        page.goto(f"{self.url}_static/logo.svg")  # the smallest page that has the site's storage
        page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [f"comet-cards:{key}", text]
        )
        page.close()
        return self

    def _console(self, message):
        if message.type == "error":
            self.problems.append(f"console: {message.text}")

    def _request(self, request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:", "file:")):
            self.problems.append(f"outside request: {request.url}")
        if request.url.endswith("python_stdlib.zip") and not self.saves:
            self.problems.append("Python lacked a module: add it to LAZY in precompile.py")

    def _response(self, response):
        if response.status >= 400:
            self.problems.append(f"status {response.status}: {response.url}")


def until(page, script):
    """Wait for an async function to give something true. `wait_for_function` takes any promise."""
    poll = f"""async () => {{
        for (const end = Date.now() + {PATIENCE_MS}; Date.now() < end; ) {{
            if (await ({script})()) return true;
            await new Promise((again) => setTimeout(again, 50));
        }}
    }}"""
    assert page.evaluate(poll), script


# Whether this page, in the release that the server has, is in the offline copy.
IS_KEPT = """async () => {
    const root = new URL(document.documentElement.dataset.content_root, location);
    const saved = await (await caches.match(`${root}saved`))?.json();
    const page = location.pathname.slice(root.pathname.length);
    if (!saved || saved.pages?.includes(page) === false) return;
    const published = await fetch(`${root}offline.json?saving=`, { cache: "no-store" });
    return saved.version === (await published.json()).version;
}"""


def kept(page):
    until(page, IS_KEPT)
    return page


def settled(page):
    """Wait until no table is loading or waiting for its driver."""
    busy = ".comet[aria-busy], [data-state=loading]"
    page.wait_for_function("busy => !document.querySelector(busy)", arg=busy, polling=10)
    return page


def press(scope, name):
    """Click the button of exactly this name, and wait for the redraw."""
    button = scope.get_by_role("button", name=name, exact=True)
    button.click()
    settled(button.page)
