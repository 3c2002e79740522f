"""Solve whole two-player deals: `python -m tests.benchmarks.solver`. Fails on a wrong margin."""

import resource
import sys
import time
from statistics import median

import comet
from comet.strategy.solver import solve
from comet.strategy.solver.runs import runs_of
from tests.support import SOLVABLE, cases, load


def timed(game):
    runs_of.cache_clear()  # so that no deal gains from the one before
    start = time.process_time()
    solution = solve(game)
    return solution, time.process_time() - start


def stored_deals():
    times = []
    for number, case in enumerate((c for c in cases("solved") if "whole deal" in c["about"]), 1):
        solution, seconds = timed(load(case["record"]))
        times.append(seconds)
        print(
            f"deal {number}: margin {solution.margin:+}, {solution.nodes:,} nodes, {seconds:.2f} s"
        )
        if solution.margin != case["expect"]["margin"]:
            sys.exit(f"Deal {number} should have a margin of {case['expect']['margin']}.")
    print(f"All {len(times)} margins match. CPU: median {median(times):.2f} s, ", end="")
    print(f"worst {max(times):.2f} s. Peak memory {peak_megabytes():.0f} MB.")


def seeded_deals(deals):
    for name, rules in SOLVABLE:
        results = [timed(comet.deal(name, 2, seed, house_rules=rules)) for seed in range(deals)]
        times = [seconds for _, seconds in results]
        print(
            f"{' + '.join([name, *rules]):40} median {median(times):6.3f} s, "
            f"worst {max(times):6.3f} s and {max(found.nodes for found, _ in results):,} nodes"
        )
    print(f"Peak memory {peak_megabytes():.0f} MB.")


def peak_megabytes():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)  # bytes there, kB on Linux


if __name__ == "__main__":
    stored_deals()
    if len(sys.argv) > 1:  # a number: that many seeded deals as well, under every set of rules
        seeded_deals(int(sys.argv[1]))
