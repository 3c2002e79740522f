"""Each test serves its own copy of the site, so that it can change it and stop the server."""

import json
import shutil
import socket
from contextlib import ExitStack

import pytest
from comet_site.offline import describe

from comet.activities.lessons.course import drills_of
from tests.activities.host.real_cards import SAMPLE
from tests.browser.driving import Reader, kept, press, serving, settled, until
from tests.building import LESSONS, PAGES

NEVER_SAVED = shutil.ignore_patterns("_sources", "lite")
NOTHING_UNASKED = {"always": [], "live": [], "with_python": []}
SAVES_DATA = "Object.defineProperty(navigator.connection, 'saveData', { value: true })"
STAMPED = ["comet/site/site.js", "comet/site/site-with-python.js"]
RELEASES_SEEN = """() => [
    document.querySelector("link[rel=stylesheet]").href.match(/_release-(\\w+)/)[1],
    window.release,
]"""
SAVED_PAGES = "async () => (await (await caches.match('../saved'))?.json())?.pages"
HAS_HOST_PAGES = "document.querySelector('.cm-offline').innerText.includes('the scorepad')"


class Host:
    """A web host, and one reader of it."""

    def __init__(self, browser, site, folder, **options):
        self.site, self.folder, self.port, self.stack = site, folder, 0, ExitStack()
        shutil.copytree(site, folder, ignore=NEVER_SAVED)
        self.publish("one")
        self.start()
        self.reader = Reader(browser, self.server.url, **{"service_workers": "allow"} | options)

    def start(self):
        self.stack.close()
        self.server = self.stack.enter_context(serving(self.folder, self.port))
        self.port = self.server.server_port

    def stop(self):
        """Keeps hold of the port, or another test's server might take it."""
        self.stack.close()
        self.deaf = self.stack.enter_context(socket.socket())
        self.deaf.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self.deaf.bind(("127.0.0.1", self.port))

    def publish(self, name):
        """As a deploy does, this takes the last release's files away."""
        (built,), (last,) = self.site.glob("_release-*"), self.folder.glob("_release-*")
        new = last.rename(self.folder / f"_release-{name}")
        stamp = f"window.release = '{name}';".encode()
        for script in STAMPED:
            (new / script).write_bytes((built / script).read_bytes() + stamp)

        def renamed(file):
            return (self.site / file).read_bytes().replace(built.name.encode(), new.name.encode())

        listing = json.loads(renamed("offline-files.json"))
        for page in listing["pages"]:
            (self.folder / page).write_bytes(renamed(page))
        unasked = {
            key: value
            for key, value in listing["release"].items()
            if key not in ("version", "bytes")
        }
        describe(self.folder, listing["pages"], list(listing["files"]), unasked)

    def panel(self, state):
        page = self.reader.open("game-night")
        page.wait_for_selector(f"[data-offline={state}]")
        return page

    def save(self, outcome="saved"):
        page = self.panel("partly")
        page.wait_for_function(HAS_HOST_PAGES)
        press(page, "Save the whole book")
        page.wait_for_selector(f"[data-offline={outcome}]")
        return page

    def releases_seen(self):
        """Those of a page and of its scripts."""
        with self.reader.open("glossary") as page:
            return page.evaluate(RELEASES_SEEN)


@pytest.fixture
def host(request, browser, site, tmp_path):
    host = Host(browser, site, tmp_path / "site", **getattr(request, "param", {}))
    yield host
    host.reader.context.close()
    host.stack.close()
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


def saved_pages(page):
    return {name.removeprefix("book/").removesuffix(".html") for name in page.evaluate(SAVED_PAGES)}


def has_saved(name):
    return f"async () => (await ({SAVED_PAGES})())?.includes('book/{name}.html')"


def test_a_first_visit_saves_the_lessons_the_rules_and_the_cards_and_no_python(host):
    page = kept(host.reader.open("glossary"))
    assert saved_pages(page) >= {*LESSONS, "index", "rules", "rule-card-chips", "rule-card-points"}
    assert not [name for name in host.server.asked if name.startswith("_python")]
    host.stop()
    assert host.reader.open("stops").locator("[data-move]").count() > 0


@pytest.mark.usefixtures("pyodide")
def test_the_last_lesson_fetches_python_only_for_a_reader_who_did_the_others(host):
    for name in ("rule-card-chips", "arguments", LESSONS[-1]):
        page = kept(host.reader.open(name))
    drills = {drills_of(lesson)[0].id: "missed" for lesson in LESSONS[:-1]}
    host.reader.with_stored("progress", json.dumps({"format": 1, "drills": drills}))
    page.add_init_script(SAVES_DATA)
    page.reload()
    kept(host.reader.open("history"))  # by now that page would have begun
    assert not [name for name in host.server.asked if name.startswith("_python")]
    until(host.reader.open(LESSONS[-1]), has_saved("first-hand"))


@pytest.mark.usefixtures("pyodide")
def test_after_game_night_every_page_with_python_works_offline_even_with_data_saver(host):
    host.reader.context.add_init_script(SAVES_DATA)
    page = host.reader.open("game-night")
    until(page, has_saved("scorepad"))
    assert saved_pages(page) >= {"practice", "final-test", "play", "backup", "arguments", "search"}
    host.stop()
    page = host.reader.open("scorepad")
    press(page, "Start the match")
    press(page, "Share")
    page.get_by_role("img", name="QR code").wait_for()


