"""Still pictures for a notebook: of a game, a match, a seat's view, a simulation or a felt.

JupyterLab strips SVG and most styles from a notebook that it does not trust yet, but keeps an
<img> with a data address. Notebooks store these pictures, so the markup is terse.
"""

from collections.abc import Sequence
from html import escape
from typing import Final, NamedTuple
from urllib.parse import quote

from comet.engine.cards import COMET, RANKS, Card, labels, parse_cards
from comet.engine.events import Played
from comet.engine.game import Game
from comet.engine.match import Match
from comet.engine.seat import SeatView
from comet.engine.words import counted, signed
from comet.json_type import Json
from comet.strategy.simulation import Simulation
from comet.views import chart

CARD, STEP, GAP, EDGE = 40, 20, 14, 16  # a card's width, and how much of it shows in a fan
SEAT_HEIGHT, MIDDLE_HEIGHT = 86, 66
GOLD: Final = "#ffd166"

_PIPS: Final = {  # each fills a box of 20 by 20 around the origin
    "C": "M1 3.6Q1 8 4 10h-8Q-1 8-1 3.6A4.7 4.7 0 1 1-3.7-2.4A4.7 4.7 0 1 1 3.7-2.4"
    "A4.7 4.7 0 1 1 1 3.6",
    "D": "M0-10 8 0 0 10-8 0",
    "H": "M0 10C-17-3-5-15 0-5C5-15 17-3 0 10",
    "S": "M0-10C-17 3-6 10-1 4Q-1 8-4 10h8Q1 8 1 4C6 10 17 3 0-10",
}


class Part(NamedTuple):
    width: int
    svg: str


def html_of(thing: Game | Match | SeatView | Simulation) -> str:
    if isinstance(thing, Simulation):
        return _simulation(thing)
    if isinstance(thing, SeatView):
        return table(_felt(thing, {thing.seat: thing.hand}, thing.scores))
    game = thing.game if isinstance(thing, Match) else thing
    scores = thing.totals if isinstance(thing, Match) else game.scores
    picture = table(_felt(game.view(0), dict(enumerate(game.hands)), scores), game.spare)
    if isinstance(thing, Game):
        return picture
    return f"<p>Hand {len(thing.games)}, with the totals of the match.</p>{picture}"


def image(svg: str, alt: str) -> str:
    """The class tells the site's theme that the picture suits light and dark alike."""
    address = quote(svg.replace("'", "&#39;").replace('"', "'"), safe=" '/:;,=<>()")
    return f'<img class="dark-light" alt="{escape(alt)}" src="data:image/svg+xml,{address}">'


def _simulation(result: Simulation) -> str:
    bars = [
        chart.Bar(name, *margin, repr(margin).replace("-", "−"))
        for name, margin in zip(result.bots, result.margins, strict=True)
    ]
    caption = f"<p>{escape(result.title)}. Margin in {result.variant.unit}s:</p>"
    if result.deals == 1:  # one deal has no interval to draw
        return f"{caption}<p>{escape(chart.describe(bars))}</p>"
    return caption + image(chart.svg(bars), chart.describe(bars))


def _felt(view: SeatView, hands: dict[int, Sequence[Card]], scores: Sequence[int]) -> Json:
    """What `table` needs of a felt block, from the view's own seat round to the left."""
    seats = [
        {
            "name": f"Seat {seat}",
            "score": signed(scores[seat]),
            "count": size,
            "cards": [{"card": c} for c in _fanned(hands[seat])] if seat in hands else None,
            "dealer": seat == view.dealer,
            "active": seat in (view.turn, view.winner),
        }
        for seat, size in enumerate(view.hand_sizes)
    ]
    plays = [event for event in view.events if isinstance(event, Played)]
    lead = max((i for i, play in enumerate(plays) if play.needed is None), default=0)
    at_a_lead = view.turn is not None and view.needed is None
    return {
        "seats": seats[view.seat :] + seats[: view.seat],
        "sequence": [] if at_a_lead else [play.card for play in plays[lead:]],
        "needed": view.needed,
        "removed": view.removed,
    }


