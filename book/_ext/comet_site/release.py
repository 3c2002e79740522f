"""Puts the pages' scripts and styles in one folder, whose name is a hash of its contents.

So a page can never get another release's scripts, whatever a host or a browser has cached.
"""

import base64
import hashlib
import json
import posixpath
import re
import shutil
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from comet.widgets import assets as static
from comet_site import engine, files, libraries, lite, offline
from comet_site.files import Files
from comet_site.shrink import shrunk

BOOK = Path(__file__).parents[2]
_LIVE_SHEETS = ("forms.css", "skills.css", "loading.css")  # left out of lessons, to keep them small
_FONT = re.compile(rb'url\("[\w./]*(fonts/[\w-]+\.woff2)"\)')
_IMPORT = re.compile(r'(?:from|import) ?"(\.[^"]+)"')


def setup(app: Sphinx) -> None:
    release = Release()
    app.connect("env-updated", release.gather)
    app.connect("html-page-context", release.link, priority=900)
    app.connect("build-finished", release.write, priority=999)  # once every other file is written


class Release:
    def gather(self, app: Sphinx, _env: object) -> set[str]:
        """Returns the pages to write again: all of them, since each names the folder."""
        self.python = engine.runtime()
        self.libraries = libraries.scripts()
        self.assets = shrunk(_assets()) | self.libraries
        contents = repr((sorted(self.assets.items()), self.python.addresses))
        self.folder = f"_release-{hashlib.sha256(contents.encode()).hexdigest()[:12]}"
        self.needs: dict[str, list[str]] = {}
        self.live_pages: set[str] = set()
        self.has_lite = lite.is_wanted() and self.python.is_local
        return app.env.found_docs

    def link(
        self, app: Sphinx, page: str, template: str, context: dict[str, Any], *_: object
    ) -> None:
        """Tell the layout what this page loads, and note what it needs in order to open."""
        is_live = context.get("needs_python", False)
        scripts = ["comet/site/site-with-python.js" if is_live else "comet/site/site.js"]
        if page == "search":
            scripts.append("comet/site/search.js")
        asked = (Path(sheet.filename).name for sheet in context["css_files"])
        sheets = ["site.css", "live.css"] if is_live else ["site.css"]
        sheets += [name for name in asked if name in self.assets]
        modules = _imported(scripts, self.assets)
        context.update(release=self.folder, sheets=sheets, scripts=scripts, modules=modules)

        if self.has_lite and context.get("page_source_suffix") == ".ipynb":
            context.update(run_url=lite.address(page), run_megabytes=lite.DOWNLOAD_MB)

        needs = [f"{self.folder}/{name}" for name in (*sheets, *modules)]
        if is_live:
            self.live_pages.add(page)
            addresses = self.python.addresses
            context["python"] = json.dumps({"addresses": addresses, "bytes": self.python.size})
            needs += [f"{self.folder}/comet/site/{name}.js" for name in ("python", "worker")]
            needs += [f"{self.folder}/{name}" for name in self.libraries]
            needs += [url for part, url in addresses.items() if part != "whole_library"]
        self.needs[f"{page}.html"] = sorted({"_static/manifest.json", "_static/logo.svg", *needs})

    def write(self, app: Sphinx, error: Exception | None) -> None:
        if error or app.builder.format != "html":
            return
        site = Path(app.outdir)
        for pattern in ("_release-*", "_python", "_static", lite.FOLDER):
            for old in site.glob(pattern):
                shutil.rmtree(old)
        own = files.read(BOOK / "_static").items()  # no page loads Sphinx's own static files
        files.write(site / "_static", {name: file for name, file in own if name not in self.assets})
        files.write(site, self.python.files)
        files.write(site / self.folder, self.assets)
        if self.has_lite:
            sources = [Path(app.env.doc2path(page)) for page in sorted(app.env.found_docs)]
            sources += Path(app.srcdir).glob("book/contents.ipynb")
            notebooks = [path for path in sources if path.suffix == ".ipynb"]
            files.write(site / lite.FOLDER, lite.contents(notebooks, self.python))
        spare = [self.python.addresses["whole_library"]]
        offline.describe(site, self.needs, spare, offline.saved_by_visits(app, self.live_pages))


def _assets() -> Files:
    """The scripts, one sheet for every page, and the sheets that only some pages ask for."""
    own, theme = files.read(BOOK / "_static"), files.read(BOOK / "_theme")
    tables = static.sheets("table") | static.sheets("site")
    live = [tables.pop(name).encode() for name in _LIVE_SHEETS]
    shared = [static.PALETTE.encode()]
    shared += [text for name, text in theme.items() if name.endswith(".css")]
    shared += [text.encode() for text in tables.values()]
    sheets = {name: text for name, text in own.items() if name.endswith(".css")}
    sheets |= {"site.css": b"\n".join(shared), "live.css": b"\n".join(live)}

    def embedded(font: re.Match[bytes]) -> bytes:
        """A font that arrives with the styles is there for the first paint, so nothing shifts."""
        return b"url(data:font/woff2;base64,%s)" % base64.b64encode(theme[font[1].decode()])

    assets = {
        f"comet/{folder}/{name}": text.encode()
        for folder in ("site", "table")
        for name, text in static.modules(folder).items()
    }
    assets |= {name: _FONT.sub(embedded, text) for name, text in sheets.items()}
    return assets | {"font-licence.txt": theme["fonts/OFL.txt"]}


def _imported(modules: list[str], assets: Files) -> list[str]:
    """These modules, and all that they import."""
    found = list(modules)
    for module in found:  # grows as imports are found
        for relative in _IMPORT.findall(assets[module].decode()):
            other = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
            if other not in found:
                found.append(other)
    return found
