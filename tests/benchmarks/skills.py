"""Whether the final test measures, and how long a question takes to come. See docs/practice.md.

`python -m tests.benchmarks.skills learners [SEEDS [VARIANT]]`, or `speed`. skills.mjs runs `speed`
under Pyodide.
"""

import sys
import time
from collections import Counter
from statistics import median, quantiles

from tests.activities.learn.skills import trials
from tests.activities.learn.skills.learners import TRUTH, Learner, Tapper, beliefs
from tests.activities.learn.skills.screens import block, press, verdict

clock = time.process_time


def report(variant, name, **counts):
    figures = ", ".join(f"{what.replace('_', ' ')} {count}" for what, count in counts.items())
    print(f"{variant:7}{name:40}{figures}", flush=True)


def passes(variant, name, seeds, learner_for, table_for=lambda seed: {}):
    learners = [learner_for(seed) for seed in range(seeds)]
    tests = (trials.sit(each, seed, **table_for(seed)) for seed, each in enumerate(learners))
    passed = sum(map(trials.passed, tests))
    report(variant, name, passed=passed, answers=median(each.answers for each in learners))


def mostly_on(skill, learner, session):
    """Whether most of the second round is on that skill."""
    trials.skills_in_a_round(learner, session)
    return trials.skills_in_a_round(learner, session).count(skill) > 5


def believers(variant, seeds):
    """Practice starts from nothing, so its first round has to find the wrong belief."""
    failed, drilled = Counter(), Counter()
    for seed in range(seeds):
        for name, (skill, belief) in beliefs(variant).items():
            learner = Learner(variant, seed, belief)
            failed[name] += skill in trials.failed_skills(trials.sit(learner, seed))
            drilled[name] += mostly_on(skill, learner, trials.practise(learner, seed))
    for name in beliefs(variant):
        report(variant, name, failed_on_that_skill=failed[name], drilled_on_it=drilled[name])


def learners(seeds=200, only=None):
    seeds = int(seeds)
    print(f"Out of {seeds} seeds")
    for variant in [only.capitalize()] if only else TRUTH:

        def knowing(seed, slips=0.0, variant=variant):
            return Learner(variant, seed, slips=slips)

        def any_table(seed, variant=variant):
            return trials.random_table(variant, seed)

        passes(variant, "knows the rules", seeds, knowing)
        passes(variant, "knows them, at any table", seeds, knowing, any_table)
        passes(variant, "slips on 3%", seeds, lambda seed: knowing(seed, slips=0.03))
        passes(variant, "taps at random", seeds, lambda seed, v=variant: Tapper(v, seed))
        believers(variant, seeds)


def speed(rounds=30):
    """Ms of CPU from Next to the next question's view, in mixed rounds of practice."""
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
        figures = median(waits), quantiles(waits, n=20)[-1], max(waits)
        print(f"{variant}: median {figures[0]:.0f}, 95th percentile {figures[1]:.0f}", end="")
        print(f", longest {figures[2]:.0f} ms, over {len(waits)} questions")


if __name__ == "__main__":
    {"learners": learners, "speed": speed}[sys.argv[1]](*sys.argv[2:])
