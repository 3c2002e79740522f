"""What to say, and which cards to show, to teach a table its own rules in two minutes."""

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
    """The example climbs to the 8♦, which is out under any rules."""
    variant = terms.variant
    run = (Card("5D"), Card("6D"), Card("7D"))
    kept_out = "Leave the removed cards out, then shuffle and deal."
    if {*run} & {*terms.removed}:
        kept_out = "Check the removed cards again, leave them out, then shuffle and deal."
    return [
        Step("Start with the goal.", (), _goal(variant)),
        Step(f"Lay out the {listed([card.label for card in run])}.", run, _sequences(variant)),
        Step("Show the removed cards.", terms.removed, _stops(variant)),
        Step("Hold up a King.", (Card("KS"),), _kings(variant)),
        Step(f"Hold up the {COMET.label}.", (COMET,), _comet(variant)),
        Step(
            f"Put back the cards that you showed. {kept_out}",
            (),
            "Sort your cards by suit, and we will play the first hand face up.",
        ),
    ]


def _goal(variant: Variant) -> str:
    prize = "we each pay you a chip for every card that we still hold"
    if not variant.paid_by_players:
        out = counted(variant.out_bonus, variant.unit)
        prize = f"you score {out}, and one more for every card that we still hold"
    return f"This is Comet. Be first to get rid of your cards. When you do, {prize}."


def _sequences(variant: Variant) -> str:
    words = ["One of us leads any card, say this five."]
    if variant.lead_lowest:
        words = ["One of us leads their lowest card, say this five. Aces are low."]
    words.append(
        "Now the six of diamonds is needed, then the seven: always the same suit, always one "
        "higher. On your turn, if you have the needed card, you must play it. Name it aloud, and "
        "keep going while you can. If you lack it, say pass. Passing is free."
    )
    if variant.new_suit:
        words.append("Each new lead must be in another suit than the last, if you have one.")
    return " ".join(words)


def _stops(variant: Variant) -> str:
    gone = "has been played already"
    if variant.spare_hand:
        gone += ", or lies in the spare hand, which nobody sees"
    return (
        "The eight of diamonds is out of the pack, so we all pass. That is a stop, and whoever "
        f"played last leads. We also stop when the needed card {gone}."
    )


def _kings(variant: Variant) -> str:
    words = ["A King is the top. Play one, and you lead at once."]
    if not variant.lead_lowest:
        words.append("Aces are low, so you get rid of one only by leading it.")
    if variant.king_bonus:
        words.append(f"{_earning(variant, variant.king_bonus)} Keep it in front of you.")
    if variant.king_left_bonus:
        worth = 1 + variant.king_left_bonus
        words.append(f"Get caught with one, and it is worth {worth} to whoever went out.")
    return " ".join(words)


def _comet(variant: Variant) -> str:
    when = "even if you hold that card" if variant.comet_over_held else "but only if you lack it"
    lead = "You may lead it too." if variant.comet_may_lead else "Lead it only as your last card."
    words = [f"This is the Comet. On your turn it can replace the needed card, {when}.", lead]
    words.append(_earning(variant, variant.comet_bonus))
    if variant.comet_ends_sequence:
        leader = "you lead" if variant.comet_keeps_lead else "the player on your left leads"
        words.append(f"It ends the sequence, and {leader}.")
    else:
        words.append("The sequence goes on from the card that it stands for.")
    if variant.ten_after_comet:
        words.append("When it stands for the eight of diamonds, the ten comes next.")
    if cost := variant.comet_unplayed_bonus:
        fate = "you pay each of us" if variant.paid_by_players else "everyone else scores"
        words.append(f"Get caught with it, and {fate} {counted(cost, variant.unit)}.")
    return " ".join(words)


def _earning(variant: Variant, amount: int) -> str:
    if not amount:
        return "It earns nothing."
    if variant.paid_by_players:
        return f"We each pay you {counted(amount, variant.unit)} on the spot."
    return f"It scores {counted(amount, variant.unit)}."
