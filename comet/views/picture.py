"""Still pictures for a notebook: of a game, a match, a seat's view, a simulation or a felt.

JupyterLab strips SVG and most styles from a notebook that it does not trust yet, but keeps an
<img> with a data address.
"""

from collections.abc import Sequence
from html import escape
from typing import cast
from urllib.parse import quote

from comet.engine.cards import Card
from comet.engine.game import Game
from comet.engine.match import Match
from comet.engine.seat import SeatView
from comet.json_type import Json
from comet.strategy.simulation import Simulation
from comet.views import chart, table_svg
from comet.views.felt import Felt, felt


def html_of(thing: Game | Match | SeatView | Simulation) -> str:
    if isinstance(thing, Simulation):
        return _simulation(thing)
    if isinstance(thing, SeatView):
        return _seat(thing)
    if isinstance(thing, Game):
        return _game(thing, thing.scores)
    caption = f"<p>Hand {len(thing.games)}, with the totals of the match.</p>"
    return caption + _game(thing.game, thing.totals)


def table(block: Json, spare: Sequence[Card] = ()) -> str:
    """A felt block, as an <img>."""
    drawn = cast(Felt, block)
    return image(table_svg.svg(drawn, spare), table_svg.describe(drawn, spare))


def image(svg: str, alt: str) -> str:
    address = quote(svg.replace("'", "&#39;").replace('"', "'"), safe=" '/:;,=<>(){}")
    return f'<img alt="{escape(alt)}" src="data:image/svg+xml,{address}">'


def _game(game: Game, scores: Sequence[int]) -> str:
    view = game.view(0)
    return table(felt(view, _numbered(view), hands=game.hands, scores=scores), game.spare)


def _seat(view: SeatView) -> str:
    """From the view's own seat, round to the left."""
    block = felt(view, _numbered(view))
    seats = block["seats"]
    return table(block | {"seats": seats[view.seat :] + seats[: view.seat]})


def _numbered(view: SeatView) -> list[str]:
    return [f"Seat {seat}" for seat in range(len(view.hand_sizes))]


def _simulation(result: Simulation) -> str:
    bars = [
        chart.Bar(name, *margin, repr(margin).replace("-", "−"))
        for name, margin in zip(result.bots, result.margins, strict=True)
    ]
    caption = f"<p>{escape(result.title)}. Margin in {result.variant.unit}s:</p>"
    if result.deals == 1:  # one deal has no interval to draw
        return f"{caption}<p>{escape(chart.describe(bars))}</p>"
    return caption + image(chart.svg(bars), chart.describe(bars))
