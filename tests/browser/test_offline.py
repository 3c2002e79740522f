"""Each test serves its own copy of the site, so that it can change it and stop the server."""

import json
import shutil
import socket
from contextlib import ExitStack

import pytest
from comet_site.offline import describe

from tests.activities.real_cards import SAMPLE
from tests.browser.driving import Reader, press, serving, settled
from tests.building import PAGES

# What a release changes here: a page, a script, and a file that only a Web Worker asks for.
STAMPED = ("book/rules.html", "_static/comet/table/dom.js", "_static/comet/engine.json")
RELEASES_SEEN = """async () => {
    const url = new URL("../_static/comet/engine.json", location);
    const script = await (await fetch(new URL("table/dom.js?v=1", url))).text();
    const worker = new Worker(new URL("probe.js", url));
    const engine = await new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    worker.terminate();
    const texts = [document.documentElement.outerHTML, script, engine];
    return texts.map((text) => text.match(/release-(\\w+)/)[1]);
}"""


class Host:
    """A web host, and one reader of it."""

    def __init__(self, browser, site, folder):
        self.site, self.folder, self.port, self.stack = site, folder, 0, ExitStack()
        shutil.copytree(site, folder)
        probe = 'fetch("engine.json").then((response) => response.text()).then(postMessage)'
        (folder / "_static/comet/probe.js").write_text(probe)
        self.publish("one")
        self.start()
        self.reader = Reader(browser, self.server.url, service_workers="allow")

    def start(self):
        self.server = self.stack.enter_context(serving(self.folder, self.port))
        self.port = self.server.server_port

    def stop(self):
        self.stack.close()

    def publish(self, name):
        page, script, engine = ((self.site / file).read_text(encoding="utf-8") for file in STAMPED)
        stamp = f"release-{name}"
        texts = (
            page.replace("</body>", f"<!-- {stamp} --></body>"),
            f"{script}// {stamp}",
            json.dumps(json.loads(engine) | {"stamp": stamp}),
        )
        for file, text in zip(STAMPED, texts, strict=True):
            (self.folder / file).write_text(text, encoding="utf-8")
        describe(self.folder)

    def panel(self, state):
        page = self.reader.open("game-night")
        page.wait_for_selector(f"[data-offline={state}]")
        return page

    def save(self, outcome="saved"):
        page = self.panel("unsaved")
        press(page, "Save for offline")
        page.wait_for_selector(f"[data-offline={outcome}]")
        return page

    def releases_seen(self):
        page = self.reader.open("rules")
        seen = page.evaluate(RELEASES_SEEN)
        page.close()
        return seen


@pytest.fixture
def host(browser, site, tmp_path):
    host = Host(browser, site, tmp_path / "site")
    yield host
    host.reader.context.close()
    host.stop()
    assert not [
        problem for problem in host.reader.problems if problem.startswith(("script", "out"))
    ]


def said(page):
    return page.locator(".cm-offline").inner_text()


def stored(page):
    """The bytes in each cache of files."""
    return page.evaluate("""async () => {
        const sizes = [];
        for (const name of (await caches.keys()).filter((name) => !name.endsWith("notes"))) {
            const responses = await (await caches.open(name)).matchAll();
            const blobs = await Promise.all(responses.map((response) => response.blob()));
            sizes.push(blobs.reduce((sum, blob) => sum + blob.size, 0));
        }
        return sizes;
    }""")


def workers(page):
    return page.evaluate("async () => (await navigator.serviceWorker.getRegistrations()).length")


def test_one_button_saves_the_size_that_it_says_and_another_removes_it(host):
    page = host.panel("unsaved")
    assert (workers(page), stored(page)) == (0, [])
    promised = said(page)
    page.evaluate("""() => {
        const panel = document.querySelector(".cm-offline");
        const note = () => shares.push(panel.querySelector("progress")?.position ?? 1);
        window.shares = [];
        new MutationObserver(note).observe(panel, { subtree: true, attributes: true });
    }""")
    press(page, "Save for offline")
    page.wait_for_selector("[data-offline=saved]")
    [size] = stored(page)
    assert f" {size / 1e6:.1f} MB" in promised
    shares = page.evaluate("shares")
    assert shares == sorted(shares)
    assert any(0.2 < share < 0.8 for share in shares)

    page.evaluate("caches.open('another site').then(() => {})")
    press(page, "Remove the saved copy")
    page.wait_for_selector("[data-offline=unsaved]")
    assert (workers(page), page.evaluate("caches.keys()")) == (0, ["another site"])


