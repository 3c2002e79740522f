"""What one seat can predict about a sequence. The coach's reasons are built from these facts."""

from comet.engine.cards import COMET, PACK, Card
from comet.engine.seat import SeatView
from comet.strategy.bits import BIT
from comet.strategy.moments import after_comet

BELOW = {card.above: card for card in PACK if card.above}


class Outlook:
    """The sequence from `card` upwards, if nobody plays the Comet or wins first."""

    def __init__(self, view: SeatView, card: Card) -> None:
        live = set(view.live) - {COMET}
        self.card = card
        self.needs = [card]  # up to a King, or to the first card that is gone
        while self.needs[-1] in live and (above := self.needs[-1].above):
            self.needs.append(above)
        self.own = [each for each in self.needs if each in live and each in view.hand]
        self.theirs = [each for each in self.needs if each in live and each in view.unseen]
        self.last = self.needs[len(self.own + self.theirs) - 1]
        self.leads_again = self.last in self.own
        # The cards at its start that this seat holds in a row.
        self.run = [own for own, needed in zip(self.own, self.needs, strict=False) if own is needed]

        lower = [card]  # with the cards below it from which a sequence would reach it
        while BELOW.get(lower[0]) in live:
            lower.insert(0, BELOW[lower[0]])
        self.left_behind = [each for each in lower[:-1] if each in view.hand]
        self.below = lower[-2] if len(lower) > 1 else None
        # In Points, the Comet can replace a missing card, and the card above then follows it.
        bridges = not view.variant.comet_ends_sequence and COMET in view.hand + view.unseen
        bridged = {after_comet(view.variant, BIT[low.above]) for low in live if low.above}
        self.lead_only = not self.below and not (bridges and BIT[card] in bridged)
