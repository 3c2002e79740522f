"""Learners with one bad habit each. The habits are generated, and are not a list that we wrote.

A habit is a kind of position and a kind of answer. Both are worked out from the screen, with no
help from the engine. A kind of position is a list of facts, from the most general to the most
particular. Any first part of that list is a kind too, so there are broad habits and narrow ones.
"""

from copy import copy
from dataclasses import replace
from typing import NamedTuple

from comet.activities import begin
from tests.activities.assessment import trials
from tests.activities.assessment.learners import (
    COMET,
    OBJECT,
    OTHER,
    PASS,
    RANKS,
    STOP,
    TRUTH,
    Learner,
    Table,
    scores,
)
from tests.activities.assessment.screens import block, is_answered, press, skills, spelt, verdict

REASONS = [
    "Wrong suit",
    "Too high or too low",
    "Wrong player",
    "Pass not allowed",
    "Comet not allowed",
]


class Habit(NamedTuple):
    position: tuple
    answer: str

    def __str__(self):
        return f"{', '.join(self.position)}: {self.answer}"


def kinds(view, variant):
    """The kind of position, and for each kind of answer that it offers, the buttons to press."""
    goal, rules = block(view, "heading")["text"], TRUTH[variant]
    if sheet := block(view, "scores"):
        return ("score",), _score_answers(sheet["rows"], rules, variant)
    if goal.startswith("Remove the cards"):
        return ("pack", goal.split()[-2]), _pack_answers(goal, variant)
    if ring := block(view, "ring"):
        return ("deal", goal), _deal_answers(view, ring)
    table = Table(view, rules)
    if goal.endswith("What is allowed?"):
        return ("ticking", *_position(table)), _tick_answers(view, table)
    return ("playing", *_position(table)), _turn_answers(table)


def _position(table):
    if fault := table.fault():
        return "a slip", fault
    has_comet = "with the Comet" if COMET in table.hand else "without the Comet"
    if table.leading or not table.sequence:
        return "own lead" if table.sequence else "first lead", has_comet
    last, needed = table.sequence[-1], table.needed_after(table.sequence)
    after = "after " + {
        "9": "the Comet" if last == COMET else "a card",
        "K": "a King",
        "A": "an Ace",
    }.get(last[0], "a card")
    right = table.at_a_pause(_NoComet())
    if right[0] == STOP:
        return "own new lead" if right[1] == "You" else "another's new lead", after
    if needed in table.hand and needed != COMET:
        return "has the needed card", has_comet, after
    return "lacks the needed card", "removed" if needed in table.removed else "not removed", after


class _NoComet:
    """Stands in for the random choices of a `Table`."""

    def random(self):
        return 1

    def choice(self, options):
        return options[0]


def _cards(table):
    """The reader's cards, by kind."""
    plain = sorted((card for card in table.hand if card != COMET), key=_rank)
    found = {"the Comet": [card for card in table.hand if card == COMET], "lowest card": plain}
    found |= {"highest card": plain[::-1], "second lowest card": plain[1:]}
    found["lowest card but an Ace"] = [card for card in plain if _rank(card)]
    if table.sequence and not table.leading:
        needed = table.needed_after(table.sequence) or table.sequence[-1]
        others = [card for card in plain if card != needed]
        in_suit = [card for card in others if card[-1] == needed[-1]]
        found["same rank in another suit"] = [c for c in others if _rank(c) == _rank(needed)]
        found["one card too high"] = [c for c in in_suit if _rank(c) == _rank(needed) + 1]
        found["a higher card of the suit"] = [c for c in in_suit if _rank(c) > _rank(needed)]
        found["a lower card of the suit"] = [c for c in in_suit if _rank(c) < _rank(needed)][::-1]
        found["the Ace of the suit"] = [card for card in in_suit if not _rank(card)]
    return {kind: cards[0] for kind, cards in found.items() if cards}


def _rank(card):
    return RANKS.index(card[:-1])


def _turn_answers(table):
    answers = {kind: [card] for kind, card in _cards(table).items()} | {"pass": [PASS]}
    answers |= {f"object: {reason}": [OBJECT, reason] for reason in REASONS}
    last = next((seat for seat, call, _ in reversed(table.calls) if call != PASS), 0)
    leaders = {"last player": last, "next player": last + 1, "player before": last - 1, "me": 0}
    names = table.names
    return answers | {f"stop: {kind}": [STOP, names[n % len(names)]] for kind, n in leaders.items()}


def _tick_answers(view, table):
    offered = {spelt(each["label"]): each["label"] for each in block(view, "buttons")["buttons"]}
    allowed = set(table.allowed()) & set(offered)
    table.hand = [card for card in table.hand if card in offered]
    ticks = {"tick everything": set(offered)}
    for kind, move in (_cards(table) | {"pass": PASS}).items():
        ticks[f"tick only {kind}"] = {move}
        ticks[f"{'leave out' if move in allowed else 'also tick'} {kind}"] = allowed ^ {move}
    return {
        kind: [*(offered[move] for move in sorted(moves)), "Check"]
        for kind, moves in ticks.items()
        if moves
    }


