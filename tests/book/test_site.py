"""The built site, read as files."""

import gzip
import json
import re
from functools import cache
from urllib.parse import parse_qs, unquote, urlsplit
from xml.etree import ElementTree

import nbformat
import pytest
from bs4 import BeautifulSoup
from comet_site import lite, wheel

from comet.engine.text.rulebook import RULES
from tests.building import LESSONS, NOTEBOOKS, PAGES, REPOSITORY, run
from tests.support import ROOT


@cache
def soup(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


@cache
def ids_in(path):
    return {tag["id"] for tag in soup(path).find_all(id=True)}


@cache
def scripts_in(path):
    return str(soup(path).select("article script"))


def addresses(page):
    return [tag.get("href") or tag["src"] for tag in page.select("[href], [src]")]


def test_every_internal_link_and_anchor_resolves(site):
    pages = [*site.glob("*.html"), *site.glob("book/*.html")]
    assert len(pages) > len(PAGES)
    for path in pages:
        for address in map(urlsplit, addresses(soup(path))):
            if not address.scheme:
                target = (path.parent / unquote(address.path)).resolve() if address.path else path
                assert target.is_file(), f"{path.name}: {address.geturl()}"
                if address.fragment:
                    found = unquote(address.fragment) in ids_in(target)
                    drawn_later = f'"{address.fragment}"' in scripts_in(target)
                    assert found or drawn_later, f"{path.name}: {address.geturl()}"


def test_every_rule_has_its_anchor(site):
    rules = soup(site / "book" / "rules.html")
    for rule in RULES.values():
        assert rules.find(id=rule.id).h3.get_text().startswith(rule.title)


def test_every_page_has_its_own_description_a_logo_and_a_favicon(site):
    pages = [soup(site / "book" / f"{name}.html") for name in PAGES]
    descriptions = {page.select_one("meta[name=description]")["content"] for page in pages}
    assert len(descriptions) == len(PAGES) and min(map(len, descriptions)) > 40
    assert all(page.select("link[rel=icon]") and page.select(".logo img") for page in pages)


def test_a_shared_link_has_a_picture(site):
    for path in (site / "index.html", site / "book" / "play.html"):
        address = soup(path).select_one("meta[property='og:image']")["content"]
        assert (site / address.removeprefix("https://owner.github.io/NAME/")).is_file()


def test_hosts_and_search_engines_find_what_they_look_for(site):
    root = "https://owner.github.io/NAME/"
    addresses = {f"{root}book/{name}.html" for name in PAGES}
    assert {
        node.text for node in ElementTree.parse(site / "sitemap.xml").iterfind(".//{*}loc")
    } == addresses
    leads_to = {
        "book/play": "book/play",
        "index": "book/index",
        "book/our-rules": "book/game-night",
    }
    for name, target in leads_to.items():
        page = soup(site / f"{name}.html")
        assert page.select_one("link[rel=canonical]")["href"] == f"{root}{target}.html"
        assert page.select_one("meta[property='og:url']")["content"] == f"{root}{target}.html"
        assert page.select_one("meta[property='og:type']")["content"] == "website"
        assert page.select_one("link[rel=icon]")["href"].endswith("_static/logo.svg")
    assert (site / ".nojekyll").exists() and not (site / "CNAME").exists()
    assert soup(site / "404.html").a["href"] == root


@pytest.mark.parametrize("path", [p for p in NOTEBOOKS if p.stem in PAGES], ids=lambda p: p.stem)
def test_a_notebook_can_be_run_or_downloaded_with_the_way_to_install_it(site, path):
    page = soup(site / "book" / f"{path.stem}.html")
    assert f"../{lite.address(path.stem)}" in addresses(page.select_one(".source"))
    assert (site / "lite/files" / path.name).read_bytes() == path.read_bytes()
    assert page.select_one(".source code").text == wheel.INSTALL
    download = nbformat.read(site / "_sources/book" / path.name, 4)
    nbformat.validate(download)
    assert wheel.INSTALL in download.cells[0].source


def onward(site, name, way):
    link = soup(site / "book" / f"{name}.html").select_one(f".onward [rel={way}]")
    return link and link["href"].removesuffix(".html")


def test_previous_and_next_go_through_the_sections_and_past_the_optional_pages(site):
    chain = ["index"]
    while after := onward(site, chain[-1], "next"):
        assert onward(site, after, "prev") == chain[-1]
        chain.append(after)
    assert chain[: len(LESSONS) + 4] == ["index", *LESSONS, "first-hand", "final-test", "practice"]
    assert chain[-1] == "credits" and "rule-card-chips" not in chain
    for optional, chapter in [("whole-hand-chips", "scoring"), ("warm-up", "first-hand")]:
        place = chain.index(chapter)
        assert [onward(site, optional, way) for way in ("prev", "next")] == chain[place : place + 2]


@pytest.mark.parametrize("name", PAGES)
def test_every_page_has_the_five_sections_the_notebooks_and_the_credits(site, name):
    page = soup(site / "book" / f"{name}.html")
    sections = [link.text for link in page.select(".sections a")]
    assert sections == ["Learn", "Practise", "Play", "Host", "Rules"]
    foot = {link["href"].replace("#", f"{name}.html") for link in page.select(".foot a")}
    assert {"engine.html", "credits.html"} <= foot


def test_a_page_lists_only_its_own_sections_pages(site):
    page = soup(site / "book" / "puzzles.html")
    assert [link.text for link in page.select(".strip a")] == ["Practice", "Puzzles", "Strategy"]
    assert [link.text for link in page.select(":is(.sections, .strip) [aria-current]")] == [
        "Practise",
        "Puzzles",
    ]


@pytest.mark.parametrize("name", PAGES)
def test_launch_source_and_download_links_lead_to_tracked_files(site, name):
    (source,) = run("git", "ls-files", f"book/{name}.*", cwd=ROOT).stdout.split()
    links = addresses(soup(site / "book" / f"{name}.html"))
    assert any(link.startswith(f"{REPOSITORY}/blob/main/{source}") for link in links)
    assert f"../_sources/{source}" in links
    launches = [urlsplit(link) for link in set(links) if link.startswith("https://mybinder.org")]
    assert [(link.path, parse_qs(link.query)) for link in launches] == (
        [("/v2/gh/OWNER/NAME/main", {"urlpath": [f"lab/tree/{source}"]})]
        if source.endswith(".ipynb")
        else []
    )


def test_no_page_carries_widget_state_or_a_widgets_bare_text(site):
    for name in PAGES:
        text = (site / "book" / f"{name}.html").read_text(encoding="utf-8")
        assert not re.search(r"widget-state\+json|embed-amd|VBox\(|Run All Cells to play", text), (
            name
        )


def test_no_suit_can_become_an_emoji(site):
    suits = [
        suit
        for name in PAGES
        for suit in re.findall("[♠♥♦♣].?", soup(site / "book" / f"{name}.html").get_text())
    ]
    assert len(suits) > 100 and {suit[1:] for suit in suits} == {"\ufe0e"}


def test_all_that_a_page_runs_has_an_address_of_its_own_release(site):
    (release,) = site.glob("_release-*")
    for path in [site / "search.html", *(site / "book" / f"{name}.html" for name in PAGES)]:
        loaded = soup(path).select("script[src], link[rel=stylesheet], link[rel=modulepreload]")
        assert {release.name in (tag.get("src") or tag["href"]) for tag in loaded} == {True}


def test_the_book_can_be_put_on_a_home_screen(site):
    page = site / "book" / "scorepad.html"
    path = page.parent / soup(page).select_one("link[rel=manifest]")["href"]
    manifest = json.loads(path.read_bytes())
    assert manifest["display"] == "standalone"
    assert (path.parent / manifest["scope"]).resolve() == site.resolve()
    assert (path.parent / manifest["start_url"]).is_file()
    for icon, size in zip(manifest["icons"], (192, 512), strict=True):
        assert (path.parent / icon["src"]).read_bytes()[16:24] == size.to_bytes(4) * 2


def weight(site, name):
    """The page's files, gzipped. A browser test sees that it asks for no others."""
    page = f"book/{name}.html"
    files = json.loads((site / "offline-files.json").read_bytes())["pages"][page]
    files.append(page)
    return {file: len(gzip.compress((site / file).read_bytes(), 6)) for file in files}


@pytest.mark.parametrize("name", ["index", *LESSONS, "whole-hand-chips", "whole-hand-points"])
def test_a_lesson_is_light_and_has_no_engine(site, name):
    files = weight(site, name)
    assert sum(files.values()) <= 100_000
    assert [file for file in files if file.startswith("_python")] == []


def test_play_downloads_no_more_than_it_says(site):
    assert sum(weight(site, "play").values()) <= 5_100_000  # the page says "5 MB"


@pytest.mark.parametrize("name", PAGES)
def test_each_table_carries_its_text_for_a_browser_with_no_javascript(site, name):
    tables = soup(site / "book" / f"{name}.html").select("comet-table")
    texts = [table.select_one(".cm-plain").get_text() for table in tables]
    assert all(len(text) > 80 for text in texts)
    if name in LESSONS:
        assert any("Removed: 8" in text and " leads " in text for text in texts)
