"""The pack's four rows as a still picture, for a notebook that has not been run."""

from typing import Final

from comet.engine.cards import PACK, RANKS, SUITS, Card, labels, parse_cards
from comet.json_type import Json
from comet.views import art
from comet.views.picture import image
from comet.views.table_svg import HAZE, SCALE, TILE

_ROW: Final = 64
_MARGIN: Final = 12


def html_of(block: Json) -> str:
    """A pack block as an <img>. A removed card leaves a gap that shows its rank."""
    removed = parse_cards(block["removed"])
    body = "".join(_place(card, place, card in removed) for place, card in enumerate(PACK))
    width, height = len(RANKS) * TILE + 2 * _MARGIN, len(SUITS) * _ROW + 2 * _MARGIN
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{round(width * SCALE)}">{art.needed_by(body)}'
        f'<rect width="{width}" height="{height}" rx="20" fill="#101836"/>'
        f'<g class="cm-ink">{body}</g></svg>'
    )
    return image(svg, f"The pack, without {labels(removed)}." if removed else "The whole pack.")


def _place(card: Card, place: int, removed: bool) -> str:
    row, column = divmod(place, len(RANKS))
    x, y = _MARGIN + TILE * column + TILE // 2, _MARGIN + _ROW * row + _ROW // 2
    if removed:
        gap = f'fill="none" stroke="{HAZE}" stroke-width="2" stroke-dasharray="5"'
        rank = f'<use href="#r{RANKS[card.rank - 1]}" x="{x}" y="{y - 11}" stroke="{HAZE}"/>'
        return f'<rect x="{x - 18}" y="{y - 28}" width="36" height="56" rx="5" {gap}/>{rank}'
    return f'<use href="#tile-{card}" x="{x}" y="{y}" class="cm-{card.suit}"/>'
