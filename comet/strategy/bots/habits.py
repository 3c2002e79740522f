"""Simple rules for choosing a move. The beginner and steady bots, and the studies, use them.

Sets of cards are integers: see `bits`. A habit gets its own `hand` and the `live` cards, which are
all the cards that a player may still hold. Neither includes the Comet. A habit is never told who
holds another card.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from comet.engine.cards import COMET, PASS, Card, Move
from comet.engine.seat import SeatView
from comet.engine.variants import Variant
from comet.strategy.bits import CARD, KINGS, THE_COMET, as_bits, lowest
from comet.strategy.moments import Moment, moment_of

LONG_HAND, SHORT_HAND = 7, 3  # cards, not counting the Comet
HIGH_STAKE = 15  # a loss from an unplayed Comet that is too large to risk


@dataclass(frozen=True, slots=True)
class Habits:
    lead: Callable[[int, int, int], int]  # (the cards that may be led, hand, live) -> one of them
    comet: Callable[[Moment], bool]  # whether to play it in place of a card that this seat lacks


def lead_lowest(options: int, hand: int, live: int) -> int:
    cards = lowest(options)
    return cards & -cards


def lead_steadily(options: int, hand: int, live: int) -> int:
    best, best_worth = 0, -100
    lead_back = 50 if hand.bit_count() >= LONG_HAND else 200
    while options:
        card = options & -options
        sequence = live & ~(live + card)  # `run_from`, without the cost of a call
        options &= ~sequence
        own = sequence & hand
        worth = -(sequence ^ own).bit_count()
        if not card >> 1 & live:  # nobody holds the card below, so this one must be led
            worth += 100
        if own > sequence >> 1:  # it ends with our card
            worth += lead_back
        if worth > best_worth:
            best, best_worth = card, worth
    return best


def comet_steadily(now: Moment) -> bool:
    variant = now.variant
    # In Chips, it pays to leave another player with any card. Otherwise it pays only for a King.
    any_card = variant.comet_ends_sequence and not variant.lead_lowest
    if not now.hand or now.needed & now.live & (now.live if any_card else KINGS):
        return True
    if now.fewest <= 2 and _waiting_is_risky(variant):
        return True
    if now.lead_is_coming():
        return False
    return now.fewest == 1 or (now.hand.bit_count() <= SHORT_HAND and now.comet_wins_lead())


def _waiting_is_risky(variant: Variant) -> bool:
    """This can be true only under house rules."""
    if variant.comet_ends_sequence and variant.lead_lowest:
        return True
    return variant.comet_bonus + variant.comet_unplayed_bonus >= HIGH_STAKE


BEGINNER: Final = Habits(lead_lowest, lambda now: True)
STEADY: Final = Habits(lead_steadily, comet_steadily)


def by_habit(view: SeatView, habits: Habits) -> Move:
    """The move that these habits make, where the seat has a choice."""
    if view.needed is None:
        hand, live = (as_bits(cards) & ~THE_COMET for cards in (view.hand, view.live))
        options = as_bits(move for move in view.legal_moves if isinstance(move, Card)) & hand
        return CARD[habits.lead(options, hand, live)]
    if view.needed in view.hand:
        return view.needed
    return COMET if habits.comet(moment_of(view)) else PASS
