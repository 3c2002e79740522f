"""Seeded walks in two tabs, as tests/activities/test_nothing_is_lost.py makes for the others."""

import pytest

from tests.activities.assessment.learners import Learner
from tests.activities.assessment.screens import block, is_answered
from tests.activities.test_nothing_is_lost import Walker

AT_THE_TABLE = ("tap", "check", "answer", "move", "next")


def variant_of(tab):
    return "Points" if "Points" in block(tab.view, "heading")["detail"] else "Chips"


class Student(Walker):
    """`ledger` has what the screen showed after each change, by Chips, Points or tonight."""

    def __init__(self, seed):
        super().__init__(seed)
        self.ledger, self.put_aside = {}, {}

    def press(self, tab, action):
        before = self.storage.get(self.page)
        tab.act(action["do"], action["value"])
        if action["do"] in self.changing:
            self.note(tab)
        else:
            assert self.storage.get(self.page) == before

    def answer_some(self, tab):
        for _ in range(self.rng.choice([2, 60])):
            if not block(tab.view, "controls"):
                return
            if is_answered(tab.view):
                tab.act("next")
            elif self.attempt(tab).draft:
                return
            else:
                Learner(variant_of(tab), self.rng.random(), slips=0.05).answer(tab)
            self.note(tab)

    def follow_a_link(self, tab):
        link = self.rng.choice(["#tonight", "#skill=stops", "#skill=comet&points"])
        self.press(tab, {"do": "open-link", "value": link})

    moves = (answer_some, answer_some, follow_a_link)

    def look_at(self, slot):
        tab = self.look()
        tab.act(*(("tonight", True) if slot == "tonight" else ("variant", slot)))
        return tab


class Candidate(Student):
    page, changing = "final_test", (*AT_THE_TABLE, "start", "delete", "undelete")

    def attempt(self, tab):
        return tab.state.test.attempt

    def note(self, tab):
        test, result = self.ledger.get(slot := tab.state.choice.slot, (None, None))
        if block(tab.view, "controls"):
            test = tab.view["blocks"]
        elif block(tab.view, "banner")["title"] == "Your test is saved":
            test = test or self.put_aside[slot]
        else:
            self.put_aside[slot] = test
            test, result = None, block(tab.view, "skills")
        self.ledger[slot] = test, result

    def check(self):
        for slot, (test, result) in self.ledger.items():
            tab = self.look_at(slot)
            assert block(tab.view, "skills") == result
            assert test is None or tab.act("start")["blocks"] == test


class Practiser(Student):
    """Its `ledger` has the screen of every unfinished round, by the round's id."""

    page, changing = "practice", (*AT_THE_TABLE, "delete", "undelete")

    def __init__(self, seed):
        super().__init__(seed)
        self.deleted = set()

    def attempt(self, tab):
        return tab.state.round.attempt

    def press(self, tab, action):
        super().press(tab, action)
        if action["do"] in ("delete", "undelete"):
            (self.deleted.add if action["do"] == "delete" else self.deleted.discard)(
                action["value"]
            )

    def note(self, tab):
        if block(tab.view, "controls"):
            self.ledger[tab.state.round.id] = tab.view["blocks"]
        elif tab.state.round and tab.state.round.over:
            self.ledger[tab.state.round.id] = None

    def check(self):
        for key, screen in self.ledger.items():
            if screen and key not in self.deleted:
                assert self.look().act("resume", key)["blocks"] == screen


@pytest.mark.slow
@pytest.mark.parametrize("walker", [Candidate, Practiser])
@pytest.mark.parametrize("seed", range(2))
def test_nothing_is_lost(walker, seed):
    student = walker(seed)
    student.walk(60)
    assert student.ledger
