"""Puts still pictures in cards among the prose.

A page marks the place with `<p data-picture="NAME">words</p>`, naming one of `catalogue.PICTURES`.
JupyterLab shows the words, if there are any. The site shows the picture, under any `title`.
"""

import re
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

from comet_site.figures import drawing
from comet_site.figures.catalogue import PICTURES
from comet_site.pages import written_html

_PLACE = re.compile(r'<p data-picture="(?P<name>[^"]*)"(?: title="(?P<title>[^"]*)")?>.*?</p>')


def setup(app: Sphinx) -> None:
    app.connect("doctree-resolved", _illustrate)
    app.connect("html-page-context", _add_styles)


def illustrated(pieces: list[str]) -> list[str]:
    """These pieces of HTML with their pictures drawn, and then the shapes that the pictures use.

    An unknown name raises `KeyError`.
    """

    def figure(place: re.Match[str]) -> str:
        return drawing.figure(PICTURES[place["name"]], place["title"])

    pictures = [PICTURES[place["name"]] for piece in pieces for place in _PLACE.finditer(piece)]
    return [*(_PLACE.sub(figure, piece) for piece in pieces), drawing.shapes(pictures)]


def _illustrate(app: Sphinx, doctree: nodes.document, page: str) -> None:
    places = [node for node in written_html(doctree) if _PLACE.search(node.astext())]
    if not places:
        return
    try:
        *drawn, shapes = illustrated([node.astext() for node in places])
    except KeyError as name:
        logging.getLogger(__name__).warning(f"There is no picture {name}.", location=page)
        return
    for node, html in zip(places, drawn, strict=True):
        node[:] = [nodes.Text(html)]
    doctree.append(nodes.raw(text=shapes, format="html"))
    doctree["has_pictures"] = True


def _add_styles(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    if doctree is not None and doctree.get("has_pictures"):
        app.add_css_file("figures.css")
