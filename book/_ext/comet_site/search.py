"""Gives the search page the book's prose, section by section, and the names of the cards."""

import json
from collections.abc import Iterator
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.search.en import SearchEnglish

from comet.engine.cards import ACE, COMET, KING, PACK, RANKS, SPOKEN, SUITS, SYMBOLS, Card
from comet.engine.variants import VARIANTS
from comet.json_type import Json
from comet_site import navigation
from comet_site.pages import with_text_suits

# Where sections match equally well, a reader wants the rule first, and a programmer's page last.
_WEIGHTS = {"book/rules": 1.5, "book/arguments": 1.2, "book/glossary": 1.1}
_HOUSE_RULE_WEIGHT, _NOTEBOOK_WEIGHT = 0.9, 0.4


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", lambda app: setattr(app.builder, "search", False))  # Sphinx's own
    app.connect("html-page-context", _add_index)


def _add_index(app: Sphinx, page: str, template: str, context: dict[str, Any], *_: object) -> None:
    if page != "search":
        return
    parts = navigation.read(app)
    notebooks = {page.name for part in parts if part.for_programmers for page in part.pages}
    sections = [
        {"weight": _NOTEBOOK_WEIGHT if name in notebooks else _WEIGHTS.get(name, 1)} | section
        for name in sorted(app.env.found_docs)
        for section in _sections(app, name)
    ]
    index = {"sections": sections, "cards": _cards(), "common": sorted(SearchEnglish.stopwords)}
    context["search_index"] = json.dumps(index, ensure_ascii=False).replace("<", "\\u003c")
    context["stemmer"] = SearchEnglish.js_stemmer_code


def _sections(app: Sphinx, name: str) -> Iterator[Json]:
    """Each section, and each term of a glossary, with its own paragraphs."""
    kinds = nodes.section | nodes.definition_list_item
    found: dict[nodes.Element, Json] = {}
    for node in app.env.get_doctree(name).findall(nodes.TextElement):
        around = [*_ancestors(node)]
        owner = next((part for part in around if isinstance(part, kinds)), None)
        if owner is None or any("cell" in part["classes"] for part in around):
            continue
        text = _words(node)
        if node is owner[0]:
            anchor = next(part["ids"][0] for part in (node, *around) if part["ids"])
            found[owner] = {"url": f"{name}.html#{anchor}", "title": text, "prose": [], "cells": []}
            if any("house-rules" in part["ids"] for part in around[1:]):
                found[owner]["weight"] = _HOUSE_RULE_WEIGHT
        elif isinstance(node, nodes.paragraph) and not _is_only_a_link(node):
            in_table = isinstance(node.parent, nodes.entry)
            found[owner]["cells" if in_table else "prose"].append(text)
    return (section | {"page": app.env.titles[name].astext()} for section in found.values())


def _words(node: nodes.Element) -> str:
    parts = (text for text in node.findall(nodes.Text) if not isinstance(text.parent, nodes.raw))
    return with_text_suits(" ".join("".join(text.astext() for text in parts).split()))


def _ancestors(node: nodes.Element) -> Iterator[nodes.Element]:
    while (node := node.parent) is not None:
        yield node


def _is_only_a_link(paragraph: nodes.paragraph) -> bool:
    return len(paragraph) == 1 and paragraph[0].tagname in ("reference", "pending_xref")


def _cards() -> list[tuple[str, str]]:
    """Each card's pattern and topic, the Comet first."""
    removable = {card for v in VARIANTS.values() for card in v.always_removed + v.may_remove}

    def topic(card: Card) -> str:
        if card in removable:
            return "removed cards"
        plain = {ACE: "Ace", KING: "King"}.get(card.rank, "needed card")
        return "The Comet" if card is COMET else plain

    found, numbers = [], []
    for card in sorted(PACK, key=lambda card: card is not COMET):
        short, symbol = RANKS[card.rank - 1], SYMBOLS[card.suit]
        rank = f"({short}|{SPOKEN.split()[card.rank - 1]})"
        suit = f"({symbol}|(of )?{SUITS[card.suit]}?|{card.suit}\\b)"
        found.append((f"\\b{rank} ?{suit}|{symbol}{short}", topic(card)))
        if card.suit == COMET.suit and ACE < card.rank <= 10:
            numbers.append((f"{rank}'?s?", topic(card)))
    return found + numbers
