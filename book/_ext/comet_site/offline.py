"""For game night: the list of files to save for offline, the service worker, and printing."""

import hashlib
import json
import shutil
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from comet_site.pages import PACKAGE

WORKER, RELEASE, FILES = "service-worker.js", "offline.json", "offline-files.json"

# No page asks for these.
_UNUSED = (
    *(WORKER, RELEASE, FILES, f"*/{WORKER}", ".*", "*/.*", "objects.inv", "reports/*"),
    *("_sources/*", "_static/locales/*", "_sphinx_design_static/*", "*/fontawesome.js"),
    *("*.map", "*.ttf", "*.LICENSE.txt", "_static/webpack-macros.html"),
)


def setup(app: Sphinx) -> None:
    app.add_js_file(
        "comet/site/offline.js", type="module"
    )  # on every page, to keep a copy up to date
    app.add_css_file("print.css")
    app.connect("html-page-context", _add_print_button)
    app.connect("build-finished", _finish, priority=999)  # once every other file is written


def describe(site: Path) -> None:
    """List the site's files with their sizes and hashes. The version is the hash of that list."""
    files = {}
    for name in sorted(p.relative_to(site).as_posix() for p in site.rglob("*") if p.is_file()):
        if not any(fnmatchcase(name, pattern) for pattern in _UNUSED):
            content = (site / name).read_bytes()
            files[name] = {"bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}
    engine = json.loads((site / "_static/comet/engine.json").read_text(encoding="utf-8"))
    release = {
        "version": hashlib.sha256(json.dumps(files).encode()).hexdigest()[:16],
        "bytes": sum((site / name).stat().st_size for name in files),
        "python": not engine["pyodide"].startswith("https:"),
    }
    (site / FILES).write_text(json.dumps({"release": release, "files": files}), encoding="utf-8")
    (site / RELEASE).write_text(json.dumps(release), encoding="utf-8")


def _finish(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    site = Path(app.outdir)
    shutil.copyfile(
        PACKAGE / "static" / "site" / WORKER, site / WORKER
    )  # it controls only its own folder
    describe(site)


def _add_print_button(app: Sphinx, page: str, template: str, context: Any, doctree: Any) -> None:
    """A rule card leaves a place for the button, which would do nothing in a notebook."""
    place = '<div class="cm-print"></div>'
    if place in context.get("body", ""):
        button = '<button type="button" class="cm-print" onclick="print()">Print this card</button>'
        context["body"] = context["body"].replace(place, button)
