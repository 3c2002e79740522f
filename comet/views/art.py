"""Cards as SVG, from the drawings in `static/table/card-art.xml` that the table itself uses."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Final
from xml.etree import ElementTree

from comet.engine.cards import COMET, PACK, RANKS, Card

WIDTH, HEIGHT = 100, 140  # of a card, which is drawn around the origin
BACK: Final = "back"

_REFERENCE = re.compile(r'(?:href="|url\()#([\w-]+)')


@cache
def _parts() -> dict[str, str]:
    """The markup of every part, by its id."""
    source = (files("comet") / "static" / "table" / "card-art.xml").read_text(encoding="utf-8")
    parts = {}
    for part in ElementTree.fromstring(source):
        markup = ElementTree.tostring(part, encoding="unicode").replace(" />", "/>")
        markup = re.sub(r"\n *", "", markup)
        for card in PACK:
            parts[_for_card(part.attrib["id"], card)] = _for_card(markup, card)
    return parts


def _for_card(markup: str, card: Card) -> str:
    return markup.replace("RANK", RANKS[card.rank - 1]).replace("SUIT", card.suit)


def needed_by(markup: str) -> str:
    """The parts that this markup uses, and those that they use in turn."""
    names = ["inks", *dict.fromkeys(_REFERENCE.findall(markup))]
    for name in names:  # grows as more are found
        names += [
            new for new in dict.fromkeys(_REFERENCE.findall(_parts()[name])) if new not in names
        ]
    return f"<defs>{''.join(_parts()[name] for name in names)}</defs>"


def card(spelling: str) -> str:
    """One card, to stand in a page that also has its `definitions`."""
    face = Card(spelling)
    name = f"{face.name}, the Comet" if face is COMET else face.name
    return _inline(face, f"cm-{face.suit}", name)


def back() -> str:
    return _inline(BACK, "", "A card, face down")


def definitions(cards: Iterable[str]) -> str:
    """What these cards and the back are drawn from. A page needs it once, and does not show it."""
    uses = "".join(f'<use href="#{name}"/>' for name in [BACK, *map(Card, cards)])
    hidden = 'width="0" height="0" style="position:absolute" aria-hidden="true"'
    return _prefixed(f"<svg {hidden}>{needed_by(uses)}</svg>")


def _inline(part: str, ink: str, name: str) -> str:
    box = f"{-WIDTH // 2} {-HEIGHT // 2} {WIDTH} {HEIGHT}"
    return _prefixed(
        f'<svg viewBox="{box}" role="img" aria-label="{name}" translate="no">'
        f'<use href="#{part}" class="cm-ink {ink}"/></svg>'
    )


def _prefixed(markup: str) -> str:
    """In a page, the parts' ids must keep clear of its anchors."""
    return re.sub(r'( id="|href="#|url\(#)', r"\1cm-art-", markup)
