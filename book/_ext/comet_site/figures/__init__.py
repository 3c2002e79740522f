"""Puts still pictures in cards among the prose.

A page marks the place with `<p data-picture="NAME">words</p>`, naming one of `catalogue.PICTURES`.
JupyterLab shows the words, if there are any. The site shows the picture, under any `title`.
"""

import re
from typing import Any

from sphinx.application import Sphinx
from sphinx.util import logging

from comet_site.figures import drawing
from comet_site.figures.catalogue import PICTURES

_PLACE = re.compile(r'<p data-picture="(?P<name>[^"]*)"(?: title="(?P<title>[^"]*)")?>.*?</p>')


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _illustrate, priority=400)


def illustrated(body: str) -> str:
    """The page with each marked place drawn. An unknown name raises `KeyError`."""
    pictures = [PICTURES[place["name"]] for place in _PLACE.finditer(body)]
    drawn = _PLACE.sub(lambda place: drawing.figure(PICTURES[place["name"]], place["title"]), body)
    return drawn + drawing.shapes(pictures)


def _illustrate(app: Sphinx, page: str, template: str, context: dict[str, Any], _: object) -> None:
    if not _PLACE.search(context.get("body", "")):
        return
    app.add_css_file("figures.css")
    try:
        context["body"] = illustrated(context["body"])
    except KeyError as name:
        logging.getLogger(__name__).warning(f"There is no picture {name}.", location=page)
