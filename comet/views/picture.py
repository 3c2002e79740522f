"""Still pictures for a notebook: of a game, a match, a seat's view, a simulation or a felt.

JupyterLab strips SVG and most styles from a notebook that it does not trust yet, but keeps an
<img> with a data address. Notebooks store these pictures, so the markup is terse.
"""

from collections import defaultdict
from collections.abc import Sequence
from html import escape
from itertools import count
from typing import Final, Literal, NamedTuple
from urllib.parse import quote

from comet.engine.cards import COMET, RANKS, Card, labels, parse_cards
from comet.engine.events import Played
from comet.engine.game import Game
from comet.engine.match import Match
from comet.engine.seat import SeatView
from comet.engine.text.words import counted, signed
from comet.json_type import Json
from comet.strategy.simulation import Simulation
from comet.views import chart
from comet.views.felt import fanned

CARD, STEP, GAP, EDGE = 40, 20, 14, 16  # a card's width, and how much of it shows in a fan
GOLD, RED = "#fd6", "#c12"

_PAPER: Final = f'width="{CARD}" height="56" rx="4" stroke="gray"'
_PIPS: Final = {  # each in the corner of a card, under the rank
    "C": "M10.7 30.3q0 3 2 4.2H7.3q2-1.2 2-4.2a3 3 0 1 1-1.7-3.9a3 3 0 1 1 4.8 0a3 3 0 1 1-1.7 3.9",
    "D": "M10 21l5.5 7-5.5 7-5.5-7",
    "H": "M10 35C-1 26 7 18 10 25c3-7 11 1 0 10",
    "S": "M10 21C-1 30 6 35 9.4 31q0 2-2 3.5h5.2q-2-1.5-2-3.5C14 35 21 30 10 21",
}


class Part(NamedTuple):
    width: int
    svg: str
    transform: str = ""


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


class Pile(NamedTuple):
    cards: str
    caption: str = ""
    look: Literal["run", "spread", "needed", "gap", "backs"] = "run"


def figure(*piles: Pile, alt: str = "") -> str:
    """A few piles of cards side by side, as an <img>."""
    body, x = "", EDGE
    for pile in piles:
        cards = parse_cards(pile.cards)
        body += f'<g transform="translate({x} 8)">{_fan(cards, 0)}</g>'
        x += _width(cards) + GAP
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {x} 72" width="{x}">'
        f'<defs><rect id="p" {_PAPER} fill="#fff"/>{"".join(_SHAPES.values())}</defs>{body}</svg>'
    )
    return image(svg, alt or " ".join(labels(parse_cards(pile.cards)) for pile in piles))


def image(svg: str, alt: str) -> str:
    address = quote(svg.replace("'", "&#39;").replace('"', "'"), safe=" '/:;,=<>()")
    return f'<img alt="{escape(alt)}" src="data:image/svg+xml,{address}">'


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
            "cards": [{"card": c} for c in fanned(hands[seat])] if seat in hands else None,
            "dealer": seat == view.dealer,
            "active": seat in (view.turn, view.winner),
        }
        for seat, size in enumerate(view.hand_sizes)
    ]
    plays = [event for event in view.events if isinstance(event, Played)]
    lead = max((i for i, play in enumerate(plays) if play.needed is None), default=0)
    return {
        "seats": seats[view.seat :] + seats[: view.seat],
        "sequence": [play.card for play in plays[lead:]],
        "needed": view.needed,
        "removed": view.removed,
    }


def table(felt: Json, spare: Sequence[Card] = ()) -> str:
    """The first seat is at the bottom left, and the others follow clockwise."""
    scored = any(seat["score"] not in ("", "0") for seat in felt["seats"])
    seats = [_seat(seat, scored) for seat in felt["seats"]]
    face_up = all(seat["cards"] is not None for seat in felt["seats"])
    split = (len(seats) + 1) // 2 + 1 if face_up else len(seats)
    middle = {key: felt[key] for key in ("sequence", "needed", "removed")} | {"spare": spare}
    piles = {key: parse_cards(cards) for key, cards in middle.items() if cards}
    top, bottom = seats[1:split], [seats[0], *reversed(seats[split:])]
    between = [_pile(*pile) for pile in piles.items()]
    if "sequence" in piles:
        rows = {36: top, 106: between, 190: bottom}  # by the top of their cards
    else:  # a lower picture, which fits on a notebook's first screen
        min(bottom, top, key=_span).extend(between)
        rows = {36: top, 126: bottom}
    width, height = max(300, *(_span(row) + 2 * EDGE for row in rows.values())), max(rows) + 74
    body = ""
    for y, row in rows.items():
        space = (width - 2 * EDGE + 2 * GAP - sum(part.width for part in row)) // (len(row) + 1)
        x = EDGE - GAP + space
        for part in row:
            body += f'<g transform="translate({x} {y}){part.transform}">{part.svg}</g>'
            x += part.width + space
    shapes = "".join(shape for name, shape in _SHAPES.items() if f'href="#{name}"' in body)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        'style="font:700 16px Arial,sans-serif;text-anchor:middle">'
        f'<defs><rect id="p" {_PAPER} fill="#fff"/>{shapes}</defs>'
        f'<rect x="3" y="3" width="{width - 6}" height="{height - 6}" rx="26" fill="#154" '
        f'stroke="#532" stroke-width="6"/>{body}</svg>'
    )
    return image(svg, _describe(felt["seats"], piles))


