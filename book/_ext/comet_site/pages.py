"""Prepares each page: its red suits, its Print button, its style sheets and its description."""

import json
import os
import re
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

import comet
from comet.widgets.base import NEEDS_PYTHON, SITE_BUILD
from comet_site.translator import outermost_section

PACKAGE = Path(comet.__file__).parent

_HEADINGS_FOR_A_LIST = 4  # a page with fewer, counting its title, does not list them

# A rule card leaves a place for the button, which would do nothing in a notebook.
_PRINT_PLACE = '<div class="cm-print"></div>'
_PRINT = '<button type="button" class="cm-print" onclick="print()">Print this card</button>'


def setup(app: Sphinx) -> None:
    os.environ[SITE_BUILD] = "1"
    app.connect("source-read", _depend_on_the_package)
    app.connect("doctree-resolved", _colour_suits)
    app.connect("doctree-resolved", _add_print_button)
    app.connect("doctree-resolved", _darken_first_hand)
    app.connect("html-page-context", _drop_widget_state, priority=100)
    app.connect("html-page-context", _describe_page, priority=800)


def jupyter_anchor(heading: str) -> str:
    """JupyterLab's spelling of an anchor, so that one link works there and on the site."""
    return heading.replace(" ", "-")


def with_text_suits(text: str) -> str:
    """iOS draws a suit as an emoji unless U+FE0E follows it."""
    return re.sub("([♠♥♦♣])[\ufe0e\ufe0f]?", "\\1\ufe0e", text)


def written_html(doctree: nodes.document) -> list[nodes.raw]:
    """The pieces of HTML that a page's author wrote in its Markdown."""
    return [node for node in doctree.findall(nodes.raw) if "output" not in node["classes"]]


def _tables(app: Sphinx, page: str) -> list[bool]:
    """For each table on a page, whether it needs Python. The notebook has just been run."""
    if app.env.doc2path(page).endswith(".ipynb"):
        executed = Path(app.env.mystnb_config.output_folder, f"{page}.ipynb")  # type: ignore[attr-defined]
        cells = json.loads(executed.read_bytes())["cells"]
        notes = [each.get("metadata", {}) for cell in cells for each in cell.get("outputs", [])]
        return [note[NEEDS_PYTHON] for note in notes if NEEDS_PYTHON in note]
    return []


def _is_cell(node: nodes.Node) -> bool:
    return isinstance(node, nodes.container) and "cell" in node["classes"]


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


def _add_print_button(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    for node in written_html(doctree):
        if node.astext().strip() == _PRINT_PLACE:
            node[:] = [nodes.Text(_PRINT)]
            doctree["is_rule_card"] = True


def _darken_first_hand(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """The welcome page's first table is on the sky, in both themes."""
    if docname == app.config.root_doc and (cell := doctree.next_node(_is_cell)):
        cell["classes"].append("cm-dark")


def _describe_page(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    about = app.env.metadata[app.config.root_doc] | app.env.metadata.get(page, {})
    context["description"] = about.get("description", "")
    if doctree is None:  # a page with no source, such as the search page
        return
    tables = _tables(app, page)
    section = outermost_section(doctree)
    shown = [node for node in section.children[1:] if not isinstance(node, nodes.target)]
    headings = len([*doctree.findall(nodes.section)])
    context.update(
        needs_python=any(tables),
        anchors=section["ids"],
        opens_on_a_cell=bool(shown) and _is_cell(shown[0]),
        lists_headings=not tables and headings >= _HEADINGS_FOR_A_LIST,
        **{part: with_text_suits(context[part]) for part in ("title", "toc", "body")},
    )
    if doctree.get("is_rule_card") or any(tables):  # Game night draws a rule card
        app.add_css_file("print.css")
    if any(tables):
        app.add_css_file("accents.css")
    if page == app.config.root_doc:
        app.add_css_file("home.css")
