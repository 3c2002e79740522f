"""The reader's first whole hand."""

import re

import pytest

from tests.activities.assessment.learners import OBJECT, STOP, TRUTH, Learner
from tests.activities.assessment.screens import block, is_answered, press, skills, spelt, verdict
from tests.activities.tabs import Tab, tap


def begun(variant="Chips", seed=1, storage=None):
    return tap(Tab("final_test", storage, variant=variant, seed=seed, guided=True), "start")


def obey(tab):
    """Does what the note says. False if it gives no order."""
    note = block(tab.view, "status")["note"]
    if f"Press “{STOP}”" in note:
        labels = [STOP, re.search(r"choose “?(\w+)", note)[1]]
    elif f"Press “{OBJECT}”" in note:
        labels = [OBJECT, re.search(r"and then “(.+)”", note)[1]]
    elif card := re.match(r"You have the (\S+)(, so play|\. Play) it", note):
        labels = [spelt(card[1])]
    else:
        labels = ["Pass"] * ("so pass" in note or "Pass, or" in note)
    for label in labels:
        press(tab, label)
    return bool(labels)


@pytest.mark.parametrize("variant", TRUTH)
@pytest.mark.parametrize("seed", range(3))
def test_the_help_is_right_and_fades_and_the_hand_ends_the_course(variant, seed):
    tab, learner, shown, notes = begun(variant, seed), Learner(variant, seed), [], []
    assert "9D" in cards_of_the_reader(tab)
    while block(tab.view, "controls"):
        assert verdict(tab.view) != "bad"
        if is_answered(tab.view):
            press(tab, "Next")
            continue
        if felt := block(tab.view, "felt"):
            assert [seat["cards"] for seat in felt["seats"][1:]] == [None] * 3
            shown.append(bool(felt["needed"]))
            notes.append(block(tab.view, "status")["note"])
        if not obey(tab):
            learner.answer(tab)
    first_call = next(place for place, note in enumerate(notes) if "The others say" in note)
    assert any(shown[:first_call]) and not any(shown[first_call:])
    assert any(STOP in note for note in notes) and sum(OBJECT in note for note in notes) == 1
    assert block(tab.view, "banner")["title"] == "You can play now"
    assert tab.view["mark"] == {"id": f"first-hand-{variant.lower()}", "right": True}
    pages = [row["button"]["page"][0] for row in skills(tab.view).values()]
    assert pages == ["play", "game-night", "final-test"]


def test_after_a_wrong_answer_the_reader_tries_again_and_no_move_is_made_for_them():
    tab = begun()
    before = block(tab.view, "felt")
    press(tab, "Pass")
    assert verdict(tab.view) == "bad" and not block(tab.view, "status")["note"]
    assert block(press(tab, "Try again"), "felt") == before


def test_it_leaves_a_final_test_and_practice_alone():
    test = tap(Tab("final_test", seed=1), "start")
    waiting = test.view["blocks"]
    list(Learner("Chips", slips=0.2).finish(begun(storage=test.storage)))
    assert test.reload().view["blocks"] == waiting
    assert {row["detail"] for row in skills(test.another("practice").view).values()} == {
        "Not tried"
    }


def test_a_reader_who_calls_a_stop_before_the_others_have_passed_is_not_asked_again():
    tabs = (begun(seed=seed) for seed in range(20))
    tab = next(tab for tab in tabs if "7C" in cards_of_the_reader(tab))
    for label in ("7C", STOP, "You"):
        press(tab, label)
    for view in (tab.view, tab.reload().view):
        assert block(view, "status")["text"] == "The sequence has ended, and you lead."


@pytest.mark.parametrize(
    ("variant", "words"),
    [("Chips", "The other players each pay you 2 chips."), ("Points", "You get 2 points.")],
)
def test_the_reader_is_told_what_the_comet_wins(variant, words):
    tab, learner = begun(variant), Learner(variant)
    while "play the Comet" not in block(tab.view, "status")["note"]:
        learner.answer(tab)
    assert block(press(tab, "9D"), "status")["note"].startswith(words)


def test_after_their_own_score_the_reader_is_told_the_winners():
    tab, learner = begun("Points", seed=3), Learner("Points")
    while not (block(tab.view, "scores") and is_answered(tab.view)):
        press(tab, "Next") if is_answered(tab.view) else learner.answer(tab)
    (winner,) = (row["name"] for row in block(tab.view, "scores")["rows"] if not row["left"])
    assert block(tab.view, "status")["note"].startswith(f"{winner}'s score is")


def cards_of_the_reader(tab):
    return [held["card"] for held in block(tab.view, "felt")["seats"][0]["cards"]]
