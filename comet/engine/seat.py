"""What one seat knows about the hand that is being played."""

from dataclasses import dataclass

from comet.engine.cards import Card, Move
from comet.engine.events import Event, Stopped
from comet.engine.history import History
from comet.engine.variants import Variant


@dataclass(frozen=True, kw_only=True, slots=True)
class SeatView(History):
    """All that `seat` may know, and nothing else. Bots, hints and the coach work from this."""

    variant: Variant
    seat: int
    dealer: int
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    removed: tuple[Card, ...]
    unseen: tuple[Card, ...]  # the other seats' cards and the spare cards, in one list
    turn: int | None
    needed: Card | None
    barred_suit: str | None  # under new-suit, the suit that the next lead must avoid if it can
    legal_moves: tuple[Move, ...]  # empty unless it is this seat's turn
    scores: tuple[int, ...]
    winner: int | None
    events: tuple[Event, ...]

    @property
    def spare_size(self) -> int:
        return len(self.hand) + len(self.unseen) - sum(self.hand_sizes)

    @property
    def live(self) -> list[Card]:
        """The cards that a player may still hold. Cards known to be spare are left out."""
        if not self.variant.spare_hand:
            return [*self.hand, *self.unseen]
        missing = {event.needed for event in self.events if isinstance(event, Stopped)}
        return [*self.hand, *(card for card in self.unseen if card not in missing)]

    @property
    def played_last(self) -> int | None:
        """The seat that played the latest card."""
        play = self.last_play
        return play.seat if play else None

    @property
    def fewest(self) -> int:
        """The smallest number of cards that any other seat holds."""
        return min(size for seat, size in enumerate(self.hand_sizes) if seat != self.seat)

    def _repr_html_(self) -> str:
        from comet.views.picture import html_of

        return html_of(self)
