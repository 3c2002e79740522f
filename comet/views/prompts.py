"""What to ask of a reader whose turn it is."""

from comet.engine.cards import COMET, SUITS
from comet.engine.seat import SeatView


def lead_prompt(view: SeatView) -> str:
    """It asks for no card that the rules would then refuse."""
    what = "your lowest card" if view.variant.lead_lowest else "any card"
    suits = {card.suit for card in view.hand if card is not COMET}
    if view.barred_suit in suits and len(suits) > 1:
        what += f" that is not in {SUITS[view.barred_suit]}"
    if COMET in view.hand and suits and not view.variant.comet_may_lead:
        return f"Lead {what}. You cannot lead the Comet yet."
    return f"Lead {what}."
