import random
from dataclasses import replace
from itertools import combinations

import pytest

import comet
from comet.engine.cards import COMET, PACK
from comet.engine.dealing import shuffled
from comet.engine.variants import AMOUNTS, CHIPS, POINTS, find_variant
from comet.strategy.solver import OutOfBudget, margins, solve
from tests.support import SOLVABLE, cases, load, play_randomly

ENDINGS = [case for case in cases("solved") if "whole deal" not in case["about"]]


def exhaustive(game, known):
    """Each legal move's margin for the mover, by trying everything through `Game` alone."""
    seat, found = game.turn, {}
    for move in game.legal_moves():
        after = game.copy()
        after.play(move)
        scores = after.scores
        found[move] = scores[seat] - scores[1 - seat]
        if after.turn is not None:
            found[move] += still_to_come(after, known) * (1 if after.turn == seat else -1)
    return found


def still_to_come(game, known):
    seat = game.turn
    key = (str(game.hands), seat, game.needed, game.moves[-1] == comet.PASS)
    if key not in known:
        scores = game.scores
        known[key] = max(exhaustive(game, known).values()) - (scores[seat] - scores[1 - seat])
    return known[key]


def small_position(variant, seed, most=10):
    """Cards from a few stretches of the pack, so that sequences, gaps and Kings all turn up."""
    rng = random.Random(seed)

    def below(limit):
        return int(rng.random() * limit)

    removed = variant.removed(
        2, ["8D 8C", "8D 7D", "8D 7H"][below(3)] if variant.may_remove else None
    )
    starts = [below(len(PACK)) for _ in range(1 + below(4))] + [18] * below(2)  # 18 is the 6♦
    near = {card: None for start in starts for card in PACK[start : start + 3 + below(6)]}
    spare = [card for card in shuffled(PACK, rng)[:3] if card not in near]
    cards = [card for card in shuffled(near, rng) + spare if card not in (*removed, COMET)]
    cards = shuffled(cards[: most - 1 - below(3)] + [COMET] * (below(4) > 0), rng)
    split = 1 + (below(len(cards) - 1) + below(len(cards) - 1)) // 2
    return comet.Game(variant, [cards[:split], cards[split:]], removed, dealer=below(2))


def check_along_a_random_line(game, seed):
    known = {}
    while game.turn is not None:
        expected, solution = exhaustive(game, known), solve(game)
        assert margins(game) == expected, comet.dumps(game)
        assert solution.margin == expected[solution.move] == max(expected.values())
        play_randomly(game, seed + len(game.moves), moves=1)


@pytest.mark.parametrize("case", ENDINGS, ids=lambda case: " v ".join(case["record"]["hands"]))
def test_stored_endings(case):
    assert solve(load(case["record"])).margin == case["expect"]["margin"]


@pytest.mark.parametrize(("name", "rules"), SOLVABLE, ids=str)
def test_matches_exhaustive_search_at_every_move(name, rules):
    for seed in range(28):
        check_along_a_random_line(small_position(find_variant(name, rules), seed), seed)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "rules"), SOLVABLE, ids=str)
def test_matches_exhaustive_search_with_more_cards(name, rules):
    for seed in range(100, 108):
        check_along_a_random_line(small_position(find_variant(name, rules), seed, most=14), seed)


@pytest.mark.parametrize("variant", [CHIPS, POINTS], ids=lambda variant: variant.name)
def test_payments_come_from_the_variant(variant):
    dearer = replace(
        variant, comet_bonus=5, king_bonus=3, out_bonus=4, king_left_bonus=1, comet_unplayed_bonus=2
    )
    for seed in range(20):
        check_along_a_random_line(small_position(dearer, seed), seed)


