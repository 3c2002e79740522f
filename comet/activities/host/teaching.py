"""What to say, and which cards to show, to teach friends tonight's rules in two minutes."""

from typing import NamedTuple

from comet.engine.cards import COMET, Card
from comet.engine.text.words import counted, listed
from comet.engine.variants import Variant
from comet.records.terms import Terms


class Step(NamedTuple):
    show: str  # what the teacher does
    cards: tuple[Card, ...]
    say: str


def script(terms: Terms) -> list[Step]:
    """The example goes up to the 8♦, which is removed under any rules."""
    variant = terms.variant
    sequence = (Card("5D"), Card("6D"), Card("7D"))
    then = "Keep the removed cards apart. Then shuffle and deal."
    if {*sequence} & {*terms.removed}:
        then = "Check the removed cards again, and keep them apart. Then shuffle and deal."
    return [
        Step("Start with the goal.", (), _goal(variant)),
        Step(
            f"Lay out the {listed([card.label for card in sequence])}.",
            sequence,
            _sequences(variant),
        ),
        Step("Show the removed cards.", terms.removed, _stops(variant)),
        Step("Hold up a King.", (Card("KS"),), _kings(variant)),
        Step(f"Hold up the {COMET.label}.", (COMET,), _comet(variant)),
        Step(
            f"Put back the cards that you showed. {then}",
            (),
            "Sort your cards by suit. We will play the first hand face up.",
        ),
    ]


def _goal(variant: Variant) -> str:
    prize = "we each pay you a chip for every card that we still hold"
    if not variant.paid_by_players:
        bonus = counted(variant.out_bonus, variant.unit)
        prize = f"you score {bonus}, plus one for every card that we still hold"
    return f"This is Comet. Be the first to play all your cards. Then {prize}."


def _sequences(variant: Variant) -> str:
    lead = "You may lead any card, like this five."
    if variant.lead_lowest:
        lead = "You must lead your lowest card, like this five. Aces are low."
    words = ["Playing first is called leading.", lead]
    words.append(
        "Now the six of diamonds is needed, then the seven: always the same suit, always one "
        "higher. On your turn, if you have the needed card, you must play it. Say its name "
        "aloud, and go on playing while you can. If you do not have it, say pass. Passing is free."
    )
    if variant.new_suit:
        words.append("Each new lead must be in a different suit from the last lead, if you can.")
    return " ".join(words)


def _stops(variant: Variant) -> str:
    gone = "has been played already"
    if variant.spare_hand:
        gone += ", or is one of the spare cards, which nobody sees"
    return (
        "We removed the eight of diamonds, so we all pass. That is a stop. If you played "
        f"the last card, you lead. We also stop when the needed card {gone}."
    )


def _kings(variant: Variant) -> str:
    words = ["A King is the highest card. If you play one, you lead at once."]
    if not variant.lead_lowest:
        words.append("Aces are low, so you can play an Ace only when you lead.")
    if variant.king_bonus:
        words.append(f"{_earning(variant, variant.king_bonus)} Keep the King in front of you.")
    if variant.king_left_bonus:
        worth = 1 + variant.king_left_bonus
        words.append(f"If you never play your King, the winner scores {worth}.")
    return " ".join(words)


def _comet(variant: Variant) -> str:
    when = "even if you have" if variant.comet_over_held else "but only if you do not have"
    lead = (
        "You may also lead the Comet."
        if variant.comet_may_lead
        else "You may lead the Comet only if you have no other card."
    )
    words = [
        f"This is the Comet. On your turn, it can replace the needed card, {when} that card.",
        lead,
    ]
    words.append(_earning(variant, variant.comet_bonus))
    if variant.comet_ends_sequence:
        leader = "you lead" if variant.comet_keeps_lead else "the player on your left leads"
        words.append(f"The Comet ends the sequence, and {leader}.")
    else:
        words.append("The sequence goes on from the card that the Comet replaced.")
    if variant.ten_after_comet:
        words.append("If the Comet replaces the eight of diamonds, the ten comes next.")
    if cost := variant.comet_unplayed_bonus:
        fate = "you pay each of us" if variant.paid_by_players else "everyone else scores"
        words.append(f"If you never play the Comet, {fate} {counted(cost, variant.unit)}.")
    return " ".join(words)


def _earning(variant: Variant, amount: int) -> str:
    if not amount:
        return "You get nothing for playing it."
    if variant.paid_by_players:
        return f"When you play it, we each pay you {counted(amount, variant.unit)}."
    return f"You score {counted(amount, variant.unit)} for it."
