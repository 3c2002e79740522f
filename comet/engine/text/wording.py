"""The rules that house rules can change, worded for exactly one variant."""

from collections.abc import Sequence

from comet.engine.cards import Card
from comet.engine.text.words import counted, listed
from comet.engine.variants import Variant


def wording(variant: Variant, removed: Sequence[Card] = ()) -> dict[str, str]:
    """By topic. A topic that does not arise in this variant is empty."""
    return _set_up(variant, removed) | _play(variant) | _comet(variant) | _scoring(variant)


def _set_up(variant: Variant, removed: Sequence[Card]) -> dict[str, str]:
    pack = f"the {listed([card.label for card in removed or variant.always_removed])}"
    if variant.own_pack and not removed:
        pack += " and any other cards that you agree on, but never the 9♦"
    if variant.may_remove and not removed:
        pack += ", then as many 8s or 7s as will make the hands equal"
    deal = "Deal out the whole pack, one card at a time from the dealer's left."
    if variant.spare_hand:
        deal = (
            "Deal equal hands, as if to one more player. That hand and any odd cards are the spare "
            "hand, which nobody sees until the hand is over."
        )
    elif not variant.may_remove:
        deal += " The first seats get any extra cards."
    return {
        "the-pack": f"Take out {pack}. Show everyone what is out.",
        "the-deal": f"Cut for the first deal. {deal} The player on the dealer's left leads first.",
    }


def _play(variant: Variant) -> dict[str, str]:
    lead = "Lead your lowest card" if variant.lead_lowest else "Lead any card"
    if variant.new_suit:
        lead += " outside the suit of the previous lead, or in it if you have no other suit"
    lead += ". Between equal ranks, you choose." if variant.lead_lowest else "."
    if variant.new_suit:
        lead += " The Comet has no suit."
    gone = ["out of the pack", *["in the spare hand"] * variant.spare_hand, "played already"]
    return {
        "leading": lead,
        "stops": f"If the needed card is {listed(gone, 'or')}, everyone passes once. That is a "
        "stop, and whoever played last leads.",
    }


def _comet(variant: Variant) -> dict[str, str]:
    when = "even if you hold" if variant.comet_over_held else "but only if you lack"
    lead = "You may lead the Comet only as your last card."
    if variant.comet_may_lead:
        lead = "You may play the Comet at any lead of yours."
    if variant.lead_lowest:
        lead += " It never counts as your lowest."
    after = "The Comet stands for the card that it replaced, and it is still your turn."
    king = "In place of a King, it ends the sequence and you lead. It earns nothing as a King."
    gap = "the 10♦ is needed" if variant.ten_after_comet else "nothing can follow"
    gap = f"The Comet fills a gap of one card. After the 7♦ and the Comet, {gap}."
    if variant.comet_ends_sequence:
        leader = "you lead" if variant.comet_keeps_lead else "the player on your left leads"
        after, king, gap = f"The Comet ends the sequence, and {leader}.", "", ""
    return {
        "playing-the-comet": f"The Comet may replace the needed card, {when} that card. "
        f"Playing it earns {earnings(variant, variant.comet_bonus)}.",
        "leading-the-comet": lead,
        "after-the-comet": after,
        "bridging-a-gap": gap,
        "the-comet-as-a-king": king,
    }


def _scoring(variant: Variant) -> dict[str, str]:
    out = f"Each other player pays whoever went out 1 {variant.unit} for each card left."
    if not variant.paid_by_players:
        out = (
            f"Going out earns {counted(variant.out_bonus, variant.unit)}, plus 1 for each card in "
            f"the other hands, plus {variant.king_left_bonus} extra for each King among them."
        )
    said = amounts(variant)
    return {
        "the-point-for-a-king": said["king-pays"] if variant.king_bonus else "",
        "scoring": out + " The spare hand counts for nothing." * variant.spare_hand,
        "the-unplayed-comet": said["comet-costs"] if variant.comet_unplayed_bonus else "",
    }


def amounts(variant: Variant) -> dict[str, str]:
    """A sentence for each house rule that takes a number, whether or not it is on."""
    cost = counted(variant.comet_unplayed_bonus, variant.unit)
    caught = f"If someone is left holding the Comet, everyone else earns {cost}."
    if not variant.comet_unplayed_bonus:
        caught = "A Comet left in someone's hand counts like any other card."
    elif variant.paid_by_players:
        caught = f"Whoever is left holding the Comet also pays each other player {cost}."
    return {
        "comet-pays": f"Playing the Comet earns {earnings(variant, variant.comet_bonus)}.",
        "king-pays": f"Playing a King earns {earnings(variant, variant.king_bonus)}.",
        "comet-costs": caught,
    }


def earnings(variant: Variant, amount: int) -> str:
    payers = " from each other player" if variant.paid_by_players else ""
    return counted(amount, variant.unit) + payers if amount else "nothing"
