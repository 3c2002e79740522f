"""wasm-gc crashes Safari on iOS 18 (pyodide/pyodide#5428, #5670), so Python must do without it.

Chromium plays each device here. That shows which path Pyodide takes, and that the path works.
"""

import pytest

from tests.browser.driving import settled, until

pytestmark = pytest.mark.usefixtures("pyodide")

SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1 like Mac OS X) {SAFARI}"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI}"  # which an iPad claims to be

# Pyodide has two small modules that use wasm-gc. These are their exports.
WASM_GC = {"trampoline_call", "Jsv_GetError_import"}

# Runs first in the worker, and lists the exports of each module that is compiled from bytes.
SPY = """
self.compiled = [];
{
    const { Module, compile } = WebAssembly;
    const note = (module) => {
        compiled.push(...Module.exports(module).map(({ name }) => name));
        return module;
    };
    WebAssembly.compile = (bytes) => compile(bytes).then(note);
    WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => note(new Module(bytes)) });
}
"""
HAS_SNAPSHOT = "async () => caches.match(new URL('../snapshot', location))"
SNAPSHOT_KEY = f"async () => (await ({HAS_SNAPSHOT})()).headers.get('Comet-Key')"
RESTORED = "performance.getEntriesByName('restored').length"


def posing(**navigator):
    return "".join(
        f"Object.defineProperty(navigator, '{name}', {{ value: {value!r}, configurable: true }});"
        for name, value in navigator.items()
    )


def open_play(reader, site, agent, platform, touch_points):
    """Only a page has `maxTouchPoints`. On an iPad, only a page claims to be a Mac."""
    is_ipad = platform == "MacIntel" and touch_points
    in_worker = posing(userAgent=agent, platform="iPad" if is_ipad else platform)
    reader.context.add_init_script(
        posing(userAgent=agent, platform=platform, maxTouchPoints=touch_points)
    )
    [worker] = site.glob("_release-*/comet/site/worker.js")
    body = in_worker + SPY + worker.read_text(encoding="utf-8")
    reader.context.route(
        "**/site/worker.js", lambda route: route.fulfill(body=body, content_type="text/javascript")
    )
    return reader.open("play")


def wasm_gc_in(page):
    assert page.locator("comet-table").get_attribute("data-state") == "ready"
    [worker] = page.workers
    return WASM_GC.intersection(worker.evaluate("compiled"))


def test_an_iphone_does_without(reader, site):
    assert wasm_gc_in(open_play(reader, site, IPHONE, "iPhone", 5)) == set()


def test_a_mac_uses_it_and_an_ipad_does_without_and_plays_from_its_own_snapshot(reader, site):
    page = open_play(reader, site, MAC, "MacIntel", 0)
    assert wasm_gc_in(page) == WASM_GC
    until(page, HAS_SNAPSHOT)
    macs = page.evaluate(SNAPSHOT_KEY)
    page.close()

    page = open_play(reader, site, MAC, "MacIntel", 5)
    assert wasm_gc_in(page) == set() and page.workers[0].evaluate(RESTORED) == 0
    until(page, f"async () => await ({SNAPSHOT_KEY})() !== {macs!r}")
    page.reload()
    assert wasm_gc_in(settled(page)) == set()
    assert page.workers[0].evaluate(RESTORED) == 1
    page.locator("[data-move]:not([data-move=pass])").first.click()
    until(page, "() => localStorage.getItem('comet-cards:play')")
