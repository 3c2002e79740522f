"""Lists the files that a browser keeps for use with no connection, and adds the service worker."""

import hashlib
import json
import shutil
from collections.abc import Iterable
from pathlib import Path

from sphinx.application import Sphinx

from comet.json_type import Json
from comet_site import navigation, redirects
from comet_site.pages import PACKAGE

WORKER, RELEASE, FILES = "service-worker.js", "offline.json", "offline-files.json"
LAST_LESSON, AFTER_THE_LESSONS = "book/scoring", ("book/final-test", "book/practice")


def describe(site: Path, needs: dict[str, list[str]], spare: list[str], unasked: Json) -> None:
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
        **unasked,
    }
    pages = {page: [name for name in each if name in files] for page, each in needs.items()}
    listing = {"release": release, "files": files, "pages": pages}
    (site / FILES).write_text(json.dumps(listing), encoding="utf-8")
    (site / RELEASE).write_text(json.dumps(release), encoding="utf-8")
    shutil.copyfile(PACKAGE / "static" / "site" / WORKER, site / WORKER)  # it rules its own folder


def unasked(app: Sphinx, needs: dict[str, list[str]]) -> Json:
    """The pages that any visit saves, and those with Python that a visit to one page `leads` to."""
    behind = {
        door.title: [name for page in door.pages for name in (page.name, *page.optional)]
        for door in navigation.read(app)
    }
    live = {page for page, names in needs.items() if any("/worker.js" in name for name in names)}
    host = behind.get("Host", [])
    cards = [name for name in host if "rule-card" in name]
    rules = [name for name in behind.get("Rules", []) if name != "book/credits"]
    reading = ["index", app.config.root_doc, *behind.get("Learn", []), *rules, *cards]

    def pages(names: Iterable[str]) -> list[str]:
        return [f"{name}.html" for name in names]

    leads = {page: pages([*host, *redirects.MOVED]) for page in pages(host)}
    leads[f"{LAST_LESSON}.html"] = pages(AFTER_THE_LESSONS)
    return {"always": [page for page in pages(reading) if page not in live], "leads": leads}
