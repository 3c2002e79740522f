import json

import pytest

from comet.activities.assessment import test_storage
from comet.errors import CometError
from comet.widgets import final_test
from tests.activities.assessment import trials
from tests.activities.assessment.learners import TRUTH, Learner, Tapper, beliefs
from tests.activities.assessment.screens import block, press, skills, verdict
from tests.activities.tabs import Tab, refusal, tap
from tests.support import DATA

SAMPLE = (DATA / "stored" / "final-test-1.json").read_text(encoding="utf-8").strip()
BELIEFS = [(variant, name) for variant in TRUTH for name in beliefs(variant)]


def begun(**config):
    return tap(Tab("final_test", **{"seed": 1, "players": 4} | config), "start")


@pytest.mark.parametrize("variant", TRUTH)
@pytest.mark.parametrize("seed", range(7))
def test_whoever_knows_the_rules_makes_no_miss_at_any_table(variant, seed):
    test = trials.sit(Learner(variant, seed), seed, **trials.random_table(variant, seed))
    assert {row["state"] for row in skills(test.view).values()} == {"passed"}
    assert test.view["mark"] == {"id": f"table-{variant.lower()}", "right": True}


@pytest.mark.parametrize(("variant", "name"), BELIEFS)
def test_a_wrong_belief_fails_with_its_skill_named(variant, name):
    skill, belief = beliefs(variant)[name]
    test = trials.sit(Learner(variant, 0, belief), seed=len(name))
    assert skill in trials.failed_skills(test)
    assert skill in block(test.view, "banner")["text"]
    assert test.view["mark"] is None


@pytest.mark.parametrize("variant", TRUTH)
def test_slips_of_the_finger_mostly_pass_and_random_taps_do_not(variant):
    tests = [trials.sit(Learner(variant, seed, slips=0.03), seed) for seed in range(5)]
    assert sum(map(trials.passed, tests)) >= 4
    assert not trials.passed(trials.sit(Tapper(variant), seed=0))


def test_a_miss_earns_two_more_and_is_linked_from_the_result():
    tab = begun()
    tab.act("answer", "8C 8D 8H 8S")
    assert "Take out 8♣ 8♦ 8♥ 8♠ 9♠" in block(tab.view, "status")["text"]
    goals = [block(view, "heading")["text"] for view in Learner("Chips").finish(tab)]
    assert sum(goal.startswith("Make the pack") for goal in goals) == 3
    assert block(tab.view, "banner")["title"] == "Passed"
    row = skills(tab.view)["The pack"]
    assert row["misses"][0]["see"]["page"] == ["setup", "the-removed-cards"]
    assert row["button"]["page"] == ["practice", "skill=pack&chips"]
    onward = [button["page"] for button in block(tab.view, "buttons")["buttons"]]
    assert onward == [["game-night", "teach-it"], ["play", ""]]


def test_any_legal_pack_in_points_is_the_one_dealt():
    tab = begun(variant="points", players=5)
    for label in ("7H", "8D", "Check", "Next"):
        press(tab, label)
    assert block(tab.view, "ring")["removed"] == ["8D", "7H"]


def test_an_own_pack_is_stated_and_not_asked():
    tab = begun(house_rules=["own-pack"], removed="8D 2C")
    assert block(tab.view, "ring")["removed"] == ["2C", "8D"]


def test_a_reload_resumes_at_every_step():
    class Reloading(Tab):
        def act(self, do, value=None):
            before = super().act(do, value)
            assert self.reload().view["blocks"] == before["blocks"]
            return self.view

    tab = Reloading("final_test", seed=2, variant="points")
    list(Learner("Points", slips=0.05).finish(tap(tab, "start")))
    assert tab.view["state"] == "over"
    assert tab.view["mark"] is None  # looking at a result records nothing


def test_a_reload_forgets_no_slip_and_no_failure():
    tab, learner = begun(), Learner("Chips", 0, {"objects": "never", "pack": "8D"})
    kept = set()
    for _ in learner.finish(tab):
        sitting = tab.state.sitting
        assert tab.another().state.sitting == sitting
        if sitting.marks.failed:
            kept.add("a failure")
        if (onward := sitting.onward()).hand.mended:
            stored = test_storage.dumps(test_storage.Papers({"chips": onward}))
            assert test_storage.loads(stored).sittings["chips"] == onward
            kept.add("a slip")
    assert kept == {"a failure", "a slip"}


def test_a_result_stays_until_the_next_test_ends_and_that_is_a_new_deal():
    tab = begun()
    first = tab.state.sitting.seed
    list(Learner("Chips").finish(tab))
    result = skills(tab.view)
    tap(tab, "start", "leave")
    assert tab.state.sitting.seed != first
    assert skills(tab.view) == result
    list(Tapper("Chips").finish(tap(tab, "start")))
    assert block(tab.view, "banner")["title"] == "Not yet"


def test_tonights_test_has_tonights_rules_and_leaves_another_test_alone():
    tab = begun()
    waiting = tab.state.sitting
    night = tap(tab.another("tonight"), ("variant", "points"), ("players", 7))
    night.act("rule-on", "new-suit")
    tab.act("open-link", "#tonight")
    tap(tab, "start").reload()
    assert block(tab.view, "heading")["detail"].startswith("Points for 7, with house rules")
    assert block(tab.view, "group")["title"] == "House rules: New suit"
    assert tap(tab, "leave", ("tonight", False)).state.sitting == waiting


def test_looking_stores_nothing():
    tab = tap(Tab("final_test"), ("variant", "points"), ("players", 8))
    tab.act("open-link", "#tonight")
    assert tab.storage == {}


def test_what_is_no_answer_is_refused_and_costs_nothing():
    tab = begun()
    before = dict(tab.storage)
    for do, value in [("answer", "zz"), ("tap", "1H"), ("check", None), ("next", None), ("x", 1)]:
        tab.act(do, value)
        assert refusal(tab)
        assert not verdict(tab.view)
    assert tab.storage == before


def test_the_stored_sample_opens_whole():
    tab = Tab("final_test", {"final_test": SAMPLE})
    assert block(tab.view, "heading")["detail"] == "Points for 5 · Part 3 of 5"
    assert tab.storage["final_test"] == SAMPLE
    tap(tab, "leave", ("variant", "chips"))
    assert trials.failed_skills(tab) == ["Stops"]


@pytest.mark.parametrize(
    ("field", "value"),
    [("step", "tea"), ("hand", {}), ("seed", 1), ("table", {"variant": "snap", "house_rules": []})],
)
def test_a_damaged_test_is_kept_as_it_is(field, value):
    data = json.loads(SAMPLE)
    data["sittings"]["points"][field] = value
    tab = tap(Tab("final_test", {"final_test": json.dumps(data)}), "start")
    assert block(tab.view, "group")["title"] == "This cannot be opened"
    assert json.loads(tab.storage["final_test"]) == data


def test_the_widget_says_whether_it_was_passed():
    widget = final_test("points", players=5, seed=1)
    widget.act("start")
    assert widget.passed is None
    list(Learner("Points").finish(widget))
    assert widget.passed is True
    assert "Settling: You can settle the table." in repr(widget)
    with pytest.raises(CometError, match="from 2 to 8"):
        final_test(players=9)
    with pytest.raises(CometError, match="cannot be removed"):
        final_test("points", removed="8D 2C")
