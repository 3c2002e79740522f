from itertools import permutations

import pytest

import comet
from comet.strategy.coach.outlook import Outlook
from comet.strategy.coach.reasons import explain, why_better
from tests.strategy.positions import choices, view_after
from tests.support import RULE_SETS


@pytest.mark.parametrize(
    ("variant", "hands", "moves", "move", "words"),
    [
        (
            "chips",
            ["4H 5H 6H KS", "3H 7H"],
            "",
            "4H",
            "Lead the 4♥. You can then play your 5♥ and 6♥.",
        ),
        ("chips", ["4H 5H", "3H"], "", "4H", "you win the hand"),
        ("chips", ["4H KS", "5H"], "4H", "pass", "You do not have the 5♥"),
        ("chips", ["7H KS", "5H"], "7H", "pass", "The 8♥ was removed"),
        ("chips", ["4H KS", "6H"], "4H", "pass", "The 5♥ has been played"),
        ("chips", ["4H 5H KS", "6H"], "4H", "5H", "you cannot pass"),
        ("points", ["4H KS", "6H"], "", "4H", "must lead your lowest"),
        ("points", ["9D", "6H"], "", "9D", "last card"),
        ("points", ["4H 6H 9D", "5H KS"], "4H", "9D", "then play your 6♥"),
        ("points", ["QH KS 9D", "KH"], "QH", "9D", "left with the K♥"),
        (
            "points",
            ["4C 6C 9D 4H 5H", "5C"],
            "",
            "4C",
            "lead again, unless another player wins first",
        ),
        (
            "points",
            ["AH AS", "9D 2H 5H 7H 3S 4S 5S 7S"],
            "",
            "AH",
            "sequence, unless somebody plays the Comet",
        ),
        ("chips", ["4C 6C", "5C KS"], "", "4C", "with your 6♣, so you win the hand."),
    ],
)
def test_explanations(variant, hands, moves, move, words):
    assert words in explain(view_after(variant, hands, moves), move)


@pytest.mark.parametrize(
    ("hands", "moves", "better", "worse", "words"),
    [
        (["4H 5H KS", "6H"], "", "4H", "5H", "you skip your 4♥"),
        (["2H 5H", "3H 4H"], "", "5H", "2H", "the other player will play 2 cards"),
        (["AH 5S", "2H 4S"], "", "AH", "5S", "play the A♥ only when you lead"),
        (["KH 5S", "6S"], "", "KH", "5S", "you lead again"),
        (["KH 5S 9D", "6S"], "", "KH", "9D", "your left leads next"),
        (["7H 5S 9D", "6S"], "7H", "pass", "9D", "would give that lead away"),
        (["7H 5S 9D", "6S"], "7H", "9D", "pass", "not get another chance"),
        (["2H 2S", "3H 3S"], "", "2H", "2S", "No simple rule"),
    ],
)
def test_comparisons(hands, moves, better, worse, words):
    assert words in why_better(view_after("chips", hands, moves), better, worse)


def test_no_reason_says_that_the_comet_loses_the_lead_when_a_house_rule_keeps_it():
    rule, hands = {"house_rules": "comet-keeps-lead"}, ["7H 5S 9D", "6S 2C 4C 6C"]
    at_lead, at_stop = (view_after("chips", hands, moves, **rule) for moves in ("", "7H"))
    assert "your left" not in why_better(at_lead, "7H", "9D")
    assert explain(at_lead, "9D").endswith("and you lead next.")
    assert explain(at_stop, "pass").endswith("You will get the next lead without the Comet.")


def test_a_card_that_the_comet_can_bridge_to_is_not_said_to_need_a_lead():
    hands = ["5H 5S", "3H 9D"]
    assert Outlook(view_after("chips", hands), comet.Card("5H")).lead_only
    assert not Outlook(view_after("points", hands), comet.Card("5H")).lead_only
    assert Outlook(view_after("points", hands), comet.Card("5S")).lead_only


@pytest.mark.parametrize(("variant", "rules"), RULE_SETS)
def test_any_two_legal_moves_get_at_most_three_sentences(variant, rules):
    for seed in range(7):
        for game in choices(comet.deal(variant, 2 + seed, seed, house_rules=rules), seed):
            view = game.view(game.turn)
            texts = [why_better(view, *pair) for pair in permutations(view.legal_moves[-5:], 2)]
            for text in texts + [explain(view, move) for move in view.legal_moves]:
                assert text[0].isupper() and text.endswith(".") and text.count(".") <= 3


def test_moves_must_be_legal_and_different():
    view = view_after("chips", ["4H 5H", "6H"])
    with pytest.raises(comet.CometError, match="6♥ is not allowed"):
        why_better(view, "4H", "6H")
    with pytest.raises(comet.CometError, match="different"):
        why_better(view, "4H", "4♥")
