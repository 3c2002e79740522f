"""One seat's knowledge of a hand."""

from dataclasses import dataclass

from comet.engine.cards import Card, Move
from comet.engine.events import Event, Played
from comet.engine.variants import Variant


@dataclass(frozen=True, kw_only=True, slots=True)
class SeatView:
    """All that `seat` may know, and nothing else. Bots, hints and the coach work from this."""

    variant: Variant
    seat: int
    dealer: int
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    removed: tuple[Card, ...]
    unseen: tuple[Card, ...]  # the cards in the other hands, taken together
    turn: int | None
    needed: Card | None
    legal_moves: tuple[Move, ...]  # empty unless it is this seat's turn
    scores: tuple[int, ...]
    winner: int | None
    events: tuple[Event, ...]

    @property
    def played_last(self) -> int | None:
        """The seat that played the latest card."""
        return next((e.seat for e in reversed(self.events) if isinstance(e, Played)), None)

    @property
    def fewest(self) -> int:
        """How many cards the shortest of the other hands has."""
        return min(size for seat, size in enumerate(self.hand_sizes) if seat != self.seat)
