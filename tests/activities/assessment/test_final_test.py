import json

import pytest

from comet.activities.assessment import test_storage
from comet.activities.questions import question_generator
from comet.engine.text.rulebook import RULES
from comet.errors import CometError
from comet.widgets import final_test
from tests.activities.assessment import habits, trials
from tests.activities.assessment.learners import TRUTH, Learner, Tapper, beliefs
from tests.activities.assessment.screens import block, press, skills, verdict
from tests.activities.tabs import Tab, refusal, tap
from tests.support import DATA

SAMPLE, SAMPLE_2 = (
    (DATA / "stored" / f"final-test-{n}.json").read_text(encoding="utf-8").strip() for n in (1, 2)
)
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
    assert test.view["mark"] is None


@pytest.mark.parametrize("variant", TRUTH)
def test_slips_of_the_finger_mostly_pass_and_random_taps_do_not(variant):
    tests = [trials.sit(Learner(variant, seed, slips=0.03), seed) for seed in range(5)]
    assert sum(map(trials.passed, tests)) >= 4
    assert not trials.passed(trials.sit(Tapper(variant), seed=0))


def test_a_miss_earns_two_more_and_is_linked_from_the_result():
    tab = begun()
    tab.act("answer", "8C 8D 8H 8S")
    assert "Remove 8♣ 8♦ 8♥ 8♠ 9♠" in block(tab.view, "status")["text"]
    goals = [block(view, "heading")["text"] for view in Learner("Chips").finish(tab)]
    assert sum(goal.startswith("Remove the cards") for goal in goals) == 3
    assert block(tab.view, "banner")["title"] == "You passed the test"
    row = skills(tab.view)["The pack"]
    assert row["mistakes"][0]["see"]["page"] == ["setup", "the-removed-cards"]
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
            shown = super().act(do, value)["blocks"]
            lasting = [part for part in shown if part["kind"] != "progress-warning"]
            assert self.reload().view["blocks"] == lasting
            return self.view

    tab = Reloading("final_test", seed=2, variant="points")
    list(Learner("Points", slips=0.05).finish(tap(tab, "start")))
    assert tab.view["state"] == "over"
    assert tab.view["mark"] is None  # looking at a result records nothing


def test_a_reload_forgets_no_slip_and_no_failure():
    tab, learner = begun(), Learner("Chips", 0, {"objects": "never", "pack": "8D"})
    kept = set()
    for _ in learner.finish(tab):
        test = tab.state.test
        assert tab.another().state.test == test
        if test.marks.failures:
            kept.add("a failure")
        if (onward := test.onward()).place.hand.slip_taken_back:
            stored = test_storage.dumps(test_storage.SavedTests({"chips": onward}))
            assert test_storage.loads(stored).running["chips"] == onward
            kept.add("a slip")
    assert kept == {"a failure", "a slip"}


def test_a_result_stays_until_the_next_test_ends_and_that_is_a_new_deal():
    tab = begun()
    first = tab.state.test.seed
    list(Learner("Chips").finish(tab))
    result = skills(tab.view)
    tap(tab, "start", "leave")
    assert tab.state.test.seed != first
    assert skills(tab.view) == result
    list(Tapper("Chips").finish(tap(tab, "start")))
    assert block(tab.view, "banner")["title"] == "You have not passed yet"


def test_tonights_test_has_tonights_rules_and_leaves_another_test_alone():
    tab = begun()
    waiting = tab.state.test
    night = tap(tab.another("tonight"), ("variant", "points"), ("players", 7))
    night.act("rule-on", "new-suit")
    tab.act("open-link", "#tonight")
    tap(tab, "start").reload()
    assert block(tab.view, "heading")["detail"].startswith("Points for 7 players, with house rules")
    assert block(tab.view, "group")["title"] == "House rules: New suit"
    assert tap(tab, "leave", ("tonight", False)).state.test == waiting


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


def test_the_sample_of_format_1_opens_whole():
    tab = Tab("final_test", {"final_test": SAMPLE})
    assert block(tab.view, "heading")["detail"] == "Points for 5 players · Part 3 of 5"
    test = tab.reload().state.test
    assert (len(test.place.hand.moves), test.place.hand.slips) == (61, ("slip-rank",))
    assert [retry.topic for retry in test.marks.retries] == ["hand-size"] * 2 + ["suit"] * 2
    tap(tab, "leave", ("variant", "chips"))
    assert trials.failed_skills(tab) == ["Stops"]
    list(Learner("Points").finish(tap(tab, ("variant", "points"), "start")))
    assert trials.passed(tab)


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
    assert "Scoring: You can count the scores." in repr(widget)
    with pytest.raises(CometError, match="from 2 to 8"):
        final_test(players=9)
    with pytest.raises(CometError, match="cannot be removed"):
        final_test("points", removed="8D 2C")


