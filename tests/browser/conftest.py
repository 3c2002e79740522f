import json

import pytest

from tests.browser import auditing
from tests.browser.driving import FLAGS, Reader, require_browser, serving
from tests.building import missing

# A test's visit is short, so optimising its code or collecting its garbage early wastes time.
QUICK_START = (
    "--js-flags=--liftoff-only --no-turbofan --single-threaded-gc --no-incremental-marking"
    " --no-memory-reducer --min-semi-space-size=32 --initial-old-space-size=256"
)


@pytest.fixture(scope="session")
def browser():
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        missing('The browser tests need Playwright: pip install ".[dev]"')
    path = require_browser()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*FLAGS, QUICK_START])


@pytest.fixture
def server(browser, site):
    with serving(site) as server:
        yield server


@pytest.fixture
def new_reader(browser, server):
    """Makes readers, given Playwright's context options. Any problem they meet fails the test."""
    readers = []

    def make(**options):
        readers.append(Reader(browser, server.url, **options))
        return readers[-1]

    yield make
    for reader in readers:
        reader.context.close()
    assert [problem for reader in readers for problem in reader.problems] == []


@pytest.fixture
def reader(new_reader):
    return new_reader()


@pytest.fixture(scope="session")
def pyodide(browser, site):
    """For tests of pages that run Python."""
    if not json.loads((site / "offline.json").read_bytes())["python"]:
        missing("These tests need a local Pyodide, which the build fetches with npm: install npm.")


@pytest.fixture(scope="session")
def audit():
    """`audit(page)` checks a page for barriers, and `audit(page, selector)` one part of it."""
    return auditing.auditor()
