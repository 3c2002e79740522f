"""How Python starts in a page, and what the reader is told when it cannot."""

import zipfile
from contextlib import contextmanager

import pytest
from comet_site.engine import zipped

from tests.browser.driving import press, settled, until
from tests.browser.playing import in_view, saved_match
from tests.support import DATA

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
        return (await workerDriver({ activity: "play" }).start()).blocks[0].detail;
    }"""
    return page.locator("comet-table").evaluate(ask)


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


@contextmanager
def starting(page, server, name):
    """The page before Python has arrived."""
    server.headers["no-cache"] = "no-store"
    server.gate.clear()
    page.goto(f"{server.url}book/{name}.html")
    yield page.locator(".comet[data-state=loading]")
    server.gate.set()
    settled(page)


def test_a_card_tapped_while_python_starts_is_played_and_the_table_is_there_on_return(
    reader, server
):
    server.headers["application/wasm"] = "application/octet-stream"  # as some hosts have it
    page = reader.context.new_page()
    with starting(page, server, "play") as table:
        first, second = table.locator(".cm-mine [data-move]").all()[:2]
        first.click(position={"x": 4, "y": 10})
        second.click(position={"x": 4, "y": 10})
        card = second.get_attribute("data-move")
        assert table.locator("[data-early]").get_attribute("data-move") == card
    assert saved_match(page).game.moves[0] == card
    assert page.locator("[data-early]").count() == 0
    with starting(page, server, "play") as table:
        assert table.get_attribute("data-rough") is None
        assert table.locator(".cm-mine [data-card]").count() > 5
        assert table.locator(f".cm-mine [data-card='{card}']").count() == 0


def test_while_python_starts_a_page_shows_the_readers_own_data_or_none(reader, server):
    page = reader.with_stored("variant", "points").context.new_page()
    with starting(page, server, "play") as table:
        assert "Hand 1, to 100" in table.inner_text()
    for name, key, sample in [
        ("play", "play", "play-2.json"),
        ("scorepad", "scorepad", "scorepad-2.json"),
        ("game-night", "picker", "picker.txt"),
    ]:
        page.goto(f"{server.url}book/glossary.html")
        reader.with_stored(key, (DATA / "stored" / sample).read_text(encoding="utf-8"))
        with starting(page, server, name) as table:
            assert table.locator("> .cm-stack").inner_text() == ""
        assert page.locator(".comet[data-state] button").count() > 3


def test_a_table_picked_before_python_starts_is_the_one_that_is_scored(reader, server):
    page = reader.context.new_page()
    with starting(page, server, "game-night") as night:
        for choice in ("Points", "5"):
            night.get_by_role("button", name=choice, exact=True).click()
        night.get_by_text("House rules: none").click()
        spare = night.get_by_role("button", name="No: keep spare cards")
        spare.click()
        assert spare.get_attribute("aria-pressed") == "true"
        assert in_view(night.locator(".cm-starting")) and "Cards each" not in night.inner_text()
        night.get_by_role("link", name="Keep score").click()
        pad = page.locator("comet-scorepad[data-state=loading]")
        pad.get_by_label("Player 5").fill("Eli")
        pad.get_by_role("button", name="Start the match").click()
    deal = page.locator(".cm-deal")
    assert "For 5 players, remove" in deal.inner_text()
    assert "Deal 8 cards each. The other 11 are spare cards." in deal.inner_text()
    assert "Eli" in page.inner_text(".cm-figures")


def test_names_typed_while_python_starts_are_kept(reader, server):
    page = reader.context.new_page()
    with starting(page, server, "scorepad") as pad:
        pad.get_by_label("Player 1").click()
        page.keyboard.type("Zoë\nBarth")
    page.keyboard.type("olomew")
    press(page, "Start the match")
    said = page.locator(".cm-figures").inner_text()
    assert "Zoë" in said and "Bartholomew" in said


def test_without_webassembly_it_says_so(reader):
    reader.context.add_init_script("delete window.WebAssembly")
    said = reader.open("scorepad").get_by_role("alert").inner_text()
    assert "WebAssembly, which is turned off" in said and "The lessons still work" in said


def test_a_failed_download_says_what_to_do_and_can_be_tried_again(reader, server):
    server.headers.clear()  # so that each try asks the server
    page = reader.open("glossary")
    for name in ("worker.js", "pyodide.asm.wasm", "pyodide.asm.js", "library-", "engine-"):
        server.broken = {name}
        if name == "worker.js":
            page.goto(f"{reader.url}book/play.html")
        else:
            page.get_by_role("button", name="Retry").click()
        said = page.get_by_role("alert").inner_text()
        assert "the download did not finish" in said and "press Retry" in said and name not in said
    server.broken = set()
    page.get_by_role("button", name="Retry").click()
    page.wait_for_selector("comet-table[data-state=ready]")
    first_move_is_made(page)
    reader.problems.clear()  # the failed requests were the test


def test_a_module_that_the_build_left_out_is_fetched_on_demand(reader, server, site):
    with zipfile.ZipFile(next(site.glob("_python/library-*.zip"))) as library:
        modules = {name: library.read(name) for name in library.namelist()}
    del modules["importlib/readers.pyc"]  # with which the scorepad reads the studies
    reader.context.route("**/library-*.zip", lambda route: route.fulfill(body=zipped(modules)))
    press(reader.open("scorepad"), "Start the match")
    assert any(name.endswith("python_stdlib.zip") for name in server.asked)
    assert "lacked a module" in reader.problems.pop()
