"""Reruns notebooks and stores their outputs: all of them, or those named on the command line."""

import hashlib
import os
import sys
from pathlib import Path
from typing import Any

import contents
import nbformat
import reference
import socket_files
from nbclient import NotebookClient

from comet.activities.host import teaching
from comet.cli import EDITION
from comet.engine.variants import VARIANTS
from comet.records.terms import Terms
from comet.widgets.checks import STRICT

KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
MOST_BYTES = 99_500  # under 100 kB, once its metadata is added
ONWARDS = "onwards"  # tags the last cell, which links to the next notebook
SCRIPT = "script"  # tags the cell of a rule card that holds its teaching script


def refresh(path: Path) -> None:
    notebook: Any = nbformat.read(path, as_version=4)
    notebook.metadata.kernelspec = KERNEL
    for cell in notebook.cells:
        if SCRIPT in cell.metadata.get("tags", ()):
            cell.source = teaching_script(path.stem.removeprefix("rule-card-"))
    client = NotebookClient(notebook, store_widget_state=False, record_timing=False, timeout=300)
    client.execute(cwd=str(path.parent), env={**os.environ, STRICT: "1"})
    for output in (output for cell in notebook.cells for output in cell.get("outputs", ())):
        # It names a model that died with the kernel, and JupyterLab would show an error for it.
        output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
    notebook.cells = [c for c in notebook.cells if ONWARDS not in c.metadata.get("tags", ())]
    notebook.cells.append(_prose(contents.onwards(path), ONWARDS, "remove-cell"))
    _drop_pictures_that_do_not_fit(notebook)
    _write(notebook, path)


def teaching_script(variant: str) -> str:
    steps = teaching.script(Terms.usual(VARIANTS[variant]))
    return "\n\n".join(f"*{step.show}* “{step.say}”" for step in steps)


def edition(notebook: Any) -> str:
    """Changes with the words or the code, so that an older copy can be recognised.

    book/_lite/edits.js works out the same hash, to tell whether a reader has edited a notebook.
    """
    return hashlib.sha256("\0".join(c.source for c in notebook.cells).encode()).hexdigest()[:12]


def _drop_pictures_that_do_not_fit(notebook: Any) -> None:
    """Drops the last pictures first. Those tables show their transcript until they are run."""
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    pictured = [
        each.data for each in outputs if {"text/html", "text/plain"} <= {*each.get("data", ())}
    ]
    while pictured and len(nbformat.writes(notebook).encode()) > MOST_BYTES:
        del pictured.pop()["text/html"]


def _prose(text: str, name: str, *tags: str) -> Any:
    return nbformat.v4.new_markdown_cell(text, id=name, metadata={"tags": [name, *tags]})


def _write(notebook: Any, path: Path) -> None:
    notebook.metadata.update(kernelspec=KERNEL, language_info={"name": "python"})
    notebook.metadata[EDITION] = edition(notebook)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


def main(names: list[str]) -> None:
    socket_files.use_for_kernels()
    if not names:
        (contents.BOOK / "rules.md").write_text(reference.page(), encoding="utf-8", newline="\n")
    for path in map(Path, names) if names else sorted(contents.BOOK.glob("*.ipynb")):
        print(f"Refreshing {path.name}")
        if path.name == contents.CONTENTS.name:
            _write(nbformat.v4.new_notebook(cells=[_prose(contents.page(), "contents")]), path)
        else:
            refresh(path)


if __name__ == "__main__":
    main(sys.argv[1:])
