"""Lists the files that a browser keeps for use with no connection, and adds the service worker."""

import hashlib
import json
import shutil
from collections.abc import Iterable
from pathlib import Path

from sphinx.application import Sphinx

from comet.activities.lessons.course import LESSONS, drills_of
from comet.engine.variants import VARIANTS
from comet.json_type import Json
from comet_site import navigation, redirects
from comet_site.pages import PACKAGE

WORKER, RELEASE, FILES = "service-worker.js", "offline.json", "offline-files.json"
GAME_NIGHT, RULES, CREDITS = "book/game-night", "book/rules", "book/credits"
FIRST_LESSON, *_, LAST_LESSON = (f"book/{name}" for name in LESSONS)
RULE_CARDS = [f"book/rule-card-{variant}" for variant in VARIANTS]


def describe(site: Path, needs: dict[str, list[str]], spare: list[str], visits: Json) -> None:
    """`needs` gives each page's files. Only a copy of the whole book has the `spare` ones."""
    names = {*needs, *spare, *(name for each in needs.values() for name in each)}
    local = sorted(name for name in names if not name.startswith("https:"))
    contents = {name: (site / name).read_bytes() for name in local}
    files = {
        name: {"bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}
        for name, content in contents.items()
    }
    release = {
        "version": hashlib.sha256(json.dumps(files).encode()).hexdigest()[:16],
        "bytes": sum(map(len, contents.values())),
        "python": len(local) == len(names),
        **visits,
    }
    pages = {page: [name for name in each if name in files] for page, each in needs.items()}
    listing = {"release": release, "files": files, "pages": pages}
    (site / FILES).write_text(json.dumps(listing), encoding="utf-8")
    (site / RELEASE).write_text(json.dumps(release), encoding="utf-8")
    shutil.copyfile(PACKAGE / "static" / "site" / WORKER, site / WORKER)  # its scope is its folder


def saved_by_visits(app: Sphinx, live_pages: set[str]) -> Json:
    """The pages that are saved without being asked for. `live_pages` are those that need Python.

    Any visit saves the pages in `always`. A visit to one of the `live` pages has fetched Python, so
    it also saves those and the `with_python` pages. So does a visit to `last_lesson`, by a reader
    who has tried a question in each of the `earlier_lessons`.
    """
    sections = [
        [name for page in section.pages for name in (page.name, *page.optional)]
        for section in navigation.read(app)
    ]

    def section_with(page: str) -> list[str]:
        return next((names for names in sections if page in names), [])

    def addresses(names: Iterable[str]) -> list[str]:
        return [f"{name}.html" for name in names]

    course, hosting = section_with(FIRST_LESSON), section_with(GAME_NIGHT)
    rules = [name for name in section_with(RULES) if name != CREDITS]
    listed = [app.config.root_doc, *(name for names in sections for name in names)]
    cards = [name for name in hosting if name in RULE_CARDS]
    reading = ["index", app.config.root_doc, *course, *rules, *cards]
    return {
        "always": addresses(name for name in reading if name not in live_pages),
        "live": addresses(sorted(live_pages)),
        "with_python": addresses(
            name for name in (*hosting, *redirects.MOVED, "search") if name not in live_pages
        ),
        "last_lesson": f"{LAST_LESSON}.html",
        "earlier_lessons": [[drill.id for drill in drills_of(name)] for name in [*LESSONS][:-1]],
        "titles": {f"{name}.html": app.env.titles[name].astext() for name in listed},
    }
