"""Serves the package as a wheel, so that a downloaded notebook can run.

The project is in no package index, and the name `comet` there belongs to someone else. The wheel is
made from the installed files, since an installed copy has no pyproject.toml to build from.
"""

import base64
import hashlib
import json
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from comet.cli import PROJECT
from comet_site import engine, files
from comet_site.files import Files
from comet_site.pages import PACKAGE

INSTALLED = distribution("comet-cards")
STEM = f"comet_cards-{INSTALLED.version}"
NAME = f"{STEM}-py3-none-any.whl"
INSTALL = f'pip install "./{NAME}[widgets]"'

_FORMAT = b"Wheel-Version: 1.0\nGenerator: comet\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
_HOW_TO_RUN = f"""**Before you run this notebook,** download `{NAME}` from the book's site. \
The link is next to “Download the notebook”. Then run this in that file's folder, and restart \
Jupyter:

    {INSTALL}

Do not install a package that is only called “comet”. It belongs to another project."""


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _describe)
    app.connect("build-finished", _write)


def contents(pages: set[str]) -> Files:
    """What `pip wheel .` would hold. Any stray file beside the book's `pages` is left out."""
    found = {f"comet/{name}": file for name, file in files.read(PACKAGE).items()}
    project = {f".jupyter/{name}": file for name, file in files.read(PROJECT / ".jupyter").items()}
    project |= {name: (PROJECT / name).read_bytes() for name in ("_config.yml", "_toc.yml")}
    for name, file in files.read(PROJECT / "book").items():
        if name.startswith("_") or name.partition(".")[0] in {*pages, "conftest", "contents"}:
            project[f"book/{name}"] = file
    found |= {f"comet/_project/{name}": file for name, file in project.items()}
    found = {name: file for name, file in found.items() if "__pycache__" not in name}

    about = {"WHEEL": _FORMAT}
    for path in INSTALLED.files or ():
        name = path.as_posix().partition(".dist-info/")[2]
        if name in ("METADATA", "entry_points.txt") or name.startswith("licenses/"):
            about[name] = path.read_binary()
    found |= {f"{STEM}.dist-info/{name}": file for name, file in about.items()}
    record = f"{STEM}.dist-info/RECORD"
    lines = [f"{name},sha256={_digest(file)},{len(file)}" for name, file in sorted(found.items())]
    return found | {record: "\n".join([*lines, f"{record},,\n"]).encode()}


def _digest(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")


def _describe(app: Sphinx, page: str, template: str, context: dict[str, Any], *_: object) -> None:
    context.update(wheel=NAME, install=INSTALL)


def _write(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    site, pages = Path(app.outdir), {Path(page).name for page in app.env.found_docs}
    (site / NAME).write_bytes(engine.zipped(contents(pages)))
    for download in site.glob(
        "_sources/**/*.ipynb"
    ):  # a notebook may be passed on without its page
        notebook = json.loads(download.read_bytes())
        note = {"cell_type": "markdown", "id": "install", "metadata": {}, "source": _HOW_TO_RUN}
        notebook["cells"] = [note, *(c for c in notebook["cells"] if c.get("id") != note["id"])]
        download.write_bytes(json.dumps(notebook, indent=1, ensure_ascii=False).encode())
