"""Makes the search answer a player: it reads only prose, and a matching heading comes first."""

from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

# A result is [page, title, anchor, summary, score, file], and only a heading's has an anchor.
# This listener is added before the one with which Sphinx starts the search.
_SCRIPT = """document.addEventListener("DOMContentLoaded", () => {
  Scorer.score = ([, , anchor, , score]) => (anchor ? score + Scorer.title : score);
  const toText = Search.htmlToText;
  Search.htmlToText = (html, anchor) => {
    const page = new DOMParser().parseFromString(html, "text/html");
    page.querySelectorAll(".cell, .onlyprint, .bd-header-article").forEach((part) => part.remove());
    return toText(page.body.innerHTML, anchor);
  };
});"""


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", _index_only_prose)
    app.connect("html-page-context", _add_script)


def _index_only_prose(app: Sphinx) -> None:
    """Sphinx has no setting for this, so the builder's own method is wrapped."""
    builder: Any = app.builder
    if index_page := getattr(builder, "index_page", None):
        builder.index_page = lambda page, doctree, title: index_page(page, _prose(doctree), title)


def _prose(doctree: nodes.document) -> nodes.document:
    prose = doctree.deepcopy()
    for part in list(prose.findall(nodes.container)):
        if "cell" in part["classes"]:
            part.parent.remove(part)
    return prose


def _add_script(app: Sphinx, page: str, *_: object) -> None:
    if page == "search":
        app.add_js_file(None, body=_SCRIPT)
