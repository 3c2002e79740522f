"""The reading order of _toc.yml, for Jupyter: a contents page, and a link to each next notebook."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

BOOK = Path(__file__).parent.parent
CONTENTS = BOOK / "contents.ipynb"

_OPENING = """# Comet: the notebooks

Start with [{title}]({name}), and follow the link at the foot of each notebook.

The cards are only a picture until you choose **Run ▸ Run All Cells**. Then you can play them. \
To try an idea, edit a cell and press **Shift+Enter**. The folded cells set things up and check \
what the text says, so you can skip them."""


def parts() -> dict[str, list[Path]]:
    """The pages under each caption. The first page of all has none."""
    toc = yaml.safe_load((BOOK.parent / "_toc.yml").read_text(encoding="utf-8"))
    files = {part["caption"]: [*_files(part["chapters"])] for part in toc["parts"]}
    return {
        caption: [next(BOOK.parent.glob(f"{file}.*")) for file in listed]
        for caption, listed in ({"": [toc["root"]]} | files).items()
    }


def _files(entries: list[dict[str, Any]]) -> Iterator[str]:
    for entry in entries:
        yield entry["file"]
        yield from _files(entry.get("sections", []))


def page() -> str:
    listed = parts()
    (first,) = listed.pop("")
    sections = [_OPENING.format(title=_about(first)[0], name=first.name)]
    for caption, paths in listed.items():
        items = ["- **[{1}]({0})**. {2}".format(path.name, *_about(path)) for path in paths]
        sections += [f"## {caption}", "\n".join(items)]
    return "\n\n".join(sections)


def onwards(path: Path) -> str:
    order = [page.name for pages in parts().values() for page in pages if page.suffix == ".ipynb"]
    later = order[order.index(path.name) + 1 :] if path.name in order else []
    links = [f"Next: **[{_about(BOOK / name)[0]}]({name})**" for name in later[:1]]
    return "---\n\n" + " · ".join([*links, f"[Contents]({CONTENTS.name})"])


def _about(path: Path) -> tuple[str, str]:
    """A page's title and description."""
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".md":
        metadata = yaml.safe_load(text.split("---")[1])
    else:
        notebook = json.loads(text)
        metadata = notebook["metadata"]
        prose = (cell["source"] for cell in notebook["cells"] if cell["cell_type"] == "markdown")
        text = "\n".join(map("".join, prose))
    return re.findall(r"(?m)^# (.+)", text)[0], metadata["description"]
