import random
from collections import Counter
from itertools import islice

import pytest

import comet
from comet.strategy.bits import as_bits
from comet.strategy.sampling import possible_hands, rebuild
from tests.strategy.positions import deals_that_fit
from tests.support import RULE_SETS, play_randomly


@pytest.mark.parametrize(("variant", "rules"), RULE_SETS)
def test_every_guess_would_have_given_the_same_view(variant, rules):
    for seed in range(42):
        game = play_randomly(
            comet.deal(variant, 2 + seed % 7, seed, house_rules=rules), seed, 3 * seed
        )
        if game.turn is None:
            game.undo()
        view = game.view(seed % game.players)
        for hands in islice(possible_hands(view, random.Random(seed)), 4):
            assert rebuild(view, hands).view(view.seat) == view


def test_guesses_cover_every_possible_deal_equally():
    hands = ["5H 6S QC", "2C KC 9D", "3S 4D JS 6H"]
    view = comet.Game("points", hands).after(["5H", "pass", "pass"]).view(1)
    possible = {tuple(map(as_bits, deal.hands)) for deal in deals_that_fit(view)}
    assert len(possible) == 3  # seat 0 has nothing under a 5, and no 6♥
    counts = Counter(map(tuple, islice(possible_hands(view, random.Random(1)), 3000)))
    assert set(counts) == possible
    assert all(900 < count < 1100 for count in counts.values())


@pytest.mark.parametrize(
    ("rules", "hands", "spare", "moves"),
    [
        ("spare-hand", ["2H 5C KC", "4S 6S", "3C QD"], "3H 7S", "2H pass pass pass 5C pass"),
        ("new-suit", ["2H 5H 7H", "4S 6S", "3C QH KH"], "", "2H pass pass pass 5H pass"),
        (
            *("new-suit, spare-hand", ["3H 5C KC", "2D 4S 4H 7S", "QD KD"], "6C AC"),
            "3H pass 4H pass pass pass 2D pass",
        ),
    ],
)
def test_guesses_stay_even_under_house_rules(rules, hands, spare, moves):
    game = comet.Game("points", hands, house_rules=rules, spare=spare).after(moves)
    view = game.view(2)
    possible = {tuple(map(as_bits, deal.hands)) for deal in deals_that_fit(view)}
    draws = 400 * len(possible)
    counts = Counter(map(tuple, islice(possible_hands(view, random.Random(1)), draws)))
    assert set(counts) == possible
    assert all(320 < count < 480 for count in counts.values())
