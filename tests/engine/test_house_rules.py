import json
import re

import pytest

import comet
from comet.activities.lessons.script import follow
from comet.engine.dealing import hand_sizes, spare_size
from comet.engine.scoring import Tally, settle, totals
from comet.engine.text.in_force import cited, house_rules_in, rules_in_force
from comet.engine.variants import CHIPS, POINTS, find_variant
from tests.support import RULE_SETS, cases, load, play_randomly


def position(variant, rules, hands, script="", **options):
    return follow(comet.Game(variant, hands, house_rules=rules, **options), script).game


@pytest.mark.parametrize(
    ("variant", "rules", "hands", "script", "leads"),
    [
        ("chips", "new-suit", ["KH 2H 5S 9D", "3C"], "KH", "5S 9D"),
        ("chips", "new-suit", ["KH 2H 9D", "3C"], "KH", "2H 9D"),  # the Comet is no other suit
        ("chips", "new-suit", ["KD 2D 5S 9D", "3C"], "KD", "5S 9D"),  # nor is it a diamond
        ("chips", "new-suit", ["QH 2C", "KH 2H 5S"], "QH KH", "5S"),  # whoever leads now
        ("chips", "new-suit", ["KH 9D 2C", "2H 2D 5S"], "KH 9D", "2D 2H 5S"),  # led, it frees
        ("chips", "new-suit", ["QH 9D 2C", "2H 5S"], "QH 9D", "5S"),  # played, it does not
        ("points", "new-suit", ["2H 4H 9D JS JC KS", "3C"], "2H stop", "JC JS"),
        ("points", "new-suit", ["2H 4H 6H 9D", "3C"], "2H stop", "4H"),
        ("chips", "lowest-lead", ["10H 10S KS 9D", "3C"], "", "9D 10H 10S"),
        ("chips", "lowest-lead", ["2H KS 9D", "3C"], "", "2H 9D"),
    ],
)
def test_what_may_be_led(variant, rules, hands, script, leads):
    assert position(variant, rules, hands, script).legal_moves() == leads.split()


@pytest.mark.parametrize(
    ("variant", "rules", "script", "card", "rule", "words"),
    [
        ("chips", "new-suit", "2H stop", "4H", "new-suit", "was in hearts, so you must lead an"),
        ("points", "new-suit", "2H stop", "KS", "leading-in-points", "new suit, so lead the J♠"),
        ("chips", "lowest-lead", "", "4H", "lowest-lead", "You must lead your lowest"),
    ],
)
def test_a_refusal_cites_the_house_rule(variant, rules, script, card, rule, words):
    refusal = position(variant, rules, ["2H 4H JS KS", "3C"], script).refusal(card)
    assert refusal.rule == rule and words in str(refusal)


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize(("variant", "pack"), [(CHIPS, 47), (POINTS, 51)])
def test_a_spare_hand_is_dealt_as_if_to_one_more_player(variant, pack, players):
    variant, each = find_variant(variant, "spare-hand"), pack // (players + 1)
    assert hand_sizes(variant, players) == [each] * players
    assert spare_size(variant, players) == pack - each * players
    view = comet.deal(variant, players, seed=1).view(0)
    assert (len(view.unseen), view.spare_size) == (pack - each, pack - each * players)


def test_a_spare_card_stops_a_sequence_and_counts_for_nothing():
    game = position("points", "spare-hand", ["2H 5C", "4H QS"], "2H stop", spare="3H 9D KS")
    assert (game.events[-1].cause, game.turn) == ("spare", 0)
    assert "3H" in game.view(1).unseen and "3H" not in game.view(1).live
    game.play("5C")
    assert game.scores == [3, 0]


def test_a_match_keeps_its_own_pack_and_deals_a_new_spare_hand():
    match = comet.Match("points", 3, 1, removed="8D KS", house_rules="own-pack, spare-hand")
    first = play_randomly(match.game, seed=0)
    second = match.next_hand()
    assert second.removed == ("8D", "KS") and len(second.spare) == 14
    assert second.spare != first.spare
    assert [game.spare for game in comet.loads(comet.dumps(match)).games] == [
        first.spare,
        second.spare,
    ]


def test_with_an_own_pack_the_seats_from_the_dealers_left_get_the_extra_cards():
    assert hand_sizes(find_variant("points", "own-pack"), 4, dealer=1) == [13, 12, 13, 13]


def test_only_a_spare_hand_adds_to_a_record():
    for case in cases("house-rules"):
        written = json.loads(comet.dumps(load(case["record"])))
        assert written == case["record"] | {"house_rules": sorted(case["record"]["house_rules"])}


def test_the_scorepad_sums_agree_with_the_amounts():
    tally = Tally(
        winner=0,
        cards_left=[0, 2, 1],
        kings_left=[0, 1, 0],
        kings_played=[0, 0, 2],
        comet_kept_by=1,
    )
    rules = "king-pays=3, comet-costs=4"
    assert totals(settle(find_variant("chips", rules), tally), 3) == [1, -16, 15]
    assert totals(settle(find_variant("points", rules), tally), 3) == [10, 0, 10]


def test_spelling_order_and_repeats_change_nothing():
    usual = find_variant("points", ["comet-pays=5", "own-pack", "spare-hand"])
    assert find_variant("Points", "Spare Hand; own_pack, COMET PAYS = 05, comet-pays=5") == usual
    assert find_variant(usual, ["comet-pays=5"]) == usual


@pytest.mark.parametrize(("name", "rules"), RULE_SETS, ids=str)
def test_the_rules_in_force_contradict_no_house_rule(name, rules):
    variant = find_variant(name, rules)
    in_force = [rule for part in rules_in_force(variant).values() for rule in part]
    text = " ".join(rule.text for rule in in_force + house_rules_in(variant))
    if rules:
        assert [cited(variant, rule.id).text for rule in in_force] == [r.text for r in in_force]
    assert set(re.findall(r"(?:You|the Comet, you) get (\d+)", text)) == {str(variant.comet_bonus)}
    assert set(re.findall(r"a King, you get (\d+)", text)) == {str(variant.king_bonus)} - {"0"}
    assert ("Deal all the cards" in text) != variant.spare_hand
    assert ("You may lead any card." in text) != (variant.lead_lowest or variant.new_suit)
    assert len(house_rules_in(variant)) == len(rules)


def test_a_house_rules_title_has_its_amount():
    (rule,) = house_rules_in(find_variant("chips", "comet-pays=5"))
    assert (rule.id, rule.title) == ("comet-pays", "Comet pays 5")
    assert rule.text == "When you play the Comet, you get 5 chips from each of the others."


def test_the_largest_amount_and_the_most_cards_removed_are_allowed():
    assert find_variant("chips", "comet-pays=20").comet_bonus == 20
    twelve = "8D AC2C3C4C5C6C7C8C9CTCJC"
    assert len(find_variant("chips", "own-pack").removed(4, twelve)) == 12


def test_chips_has_no_rule_on_what_the_comet_stands_for():
    ids = [rule.id for rule in rules_in_force(CHIPS)["The Comet"]]
    assert ids == [
        "the-comet",
        "playing-the-comet-in-chips",
        "leading-the-comet-in-chips",
        "after-the-comet-in-chips",
    ]


def test_a_comet_that_costs_nothing_is_a_card_like_any_other():
    (rule,) = house_rules_in(find_variant("points", "comet-costs=0"))
    assert rule.text == "If a player still has the Comet at the end, it counts like any other card."