@pytest.mark.usefixtures("pyodide")
def test_every_page_works_with_the_server_stopped(host):
    host.save().close()
    host.stop()
    for name in (name for name in PAGES if (host.site / f"book/{name}.html").exists()):
        page = host.reader.open(name)
        assert page.locator(".bd-article h1").count() == 1
        assert page.locator("[data-state=error]").count() == 0
        page.close()

    lesson = host.reader.open("forced-play").locator("comet-table").first
    before = lesson.get_by_role("status").inner_text()
    press(lesson, "Next")
    assert lesson.get_by_role("status").inner_text() != before

    play = host.reader.open("play").locator("comet-table")
    if not play.locator(".cm-felt").count():
        play.locator(".cm-primary").first.click()
    play.locator("[data-move]").first.wait_for()
    press(play, "Hint")
    before = play.get_by_role("status").inner_text()
    play.locator("[data-move]").last.click()
    assert settled(play.page).locator("comet-table [role=status]").inner_text() != before

    pad = host.reader.open("scorepad")
    press(pad, "Start the match")
    assert "Player 1 deals" in pad.locator("comet-scorepad").inner_text()

    pad.goto(f"{host.reader.url}search.html?q=Can I pass?")
    pad.get_by_role("link", name="Can I pass?").wait_for()
    assert "Saved." in said(host.panel("saved"))
    assert host.reader.problems == []
    pad.goto(host.reader.url)  # last, since this bare page makes the browser ask for /favicon.ico
    pad.wait_for_url("**/book/*.html")


@pytest.mark.usefixtures("pyodide")
def test_a_new_release_replaces_the_old_whole_and_keeps_saved_data(host):
    page = host.save()
    page.evaluate("text => localStorage.setItem('comet-cards:scorepad', text)", SAMPLE)
    page.close()
    left_open = host.reader.open("rules")
    host.publish("two")
    host.server.broken.add("pyodide.asm.wasm")  # unchanged, so it must come from the old copy
    assert host.releases_seen() == ["two"] * 3
    host.panel("saved").close()
    host.stop()
    assert host.releases_seen() == ["two"] * 3
    tools = host.reader.context.new_cdp_session(left_open)
    tools.send("ServiceWorker.enable")
    tools.send("ServiceWorker.stopAllWorkers")  # as a browser does when one is idle
    assert left_open.evaluate(RELEASES_SEEN) == ["one"] * 3
    assert "Zoë" in host.reader.open("scorepad").locator(".cm-figures").inner_text()

    host.start()
    page = host.panel("saved")
    assert len(stored(page)) == 2
    left_open.close()
    for _ in range(20):  # the old copy goes when a page opens and nothing is using it
        page.reload()
        if len(stored(page)) == 1:
            break
    assert len(stored(page)) == 1


@pytest.mark.parametrize("fault", ["missing", "stale"])
def test_an_update_that_fails_midway_leaves_the_old_copy_whole(host, fault):
    host.save().close()
    old = (host.folder / STAMPED[2]).read_bytes()
    host.publish("two")
    if fault == "missing":
        (host.folder / STAMPED[2]).unlink()
    else:
        (host.folder / STAMPED[2]).write_bytes(old)
    page = host.panel("failed")
    assert "engine.json" in said(page)
    assert "Your earlier copy still works." in said(page)
    host.stop()
    assert host.releases_seen() == ["one"] * 3

    host.publish("two")
    host.start()
    press(page, "Try again")
    page.wait_for_selector("[data-offline=saved]")
    host.stop()
    assert host.releases_seen() == ["two"] * 3


def test_a_first_save_that_fails_says_so_and_can_be_tried_again(host):
    host.server.broken.add("engine.zip")
    page = host.save("failed")
    assert "engine.zip did not arrive" in said(page)
    assert workers(page) == 0
    host.server.broken.clear()
    press(page, "Try again")
    page.wait_for_selector("[data-offline=saved]")


def test_a_server_that_never_answers_is_not_waited_for(host):
    host.save().close()
    host.stop()
    with socket.create_server(("127.0.0.1", host.port)):
        assert host.releases_seen() == ["one"] * 3


def test_a_saved_copy_does_not_hide_whatever_is_served_there_next(host):
    page = host.save()
    (host.folder / "offline.json").unlink()
    (host.folder / "index.html").write_text("<h1>Another project</h1>")
    page.goto(host.reader.url)
    assert page.inner_text("h1") == "Another project"


def test_two_copies_of_the_book_on_one_origin_keep_apart(host):
    host.save().close()
    shutil.copytree(host.site, host.folder / "inner")
    outer, host.reader.url = host.reader.url, f"{host.reader.url}inner/"
    page = host.save()
    assert (workers(page), len(stored(page))) == (2, 2)
    press(page, "Remove the saved copy")
    page.wait_for_selector("[data-offline=unsaved]")
    host.stop()
    host.reader.url = outer
    assert host.releases_seen() == ["one"] * 3


def test_it_says_what_will_not_work_without_a_local_python(host):
    (host.folder / STAMPED[2]).write_text('{"pyodide": "https://cdn.invalid/", "bytes": 1}')
    describe(host.folder)
    assert "Play and the scorepad will still need a connection" in said(host.panel("unsaved"))


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "starts with https"),
        ("delete Navigator.prototype.serviceWorker", "does not let the page save"),
    ],
)
def test_it_says_so_where_it_cannot_work(reader, script, words):
    reader.context.add_init_script(script)
    page = reader.open("game-night")
    page.wait_for_selector("[data-offline=barred]")
    assert words in said(page)
    assert page.locator(".cm-offline button").count() == 0
