import json
from itertools import pairwise

import pytest

from comet.activities.assessment import practice_storage, test_storage
from comet.activities.assessment.test_storage import FinishedTest, SavedTests
from comet.activities.lessons import course
from comet.activities.questions.table_config import TableConfig
from comet.activities.questions.topics import SKILLS, skill_of
from comet.engine.variants import CHIPS
from comet.errors import CometError
from comet.widgets import practice
from tests.activities.assessment import trials
from tests.activities.assessment.learners import TRUTH, Learner, beliefs
from tests.activities.assessment.screens import block, press, skills
from tests.activities.tabs import Tab, press_in_row, refusal, rows, shown, tap
from tests.support import DATA

SAMPLE, SAMPLE_2 = (
    (DATA / "stored" / f"practice-{n}.json").read_text(encoding="utf-8").strip() for n in (1, 2)
)


def topics_in_a_round(tab, learner, skill=None):
    tab.act("start", skill)
    list(learner.finish(tab))
    return [each.topic for each in tab.state.round.asked]


@pytest.mark.parametrize(
    ("variant", "name"),
    [
        ("Chips", "wraps after a King"),
        ("Chips", "other variant's pack"),
        ("Chips", "always objects"),
        ("Points", "misses the needed card"),
        ("Points", "waits for a card that is gone"),
        ("Points", "other variant's Comet lead"),
        ("Points", "forgets every bonus"),
    ],
)
def test_a_wrong_belief_is_found_and_drilled_by_the_second_round(variant, name):
    skill, belief = beliefs(variant)[name]
    learner = Learner(variant, 0, belief)
    assert trials.is_drilled(learner, trials.practise(learner, seed=0), skill)


def test_the_first_round_aims_at_what_the_test_found():
    learner = Learner("Points", 0, {"jumps_gaps": True})
    session = trials.practise(learner, 0, after=trials.sit(learner, 0))
    assert trials.skills_in_a_round(learner, session).count("Stops") >= 7


def test_the_final_test_sets_the_levels_of_the_skills_that_it_tested():
    learner = Learner("Points", 0, {"jumps_gaps": True})
    rows = skills(trials.practise(learner, 0, after=trials.sit(learner, 0)).view)
    levels = [rows[title]["detail"] for title in ("The pack", "Stops", "Good play")]
    assert levels == ["Good", "Learning", "Not tried"]


def test_a_skill_that_was_passed_after_a_miss_starts_lower():
    results = {"chips": FinishedTest(TableConfig(CHIPS, 4), "1", missed=("gap",), failed=())}
    tab = Tab("practice", {"final_test": test_storage.dumps(SavedTests(finished=results))})
    assert skills(tab.view)["Stops"]["detail"] == "Better"


def test_a_lessons_miss_is_taken_in_once():
    drill = course.drills_of("stops", "chips")[0]
    progress = json.dumps({"format": 1, "drills": {drill.id: "solved", "unknown": "missed"}})
    tab = Tab("practice", {"progress": progress}, seed=1)
    assert skills(tab.view)[SKILLS[skill_of(drill.topic)].title]["mistakes"]
    assert topics_in_a_round(tab, Learner("Chips"))[0] == drill.topic
    assert not skills(tab.reload().view)[SKILLS[skill_of(drill.topic)].title]["mistakes"]
    assert tab.storage["progress"] == progress


@pytest.mark.parametrize(
    ("drill", "variant", "topic"),
    [
        ("first-lead-left-of-dealer", "chips", "first-lead"),
        ("king-takes-the-lead", "points", "king"),
        ("chips-lead-after-comet", "chips", "after-comet"),
    ],
)
def test_a_mistake_about_who_leads_is_practised_as_that(drill, variant, topic):
    progress = json.dumps({"format": 1, "drills": {drill: "missed"}})
    tab = tap(Tab("practice", {"progress": progress}, seed=1, variant=variant), "start")
    assert tab.state.round.asked[0].topic == topic


def test_a_miss_returns_later_in_the_round_and_on_the_next_visit():
    tab, learner = tap(Tab("practice", seed=4), "start"), Learner("Chips")
    Learner("Chips", slips=1).answer(tab)
    missed = tab.state.round.asked[0].missed
    list(learner.finish(tab))
    later = [each.topic for each in tab.state.round.asked[1:]]
    assert missed in later[1:] and later[0] != missed
    assert block(tab.view, "banner")["title"] == "You got 9 of 10 right"
    assert tap(tab, "start").state.round.asked[0].topic != missed
    assert missed in topics_in_a_round(tab.reload(), learner)[:3]


def test_a_level_rises_and_a_miss_lowers_it():
    tab = Tab("practice", seed=1)
    assert skills(tab.view)["The pack"]["detail"] == "Not tried"
    assert set(topics_in_a_round(tab, Learner("Chips"), "pack")) == {"pack"}
    assert skills(tab.view)["The pack"]["level"] == (4, 4)
    tap(tab, ("start", "pack")).act("answer", "8D")
    assert skills(tap(tab, "leave").view)["The pack"]["level"] == (3, 4)
    assert skills(tap(tab, ("variant", "points")).view)["The pack"]["detail"] == "Not tried"


def test_a_round_on_slips_has_fair_play_in_it_and_never_says_which():
    tab = Tab("practice", seed=1)
    tab.act("open-link", "#skill=slips&points")
    assert block(tab.view, "heading")["detail"] == "Points · Question 1 of 10"
    list(Learner("Points").finish(tab))
    assert 2 <= [each.topic for each in tab.state.round.asked].count("fair-play") <= 7


