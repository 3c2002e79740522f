"""Gathers what the pages load into a folder named by its contents, and points them at it.

So a page can never get another release's scripts, whatever a host or a browser has cached.
"""

import hashlib
import html
import json
import posixpath
import re
import shutil
from pathlib import Path

from sphinx.application import Sphinx

from comet_site import engine, files, offline, styles
from comet_site.files import Files
from comet_site.pages import PACKAGE, with_text_suits
from comet_site.shrink import shrunk

_SHEET = re.compile(r'<link (?=[^>]*rel="stylesheet")[^>]*?_static/([^"?]+)[^>]*>\s*')
_ASSET = re.compile(r'(?<=")((?:\.\./)*)(?:_static/([^"?]+\.(?:js|svg))\b|(searchindex\.js))[^"]*')
_IMPORT = re.compile(r'(?:from|import) ?"(\.[^"]+)"')
_IS_LIVE = '<script type="application/json">{"config":'


def setup(app: Sphinx) -> None:
    app.add_js_file("comet/site/site.js", type="module")
    app.connect("env-updated", lambda app, env: env.found_docs)  # each build writes every page
    app.connect("build-finished", _finish, priority=999)  # once every other file is written


def _finish(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    site = Path(app.outdir)
    names = [f"{name}.html" for name in (*sorted(app.env.found_docs), "search", "index")]
    pages = {name: (site / name).read_text(encoding="utf-8") for name in names}
    python = engine.runtime()
    assets = shrunk(_assets(site, pages, Path(app.srcdir, "book", "_static")))
    digest = hashlib.sha256(repr((sorted(assets.items()), python.addresses)).encode())
    folder = f"_release-{digest.hexdigest()[:12]}"

    written = python.files | {f"{folder}/{name}": content for name, content in assets.items()}
    needs = {}
    for name, page in pages.items():
        page, needs[name] = _linked(name, page, folder, assets, python)
        written[name] = with_text_suits(page).encode()
    for old in (*site.glob("_release-*"), *site.glob("_python")):
        shutil.rmtree(old)
    files.write(site, written)
    offline.describe(site, needs, spare=[python.addresses["whole_library"]])


def _assets(site: Path, pages: dict[str, str], own: Path) -> Files:
    """The release's folder: our scripts, those of the theme that a page names, and one sheet."""
    static, everything = site / "_static", "".join(pages.values())
    package = {f"comet/{name}": text for name, text in files.read(PACKAGE / "static").items()}
    assets = {name: text for name, text in package.items() if name.endswith(".js")}
    named = {name for _, name, _ in _ASSET.findall(everything) if name} - assets.keys()
    assets |= {name: (static / name).read_bytes() for name in named}

    sheets = list(dict.fromkeys(_SHEET.findall(everything)))
    ours = [text for name, text in package.items() if name.endswith(".css")]
    ours += [(own / name).read_bytes() for name in sheets if (own / name).exists()]
    theirs = [name for name in sheets if not (own / name).exists()]
    scripts = [text.decode() for name, text in assets.items() if "/table/" not in name]
    used = styles.names_in(pages.values(), scripts)
    assets["site.css"] = styles.sheet(static, theirs, b"\n".join(ours).decode(), used).encode()
    index = (site / "searchindex.js").read_bytes()
    assets["searchindex.js"] = re.sub(rb"\\u266[0356](?!\\ufe0)", rb"\g<0>\\ufe0e", index)
    return assets


def _linked(
    name: str, page: str, folder: str, assets: Files, python: engine.Runtime
) -> tuple[str, list[str]]:
    """The page with the release's addresses, and the files that it needs in order to open."""
    base = "../" * name.count("/") + folder
    named = sorted({asset or index for _, asset, index in _ASSET.findall(page)})
    modules = _imported([asset for asset in named if asset.startswith("comet/")], assets)
    needs, head, runtime = [*named, *modules, "site.css"], [], []
    if _IS_LIVE in page:  # Python starts first, and does not wait for the rest of the page
        given = html.escape(json.dumps({"addresses": python.addresses, "bytes": python.size}))
        source = f"{base}/comet/site/python.js"
        head.append(f'<script type="module" async src="{source}" data-python="{given}"></script>')
        needs.append("comet/site/worker.js")
        runtime = [url for part, url in python.addresses.items() if part != "whole_library"]
    head.append(f'<link rel="stylesheet" href="{base}/site.css">')
    for module in modules:  # or each level costs a round trip
        head.append(f'<link rel="modulepreload" href="{base}/{module}">')
    page = _ASSET.sub(lambda found: f"{base}/{found[2] or found[3]}", page)
    page = _SHEET.sub("", _SHEET.sub("\n".join(head) + "\n", page, count=1))
    return page, sorted(
        {"_static/manifest.json", *runtime, *(f"{folder}/{asset}" for asset in needs)}
    )


def _imported(modules: list[str], assets: Files) -> list[str]:
    """These modules, and all that they import."""
    found = list(modules)
    for module in found:  # grows as imports are found
        for relative in _IMPORT.findall(assets[module].decode()):
            other = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
            if other not in found:
                found.append(other)
    return found
