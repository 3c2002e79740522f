import random
from collections import Counter
from itertools import combinations, islice

import pytest

import comet
from comet.strategy.bits import as_bits
from comet.strategy.sampling import possible_hands, rebuild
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
    possible = set()
    for first in combinations(view.unseen, 2):
        guess = [list(first), list(view.hand), [c for c in view.unseen if c not in first]]
        try:
            rebuild(view, [*map(as_bits, guess)])
        except comet.IllegalMove:
            continue
        possible.add(tuple(map(as_bits, guess)))
    assert len(possible) == 3  # seat 0 has nothing under a 5, and no 6♥
    counts = Counter(map(tuple, islice(possible_hands(view, random.Random(1)), 3000)))
    assert set(counts) == possible
    assert all(900 < count < 1100 for count in counts.values())
