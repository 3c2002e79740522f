"""Reruns notebooks and stores their outputs: all of them, or those named on the command line."""

import sys
from pathlib import Path
from typing import Any

import nbformat
import reference
from nbclient import NotebookClient

BOOK = Path(__file__).parent.parent
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


def refresh(path: Path) -> None:
    notebook: Any = nbformat.read(path, as_version=4)
    notebook.metadata.kernelspec = KERNEL
    client = NotebookClient(notebook, store_widget_state=False, record_timing=False, timeout=300)
    client.execute(cwd=str(path.parent))
    notebook.metadata.language_info = {"name": "python"}
    for output in (output for cell in notebook.cells for output in cell.get("outputs", ())):
        # It names a model that died with the kernel, and JupyterLab would show an error for it.
        output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


def main(names: list[str]) -> None:
    if not names:
        (BOOK / "rules.md").write_text(reference.page(), encoding="utf-8", newline="\n")
    for path in map(Path, names) if names else sorted(BOOK.glob("*.ipynb")):
        print(f"Running {path.name}")
        refresh(path)


if __name__ == "__main__":
    main(sys.argv[1:])
