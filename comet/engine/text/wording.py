"""The rules that house rules can change, worded for exactly one variant."""

from collections.abc import Sequence

from comet.engine.cards import Card
from comet.engine.text.words import counted, listed
from comet.engine.variants import Variant


def wording(variant: Variant, removed: Sequence[Card] = ()) -> dict[str, str]:
    """By topic. A topic that does not arise in this variant is empty."""
    return _set_up(variant, removed) | _play(variant) | _comet(variant) | _scoring(variant)


def _set_up(variant: Variant, removed: Sequence[Card]) -> dict[str, str]:
    pack = f"Remove the {listed([card.label for card in removed or variant.always_removed])}."
    if variant.own_pack and not removed:
        pack += " Remove any other cards that you agree on, but never the 9♦."
    if variant.may_remove and not removed:
        pack += " Then remove 8s or 7s, until everyone can get the same number of cards."
    deal = "Deal all the cards, one at a time. Start on the dealer's left."
    if variant.spare_hand:
        deal = (
            "Deal equal shares, as if there were one more player. The rest are spare cards, which "
            "nobody sees until the hand is over."
        )
    elif not variant.may_remove:
        deal += " The first players may get one more."
    return {
        "the-pack": f"{pack} Show everyone the removed cards.",
        "the-deal": f"Choose a dealer. {deal} The player on the dealer's left leads first.",
    }


def _play(variant: Variant) -> dict[str, str]:
    lead = ["You must lead your lowest card." if variant.lead_lowest else "You may lead any card."]
    if variant.new_suit:
        what = "your lowest card" if variant.lead_lowest else "any card"
        lead = [
            f"Lead {what} that is not in the suit of the last lead.",
            "If you have only that suit, you may lead it again. The Comet has no suit.",
        ]
    if variant.lead_lowest:
        lead.append("If two cards are equally low, you may choose.")
    missing = ["was removed", *["is a spare card"] * variant.spare_hand, "was played before"]
    return {
        "leading": " ".join(lead),
        "stops": f"If the needed card {listed(missing, 'or')}, everyone passes once. This is "
        "called a stop. The player who played last leads.",
    }


def _comet(variant: Variant) -> dict[str, str]:
    when = "even if you have" if variant.comet_over_held else "but only if you do not have"
    lead = "You may lead the Comet only if it is your last card."
    if variant.comet_may_lead:
        lead = "You may lead the Comet."
    if variant.lead_lowest:
        lead += " It never counts as your lowest card."
    after = "The Comet counts as the card that it replaced, and it is still your turn."
    king = "If the Comet replaces a King, you lead next. You get nothing for the King."
    gap = "the 10♦ is needed" if variant.ten_after_comet else "there is a stop"
    gap = f"After the 7♦ and the Comet, {gap}."
    if variant.comet_ends_sequence:
        leader = "you lead" if variant.comet_keeps_lead else "the player on your left leads"
        after, king, gap = f"The Comet ends the sequence, and {leader}.", "", ""
    return {
        "playing-the-comet": f"You may play the Comet in place of the needed card, {when} that "
        f"card. You get {earnings(variant, variant.comet_bonus)}.",
        "leading-the-comet": lead,
        "after-the-comet": after,
        "bridging-a-gap": gap,
        "the-comet-as-a-king": king,
    }


def _scoring(variant: Variant) -> dict[str, str]:
    winner = f"The other players each pay the winner 1 {variant.unit} for each card left."
    if not variant.paid_by_players:
        winner = (
            f"The winner gets {counted(variant.out_bonus, variant.unit)}, plus 1 for each card "
            f"that the others have left, plus {variant.king_left_bonus} more for each King left."
        )
    sentences = amounts(variant)
    return {
        "the-point-for-a-king": sentences["king-pays"] if variant.king_bonus else "",
        "scoring": winner + " Spare cards do not count." * variant.spare_hand,
        "the-unplayed-comet": sentences["comet-costs"] if variant.comet_unplayed_bonus else "",
    }


def amounts(variant: Variant) -> dict[str, str]:
    """A sentence for each house rule that takes a number, whether or not it is on."""
    cost = counted(variant.comet_unplayed_bonus, variant.unit)
    kept = f"If a player still has the Comet at the end, all the other players get {cost}."
    if not variant.comet_unplayed_bonus:
        kept = "If a player still has the Comet at the end, it counts like any other card."
    elif variant.paid_by_players:
        kept = f"A player who still has the Comet at the end also pays the others {cost} each."
    return {
        "comet-pays": f"When you play the Comet, you get {earnings(variant, variant.comet_bonus)}.",
        "king-pays": f"When you play a King, you get {earnings(variant, variant.king_bonus)}.",
        "comet-costs": kept,
    }


def earnings(variant: Variant, amount: int) -> str:
    payers = " from each of the others" if variant.paid_by_players else ""
    return counted(amount, variant.unit) + payers if amount else "nothing"
