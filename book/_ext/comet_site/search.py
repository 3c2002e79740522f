"""Makes the search answer a player: it knows cards, reads only prose, and puts headings first."""

import json
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from comet.engine.cards import ACE, COMET, KING, PACK, RANKS, SPOKEN, SUITS, SYMBOLS, Card
from comet.engine.variants import VARIANTS

# A result is [page, title, anchor, summary, score, file], and only a heading's has an anchor.
# This listener is added before the one with which Sphinx starts the search.
_SCRIPT = """document.addEventListener("DOMContentLoaded", () => {
  Scorer.score = ([, , anchor, , score]) => (anchor ? score + Scorer.title : score);
  const query = Search.query;
  Search.query = (typed) => {
    const text = typed.normalize("NFKC").replace(/[\\ufe0e\\ufe0f]/g, "");
    const named = CARDS.find(([card]) => new RegExp(`^ *(the )?(${card})[ ?]*$`, "i").test(text));
    const words = named ? named[1] : text.replace(new RegExp(CARDS[0][0], "i"), "Comet");
    query(words.replace(/[♠♥♦♣]/g, "$&\\ufe0e")); // as suits are spelt in the index
    localStorage.removeItem("sphinx_highlight_terms"); // or a banner pushes the next table down
  };
  const { gettext } = Documentation;
  Documentation.gettext = (text) => (text.startsWith("Your search did") ? NOTHING : gettext(text));
  const toText = Search.htmlToText;
  Search.htmlToText = (html, anchor) => {
    const page = new DOMParser().parseFromString(html, "text/html");
    page.querySelectorAll(".cell, .onlyprint, .bd-header-article").forEach((part) => part.remove());
    return toText(page.body.innerHTML, anchor);
  };
});"""

_NOTHING = "Nothing found. Try fewer words, such as “pass” or “Comet”."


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
        script = _SCRIPT.replace("CARDS", json.dumps(_cards()))
        app.add_js_file(None, body=script.replace("NOTHING", json.dumps(_NOTHING)))


def _cards() -> list[tuple[str, str]]:
    """Sphinx ignores suits and numbers. So: each card's pattern and topic, the Comet first."""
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