def _span(row: Sequence[Part]) -> int:
    return sum(part.width + GAP for part in row) - GAP


def _seat(seat: Json, scored: bool) -> Part:
    name = seat["name"] + " (dealer)" * seat["dealer"]
    score = seat["score"] if scored else ""
    cards = parse_cards(card["card"] for card in seat["cards"] or ())
    width = max(_width(cards), 7 * len(name) + 10 * len(score)) + 12
    middle, left = width // 2, (width - _width(cards)) // 2
    ring = f'<rect y="-24" width="{width}" height="86" rx="9" fill="#043" stroke="{GOLD}"/>'
    plate = escape(name) + (score and f'<tspan dx="7" fill="{GOLD}">{score}</tspan>')
    svg = ring * seat["active"] + _fan(cards, left)
    svg += f'<text x="{middle}" y="-7" font-size="13" fill="#fff">{plate}</text>'
    if not cards:
        back = f'<rect x="{left}" {_PAPER} fill="#923"/>' * bool(seat["count"])
        svg += f'{back}<text x="{middle}" y="34" fill="#fff">{seat["count"] or "Out"}</text>'
    return Part(width, svg)


def _pile(pile: str, cards: Sequence[Card]) -> Part:
    """The sequence is at full size. The others are smaller, under a caption."""
    if pile == "sequence":
        return Part(_width(cards), _fan(cards, 0))
    width, colour = max(_width(cards), 80), GOLD if pile == "needed" else "#cde"
    caption = f'<text x="{width // 2}" y="-7" fill="{colour}">{pile.title()}</text>'
    fan = _fan(cards, (width - _width(cards)) // 2)
    return Part(width * 7 // 10, caption + fan, "matrix(.7 0 0 .7 0 14)")


def _width(cards: Sequence[Card]) -> int:
    return CARD + STEP * max(len(cards) - 1, 0)


def _fan(cards: Sequence[Card], left: int) -> str:
    """The faces, and then one text for each colour, which places each letter of its ranks."""
    svg = ""
    letters: dict[str, list[tuple[str, int]]] = defaultdict(list)
    for x, card in zip(count(left, STEP), cards):
        svg += f'<use href="#{card if card is COMET else card.suit}" x="{x}"/>'
        rank = RANKS[card.rank - 1]
        ink = GOLD if card is COMET else RED if card.suit in "DH" else ""
        letters[ink] += zip(rank, [x + 6, x + 14] if rank == "10" else [x + 10], strict=True)
    for ink, placed in letters.items():
        places, fill = " ".join(str(x) for _, x in placed), ink and f' fill="{ink}"'
        svg += f'<text x="{places}" y="17"{fill}>{"".join(letter for letter, _ in placed)}</text>'
    return svg


def _face(suit: str) -> str:
    """A card without its rank: the small pip, and the same again larger."""
    ink = f' fill="{RED}"' * (suit in "DH")
    return (
        f'<g id="{suit}"{ink}><use href="#p"/><path id="{suit.lower()}" '
        f'd="{_PIPS[suit]}"/><use href="#{suit.lower()}" transform="scale(1.3)" x="12" y="5"/></g>'
    )


_SHAPES: Final = {suit: _face(suit) for suit in _PIPS} | {
    COMET: f'<g id="{COMET}" fill="{GOLD}"><rect {_PAPER} fill="#225"/>'
    f'<path d="{_PIPS["D"]}M14 43 37 6 19 47"/><circle cx="15" cy="47" r="5"/></g>'
}


def _describe(seats: Sequence[Json], piles: dict[str, list[Card]]) -> str:
    parts = []
    for seat in seats:
        held = labels(parse_cards(card["card"] for card in seat["cards"] or ()))
        parts.append(f"{seat['name']}: {held or counted(seat['count'], 'card')}.")
    return " ".join(parts + [f"{name.title()}: {labels(cards)}." for name, cards in piles.items()])
