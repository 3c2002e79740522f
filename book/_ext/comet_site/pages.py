"""What goes into each page: its tables' data, a description, and no script that it can spare."""

import html
import os
import re
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

import comet
from comet.widgets.base import SITE_BUILD

PACKAGE = Path(comet.__file__).parent

# Jupyter Book always adds these.
_SPARE = ("thebe", "design-tabs", "sphinx-design", "toggle")
_FOR_CODE = ("clipboard.min.js", "copybutton.js")

# A rule card leaves a place for the button, which would do nothing in a notebook.
_PRINT_PLACE = '<div class="cm-print"></div>'
_PRINT = '<button type="button" class="cm-print" onclick="print()">Print this card</button>'


def setup(app: Sphinx) -> None:
    os.environ[SITE_BUILD] = "1"
    app.add_css_file("print.css")
    app.connect("source-read", _depend_on_the_package)
    app.connect("doctree-resolved", _colour_suits)
    app.connect("html-page-context", _drop_widget_state, priority=100)
    app.connect("html-page-context", _finish_page, priority=900)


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
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    body = context.get("body", "")
    shows_code = body.count('<div class="highlight">') > body.count(
        '<details class="admonition hide'
    )
    spare = _SPARE if shows_code else _SPARE + _FOR_CODE
    for files in (context["script_files"], context["css_files"]):
        files[:] = [file for file in files if not _is_among(file, spare)]
    if body:  # this label would hide "Show the code" from a screen reader
        body = body.replace(' aria-label="Toggle hidden content"', "")
        context["body"] = body.replace(_PRINT_PLACE, _PRINT)
    metadata = app.env.metadata
    description = metadata.get(page, {}).get("description") or metadata[app.config.root_doc].get(
        "description", ""
    )
    tags = {"name": ("description", description), "property": ("og:description", description)}
    for attribute, (name, content) in tags.items():
        tag = f'<meta {attribute}="{name}" content="{html.escape(content)}">\n'
        context["metatags"] = context.get("metatags", "") + tag


def _is_among(file: Any, names: tuple[str, ...]) -> bool:
    what = f"{file.filename} {file.attributes.get('body', '')}".lower()
    return any(name in what for name in names)
