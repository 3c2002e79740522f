"""Puts the table's scripts and styles, the engine and Pyodide into the site."""

import json
import shutil
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.util import logging

from comet_site import engine, npm
from comet_site.pages import PACKAGE

PYODIDE = npm.Package(
    "pyodide",
    "314.0.8",
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
)
PYODIDE_CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE.version}/full/"
_MODULES = ("pyodide.mjs", "pyodide.asm.mjs")  # imported, so the worker cannot count their bytes
_FETCHED = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_ROUGH_BYTES = 12_000_000  # for the progress bar, when there is no copy to measure


def setup(app: Sphinx) -> None:
    app.add_js_file("comet/site/site.js", type="module")
    for sheet in sorted(PACKAGE.glob("static/table/*.css")):
        app.add_css_file(f"comet/table/{sheet.name}")
    app.connect("builder-inited", _write)


def _write(app: Sphinx) -> None:
    if app.builder.format != "html":
        return
    folder = Path(app.outdir, "_static", "comet")
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(PACKAGE / "static", folder, copy_function=shutil.copyfile)
    (folder / "engine.zip").write_bytes(engine.zipped(engine.sources()))
    try:
        files = PYODIDE.read(*_MODULES, *_FETCHED)
    except npm.Unavailable as cause:
        logging.getLogger(__name__).info(f"{cause}, so pages will load Pyodide from its own CDN.")
        where, size = PYODIDE_CDN, _ROUGH_BYTES
    else:
        where, size = f"pyodide-{PYODIDE.version}/", sum(len(files[name]) for name in _FETCHED)
        (folder / where).mkdir()
        for name, content in files.items():
            (folder / where / name).write_bytes(content)
    size += (folder / "engine.zip").stat().st_size
    (folder / "engine.json").write_text(json.dumps({"pyodide": where, "bytes": size}), "utf-8")
