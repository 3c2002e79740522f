"""Helpers that several test modules share."""

import json
import random
from pathlib import Path

import comet
from comet.engine.events import Played
from comet.engine.variants import VARIANTS, house_rules_of

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"

# Each variant with no house rule, each switch alone, the amounts, all that can be solved, and all.
AMOUNTS = ["comet-pays=5", "king-pays=3", "comet-costs=4"]
UNSOLVABLE = {"spare-hand", "new-suit"}
RULE_SETS = [
    (variant.name, rules)
    for variant in VARIANTS.values()
    for offered in [house_rules_of(variant)]
    for rules in (
        [],
        *([rule] for rule in offered if rule != "own-pack"),
        AMOUNTS,
        [rule for rule in offered if rule not in UNSOLVABLE] + AMOUNTS,
        offered + AMOUNTS,
    )
]
SOLVABLE = [(name, rules) for name, rules in RULE_SETS if UNSOLVABLE.isdisjoint(rules)]


def cases(name):
    lines = (DATA / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def load(record):
    return comet.loads(json.dumps(record))


def play_randomly(game, seed, moves=10_000):
    rng = random.Random(seed)
    for _ in range(moves):
        if not (legal := game.legal_moves()):
            break
        game.play(legal[int(rng.random() * len(legal))])
    return game


def redeal(game, seat, seed, tries=60):
    """A game with the same moves in which the cards that `seat` cannot see lie elsewhere."""
    rng = random.Random(seed)
    played = [
        [event.card for event in game.events if isinstance(event, Played) and event.seat == player]
        for player in range(game.players)
    ]
    others = [player for player in range(game.players) if player != seat]
    others += [game.players] * bool(game.spare)
    twin = game
    for _ in range(tries if len(others) > 1 else 0):
        hands = [*twin.hands, list(twin.spare)]
        a, b = (hands[player] for player in rng.sample(others, 2))
        i, j = rng.randrange(len(a)), rng.randrange(len(b))
        a[i], b[j] = b[j], a[i]
        dealt = [hand + gone for hand, gone in zip(hands[:-1], played, strict=True)]
        try:
            twin = comet.Game(
                game.variant, dealt, game.removed, game.dealer, spare=hands[-1]
            ).after(game.moves)
        except comet.IllegalMove:
            continue  # that swap contradicts a pass or a lead
    return twin


def block(view, kind):
    """The first block of this kind in a view."""
    return next(part for part in view["blocks"] if part["kind"] == kind)


# One config for each of several activities that the site stores as a graph.
STORED_CONFIGS = [
    {"activity": "walkthrough", "hands": [cases("whole-hands")[n] for n in (4, 18)]},
    {"activity": "drill", "set": "the-comet"},
    {"activity": "puzzle", "grade": "easy"},
]
