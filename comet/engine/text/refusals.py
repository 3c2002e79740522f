"""Puts the game's objection to a move into a player's words."""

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
    "not-held": ("sequences", "You do not hold the {card}, so you cannot play it."),
    "pass-on-lead": ("leading", "It is your lead, so you cannot pass: start a new sequence."),
    "pass-holding": ("forced-play", "You hold the {needed}, so you cannot pass."),
    "comet-led": ("leading-the-comet", "{here} you lead the Comet only as your last card."),
    "comet-holding": (
        "playing-the-comet",
        "You hold the {needed}, so you must play it. The Comet replaces only a card that you lack.",
    ),
    "same-suit": ("new-suit", "The previous lead was in {suit}, so you must lead another suit."),
    "not-lowest": (
        "leading",
        "{here} you lead your lowest card{outside}: the {lowest}, not the {card}.",
    ),
    "not-needed": ("sequences", "The {needed} is needed, not the {card}."),
}


def refusal(objection: Objection, move: Move, view: SeatView) -> IllegalMove:
    topic, sentence = _WORDS[objection]
    variant, needed, suit = view.variant, view.needed, SUITS.get(view.barred_suit or "")
    lowest = [card for card in view.legal_moves if isinstance(card, Card) and card is not COMET]
    agreed = rule_for(variant, topic).basis == "house rule"
    message = sentence.format(
        here="At this table" if agreed else f"In {variant.title}",
        suit=suit,
        outside=f" outside {suit}"
        if suit and lowest and lowest[0].suit != view.barred_suit
        else "",
        card=move.label if isinstance(move, Card) else move,
        needed=needed and needed.label,
        lowest=" or the ".join(card.label for card in lowest),
    )
    if objection == "not-lowest" and lowest[0].rank == ACE:
        message += " Aces are low."
    if objection == "not-needed" and isinstance(move, Card) and needed:
        if move.suit != needed.suit:
            message += " A sequence stays in one suit."
        elif move.rank == ACE:
            topic, message = "card-order", f"{message} Aces are low."
        else:
            message += " A sequence goes up one rank at a time."
    return IllegalMove(message, rule_for(variant, topic).id)
