"""Where a sequence is heading, with and without the Comet. Cards are bits, as in `habits`."""

from comet.engine.variants import Variant
from comet.strategy.bits import THE_COMET, run_from, top


def leads_next(needed: int, hand: int, live: int, played_last: bool) -> bool:
    """Whether the sequence, left to itself, ends with this seat's card."""
    return bool(top(run_from(needed, live)) & hand) if needed & live else played_last


def comet_wins_lead(variant: Variant, needed: int, hand: int, live: int) -> bool:
    if variant.comet_ends_sequence:
        return variant.comet_keeps_lead
    return leads_next(after_comet(variant, needed), hand, live, True)


def after_comet(variant: Variant, needed: int) -> int:
    """The card that is needed once the Comet has stood for `needed`."""
    return needed << (2 if variant.ten_after_comet and needed << 1 == THE_COMET else 1)
