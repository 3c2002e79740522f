"""Puts a heading that matches a search, such as "Can I pass?", above pages with the same words."""

from sphinx.application import Sphinx

# A result is [page, title, anchor, summary, score, file], and only a heading's has an anchor.
# This listener is added before the one with which Sphinx starts the search.
_SCORER = """document.addEventListener("DOMContentLoaded", () => {
  Scorer.score = ([, , anchor, , score]) => (anchor ? score + Scorer.title : score);
});"""


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _rank_headings_first)


def _rank_headings_first(app: Sphinx, page: str, *_: object) -> None:
    if page == "search":
        app.add_js_file(None, body=_SCORER)