@pytest.mark.parametrize("name", ["chips", "points"])
@pytest.mark.parametrize("amounts", [(0, 0, 0), (0, 20, 0), (0, 0, 20), (20, 1, 0)], ids=str)
def test_the_shortcuts_hold_at_the_extreme_amounts(name, amounts):
    rules = [f"{rule}={n}" for rule, n in zip(AMOUNTS, amounts, strict=True)]
    variant = find_variant(name, rules + ["free-lead"] * (name == "points"))
    for seed in range(10):
        check_along_a_random_line(small_position(variant, seed), seed)


@pytest.mark.parametrize(("name", "rules"), [s for s in SOLVABLE if len(s[1]) != 1], ids=str)
@pytest.mark.parametrize("cards", ["AC 2C 3C 4C 9D QH KH", "6D 7D 9D 10D JD QD KD"])
def test_every_way_to_share_a_few_cards(name, rules, cards):
    cards = cards.split()
    for size in range(1, len(cards)):
        for mine in combinations(cards, size):
            theirs = [card for card in cards if card not in mine]
            game = comet.Game(name, [mine, theirs], house_rules=rules)
            assert margins(game) == exhaustive(game, {}), comet.dumps(game)


@pytest.mark.parametrize(
    ("hands", "removed", "rule"),
    [
        (["QH KH AS 3S 4S", "9D JH 2S"], "7D 8D", "free-lead"),  # the Comet can bridge a gap left
        (["4D 5D 9D KD 3S 5S 6S", "6D 7D QS"], "8D 7H", "ten-after-comet"),  # no 10♦ to jump to
    ],
)
def test_rare_turns_of_the_comet_in_points(hands, removed, rule):
    check_along_a_random_line(comet.Game("points", hands, removed, house_rules=rule), seed=0)


def test_a_pass_already_made_decides_who_leads():
    game = comet.Game("chips", ["2H KS", "9D 5C"]).after(["2H", "pass"])
    assert margins(game) == {"9D": 2, "pass": -4}


def test_the_margin_includes_the_scores_so_far():
    game = comet.Game("points", ["KH KS", "2C 3C"]).after(["KH"])
    assert solve(game).margin == 5  # two Kings, going out, and two cards left


def test_the_game_is_left_alone():
    game = play_randomly(comet.deal("points", 2, seed=1), seed=1, moves=9)
    before = game.view(0), game.view(1)
    solve(game)
    margins(game)
    assert (game.view(0), game.view(1)) == before


def test_the_budget_is_exact_and_nothing_carries_over():
    game = play_randomly(comet.deal("chips", 2, seed=3), seed=3, moves=40)
    solution = solve(game, budget=None)
    assert solve(game, budget=solution.nodes) == solution
    with pytest.raises(OutOfBudget, match=f"budget of {solution.nodes - 1:,} positions ran out"):
        solve(game, budget=solution.nodes - 1)
    with pytest.raises(OutOfBudget):
        margins(game, budget=1)


@pytest.mark.parametrize("ask", [solve, margins])
def test_what_cannot_be_solved_is_refused(ask):
    with pytest.raises(comet.CometError, match=r"two players.*has 3"):
        ask(comet.deal("chips", 3, seed=1))
    with pytest.raises(comet.CometError, match="spare cards, neither player knows"):
        ask(comet.deal("chips", 2, seed=1, house_rules="spare-hand"))
    with pytest.raises(comet.CometError, match='does not know the rule "new-suit"'):
        ask(comet.deal("points", 2, seed=1, house_rules="new-suit"))
    with pytest.raises(comet.CometError, match="hand is over"):
        ask(comet.Game("chips", ["2H", "3H"]).after(["2H"]))
    with pytest.raises(comet.CometError, match="needs a Game"):
        ask("2H 3H")


@pytest.mark.parametrize("budget", [0, -1, 2.5, "10", True, 10**13])
def test_a_bad_budget_is_refused(budget):
    with pytest.raises(comet.CometError, match="The budget must be a whole number"):
        solve(comet.Game("chips", ["2H", "3H"]), budget)
