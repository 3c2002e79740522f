"""A picture as HTML, which `_static/figures.css` lays out. The cards are the table's own."""

from collections.abc import Sequence
from html import escape

from comet.engine.cards import PACK, RANKS, SYMBOLS, Card
from comet.views import art
from comet_site.figures.scenes import Pack, Picture, Pile, Row

_STEP, _LETTER, _MARGIN = 0.4, 0.14, 0.22  # in widths of a card


def figure(picture: Picture, title: str | None = None) -> str:
    """`title` is HTML."""
    if isinstance(picture, Pack):
        inside, style = _pack(picture), ""
    else:
        inside = "".join(map(_pile, picture.piles))
        style = f' style="--across:{sum(map(_width, picture.piles)):.1f}"'
    caption = f"<figcaption>{title}</figcaption>" if title else ""
    return (
        f'<figure class="picture">{caption}'
        f'<div role="img" aria-label="{escape(picture.words)}"{style}>{inside}</div></figure>'
    )


def _width(pile: Pile) -> float:
    """Roughly, in cards, with its label and its margins. The sheet sizes the cards to fit."""
    fan = 1 + _STEP * (len(pile.cards) - 1)
    label = max(len(pile.who), len(pile.what)) * _LETTER
    return max(1, fan, label) + _MARGIN * (1 + pile.apart)


def shapes(pictures: Sequence[Picture]) -> str:
    """What these pictures' cards are drawn from. A page needs it once."""
    piles = [pile for row in pictures if isinstance(row, Row) for pile in row.piles]
    cards = {card for pile in piles if pile.look == "cards" for card in pile.cards}
    return art.definitions(sorted(cards))


def _pile(pile: Pile) -> str:
    classes = ["pile"]
    if pile.refused:
        classes.append("refused")
    if pile.apart:
        classes.append("apart")
    score = f'<span class="score">{pile.score}</span>' if pile.score else ""
    return (
        f'<div class="{" ".join(classes)}"><div class="fan">{_cards(pile)}{score}</div>'
        f"<b>{escape(pile.who)}</b>{escape(pile.what)}</div>"
    )


def _cards(pile: Pile) -> str:
    match pile.look:
        case "cards":
            return "".join(map(art.card, pile.cards))
        case "backs":
            return art.back()
        case "pass":
            return '<span class="call">Pass</span>'
        case outline:
            return f'<span class="{outline}" translate="no">{pile.cards[0].label}</span>'


def _pack(pack: Pack) -> str:
    """A row for each suit, with a gap for each removed card, labelled as on the table."""
    rows = ""
    for suit, symbol in SYMBOLS.items():
        cells = "".join(_cell(card, pack) for card in PACK if card.suit == suit)
        rows += f'<div class="suit {suit}" translate="no"><b>{symbol}</b>{cells}</div>'
    return f'<div class="pack">{rows}{escape(pack.words)}</div>'


def _cell(card: Card, pack: Pack) -> str:
    rank = RANKS[card.rank - 1]
    if card in pack.removed:
        return f'<i class="removed">{rank}</i>'
    return f'<i class="wild">{rank}</i>' if card is pack.wild else f"<i>{rank}</i>"
