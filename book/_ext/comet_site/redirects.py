"""Keeps the address of a page whose content now lives on another."""

from collections.abc import Iterator
from typing import Any

from sphinx.application import Sphinx

# For each old page, the new page and an anchor on it. A shared link after "#" replaces the anchor.
MOVED = {"book/our-rules": ("book/game-night", "our-rules")}


def setup(app: Sphinx) -> None:
    app.connect("html-collect-pages", _pages)


def _pages(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    for old, (new, anchor) in MOVED.items():
        if new in app.env.found_docs:
            yield old, {"title": "Moved", "moved_to": new, "anchor": anchor}, "moved.html"
