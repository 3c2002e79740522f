"""Rules of thumb: the whole of the simpler bots, and the policies that the studies compare.

Cards are bits. A habit is told its own `hand` and the `live` cards, those that someone still
holds, both without the Comet. It is never told who holds the others.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from comet.engine.cards import COMET, PACK, PASS, Card, Move
from comet.engine.seat import SeatView
from comet.engine.variants import Variant
from comet.strategy.bits import BIT, CARD, KINGS, THE_COMET, as_bits, lowest
from comet.strategy.foresight import comet_wins_lead, leads_next
from comet.strategy.sampling import played_last

LONG_HAND, SHORT_HAND = 7, 3  # cards, not counting the Comet

# (the cards that may be led, hand, live) -> the card to lead
LeadHabit = Callable[[int, int, int], int]
# (variant, needed, hand, live, whether this seat played last, the fewest cards that another
# seat holds) -> whether to play the Comet in place of a needed card that this seat lacks
CometHabit = Callable[[Variant, int, int, int, bool, int], bool]


@dataclass(frozen=True, slots=True)
class Habits:
    lead: LeadHabit
    comet: CometHabit
    tracks: bool = True  # if not, it takes every card that was not removed to be live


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
        if not card >> 1 & live:  # only a lead can shed it
            worth += 100
        if own > sequence >> 1:  # it ends with our card
            worth += lead_back
        if worth > best_worth:
            best, best_worth = card, worth
    return best


def comet_at_once(
    variant: Variant, needed: int, hand: int, live: int, played_last: bool, fewest: int
) -> bool:
    return True


def comet_steadily(
    variant: Variant, needed: int, hand: int, live: int, played_last: bool, fewest: int
) -> bool:
    worth_stranding = live if variant.comet_ends_sequence else live & KINGS
    if not hand or needed & worth_stranding:
        return True
    if leads_next(needed, hand, live, played_last):
        return False
    short = hand.bit_count() <= SHORT_HAND
    return fewest == 1 or (short and comet_wins_lead(variant, needed, hand, live))


BEGINNER: Final = Habits(lead_lowest, comet_at_once)
STEADY: Final = Habits(lead_steadily, comet_steadily)


def by_habit(view: SeatView, habits: Habits) -> Move:
    """The move that these habits make, where the seat has a choice."""
    hand = as_bits(view.hand) & ~THE_COMET
    live = as_bits(view.hand + view.unseen if habits.tracks else PACK) & ~THE_COMET
    live &= ~as_bits(view.removed)
    if view.needed is None:
        options = as_bits(move for move in view.legal_moves if isinstance(move, Card)) & hand
        return CARD[habits.lead(options, hand, live)]
    if view.needed in view.hand:
        return view.needed
    fewest = min(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
    last = played_last(view) == view.seat
    return COMET if habits.comet(view.variant, BIT[view.needed], hand, live, last, fewest) else PASS
