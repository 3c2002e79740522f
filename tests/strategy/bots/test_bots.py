import os
import subprocess
import sys
from itertools import islice

import pytest

import comet
from comet.engine.variants import find_variant
from comet.strategy.bots import LEVELS, bot
from comet.strategy.coach.review import judge
from comet.strategy.solver import margins
from tests.benchmarks.house_rules import strength
from tests.strategy.positions import choices, view_after
from tests.support import ROOT, RULE_SETS, SOLVABLE, redeal


def test_the_beginner_leads_its_lowest_card_but_not_the_comet():
    assert bot("beginner").choose(view_after("chips", ["KC 3S 5D", "2H"])) == "3S"
    assert bot("beginner").choose(view_after("chips", ["KC 9D 10S", "2H"])) == "10S"


@pytest.mark.parametrize("variant", ["chips", "points"])
def test_the_beginner_plays_the_comet_when_it_would_first_pass(variant):
    hands = ["2H 3H 9D KS", "4H QC"]
    assert bot("beginner").choose(view_after(variant, hands, "2H")) == "3H"
    assert bot("beginner").choose(view_after(variant, hands, "2H 3H")) == "9D"


@pytest.mark.parametrize(
    ("variant", "hands", "moves", "move"),
    [
        ("chips", ["4H 5H 6H", "3H 7H"], "", "4H"),
        ("chips", ["AC 3C 4C 5C 6C QH KS", "2C 7C JH KH QS"], "", "AC"),
        ("chips", ["AC KS", "2C QS"], "", "KS"),
        ("chips", ["AC AH", "2C 3C 2H"], "", "AH"),
        ("chips", ["2H 9D KS", "3H QC JC"], "2H", "9D"),
        ("chips", ["7H 9D KS", "3H QC JC"], "7H", "pass"),
        ("points", ["QH 9D KS", "KH QC JC"], "QH", "9D"),
        ("points", ["2H 9D KS", "3H QC JC"], "2H", "9D"),
        ("points", ["2H 9D KS", "3H 4H JC"], "2H", "pass"),
        ("points", ["2H 9D KS", "3H 4H", "JC"], "2H", "9D"),
    ],
)
def test_steady_follows_its_rules_of_thumb(variant, hands, moves, move):
    assert bot("steady").choose(view_after(variant, hands, moves)) == move


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("variant", "rules"), RULE_SETS)
def test_advice_is_legal_and_explained_to_the_end_of_a_hand(level, variant, rules):
    game = comet.deal(variant, 6, seed=len(rules), house_rules=rules)
    while game.turn is not None:
        move, reason = bot(level if game.turn == 0 else "steady").advise(game.view(game.turn))
        assert reason.startswith(("Lead the ", "Play the ", "Pass"))
        assert reason.count(".") in (2, 3)
        game.play(move)


@pytest.mark.parametrize(("variant", "players"), [("chips", 3), ("chips", 7), ("points", 4)])
def test_redealing_hidden_cards_changes_no_move_hint_or_verdict(variant, players):
    for game in islice(choices(comet.deal(variant, players, 3), 3), 1, 3):
        twin = redeal(game, game.turn, seed=1)
        assert twin.hands != game.hands
        view, other = game.view(game.turn), twin.view(game.turn)
        for level in LEVELS:
            advice = bot(level, 5).advise(view)
            assert bot(level, 5).choose(other) == advice.move
        assert bot("expert", 5).advise(other) == advice
        assert judge(view, view.legal_moves[-1]) == judge(other, view.legal_moves[-1])


def test_a_bot_answers_the_same_whatever_it_was_asked_before():
    views = [game.view(game.turn) for game in choices(comet.deal("chips", 6, 2), 2)][:4]
    expert = bot("expert", 9)
    assert [*map(expert.choose, views)] == [*map(expert.choose, reversed(views))][::-1]


def test_the_expert_does_not_depend_on_the_hash_seed():
    script = (
        "import comet; from comet.strategy import bots, simulation;"
        "print(simulation.play(comet.deal('chips', 5, 1), [bots.bot('expert').choose] * 5).moves)"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second


@pytest.mark.parametrize(("variant", "rules"), SOLVABLE)
def test_the_expert_plays_two_player_endings_perfectly(variant, rules):
    games = (comet.deal(variant, 2, seed, house_rules=rules) for seed in range(3))
    endings = [g for game in games for g in choices(game, 1) if sum(map(len, g.hands)) <= 22]
    assert endings
    for game in endings:
        exact = margins(game)
        assert exact[bot("expert").choose(game.view(game.turn))] == max(exact.values())


def test_the_expert_sees_a_sure_way_out_of_a_short_position():
    assert bot("expert").choose(view_after("chips", ["2H KS", "3H", "4C 5C"])) == "KS"


def test_names_are_read_in_any_letter_case():
    assert bot(" Expert ", 3) == bot("expert", 3)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda game: bot("wizard"), "not a bot"),
        (lambda game: bot(None), "not a bot"),
        (lambda game: bot("expert", "7"), "seed"),
        (lambda game: bot("steady").choose(game), "view"),
        (lambda game: bot("steady").choose(game.view(1)), "turn of seat 0"),
        (lambda game: bot("steady").advise(game.after(["2H"]).view(1)), "over"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(comet.CometError, match=cause):
        call(comet.Game("chips", ["2H", "3H"]))


@pytest.mark.slow
@pytest.mark.parametrize(("variant", "rules"), RULE_SETS)
def test_steady_beats_random_play(variant, rules):
    table = find_variant(variant, rules)
    margin = strength(table, players=2, hands=500 if table.lead_lowest else 60)
    assert margin.mean > margin.error