def test_the_sample_of_format_2_opens_whole():
    tab = Tab("final_test", {"final_test": SAMPLE_2})
    assert tab.storage["final_test"] == SAMPLE_2
    assert tab.state.test.retry.place.step == "hand" and tab.state.choice.players == 5
    assert tab.another(guided=True).state.test.second_try


@pytest.mark.parametrize("variant", TRUTH)
def test_generated_habits_fail_one_skill_and_are_told_the_rule(variant):
    """A sample. `python -m tests.benchmarks.skills habits` tries them all, on many deals."""
    found = sorted(habits.habits_in_a_test(variant, seed=0))
    assert len(found) > 200
    faults = {str(habit): habits.trial(variant, 0, habit) for habit in found[::12]}
    assert {habit: fault for habit, fault in faults.items() if fault != ""} == {}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("position", "answer", "skill", "rule"),
    [
        (
            ("playing", "has the needed card"),
            "the Comet",
            "The Comet",
            "playing-the-comet-in-points",
        ),
        (
            ("ticking", "has the needed card"),
            "tick only the Comet",
            "The Comet",
            "playing-the-comet-in-points",
        ),
        (("playing", "own new lead"), "highest card", "Leading and playing", "leading-in-points"),
    ],
)
def test_a_habit_in_points_fails_with_its_own_rule(position, answer, skill, rule, seed):
    test = trials.sit(habits.WithHabit("Points", seed, habits.Habit(position, answer)), seed)
    assert trials.failed_skills(test) == [skill]
    assert RULES[rule].text in block(test.view, "banner")["text"]


@pytest.mark.parametrize(
    ("form", "answer", "seed"),
    [("playing", "lowest card but an Ace", 11), ("ticking", "also tick highest card", 7)],
)
def test_a_habit_that_chose_between_cards_of_one_rank_is_caught(form, answer, seed):
    habit = habits.Habit((form, "has the needed card"), answer)
    assert habits.trial("Chips", seed, habit) == ""


def test_two_more_questions_are_promised_only_when_they_will_come():
    tab, promised, retries = begun(variant="points"), [], []
    for view in Learner("Points", 0, {"lowest_lead": False, "any_suit": True}).finish(tab):
        test = tab.state.test
        if "two similar questions" in block(view, "status")["note"]:
            promised.append(test.result.topic)
            assert [each.topic for each in test.to_come[-2:]] == promised[-1:] * 2
        retries += [test.retry.topic] if test.retry else []
    assert len(promised) == len(set(promised)) > 0 and set(retries) <= set(promised)


def test_a_topic_that_no_deal_can_reach_is_left_out(monkeypatch):
    table = {"players": 8, "house_rules": ["own-pack"], "removed": "8D KC KD KH QS JS 10S"}
    assert trials.passed(trials.sit(Learner("Points"), 2, **table))
    monkeypatch.setattr(question_generator, "MAX_DEALS", 0)
    assert trials.passed(trials.sit(Learner("Points"), 987, **table))


def test_a_stored_test_that_was_stuck_on_such_a_topic_goes_on():
    data = json.loads(SAMPLE)
    stuck = data["sittings"]["points"]
    stuck |= {"step": "closing", "aim": "wrap", "closing": 3}
    stuck["table"] |= {"house_rules": ["own-pack"], "removed": "8D KC KD KH QS JS 10S"}
    tab = Tab("final_test", {"final_test": json.dumps(data)})
    list(Learner("Points").finish(tab))
    assert trials.passed(tab)


def test_the_number_of_players_outlasts_the_test_and_a_reload():
    tab = tap(Tab("final_test", seed=1), ("players", 8), "start")
    list(Learner("Chips").finish(tab))
    assert tab.reload().state.choice.players == 8


def test_a_backup_fills_only_the_empty_slots():
    own = begun(variant="points").storage["final_test"]
    merged = test_storage.merge(own, SAMPLE)
    assert merged.added == ["1 test result"]
    assert test_storage.loads(merged.text).running == test_storage.loads(own).running
    assert not test_storage.merge(merged.text, SAMPLE).added
    assert test_storage.loads(test_storage.merge("", SAMPLE_2).text) == test_storage.loads(SAMPLE_2)
