"""What goes into each page: its tables' data, red suits and a description."""

import os
import re
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

import comet
from comet.widgets.base import SITE_BUILD
from comet_site.graphs import with_packed_graphs

PACKAGE = Path(comet.__file__).parent

IS_LIVE = '<script type="application/json">{"config":'  # in a page that needs Python
_TITLE_THEN_CELL = re.compile(r'</h1>\s*(<(\w+) id="[^"]*"></\2>\s*)*<div class="cell')

# A rule card leaves a place for the button, which would do nothing in a notebook.
_PRINT_PLACE = '<div class="cm-print"></div>'
_PRINT = '<button type="button" class="cm-print" onclick="print()">Print this card</button>'


def setup(app: Sphinx) -> None:
    os.environ[SITE_BUILD] = "1"
    app.connect("source-read", _depend_on_the_package)
    app.connect("doctree-resolved", _colour_suits)
    app.connect("html-page-context", _drop_widget_state, priority=100)
    app.connect("html-page-context", _finish_page, priority=800)


def jupyter_anchor(heading: str) -> str:
    """JupyterLab's spelling of an anchor, so that one link works there and on the site."""
    return heading.replace(" ", "-")


def with_text_suits(page: str) -> str:
    """iOS draws a suit as an emoji unless U+FE0E follows it."""
    markup_or_suit = r"<script.*?</script>|<[^>]*>|([♠♥♦♣])[\ufe0e\ufe0f]?"
    return re.sub(markup_or_suit, lambda m: f"{m[1]}\ufe0e" if m[1] else m[0], page, flags=re.S)


def _depend_on_the_package(app: Sphinx, docname: str, source: list[str]) -> None:
    """Not on scripts and styles, which change no output, nor on an installed copy of the book."""
    for path in PACKAGE.rglob("*"):
        inside = {*path.relative_to(PACKAGE).parts}
        if path.is_file() and not inside & {"__pycache__", "_project", "static"}:
            app.env.note_dependency(str(path))


def _colour_suits(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """Hearts and diamonds in the prose are red, as they are on the cards."""
    for text in list(doctree.findall(nodes.Text)):
        parts = re.split(r"((?:\b(?:10|[2-9AJQK]))?[♥♦])", text.astext())
        if parts[1:] and isinstance(text.parent, nodes.paragraph | nodes.strong | nodes.emphasis):
            new = [
                nodes.inline(text=part, classes=["cm-red-text"]) if red % 2 else nodes.Text(part)
                for red, part in enumerate(parts)
            ]
            text.parent.replace(text, new)


def _drop_widget_state(app: Sphinx, page: str, *_: object) -> None:
    """myst-nb would embed the state of every ipywidget. This reaches into its internals."""
    metadata = getattr(app.env, "nb_metadata", {})
    metadata.get(page, {}).get("js_files", {}).pop("ipywidgets_state", None)


def _finish_page(
    app: Sphinx, page: str, template: str, context: dict[str, Any], *_: object
) -> None:
    # This label would hide "Show the code" from a screen reader.
    body = context.get("body", "").replace(' aria-label="Toggle hidden content"', "")
    if _PRINT_PLACE in body or IS_LIVE in body:  # either may hold a rule card
        app.add_css_file("print.css")
    if IS_LIVE in body:
        app.add_css_file("accents.css")
    if page == app.config.root_doc:
        app.add_css_file("home.css")
    context["body"] = with_text_suits(with_packed_graphs(body).replace(_PRINT_PLACE, _PRINT))
    context["opens_on_a_table"] = bool(_TITLE_THEN_CELL.search(body))
    context["toc"] = with_text_suits(context.get("toc", ""))
    about = app.env.metadata[app.config.root_doc] | app.env.metadata.get(page, {})
    context["description"] = about.get("description", "")
