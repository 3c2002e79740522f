"""How Python starts in a page, and what the reader is told when it cannot."""

import json

import pytest

from tests.browser.driving import settled, until

pytestmark = pytest.mark.usefixtures("pyodide")

SNAPSHOT = "async () => (await caches.match(new URL('../snapshot', location)))?.headers"
SPOIL_SNAPSHOT = """async () => {
    const [url, [name]] = [new URL("../snapshot", location), await caches.keys()];
    const { headers } = await caches.match(url);
    await (await caches.open(name)).put(url, new Response(new Uint8Array(4096), { headers }));
}"""
SNAPSHOT_SIZE = "async () => (await (await caches.match('../snapshot')).blob()).size"


def first_move_is_made(page):
    page.locator("[data-move]:not([data-move=pass])").first.click()
    until(page, "() => localStorage.getItem('comet-cards:play')")


def unseeded_deal(page):
    """The number of a deal that Python chooses by itself."""
    ask = """async ({ driver }) => {
        const { workerDriver } = await import(document.querySelector("[data-python]").src);
        return (await workerDriver({ activity: "play" }).start()).save;
    }"""
    return json.loads(page.locator("comet-table").evaluate(ask))["match"]["seed"]


def test_a_return_visit_starts_from_a_snapshot_and_deals_afresh(reader):
    page = reader.open("play")
    until(page, SNAPSHOT)
    deals = {unseeded_deal(page)}
    for _ in range(2):
        with page.expect_worker() as worker:
            page.reload()
        deals.add(unseeded_deal(settled(page)))
        assert worker.value.evaluate("performance.getEntriesByName('restored').length") == 1
    assert len(deals) == 3

    page.evaluate(SPOIL_SNAPSHOT)
    page.reload()
    first_move_is_made(settled(page))
    until(page, f"async () => await ({SNAPSHOT_SIZE})() > 1e7")


def test_a_host_may_give_webassembly_the_wrong_type(reader, server):
    server.headers["application/wasm"] = "application/octet-stream"
    first_move_is_made(reader.open("play"))


def test_without_webassembly_it_says_so(reader):
    reader.context.add_init_script("delete window.WebAssembly")
    said = reader.open("scorepad").get_by_role("alert").inner_text()
    assert "WebAssembly, which is turned off" in said and "The lessons still work" in said


def test_a_failed_download_is_named_and_can_be_tried_again(reader, server):
    server.headers.clear()  # so that each try asks the server
    page = reader.open("glossary")
    for name in ("worker.js", "pyodide.asm.wasm", "pyodide.asm.js", "library-", "engine-"):
        server.broken = {name}
        if name == "worker.js":
            page.goto(f"{reader.url}book/play.html")
        else:
            page.get_by_role("button", name="Retry").click()
        cause = "its program" if name == "worker.js" else name
        page.get_by_role("alert").filter(has_text=f"could not be loaded: {cause}").wait_for()
    server.broken = set()
    page.get_by_role("button", name="Retry").click()
    page.wait_for_selector("comet-table[data-state=ready]")
    first_move_is_made(page)
    reader.problems.clear()  # the failed requests were the test
