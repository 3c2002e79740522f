import json
import os
import sys

import pytest

import comet
from comet.engine.dealing import hand_sizes, spare_size
from comet.engine.variants import find_variant
from tests.building import run
from tests.support import cases, play_randomly


@pytest.mark.parametrize(
    "case", cases("stored/seeds"), ids=lambda c: f"{c['variant']}{c['players']}"
)
def test_a_seed_keeps_its_deal(case):
    arguments = case["variant"], case["players"], case["seed"]
    assert [" ".join(hand) for hand in comet.deal(*arguments).hands] == case["hands"]
    match = comet.Match(*arguments, hands=2)
    assert [" ".join(hand) for hand in match.game.hands] == case["hands"]
    play_randomly(match.game, seed=0)
    assert [" ".join(hand) for hand in match.next_hand().hands] == case["second_deal"]


def test_another_process_hash_seed_and_locale_change_nothing():
    code = "import comet, sys; print(comet.dumps(comet.deal('chips', 5, seed=7)), *sys.modules)"
    for hash_seed in "12":
        env = os.environ | {"PYTHONHASHSEED": hash_seed, "LC_ALL": "C", "PYTHONUTF8": "0"}
        output = run(sys.executable, "-c", code, env=env).stdout
        record, end = json.JSONDecoder().raw_decode(output)
        assert record == json.loads(comet.dumps(comet.deal("chips", 5, seed=7)))
        assert "ipywidgets" not in output[end:].split()


def test_the_first_seats_get_the_extra_cards():
    game = comet.deal("chips", players=5, seed=1, dealer=1)
    assert ([len(hand) for hand in game.hands], game.turn) == ([9, 9, 10, 10, 9], 2)


@pytest.mark.parametrize("players", range(2, 9))
def test_points_deals_evenly(players):
    usual = {2: "8C 8D", 3: "8D", 5: "8C 8D", 7: "8C 8D 8H"}.get(players, "8C 8D 8H 8S")
    game = comet.deal("points", players, seed=1)
    assert " ".join(game.removed) == usual
    assert len({len(hand) for hand in game.hands}) == 1


def test_a_fresh_seed_is_short_and_a_given_one_may_have_512_bits():
    seeds = [comet.Match("chips").seed for _ in range(30)]
    assert 10**7 < max(seeds) < 10**9
    assert comet.Match("chips", seed=2**512 - 1).seed == 2**512 - 1


def test_hand_sizes_follow_the_cards_removed():
    variant = find_variant("points", "own-pack")
    assert hand_sizes(variant, 4, removed="8D KS KH") == [13, 12, 12, 12]
    assert spare_size(find_variant(variant, "spare-hand"), 4, removed="8D KS KH") == 13