def _pack_answers(goal, variant):
    right = Learner(variant).pack(int(goal.split()[-2]), TRUTH[variant])[:-1]
    packs = {
        "only the 8♦": ["8D"],
        "the four 8s": ["8C", "8D", "8H", "8S"],
        "the 8s and the 9♠": ["8C", "8D", "8H", "8S", "9S"],
        "one card more": [*right, "2C"],
        "the Comet too": [*right, COMET],
    }
    return {kind: [*cards, "Check"] for kind, cards in packs.items()}


def _deal_answers(view, ring):
    if not block(view, "heading")["text"].startswith("Who"):
        offered = [button["label"] for button in block(view, "buttons")["buttons"]]
        return {"the fewest": offered[:1], "the most": offered[-1:]}
    names = [seat["label"] for seat in ring["seats"]]
    dealer = next(place for place, seat in enumerate(ring["seats"]) if seat["dealer"])
    seats = {"dealer": dealer, "dealer's right": dealer - 1, "two on": dealer + 2, "me": 0}
    return {kind: [names[seat % len(names)]] for kind, seat in seats.items()}


def _score_answers(rows, rules, variant):
    right, totals = scores(rows, rules), {}
    for field in ("comet", "king", "out", "king_left", "comet_kept"):
        amount = getattr(rules, field)
        for other in {0, amount + 1, getattr(OTHER[variant], field)} - {amount}:
            totals[f"{field} is {other}"] = scores(rows, replace(rules, **{field: other}))
    totals["no minus"] = [abs(score) for score in right]
    totals["only the winner scores"] = [
        n * (not row["left"]) for n, row in zip(right, rows, strict=True)
    ]
    totals["cards left cost more"] = [
        n - len(row["left"]) for n, row in zip(right, rows, strict=True)
    ]
    return {kind: Learner.typing(rows, each) for kind, each in totals.items()}


class WithHabit(Learner):
    """Follows the habit wherever it can, and is right about all else."""

    def __init__(self, variant, seed, habit):
        super().__init__(variant, seed)
        self.habit, self.fair_to_fail = habit, set()

    def answer(self, session):
        position, answers = kinds(session.view, self.variant)
        kind, answer = self.habit
        if position[: len(kind)] != kind or answer not in answers:
            return super().answer(session)
        for label in answers[answer]:
            press(session, label)
        if verdict(session.view) == "bad":
            self.fair_to_fail |= skills_to_blame(position, answer, answers[answer][0])


def habits_in_a_test(variant, seed):
    """Every habit that would give a wrong answer somewhere in this test."""
    session, learner = (
        begin({"activity": "final_test", "variant": variant, "seed": seed}),
        Learner(variant, seed),
    )
    session.act("start")
    found = set()
    while block(session.view, "controls"):
        if is_answered(session.view):
            session.act("next")
            continue
        position, answers = kinds(session.view, variant)
        for answer, labels in answers.items():
            if Habit(position, answer) not in found and _is_wrong(session, labels):
                shortest = 2 if position[0] in ("playing", "ticking") else 1
                sizes = range(shortest, len(position) + 1)
                found |= {Habit(position[:size], answer) for size in sizes}
        learner.answer(session)
    return found


def _is_wrong(session, labels):
    trial = copy(session)
    for label in labels:
        press(trial, label)
    return verdict(trial.view) == "bad"


def skills_to_blame(position, answer, pressed):
    """The skills that could explain this wrong answer. A test must fail only one of them."""
    form, *facts = position
    if form not in ("playing", "ticking"):
        return {{"pack": "The pack", "deal": "The deal", "score": "Scoring"}[form]}
    if "a slip" in facts or pressed == OBJECT:
        return {"Seeing mistakes"}
    if pressed == STOP and "first lead" in facts:
        return {"The deal"}
    has_ended = "another's new lead" in facts or ("own new lead" in facts and pressed == PASS)
    if pressed == COMET and not has_ended:
        return {"The Comet"}
    about_stops = has_ended or pressed == STOP
    explanations = {
        "Stops": about_stops or ("lacks the needed card" in facts and pressed != PASS),
        "The Comet": "after the Comet" in facts
        or form == "ticking"
        or ("own lead" in facts and pressed == STOP),
        "Leading and playing": not about_stops
        or "has the needed card" in facts
        or "after an Ace" in facts
        or ("after a King" in facts and (pressed == PASS or pressed.startswith("A"))),
    }
    return {skill for skill, explains in explanations.items() if explains}


def trial(variant, seed, habit):
    """None if the habit caused no mistake. Otherwise what is wrong with the result, or ""."""
    learner = WithHabit(variant, seed, habit)
    test = trials.sit(learner, seed)
    if not learner.fair_to_fail:
        return None
    failed = trials.failed_skills(test)
    if len(failed) != 1 or failed[0] not in learner.fair_to_fail:
        return f"failed {failed}"
    rules = [mistake["rule"] for mistake in skills(test.view)[failed[0]]["mistakes"]]
    said = block(test.view, "banner")["text"]
    return "" if any(rule and rule in said for rule in rules) else "no rule"