def test_looking_stores_nothing_and_a_link_replaces_no_round():
    tab = Tab("practice", seed=1)
    tab.act("open-link", "#skill=stops")
    assert tab.storage == {}
    Learner("Chips").answer(tab)
    press(tab, "Next")
    before, question = dict(tab.storage), tab.view["blocks"]
    tab.another(seed=1).act("open-link", "#skill=comet")
    assert tab.storage == before
    assert tab.reload().view["blocks"] == question


def test_a_reload_keeps_the_first_answer_of_a_round():
    tab = tap(Tab("practice", seed=1), ("start", "pack"))
    marked = tab.act("answer", "8D")["blocks"]
    assert tab.reload().view["blocks"] == marked and "No. " in shown(tab)


def test_a_skill_that_cannot_be_practised_is_refused_with_the_cause():
    with pytest.raises(CometError, match=r"'luck' is not a skill\. Choose pack, deal"):
        practice(skill="luck")
    tab = Tab("practice", house_rules=["spare-hand"])
    tab.act("open-link", "#skill=good-play")
    assert "no questions" in refusal(tab)
    assert "Good play" not in skills(tab.view)


def test_the_sample_of_format_1_opens_whole():
    tab = Tab("practice", {"practice": SAMPLE})
    assert block(tab.view, "heading")["detail"] == "Chips · Question 4 of 10"
    assert tab.reload().state.saved == practice_storage.loads(SAMPLE)
    assert tab.state.saved.levels["chips"].due == {"comet-held": 1, "gone": 5, "rank": 1}
    assert skills(tap(tab, "leave").view)["Stops"]["mistakes"]


@pytest.mark.slow
@pytest.mark.parametrize("variant", TRUTH)
def test_hundreds_of_questions_repeat_no_position_and_store_little(variant):
    """`python -m tests.benchmarks.skills endurance` goes on for 10,000."""
    repeats, stored = trials.endurance(Learner(variant, slips=0.2), 200)
    assert repeats == 0
    assert stored < 4_000


@pytest.mark.slow
def test_the_few_endings_of_points_for_two_do_not_come_twice():
    """Most of them are the top clubs and diamonds."""
    assert trials.endurance(Learner("Points"), 150, skill="good-play")[0] == 0


def test_a_position_that_was_met_is_passed_over_even_after_a_reload():
    first = tap(Tab("practice", seed=1), ("start", "stops"))
    met = (*range(999), practice_storage.fingerprint(first.state.round.question))
    stored = {"practice": practice_storage.dumps(practice_storage.SavedPractice(met=met))}
    again = tap(Tab("practice", stored, seed=1), ("start", "stops"))
    assert again.state.round.seed == first.state.round.seed
    assert trials.position_in(again.view) != trials.position_in(first.view)
    Learner("Chips").answer(again)
    assert trials.position_in(again.reload().view) == trials.position_in(again.view)
    assert again.state.saved.met[:2] == (1, 2) and len(again.state.saved.met) == 1_000


def test_the_sample_of_format_2_opens_whole():
    tab = Tab("practice", {"practice": SAMPLE_2})
    assert tab.storage["practice"] == SAMPLE_2
    assert (tab.state.round.topic, tab.state.round.table.variant.comet_keeps_lead) == (
        "comet-timing",
        True,
    )
    assert [row["title"] for row in rows(tap(tab, "leave"))] == ["Good play", "Stops"]


@pytest.mark.parametrize("players", [None, 8])
@pytest.mark.parametrize("skill", ["pack", "deal"])
def test_no_question_comes_twice_running(skill, players):
    session, asked = trials.practise(Learner("Chips"), 0, players=players), []
    for _ in range(8):
        session.act("start", skill)
        for view in Learner("Chips", slips=0.3).finish(session):
            ring = block(view, "ring") or {"seats": ()}
            asked.append(
                (block(view, "heading")["text"], [seat["dealer"] for seat in ring["seats"]])
            )
    assert len(asked) == 80 and all(one != other for one, other in pairwise(asked))


def test_the_number_of_players_outlasts_the_round_and_a_reload():
    tab = tap(Tab("practice", seed=1), ("players", 8), "start")
    list(Learner("Chips").finish(tab))
    assert tab.reload().state.choice.players == 8


def test_a_round_waits_while_the_reader_does_others():
    tab = tap(Tab("practice", seed=1), ("start", "stops"))
    for _ in range(4):
        Learner("Chips").answer(tab)
        press(tab, "Next")
    fifth, other_tab = tab.view["blocks"], tab.another(seed=1)
    other_tab.act("open-link", "#skill=comet&points")
    list(Learner("Points").finish(other_tab))
    assert tab.catch_up().view["blocks"] == fifth
    later = press_in_row(tab.another(), "Delete")
    assert not practice_storage.loads(later.storage["practice"]).rounds[1:]
    assert press_in_row(press_in_row(later, "Undo"), "Continue").view["blocks"] == fifth


def test_a_backup_adds_its_rounds_and_the_levels_of_untried_skills():
    tab = Tab("practice", seed=1)
    topics_in_a_round(tab, Learner("Chips"), "stops")
    merged = practice_storage.merge(tab.storage["practice"], SAMPLE)
    saved = practice_storage.loads(merged.text)
    assert saved.levels["chips"].scores == {"stops": 9, "following": 1, "settling": 1, "slips": 1}
    assert len(saved.rounds) == 2 and len(merged.added) == 3
    assert not practice_storage.merge(merged.text, SAMPLE).added
