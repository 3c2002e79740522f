"""Says in a player's words why the game does not allow a move."""

from typing import Literal

from comet.engine.cards import ACE, COMET, SUITS, Card, Move
from comet.engine.seat import SeatView
from comet.engine.text.rulebook import rule_for
from comet.errors import IllegalMove

Objection = Literal[
    "over",
    "not-held",
    "pass-on-lead",
    "pass-holding",
    "comet-led",
    "comet-holding",
    "same-suit",
    "not-lowest",
    "not-needed",
]

# Each objection: the topic of the rule behind it, and the sentence.
_WORDS: dict[Objection, tuple[str, str]] = {
    "over": ("going-out", "The hand is over, so there are no more moves."),
    "not-held": ("sequences", "You do not have the {card}, so you cannot play it."),
    "pass-on-lead": ("leading", "You must lead a card now, so you cannot pass."),
    "pass-holding": ("forced-play", "You have the {needed}, so you cannot pass."),
    "comet-led": ("leading-the-comet", "You may lead the Comet only if it is your last card."),
    "comet-holding": (
        "playing-the-comet",
        "You have the {needed}, so you must play the {needed}. You cannot play the Comet now.",
    ),
    "same-suit": ("new-suit", "The last lead was in {suit}, so you must lead another suit."),
    "not-lowest": (
        "leading",
        "You must lead your lowest card{in_a_new_suit}, so lead the {lowest}.",
    ),
    "not-needed": ("sequences", "The {needed} is needed, not the {card}."),
}


def refusal(objection: Objection, move: Move, view: SeatView) -> IllegalMove:
    topic, sentence = _WORDS[objection]
    needed, suit = view.needed, SUITS.get(view.barred_suit or "")
    lowest = [card for card in view.legal_moves if isinstance(card, Card) and card is not COMET]
    changes_suit = suit and lowest and lowest[0].suit != view.barred_suit
    message = sentence.format(
        suit=suit,
        in_a_new_suit=" in a new suit" if changes_suit else "",
        card=move.label if isinstance(move, Card) else move,
        needed=needed and needed.label,
        lowest=" or the ".join(card.label for card in lowest),
    )
    if objection == "not-lowest" and lowest[0].rank == ACE:
        message += " The Ace is the lowest card."
    if objection == "not-needed" and isinstance(move, Card) and needed:
        if move.suit != needed.suit:
            message += " All the cards of a sequence have the same suit."
        elif move.rank == ACE:
            topic, message = "card-order", f"{message} The Ace is the lowest card."
        else:
            message += " A sequence goes up one card at a time."
    return IllegalMove(message, rule_for(view.variant, topic).id)
