"""The bots under each house rule: `python -m tests.benchmarks.house_rules strength` or `speed`.

under_pyodide.mjs runs `speed` under Pyodide.
"""

import random
import sys
import time
from statistics import median

import comet
from comet.engine.variants import AMOUNTS, MAX_AMOUNT, VARIANTS, find_variant, house_rules_of
from comet.strategy.bots.playout import lead_over_others, play
from comet.strategy.estimates import Sums

TABLES = (2, 4, 8)
clock = time.process_time


def rule_sets():
    for variant in VARIANTS.values():
        switches = house_rules_of(variant)
        amounts = [f"{name}={n}" for n in (0, MAX_AMOUNT) for name in AMOUNTS]
        for rule in ["none", *switches, *amounts]:
            yield f"{variant.name}, {rule}", find_variant(variant, {rule} - {"none"})
        yield f"{variant.name}, all", find_variant(variant, switches + amounts[len(AMOUNTS) :])


def strength(variant, players, hands=1200):
    """The margin of one steady bot among players who choose any legal move."""
    rng, steady, sums = random.Random(0), comet.bot("steady").choose, Sums()
    for seed in range(hands // players):
        dealt, margin = comet.deal(variant, players, seed), 0
        for seat in range(players):
            choosers = [lambda view: rng.choice(view.legal_moves)] * players
            choosers[seat] = steady
            margin += lead_over_others(play(dealt.copy(), choosers).scores, seat)
        sums.add(margin, players * (players - 1))
    return sums.estimate()


def speed(variant, players, deals=1):
    """The median and the longest wait for a hint, in ms of CPU, with experts in every seat."""
    waits = []

    def choose(view):
        start = clock()
        move = comet.bot("expert").advise(view).move
        waits.append(1000 * (clock() - start))
        return move

    for seed in range(deals):
        play(comet.deal(variant, players, seed), [choose] * players)
    return f"{median(waits):.0f} / {max(waits):.0f}"


def main(what):
    measure = {"strength": strength, "speed": speed}[what]
    print(f"{'players':26}", *(f"{players:>14}" for players in TABLES))
    for name, variant in rule_sets():
        print(f"{name:26}", *(f"{measure(variant, n)!s:>14}" for n in TABLES), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
