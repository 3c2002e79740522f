"""Lists the files that a browser keeps for use with no connection, and adds the service worker."""

import hashlib
import json
import shutil
from pathlib import Path

from comet_site.pages import PACKAGE

WORKER, RELEASE, FILES = "service-worker.js", "offline.json", "offline-files.json"


def describe(site: Path, needs: dict[str, list[str]], spare: list[str]) -> None:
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
    }
    pages = {page: [name for name in each if name in files] for page, each in needs.items()}
    listing = {"release": release, "files": files, "pages": pages}
    (site / FILES).write_text(json.dumps(listing), encoding="utf-8")
    (site / RELEASE).write_text(json.dumps(release), encoding="utf-8")
    shutil.copyfile(PACKAGE / "static" / "site" / WORKER, site / WORKER)  # it rules its own folder
