import os
import random
from pathlib import Path

import pytest
import socket_files
from filelock import FileLock
from hypothesis import settings

from tests.building import REPOSITORY, build
from tests.support import ROOT

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
socket_files.use_for_kernels()


@pytest.fixture(autouse=True)
def repeatable_chance(request, monkeypatch):
    """Fresh deals and ids come from a stream of the test's own, so that a failure comes again."""
    stream = random.Random(request.node.nodeid)
    monkeypatch.setattr(random, "SystemRandom", lambda: stream)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site: made once a run, unless COMET_TEST_SITE names one to use."""
    if ready := os.environ.get("COMET_TEST_SITE"):
        return Path(ready).resolve()
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with FileLock(shared / "site.lock"):
        if not (shared / "site.built").exists():
            build(ROOT, shared / "site", COMET_REPOSITORY_URL=REPOSITORY)
            (shared / "site.built").touch()
    return shared / "site" / "_build" / "html"


def pytest_collection_modifyitems(items):
    for item in items:
        if {"site", "browser"} & set(getattr(item, "fixturenames", ())):
            item.add_marker(pytest.mark.slow)
    items.sort(key=turn)


def turn(item):
    """One worker builds the site while the other does without it. Short modules come last."""
    order = ["tests/book/test_site.py", "book/", "tests/test_", "tests/book/", "tests/browser/", ""]
    return next(place for place, start in enumerate(order) if item.nodeid.startswith(start))
