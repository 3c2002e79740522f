"""Who will lead next, with and without the Comet. Sets of cards are integers: see `bits`."""

from dataclasses import dataclass

from comet.engine.seat import SeatView
from comet.engine.variants import Variant
from comet.strategy.bits import BIT, THE_COMET, as_bits, run_from


@dataclass(slots=True)
class Moment:
    """A turn at which the Comet could be played, as its holder sees it."""

    variant: Variant
    needed: int
    hand: int
    live: int  # the cards that any player may still hold
    played_last: bool
    fewest: int  # the smallest number of cards that another seat holds

    def lead_is_coming(self) -> bool:
        """Whether this seat leads next if nobody plays the Comet."""
        sequence = run_from(self.needed, self.live)
        # `own > sequence >> 1` is true exactly when `own` has the sequence's highest card.
        return sequence & self.hand > sequence >> 1 if sequence else self.played_last

    def comet_wins_lead(self) -> bool:
        if self.variant.comet_ends_sequence:
            return self.variant.comet_keeps_lead
        sequence = run_from(after_comet(self.variant, self.needed), self.live)
        return not sequence or sequence & self.hand > sequence >> 1


def moment_of(view: SeatView) -> Moment:
    assert view.needed is not None
    hand, live = (as_bits(cards) & ~THE_COMET for cards in (view.hand, view.live))
    last = view.played_last == view.seat
    return Moment(view.variant, BIT[view.needed], hand, live, last, view.fewest)


def after_comet(variant: Variant, needed: int) -> int:
    """The card that is needed once the Comet has stood for `needed`."""
    return needed << (2 if variant.ten_after_comet and needed << 1 == THE_COMET else 1)
