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
from comet_site.rule_anchors import RULE_BY_TITLE, RULES_PAGE

# Where sections match equally well, a reader wants the rule first, and a programmer's page last.
_WEIGHTS = {"book/rules": 1.5, "book/arguments": 1.2, "book/glossary": 1.1}
_HOUSE_RULE_WEIGHT, _NOTEBOOK_WEIGHT = 0.9, 0.4

# How beginners ask for a rule, in words that the rule itself may not use.
_ASKED_AS = {
    "players-and-seats": "how many players or people can play, teams, partners, direction, order",
    "card-order": "is the ace high or low, ranking of the cards",
    "the-deal": "who goes first, who starts, begins or plays first, how many cards does each get",
    "cutting-for-the-deal": "who deals first, uneven or extra cards",
    "hidden-hands": "can I look at or show my cards",
    "sequences": "what can I play next, must I follow suit, can I skip a card or go down",
    "forced-play": "do I have to play, must I play, can I hold back or keep a card",
    "keeping-the-turn": "can I play two, several or more than one card, a run",
    "passing": "what if I cannot or can't play or go, am stuck, do I draw or pick up a card",
    "stops": "what if nobody or no one can play or has the card, everyone passes",
    "the-comet": "wild card, joker",
    "going-out": "how do I win, the aim or goal, when does the hand or round end, going out",
    "the-next-deal": "who deals next",
    "the-pack-in-chips": "which cards do we take out or remove from the deck, jokers, set up",
    "the-pack-in-points": "which cards do we take out or remove from the deck, jokers, set up",
    "the-match-in-chips": "how long is a game, how many rounds, when does the game end, tie",
    "the-match-in-points": "how long is a game, how many points to win, when does it end, tie",
}
_QUESTION_WORDS = ["what", "when", "how", "do", "does", "can", "i", "you", "we", "my", "happens"]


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
    common = sorted({*SearchEnglish.stopwords, *_QUESTION_WORDS})
    index = {"sections": sections, "cards": _cards(), "common": common}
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
            if name == RULES_PAGE and (rule := RULE_BY_TITLE.get(text)):
                found[owner] |= {
                    "url": f"{name}.html#{rule.id}",
                    "asked": _ASKED_AS.get(rule.id, ""),
                }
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
