"""What one seat can work out for certain about a lead: the facts that reasons are made of."""

from dataclasses import dataclass

from comet.engine.cards import COMET, Card
from comet.engine.seat import SeatView
from comet.strategy.bits import BIT, THE_COMET, as_bits, as_cards, run_from, top
from comet.strategy.foresight import after_comet


@dataclass(frozen=True, slots=True)
class Outlook:
    """The sequence from `card` upwards, if the Comet stays out of it."""

    card: Card
    run: list[Card]  # the seat's own cards that go at once, `card` first
    own: list[Card]  # all of the seat's cards in the sequence
    theirs: int  # how many of the others' cards are in it
    last: Card
    left_behind: list[Card]  # the seat's lower cards, from which a sequence would reach `card`
    below: Card | None  # the card below, if someone still holds it
    lead_only: bool  # no sequence can reach `card`, even with the Comet's help
    goes_out: bool

    @property
    def leads_again(self) -> bool:
        return self.last in self.own


def live_cards(view: SeatView) -> int:
    return as_bits(view.hand + view.unseen) & ~THE_COMET


def outlook(view: SeatView, card: Card) -> Outlook:
    """For a card that someone holds, other than the Comet."""
    bit, hand, live = BIT[card], as_bits(view.hand) & ~THE_COMET, live_cards(view)
    sequence, run = run_from(bit, live), run_from(bit, hand)
    bottom = bit
    while bottom >> 1 & live:
        bottom >>= 1
    bridged = (
        not view.variant.comet_ends_sequence
        and COMET in view.hand + view.unseen
        and any(after_comet(view.variant, BIT[low] << 1) == bit for low in _below_king(live))
    )
    return Outlook(
        card=card,
        run=as_cards(run),
        own=as_cards(sequence & hand),
        theirs=(sequence & ~hand).bit_count(),
        last=as_cards(top(sequence))[0],
        left_behind=as_cards((bit - bottom) & hand),
        below=next(iter(as_cards(bit >> 1 & live)), None),
        lead_only=bottom == bit and not bridged,
        goes_out=run == hand,
    )


def _below_king(cards: int) -> list[Card]:
    return [card for card in as_cards(cards) if card.above]
