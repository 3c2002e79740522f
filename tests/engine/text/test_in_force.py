"""What a rule card says, sentence by sentence."""

import pytest

from comet.engine.cards import parse_cards
from comet.engine.match import Length
from comet.engine.text.in_force import rules_in_force
from comet.engine.variants import AMOUNTS, HOUSE_RULES, VARIANTS, find_variant

FIRST_DEAL = "Cut for the first deal. {} The player on the dealer's left leads first."
WHOLE_PACK = "Deal out the whole pack, one card at a time from the dealer's left."
UNEVEN_DEAL = FIRST_DEAL.format(f"{WHOLE_PACK} The first seats get any extra cards.")
SPARE_DEAL = FIRST_DEAL.format(
    "Deal equal hands, as if to one more player. That hand and any odd cards are the spare hand, "
    "which nobody sees until the hand is over."
)
SPARE_STOP = (
    "If the needed card is out of the pack, in the spare hand or played already, everyone passes "
    "once. That is a stop, and whoever played last leads."
)
OWN_PACK = (
    "Take out the 8♦ and any other cards that you agree on, but never the 9♦. "
    "Show everyone what is out."
)
CHIPS_SCORE = "Each other player pays whoever went out 1 chip for each card left."
POINTS_SCORE = (
    "Going out earns 1 point, plus 1 for each card in the other hands, plus 2 extra for each King "
    "among them."
)

USUAL = {
    "chips": [
        "Take out the 8♣, 8♦, 8♥, 8♠ and 9♠. Show everyone what is out.",
        UNEVEN_DEAL,
        "Lead any card.",
        "The Comet may replace the needed card, even if you hold that card. "
        "Playing it earns 2 chips from each other player.",
        "You may play the Comet at any lead of yours.",
        "The Comet ends the sequence, and the player on your left leads.",
        CHIPS_SCORE,
    ],
    "points": [
        "Take out the 8♦, then as many 8s or 7s as will make the hands equal. "
        "Show everyone what is out.",
        FIRST_DEAL.format(WHOLE_PACK),
        "Lead your lowest card. Between equal ranks, you choose.",
        "The Comet may replace the needed card, but only if you lack that card. "
        "Playing it earns 2 points.",
        "You may lead the Comet only as your last card. It never counts as your lowest.",
        "The Comet stands for the card that it replaced, and it is still your turn.",
        "The Comet fills a gap of one card. After the 7♦ and the Comet, nothing can follow.",
        "In place of a King, it ends the sequence and you lead. It earns nothing as a King.",
        "Playing a King earns 1 point.",
        POINTS_SCORE,
        "If someone is left holding the Comet, everyone else earns 1 point.",
    ],
}

# Every line that a house rule puts on the card, in the card's order.
CHANGES = {
    ("chips", "strict-comet"): [
        "The Comet may replace the needed card, but only if you lack that card. "
        "Playing it earns 2 chips from each other player."
    ],
    ("chips", "comet-keeps-lead"): ["The Comet ends the sequence, and you lead."],
    ("chips", "lowest-lead"): [
        "Lead your lowest card. Between equal ranks, you choose.",
        "You may play the Comet at any lead of yours. It never counts as your lowest.",
    ],
    ("points", "free-lead"): ["Lead any card.", "You may lead the Comet only as your last card."],
    ("points", "ten-after-comet"): [
        "The Comet fills a gap of one card. After the 7♦ and the Comet, the 10♦ is needed."
    ],
    ("chips", "new-suit"): [
        "Lead any card outside the suit of the previous lead, or in it if you have no other suit. "
        "The Comet has no suit."
    ],
    ("points", "new-suit"): [
        "Lead your lowest card outside the suit of the previous lead, or in it if you have no "
        "other suit. Between equal ranks, you choose. The Comet has no suit."
    ],
    ("chips", "spare-hand"): [
        SPARE_DEAL,
        SPARE_STOP,
        f"{CHIPS_SCORE} The spare hand counts for nothing.",
    ],
    ("points", "spare-hand"): [
        "Take out the 8♦. Show everyone what is out.",
        SPARE_DEAL,
        SPARE_STOP,
        f"{POINTS_SCORE} The spare hand counts for nothing.",
    ],
    ("chips", "own-pack"): [OWN_PACK],
    ("points", "own-pack"): [OWN_PACK, UNEVEN_DEAL],
    ("chips", "comet-pays=5"): [
        "The Comet may replace the needed card, even if you hold that card. "
        "Playing it earns 5 chips from each other player."
    ],
    ("points", "comet-pays=0"): [
        "The Comet may replace the needed card, but only if you lack that card. "
        "Playing it earns nothing."
    ],
    ("chips", "king-pays=1"): ["Playing a King earns 1 chip from each other player."],
    ("points", "king-pays=3"): ["Playing a King earns 3 points."],
    ("chips", "comet-costs=4"): [
        "Whoever is left holding the Comet also pays each other player 4 chips."
    ],
    ("points", "comet-costs=4"): [
        "If someone is left holding the Comet, everyone else earns 4 points."
    ],
}


def card(name, house_rules=(), **agreed):
    sections = rules_in_force(find_variant(name, house_rules), **agreed)
    return [rule.text for rules in sections.values() for rule in rules]


@pytest.mark.parametrize("name", VARIANTS)
def test_the_usual_card(name):
    assert [line for line in card(name) if line in USUAL[name]] == USUAL[name]


@pytest.mark.parametrize(("name", "house_rule"), CHANGES)
def test_a_house_rule_puts_just_its_own_lines_on_the_card(name, house_rule):
    new_lines = [line for line in card(name, house_rule) if line not in card(name)]
    assert new_lines == CHANGES[name, house_rule]


def test_every_house_rule_has_its_lines_stated_above():
    stated = {(name, rule.partition("=")[0]) for name, rule in CHANGES}
    for rule in [*HOUSE_RULES, *AMOUNTS]:
        only, _ = HOUSE_RULES.get(rule, (None, {}))
        assert {(name, rule) for name in ([only.name] if only else VARIANTS)} <= stated


@pytest.mark.parametrize(
    ("house_rule", "gone"),
    [
        ("king-pays=0", "Playing a King earns 1 point."),
        ("comet-costs=0", "If someone is left holding the Comet, everyone else earns 1 point."),
    ],
)
def test_a_payment_of_nothing_is_left_off(house_rule, gone):
    assert card("points", house_rule) == [line for line in card("points") if line != gone]


def test_the_cards_that_a_table_chose_are_named():
    pack, *_ = card("points", "own-pack", removed=parse_cards("8D KS"))
    assert pack == "Take out the 8♦ and K♠. Show everyone what is out."


@pytest.mark.parametrize("name", VARIANTS)
def test_cards_and_passes_are_called_aloud(name):
    assert (
        "Call each card aloud as you play it, such as “Four of hearts”. When you pass, say “Pass”."
    ) in card(name)


@pytest.mark.parametrize(
    ("name", "length", "opening"),
    [
        (
            "chips",
            Length(5, None),
            "We play a match of 5 hands. Your score is chips won less chips paid. Most chips",
        ),
        ("points", Length(1, None), "We play a match of 1 hand. Most points"),
        (
            "points",
            Length(None, 50),
            "We play a match to 50 points. Once someone gets there, finish that hand and stop. "
            "Most points",
        ),
    ],
)
def test_an_agreed_length_takes_the_place_of_the_usual_one(name, length, opening):
    match = f"{opening} wins, and players who finish level share the win."
    assert card(name, length=length) == [*card(name)[:-1], match]
