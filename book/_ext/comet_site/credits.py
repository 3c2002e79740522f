"""Puts the licence texts into the credits page, each in a fold.

`<!-- licence: Source Sans 3 -->` stands for licences/source-sans-3.txt. The texts go in after the
page is indexed, so a search for "deal" finds no "deal in the Software".
"""

import html
import re
import textwrap
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx

from comet_site.pages import written_html

PAGE = "book/credits"
LICENCES = Path(__file__).parent.parent / "licences"
MARK = re.compile(r"<!-- licence: (.+?) -->")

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
            node[:] = [nodes.Text(MARK.sub(lambda mark: _fold(mark[1]), node.astext()))]


def _fold(part: str) -> str:
    text = file_of(part).read_text(encoding="utf-8")
    paragraphs = [paragraph for paragraph in re.split(r"\n\s*\n", text) if paragraph.strip()]
    inside = "\n".join(map(_as_html, paragraphs))
    summary = f"<summary>Licence text: {part}</summary>"
    return f'<details class="licence">{summary}<div translate="no">{inside}</div></details>'


def _as_html(paragraph: str) -> str:
    """Prose is left to wrap to the reader's screen."""
    text = html.escape(textwrap.dedent(paragraph).strip("\n"), quote=False)
    if _RULE.fullmatch(text):
        return "<hr>"
    if heading := _HEADING.fullmatch(text):
        return f"<p><strong>{heading[1]}</strong></p>"
    return f'<pre tabindex="0">{text}</pre>' if _LAID_OUT.search(text) else f"<p>{text}</p>"
