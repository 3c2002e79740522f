"""A felt as one SVG picture.

Notebooks store these, so the markup is short: a covered card is drawn only as far as it shows.
"""

from collections.abc import Sequence
from html import escape
from typing import Final, NamedTuple

from comet.engine.cards import COMET, RANKS, Card, labels, parse_cards
from comet.engine.text.words import counted
from comet.views import art
from comet.views.felt import Felt, Seat

# In the units of a card, which is 100 by 140.
CORNER, APART, TILE = 27, 106, 44  # from one card to the next
GAP, EDGE, CAPTION = 36, 30, 40
SCALE: Final = 0.5  # pixels to the unit
GOLD, HAZE = "#f3c353", "#c3cbea"
SPREAD: Final = 5  # a hand of up to this many is laid out side by side, if it is the nearest

_NIGHT: Final = (
    '<radialGradient id="n" r=".7"><stop stop-color="#27397a"/>'
    '<stop offset="1" stop-color="#101836"/></radialGradient>'
)


class Part(NamedTuple):
    width: int
    svg: str  # with its top left corner at the origin, and a caption above that


def svg(table: Felt, spare: Sequence[Card] = ()) -> str:
    """The first seat is at the bottom left, and the others follow clockwise."""
    rows = _rows(table, spare)
    width = max(640, *(_span(row) + 2 * EDGE for row in rows))
    pitch = art.HEIGHT + CAPTION + 10
    height = len(rows) * pitch + EDGE
    body = "".join(_row(row, width, CAPTION + 14 + n * pitch) for n, row in enumerate(rows))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{round(width * SCALE)}" fill="#fff" '
        'style="font:600 26px system-ui,sans-serif;text-anchor:middle;color-scheme:only light">'
        f"{_NIGHT}"
        f'{art.needed_by(body)}<rect width="{width}" height="{height}" rx="32" fill="url(#n)"/>'
        f"{body}</svg>"
    )


def describe(table: Felt, spare: Sequence[Card] = ()) -> str:
    seats = [
        f"{seat['name']}: {labels(_hand(seat)) or counted(seat['count'], 'card')}."
        for seat in table["seats"]
    ]
    piles = [f"{name}: {labels(cards)}." for name, cards in _piles(table, spare).items()]
    return " ".join(seats + piles)


def _hand(seat: Seat) -> list[Card]:
    return parse_cards(held["card"] for held in seat["cards"] or ())


def _piles(table: Felt, spare: Sequence[Card]) -> dict[str, list[Card]]:
    piles = {
        "Sequence": table["sequence"],
        "Needed": table["needed"] or (),
        "Removed": table["removed"],
        "Spare": spare,
    }
    return {name: parse_cards(cards) for name, cards in piles.items() if cards}


def _rows(table: Felt, spare: Sequence[Card]) -> list[list[Part]]:
    scored = any(seat["score"] not in ("", "0") for seat in table["seats"])
    seats = [_seat(seat, scored, nearest=not n) for n, seat in enumerate(table["seats"])]
    face_up = all(seat["cards"] is not None for seat in table["seats"])
    split = (len(seats) + 1) // 2 + 1 if face_up else len(seats)
    top, bottom = seats[1:split], [seats[0], *reversed(seats[split:])]
    piles = [_pile(name, cards) for name, cards in _piles(table, spare).items()]
    if table["sequence"]:
        return [top, piles, bottom]
    min(bottom, top, key=_span).extend(piles)  # a lower picture, for a notebook's first screen
    return [top, bottom]


def _span(row: Sequence[Part]) -> int:
    return sum(part.width + GAP for part in row) - GAP


def _row(parts: Sequence[Part], width: int, y: int) -> str:
    space = (width - 2 * EDGE + 2 * GAP - sum(part.width for part in parts)) // (len(parts) + 1)
    x, markup = EDGE - GAP + space, ""
    for part in parts:
        markup += f'<g transform="translate({x} {y})">{part.svg}</g>'
        x += part.width + space
    return markup


def _captioned(caption: str, letters: int, cards: Part, ink: str = "") -> Part:
    width = max(cards.width, 14 * letters)
    fill = ink and f' fill="{ink}"'
    text = f'<text x="{width // 2}" y="-12"{fill}>{caption}</text>'
    if width == cards.width:
        return Part(width, text + cards.svg)
    return Part(
        width, f'{text}<g transform="translate({(width - cards.width) // 2})">{cards.svg}</g>'
    )


def _seat(seat: Seat, scored: bool, *, nearest: bool) -> Part:
    name = f"{seat['name']} (dealer)" if seat["dealer"] else seat["name"]
    score = seat["score"] if scored else ""
    caption = escape(name) + (score and f'<tspan dx="14" fill="{HAZE}">{score}</tspan>')
    hand = _hand(seat)
    if hand:
        cards = _fan(hand, APART if nearest and len(hand) <= SPREAD else CORNER)
    else:
        cards = _face_down(seat["count"])
    return _captioned(caption, len(name + score) + 1, cards, GOLD if seat["active"] else "")


def _face_down(count: int) -> Part:
    if not count:
        return Part(art.WIDTH, '<text x="50" y="79">Won</text>')
    back = f'<use href="#{art.BACK}" class="cm-ink" x="50" y="70"/>'
    badge = f'<circle cx="50" cy="70" r="26" fill="#101836"/><text x="50" y="79">{count}</text>'
    return Part(art.WIDTH, back + badge)


def _pile(name: str, cards: Sequence[Card]) -> Part:
    if name == "Needed":
        place = f'<rect width="100" height="140" rx="9" fill="none" stroke="{GOLD}" '
        place += 'stroke-width="3" stroke-dasharray="9 7"/>'
        label = f'<text x="50" y="84" font-size="40" fill="{GOLD}">{cards[0].label}\ufe0e</text>'
        return _captioned(name, len(name), Part(art.WIDTH, place + label), GOLD)
    drawn = _tiles(cards) if name == "Removed" else _fan(cards, CORNER)
    return _captioned(name, len(name), drawn, HAZE)


def _tiles(cards: Sequence[Card]) -> Part:
    """Small, and in two rows, so that nobody takes them for a hand."""
    across = (len(cards) + 1) // 2
    markup = ""
    for place, card in enumerate(cards):
        row, column = divmod(place, across)
        at = f'x="{22 + TILE * column}" y="{32 + 64 * row}"'
        markup += f'<use href="#tile-{card}" {at} class="cm-{card.suit}"/>'
    return Part(TILE * across, f'<g class="cm-ink">{markup}</g>')


def _fan(cards: Sequence[Card], step: int) -> Part:
    markup = ""
    for place, card in enumerate(cards):
        shows = step >= art.WIDTH or card is cards[-1]
        markup += _card(card, place * step) if shows else _corner(card, place * step)
    centred = f'<g class="cm-ink" transform="translate(50 70)">{markup}</g>'
    return Part(art.WIDTH + step * (len(cards) - 1), centred)


def _card(card: Card, x: int) -> str:
    return f'<use href="#{card}" x="{x}" class="cm-{card.suit}"/>'


def _corner(card: Card, x: int) -> str:
    if card is COMET:
        return f'<use href="#corner-{card}" x="{x}"/>'
    rank = f'<use href="#r{RANKS[card.rank - 1]}" x="{x - 37}" y="-61" class="cm-{card.suit}"/>'
    return f'<use href="#corner-{card.suit}" x="{x}"/>{rank}'
