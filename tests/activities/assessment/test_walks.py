"""Seeded walks in two tabs, as tests/activities/test_nothing_is_lost.py makes for the others."""

import pytest

from tests.activities.assessment.learners import Learner
from tests.activities.assessment.screens import block, verdict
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
            if verdict(tab.view):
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
        return tab.state.sitting.attempt

    def note(self, tab):
        test, result = self.ledger.get(slot := tab.state.choice.slot, (None, None))
        if block(tab.view, "controls"):
            test = tab.view["blocks"]
        elif block(tab.view, "banner")["title"] == "Your test is waiting":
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
    page, changing = "practice", AT_THE_TABLE

    def attempt(self, tab):
        return tab.state.round.attempt

    def note(self, tab):
        """Only the latest round is kept: the answers of earlier ones are in the levels."""
        self.ledger = {tab.state.choice.slot: tab.view["blocks"]}

    def check(self):
        for slot, screen in self.ledger.items():
            tab = self.look_at(slot)
            tab.act("resume")
            if screen[0]["kind"] == "banner":
                assert tab.view["blocks"][0] == screen[0]
            else:
                assert tab.view["blocks"] == screen


@pytest.mark.slow
@pytest.mark.parametrize("walker", [Candidate, Practiser])
@pytest.mark.parametrize("seed", range(2))
def test_nothing_is_lost(walker, seed):
    student = walker(seed)
    student.walk(60)
    assert student.ledger