@pytest.mark.usefixtures("pyodide")
def test_the_panel_gives_the_real_size_and_once_it_is_removed_nothing_is_saved_unasked(host):
    host.reader.context.add_init_script(
        "if (navigator.storage) navigator.storage.persist = () => (window.asked = true)"
    )
    page = host.save()
    assert page.evaluate("window.asked")
    everything = """async () => {
        let bytes = 0;
        for (const name of await caches.keys())
            for (const kept of await (await caches.open(name)).matchAll())
                bytes += (await kept.blob()).size;
        return bytes;
    }"""
    size = page.evaluate(everything)
    assert size > stored(page)[0] + 1e7  # the snapshot of Python counts
    assert f" {size / 1e6:.1f} MB" in said(page)

    page.evaluate("caches.open('another site').then(() => {})")
    press(page, "Remove the saved copy")
    page.wait_for_selector("[data-offline=unsaved]")
    page.close()
    page = host.panel("unsaved")
    assert "until you ask" in said(page)
    press(page, "Points")
    assert (workers(page), page.evaluate("caches.keys()")) == (0, ["another site"])
    press(page, "Save the whole book")
    page.wait_for_selector("[data-offline=saved]")


@pytest.mark.usefixtures("pyodide")
def test_a_saved_book_works_with_the_server_stopped(host):
    page = host.save()
    host.stop()
    opens = "names => Promise.all(names.map(async (name) => (await fetch(`${name}.html`)).ok))"
    assert page.evaluate(opens, PAGES) == [True] * len(PAGES)
    for name in ("forced-play", "play"):
        table = host.reader.open(name).locator("comet-table").first
        before = table.inner_text()
        table.locator("[data-move]").first.click()
        assert settled(table.page) and table.inner_text() != before
        table.page.close()

    page.goto(f"{host.reader.url}search.html?q=Can I pass?")
    page.get_by_role("link", name="Can I pass?").first.wait_for()
    assert "Saved." in said(host.panel("saved"))
    page.goto(host.reader.url)
    page.wait_for_url("**/book/index.html")
    assert host.reader.problems == []


@pytest.mark.usefixtures("pyodide")
def test_what_was_opened_once_opens_again_even_after_a_new_release(host):
    page = kept(host.reader.open("scorepad"))
    page.evaluate("text => localStorage.setItem('comet-cards:scorepad', text)", SAMPLE)
    host.publish("two")
    host.server.broken.add("pyodide.asm.wasm")  # unchanged, so it must come from the old copy
    page.goto(f"{host.reader.url}book/glossary.html")
    kept(page)
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{host.reader.url}book/puzzles.html")
    assert "No connection" in page.inner_text("h1")
    page.get_by_role("link", name="Scorepad").click()
    page.get_by_text("Zoë").first.wait_for()
    assert page.evaluate(RELEASES_SEEN) == ["two"] * 2
    assert len(stored(page)) == 1


@pytest.mark.parametrize("host", [{"service_workers": "block"}], indirect=True)
def test_a_deploy_never_mixes_releases_though_the_browser_caches_for_ten_minutes(host):
    page = host.reader.open("glossary")
    page.evaluate("fetch('play.html').then((response) => response.text())")
    host.publish("two")
    assert host.releases_seen() == ["one"] * 2
    page.goto(f"{host.reader.url}book/history.html")
    assert page.evaluate(RELEASES_SEEN) == ["two"] * 2

    page.goto(f"{host.reader.url}book/play.html", wait_until="commit")  # its worker has gone
    page.wait_for_selector("link[href*=_release-two]", state="attached")


def test_an_update_that_meets_a_missing_or_old_page_leaves_the_old_copy_whole(host):
    def assert_that_it_fails_safely(page):
        assert "history.html" in said(page)
        assert "Your earlier copy still works." in said(page)
        host.stop()
        assert host.releases_seen() == ["one"] * 2

    host.save().close()
    history = host.folder / "book" / "history.html"
    old_version = history.read_bytes()
    host.publish("two")
    history.unlink()
    with host.panel("failed") as page:
        assert_that_it_fails_safely(page)

    history.write_bytes(old_version)
    host.start()
    page = host.panel("failed")
    assert_that_it_fails_safely(page)

    host.publish("two")
    host.start()
    press(page, "Try again")
    page.wait_for_selector("[data-offline=saved]")
    host.stop()
    assert host.releases_seen() == ["two"] * 2


def test_a_first_save_that_fails_says_so_and_can_be_tried_again(host):
    host.server.broken.add("puzzles.html")
    page = host.save("failed")
    assert "did not download (puzzles.html)" in said(page)
    host.server.broken.clear()
    press(page, "Try again")
    page.wait_for_selector("[data-offline=saved]")


def test_a_server_that_never_answers_is_not_waited_for(host):
    kept(host.reader.open("glossary")).close()
    host.stop()
    host.deaf.listen()
    assert host.releases_seen() == ["one"] * 2


def test_a_saved_copy_does_not_hide_whatever_is_served_there_next(host):
    page = kept(host.reader.open("glossary"))
    (host.folder / "offline.json").unlink()
    (host.folder / "index.html").write_text("<h1>Another project</h1>")
    page.goto(host.reader.url)
    assert page.inner_text("h1") == "Another project"


def test_two_copies_of_the_book_on_one_origin_keep_apart(host):
    kept(host.reader.open("glossary")).close()
    shutil.copytree(host.site, host.folder / "inner", ignore=NEVER_SAVED)
    outer, host.reader.url = host.reader.url, f"{host.reader.url}inner/"
    page = host.save()
    assert (workers(page), len(stored(page))) == (2, 2)
    press(page, "Remove the saved copy")
    page.wait_for_selector("[data-offline=unsaved]")
    host.stop()
    host.reader.url = outer
    assert host.releases_seen() == ["one"] * 2


def test_it_says_what_will_not_work_without_a_local_python(host):
    describe(host.folder, {"index.html": []}, ["https://cdn.invalid/pyodide.mjs"], NOTHING_UNASKED)
    assert "Play and the scorepad will still need a connection" in said(host.panel("partly"))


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
