"""Whether the final test measures, and how long a question takes to come. See docs/practice.md.

Run `python -m tests.benchmarks.skills` with `test`, `practice`, `habits`, `endurance` or `speed`.
The first three take a number of seeds. under_pyodide.mjs runs `speed` under Pyodide.
"""

import sys
import time
from collections import Counter, defaultdict
from statistics import median, quantiles

from tests.activities.assessment import habits, trials
from tests.activities.assessment.learners import TRUTH, Learner, Tapper, beliefs
from tests.activities.assessment.screens import block, press, verdict

clock = time.process_time


def in_the_test(variant, seed):
    """Each row of the report, and what this seed adds to it."""
    knowing = Learner(variant, seed)
    yield "passes: knows the rules", trials.passed(trials.sit(knowing, seed))
    yield "answers that it gives", knowing.answers
    anywhere = trials.sit(Learner(variant, seed), seed, **trials.random_table(variant, seed))
    yield "passes: knows them, at any table", trials.passed(anywhere)
    yield "passes: slips on 3%", trials.passed(trials.sit(Learner(variant, seed, slips=0.03), seed))
    yield "passes: taps at random", trials.passed(trials.sit(Tapper(variant, seed), seed))
    for name, (skill, belief) in beliefs(variant).items():
        test = trials.sit(Learner(variant, seed, belief), seed)
        yield f"fails on {skill}: {name}", skill in trials.failed_skills(test)


def in_practice(variant, seed):
    """With no test or lesson behind it, so the first round has to find the wrong belief."""
    for name, (skill, belief) in beliefs(variant).items():
        learner = Learner(variant, seed, belief)
        session = trials.practise(learner, seed)
        yield f"round 2 is mostly {skill}: {name}", trials.is_drilled(learner, session, skill)


def report(rows, seeds=200):
    totals = {variant: Counter() for variant in TRUTH}
    for seed in range(int(seeds)):
        for variant, total in totals.items():
            total.update({row: int(count) for row, count in rows(variant, seed)})
    print(f"{f'In all, over {seeds} seeds':72}", *(f"{variant:>7}" for variant in totals))
    for row in {**totals["Chips"], **totals["Points"]}:
        print(f"{row:72}", *(f"{total.get(row, '-'):>7}" for total in totals.values()))


def every_habit(seeds=40, most_tests=20):
    """Each habit sits the tests, among these seeds, in which it has a chance to err."""
    for variant in TRUTH:
        chances = defaultdict(list)
        for seed in range(int(seeds)):
            for habit in habits.habits_in_a_test(variant, seed):
                chances[habit].append(seed)
        total, below = Counter(), 0
        for habit, its_seeds in sorted(chances.items()):
            faults = (habits.trial(variant, seed, habit) for seed in its_seeds[: int(most_tests)])
            counts = Counter(fault for fault in faults if fault is not None)
            total += counts
            if counts[""] < 0.95 * counts.total():
                below += 1
                print(f"{variant}, {habit}: {dict(counts)}", flush=True)
        print(
            f"{variant}: {len(chances)} habits, {below} of them caught in under 95% of tests. "
            f"{total['']} of {total.total()} tests failed just the right skill, and gave the rule."
        )


def speed(rounds=30):
    """Ms of CPU from Next to the next view, in mixed rounds of practice."""
    for variant in TRUTH:
        learner, waits = Learner(variant, slips=0.2), []
        session = trials.practise(learner, seed=1)
        for _ in range(int(rounds)):
            session.act("start")
            while block(session.view, "controls"):
                if not verdict(session.view):
                    learner.answer(session)
                start = clock()
                press(session, "Next")
                waits.append(1000 * (clock() - start))
        middle, high = median(waits), quantiles(waits, n=20)[-1]
        print(
            f"{variant}: median {middle:.0f} ms, 95th percentile {high:.0f}, most {max(waits):.0f}"
        )


def endurance(questions=10_000):
    for variant in TRUTH:
        repeats, stored = trials.endurance(Learner(variant, slips=0.2), int(questions))
        print(f"{variant}: {repeats} repeated positions, at most {stored} characters stored")


def main(what, *numbers):
    if what in ("test", "practice"):
        report(in_the_test if what == "test" else in_practice, *numbers)
    else:
        {"habits": every_habit, "speed": speed, "endurance": endurance}[what](*numbers)


if __name__ == "__main__":
    main(*sys.argv[1:])