def _fanned(cards: Sequence[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: ("CDSH".index(card.suit), card.rank))


def table(felt: Json, spare: Sequence[Card] = ()) -> str:
    """The first seat is at the bottom left, and the others follow clockwise."""
    scored = any(seat["score"] not in ("", "0") for seat in felt["seats"])
    seats = [_seat(seat, scored) for seat in felt["seats"]]
    face_up = all(seat["cards"] is not None for seat in felt["seats"])
    split = (len(seats) + 1) // 2 + 1 if face_up else len(seats)
    middle = {key: felt[key] for key in ("sequence", "needed", "removed")} | {"spare": spare}
    piles = {key: parse_cards(cards) for key, cards in middle.items() if cards}
    rows = [
        seats[1:split],
        [_pile(*pile) for pile in piles.items()],
        [seats[0], *reversed(seats[split:])],
    ]
    width = max(300, *(sum(part.width + GAP for part in row) - GAP + 2 * EDGE for row in rows))
    tops = [12, 12 + SEAT_HEIGHT + 4, 12 + SEAT_HEIGHT + MIDDLE_HEIGHT + 2]
    height = tops[-1] + SEAT_HEIGHT + 12
    body = ""
    for row, y in zip(rows, tops, strict=True):
        space = (width - 2 * EDGE + 2 * GAP - sum(part.width for part in row)) // (len(row) + 1)
        x = EDGE - GAP + space
        for part in row:
            body += f'<g transform="translate({x} {y})">{part.svg}</g>'
            x += part.width + space
    shapes = "".join(shape for name, shape in _SHAPES.items() if f'href="#{name}"' in body)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" style="font:700 16px Arial,sans-serif" text-anchor="middle">'
        f'<defs><rect id="p" width="{CARD}" height="56" rx="4" stroke="#777"/>{shapes}</defs>'
        f'<rect x="3" y="3" width="{width - 6}" height="{height - 6}" rx="26" fill="#14594a" '
        f'stroke="#5b3a21" stroke-width="6"/>{body}</svg>'
    )
    return image(svg, _describe(felt["seats"], piles))


def _seat(seat: Json, scored: bool) -> Part:
    if seat["cards"] is None:
        held = Part(
            CARD,
            '<use href="#p" fill="#9c2233"/>'
            f'<text x="{CARD // 2}" y="34" fill="#fff">{seat["count"]}</text>',
        )
    else:
        held = _fan([card["card"] for card in seat["cards"]]) if seat["cards"] else _OUT
    name = seat["name"] + " (dealer)" * seat["dealer"]
    score = seat["score"] if scored else ""
    plate = escape(name) + (score and f'<tspan dx="7" fill="{GOLD}">{score}</tspan>')
    width = max(held.width, 7 * len(name) + 10 * len(score)) + 12
    ring = f'<rect width="{width}" height="{SEAT_HEIGHT}" rx="9" fill="#0003" stroke="{GOLD}"/>'
    return Part(
        width,
        ring * seat["active"]
        + f'<text x="{width // 2}" y="17" font-size="13" fill="#fff">{plate}</text>'
        + f'<g transform="translate({(width - held.width) // 2} 24)">{held.svg}</g>',
    )


def _pile(pile: str, cards: Sequence[Card]) -> Part:
    """The sequence is at full size. The others are smaller, under a caption."""
    fan, colour = _fan(cards), GOLD if pile == "needed" else "#cde"
    if pile == "sequence":
        return fan
    shrunk = fan.width * 7 // 10
    width = max(shrunk, 56)
    return Part(
        width,
        f'<text x="{width // 2}" y="11" font-size="11" fill="{colour}">{pile.title()}</text>'
        f'<g transform="translate({(width - shrunk) // 2} 17)scale(.7)">{fan.svg}</g>',
    )


def _fan(cards: Sequence[str]) -> Part:
    svg = ""
    for place, card in enumerate(parse_cards(cards)):
        x, rank = place * STEP, RANKS[card.rank - 1]
        ink = GOLD if card is COMET else "#c12" if card.suit in "DH" else ""
        looks = f' fill="{ink}"' * bool(ink) + ' letter-spacing="-1"' * (rank == "10")
        svg += f'<use href="#{card if card is COMET else card.suit}" x="{x}"/>'
        svg += f'<text x="{x + 10}" y="17"{looks}>{rank}</text>'
    return Part(CARD + STEP * (len(cards) - 1), svg)


def _face(name: str, suit: str, paper: str, ink: str, ornament: str = "") -> str:
    """A card without its rank."""
    large = ornament or f'<use href="#{name}p" transform="translate(29 43)scale(.8)"/>'
    return (
        f'<path id="{name}p" d="{_PIPS[suit]}"/><g id="{name}" fill="{ink}">'
        f'<use href="#p" fill="{paper}"/>'
        f'<use href="#{name}p" transform="translate(10 28)scale(.65)"/>{large}</g>'
    )


_OUT: Final = Part(CARD, f'<text x="{CARD // 2}" y="34" fill="{GOLD}">Out</text>')
_TAIL: Final = '<path d="M11 44 36 7 19 50" opacity=".6"/><circle cx="15" cy="47" r="5"/>'
_SHAPES: Final = {
    **{suit: _face(suit, suit, "#fff", "#c12" if suit in "DH" else "#000") for suit in _PIPS},
    COMET: _face(COMET, "D", "#1b1f52", GOLD, _TAIL),
}


def _describe(seats: Sequence[Json], piles: dict[str, list[Card]]) -> str:
    parts = []
    for seat in seats:
        held = labels(parse_cards(card["card"] for card in seat["cards"] or ()))
        parts.append(f"{seat['name']}: {held or counted(seat['count'], 'card')}.")
    return " ".join(parts + [f"{name.title()}: {labels(cards)}." for name, cards in piles.items()])
