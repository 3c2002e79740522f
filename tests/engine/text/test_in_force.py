"""What a rule card says, sentence by sentence."""

import pytest

from comet.engine.cards import parse_cards
from comet.engine.match import Length
from comet.engine.text.in_force import rules_in_force
from comet.engine.variants import AMOUNTS, HOUSE_RULES, VARIANTS, find_variant

FIRST_DEAL = "Choose a dealer. {} The player on the dealer's left leads first."
WHOLE_PACK = "Deal all the cards, one at a time. Start on the dealer's left."
UNEVEN_DEAL = FIRST_DEAL.format(f"{WHOLE_PACK} The first players may get one more.")
SPARE_DEAL = FIRST_DEAL.format(
    "Deal equal shares, as if there were one more player. The rest are spare cards, which"
    " nobody sees until the hand is over."
)
SPARE_STOP = (
    "If the needed card was removed, is a spare card or was played before, everyone "
    "passes once. This is called a stop. The player who played last leads."
)
OWN_PACK = (
    "Remove the 8♦. Remove any other cards that you agree on, but never the 9♦. Show "
    "everyone the removed cards."
)
CHIPS_SCORE = "The other players each pay the winner 1 chip for each card left."
POINTS_SCORE = (
    "The winner gets 1 point, plus 1 for each card that the others have left, plus 2 more"
    " for each King left."
)

USUAL = {
    "chips": [
        "Remove the 8♣, 8♦, 8♥, 8♠ and 9♠. Show everyone the removed cards.",
        UNEVEN_DEAL,
        "You may lead any card.",
        "You may play the Comet in place of the needed card, even if you have that card. You "
        "get 2 chips from each of the others.",
        "You may lead the Comet.",
        "The Comet ends the sequence, and the player on your left leads.",
        CHIPS_SCORE,
    ],
    "points": [
        "Remove the 8♦. Then remove 8s or 7s, until everyone can get the same number of "
        "cards. Show everyone the removed cards.",
        FIRST_DEAL.format(WHOLE_PACK),
        "You must lead your lowest card. If two cards are equally low, you may choose.",
        "You may play the Comet in place of the needed card, but only if you do not have that"
        " card. You get 2 points.",
        "You may lead the Comet only if it is your last card. It never counts as your lowest card.",
        "The Comet counts as the card that it replaced, and it is still your turn.",
        "After the 7♦ and the Comet, there is a stop.",
        "If the Comet replaces a King, you lead next. You get nothing for the King.",
        "When you play a King, you get 1 point.",
        POINTS_SCORE,
        "If a player still has the Comet at the end, all the other players get 1 point.",
    ],
}

# Every line that a house rule puts on the card, in the card's order.
CHANGES = {
    ("chips", "strict-comet"): [
        "You may play the Comet in place of the needed card, but only if you do not have that"
        " card. You get 2 chips from each of the others."
    ],
    ("chips", "comet-keeps-lead"): ["The Comet ends the sequence, and you lead."],
    ("chips", "lowest-lead"): [
        "You must lead your lowest card. If two cards are equally low, you may choose.",
        "You may lead the Comet. It never counts as your lowest card.",
    ],
    ("points", "free-lead"): [
        "You may lead any card.",
        "You may lead the Comet only if it is your last card.",
    ],
    ("points", "ten-after-comet"): ["After the 7♦ and the Comet, the 10♦ is needed."],
    ("chips", "new-suit"): [
        "Lead any card that is not in the suit of the last lead. If you have only that suit, "
        "you may lead it again. The Comet has no suit."
    ],
    ("points", "new-suit"): [
        "Lead your lowest card that is not in the suit of the last lead. If you have only "
        "that suit, you may lead it again. The Comet has no suit. If two cards are equally "
        "low, you may choose."
    ],
    ("chips", "spare-hand"): [
        SPARE_DEAL,
        SPARE_STOP,
        f"{CHIPS_SCORE} Spare cards do not count.",
    ],
    ("points", "spare-hand"): [
        "Remove the 8♦. Show everyone the removed cards.",
        SPARE_DEAL,
        SPARE_STOP,
        f"{POINTS_SCORE} Spare cards do not count.",
    ],
    ("chips", "own-pack"): [OWN_PACK],
    ("points", "own-pack"): [OWN_PACK, UNEVEN_DEAL],
    ("chips", "comet-pays=5"): [
        "You may play the Comet in place of the needed card, even if you have that card. You "
        "get 5 chips from each of the others."
    ],
    ("points", "comet-pays=0"): [
        "You may play the Comet in place of the needed card, but only if you do not have that"
        " card. You get nothing."
    ],
    ("chips", "king-pays=1"): ["When you play a King, you get 1 chip from each of the others."],
    ("points", "king-pays=3"): ["When you play a King, you get 3 points."],
    ("chips", "comet-costs=4"): [
        "A player who still has the Comet at the end also pays the others 4 chips each."
    ],
    ("points", "comet-costs=4"): [
        "If a player still has the Comet at the end, all the other players get 4 points."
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
        ("king-pays=0", "When you play a King, you get 1 point."),
        (
            "comet-costs=0",
            "If a player still has the Comet at the end, all the other players get 1 point.",
        ),
    ],
)
def test_a_payment_of_nothing_is_left_off(house_rule, gone):
    assert card("points", house_rule) == [line for line in card("points") if line != gone]


def test_the_cards_that_a_table_chose_are_named():
    pack, *_ = card("points", "own-pack", removed=parse_cards("8D KS"))
    assert pack == "Remove the 8♦ and K♠. Show everyone the removed cards."


@pytest.mark.parametrize("name", VARIANTS)
def test_cards_and_passes_are_called_aloud(name):
    assert any("say its name aloud" in line and "say “Pass”" in line for line in card(name))


@pytest.mark.parametrize(
    ("name", "length", "opening"),
    [
        (
            "chips",
            Length(5, None),
            "We play a match of 5 hands. "
            "Your score is the chips that you won, minus those that you paid.",
        ),
        ("points", Length(1, None), "We play a match of 1 hand."),
        (
            "points",
            Length(None, 50),
            "We play until somebody has 50 points, and we finish that hand.",
        ),
    ],
)
def test_an_agreed_length_takes_the_place_of_the_usual_one(name, length, opening):
    match = f"{opening} The highest score wins. Players with the same score win together."
    assert card(name, length=length) == [*card(name)[:-1], match]
