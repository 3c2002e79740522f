"""Puts a simulated learner through the test and practice. The benchmark runs many of these."""

import random
import re

from comet.activities import begin
from comet.engine.cards import COMET, PACK
from comet.engine.variants import AMOUNTS, find_variant, house_rules_of
from tests.activities.assessment.screens import block, skills


def random_table(variant, seed):
    """Any size in turn, with house rules at random."""
    rng = random.Random(seed)
    rules = [rule for rule in house_rules_of(find_variant(variant)) if rng.random() < 0.4]
    rules += [f"{name}={rng.randrange(21)}" for name in AMOUNTS if rng.random() < 0.3]
    table = {"players": 2 + seed % 7, "house_rules": rules}
    if "own-pack" in rules:
        others = [card for card in PACK if card not in (COMET, "8D")]
        table["removed"] = ["8D", *rng.sample(others, rng.randrange(12))]
    return table


def sit(learner, seed, **table):
    """The session, at the result of a test."""
    session = begin({"activity": "final_test", "variant": learner.variant, "seed": seed, **table})
    session.act("start")
    list(learner.finish(session))
    return session


def passed(session):
    return block(session.view, "banner")["title"] == "You passed the test"


def failed_skills(session):
    return [title for title, row in skills(session.view).items() if row["state"] == "failed"]


def practise(learner, seed, after=None, **table):
    """A session of practice, which knows the result of the test in the session `after`."""
    session = begin({"activity": "practice", "variant": learner.variant, "seed": seed, **table})
    if after:
        session.act("restore-final_test", after.view["save"])
    return session


def skills_in_a_round(learner, session):
    """The skill that is named under each verdict."""
    session.act("start")
    details = (block(view, "heading")["detail"] for view in learner.finish(session))
    return [re.search(r"· (.+):", detail)[1] for detail in details]


def is_drilled(learner, session, skill):
    """Whether most of the second round is on that skill."""
    skills_in_a_round(learner, session)
    return skills_in_a_round(learner, session).count(skill) > 5


def position_in(view):
    """The cards on show, or None in a question on the pack or the deal."""
    if felt := block(view, "felt"):
        hands = [seat["cards"] or [] for seat in felt["seats"]]
        faces = [sorted(each["card"] for each in hand if each.get("card")) for hand in hands]
        return repr([[hand for hand in faces if hand], felt["sequence"]])
    sheet = block(view, "scores")
    return sheet and repr([row["left"] for row in sheet["rows"]])


def endurance(learner, questions, skill=None):
    """How often a position came twice within 1,000 questions, and the most that was stored."""
    session, positions, repeats, stored = practise(learner, seed=1), [], 0, 0
    for _ in range(questions // 10):
        session.act("start", skill)
        for view in learner.finish(session):
            stored, position = max(stored, len(view["save"])), position_in(view)
            repeats += position is not None and position in positions[-999:]
            positions.append(position)
    return repeats, stored
