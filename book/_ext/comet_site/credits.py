"""Puts the licence texts into the credits page, each in a fold.

`<!-- licence: Source Sans 3 -->` stands for licences/source-sans-3.txt. The marks in `COLLECTED`
stand for the licences that installed packages bring. The texts go in after the page is indexed, so
a search for "deal" finds no "deal in the Software".
"""

import html
import re
import textwrap
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx

from comet_site.lite import licences
from comet_site.pages import written_html

PAGE = "book/credits"
LICENCES = Path(__file__).parent.parent / "licences"
MARK = re.compile(r"<!-- licence: (.+?) -->")
COLLECTED = {
    "<!-- licences of the notebooks' packages -->": licences.of_packages,
    "<!-- licences of the notebooks' scripts -->": licences.of_scripts,
}

_HEADING = re.compile(r"(.+)\n *(?:-{3,}|={3,})")
_RULE = re.compile(r"[-=]{3,}")
_LAID_OUT = re.compile(r"\w {4,}\w|\*{5,}|[-=]{5,}")  # a table, or a box


def setup(app: Sphinx) -> None:
    app.connect("doctree-resolved", _fill_in)


def file_of(part: str) -> Path:
    return LICENCES / f"{re.sub('[ .]', '-', part.lower())}.txt"


def _fill_in(app: Sphinx, doctree: nodes.document, page: str) -> None:
    if page == PAGE:
        for node in written_html(doctree):
            if collect := COLLECTED.get(node.astext().strip()):
                node[:] = [nodes.Text(_collected_fold(collect()))]
            else:
                node[:] = [nodes.Text(MARK.sub(lambda mark: _file_fold(mark[1]), node.astext()))]


def _file_fold(part: str) -> str:
    return _fold(f"Licence text: {part}", _paragraphs(file_of(part).read_text(encoding="utf-8")))


def _collected_fold(parts_by_text: dict[str, list[str]]) -> str:
    groups = [
        f"<p><strong>{html.escape(', '.join(parts))}</strong></p>{_paragraphs(text)}"
        for text, parts in parts_by_text.items()
    ]
    count = sum(map(len, parts_by_text.values()))
    return _fold(f"Versions and licence texts: {count} parts", "<hr>".join(groups))


def _fold(summary: str, inside: str) -> str:
    summary = f"<summary>{summary}</summary>"
    return f'<details class="licence">{summary}<div translate="no">{inside}</div></details>'


def _paragraphs(text: str) -> str:
    return "\n".join(_as_html(part) for part in re.split(r"\n\s*\n", text) if part.strip())


def _as_html(paragraph: str) -> str:
    """Prose is left to wrap to the reader's screen."""
    text = html.escape(textwrap.dedent(paragraph).strip("\n"), quote=False)
    if _RULE.fullmatch(text):
        return "<hr>"
    if heading := _HEADING.fullmatch(text):
        return f"<p><strong>{heading[1]}</strong></p>"
    return f'<pre tabindex="0">{text}</pre>' if _LAID_OUT.search(text) else f"<p>{text}</p>"
