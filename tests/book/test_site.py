"""The built site, read as files."""

import re
from functools import cache
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from bs4 import BeautifulSoup

from comet.engine.rulebook import RULES
from tests.building import PAGES, REPOSITORY, run
from tests.support import ROOT


@cache
def soup(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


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
                    found = soup(target).find(id=unquote(address.fragment))
                    assert found, f"{path.name}: {address.geturl()}"


def test_every_rule_has_its_anchor(site):
    rules = soup(site / "book" / "rules.html")
    for rule in RULES.values():
        assert rules.find(id=rule.id).h3.get_text().startswith(rule.title)


def test_every_page_has_its_own_description_a_logo_and_a_favicon(site):
    pages = [soup(site / "book" / f"{name}.html") for name in PAGES]
    descriptions = {page.select_one("meta[name=description]")["content"] for page in pages}
    assert len(descriptions) == len(PAGES) and min(map(len, descriptions)) > 40
    assert all(page.select("link[rel=icon]") and page.select(".logo img") for page in pages)


@pytest.mark.parametrize("name", PAGES)
def test_launch_source_and_download_links_lead_to_tracked_files(site, name):
    (source,) = run("git", "ls-files", f"book/{name}.*", cwd=ROOT).stdout.split()
    links = addresses(soup(site / "book" / f"{name}.html"))
    assert any(link.startswith(f"{REPOSITORY}/blob/main/{source}") for link in links)
    assert f"../_sources/{source}" in links
    launches = [urlsplit(link) for link in links if link.startswith("https://mybinder.org")]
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
