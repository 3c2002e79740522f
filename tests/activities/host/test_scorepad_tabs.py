"""Two tabs on one scorepad."""

import pytest

from tests.activities.host.real_cards import SAMPLE, finished, opened, score, started, taps
from tests.activities.tabs import press_in_row, rows, shown, status, tap

GAMES = [finished("points", 4, seed) for seed in (1, 2)]


def test_of_two_tabs_that_each_save_a_hand_the_later_keeps_its_form_and_is_asked():
    first = started()
    second = tap(first.another(), "add", *taps(GAMES[1]))
    score(first, GAMES[0])
    tap(second, "save")
    assert (second.view["screen"], len(second.state.pad.hands)) == ("hand", 1)
    assert "this is now hand 2" in status(second)["text"]
    totals = [a + b for a, b in zip(*(game.scores for game in GAMES), strict=True)]
    assert tap(second, "save").state.pad.totals == first.reload().state.pad.totals == totals


def test_a_hand_taken_up_by_a_new_tab_is_saved_only_once():
    first, answers = started(), [*taps(GAMES[0])]
    tap(first, "add", *answers[:3])
    draft = first.draft
    tap(first.another(), *answers[3:], "save")
    for stale in (first.catch_up(), first.another(draft=draft)):
        assert (stale.view["screen"], rows(stale)) == ("totals", [])
        assert "Another tab has saved this" in status(stale)["text"]


def test_a_copy_of_a_form_that_became_another_hand_is_saved_too():
    first = tap(started("chips", "AB"), "add", ("out", 0), ("cards", [1, 3]), ("comet-played", 0))
    tap(first.another(), ("cards", [1, 7]), "save")
    assert tap(first, "save", "save").state.pad.totals == [9 + 5, -9 - 5]
    assert tap(first, ("correct", 2), "delete").state.pad.totals == [9, -9]


def test_the_forms_of_several_closed_tabs_are_all_kept():
    first = started()
    second = first.another()
    tap(first, "add", ("out", 0))
    tap(second, "add", ("out", 2))
    third = first.another()
    assert third.state.form.entry.winner == 2
    assert [row["detail"] for row in rows(tap(third, "cancel"))] == ["Cy won", "Ann won"]


@pytest.mark.parametrize(
    ("elsewhere", "note", "hands"),
    [
        ([("correct", 1), "delete"], "changed the scores", 2),
        ([("correct", 2), ("cards", [1, 7]), "save"], "corrected this hand too", 3),
        ([("correct", 2), "delete"], "removed this hand", 3),
    ],
)
def test_a_correction_follows_its_hand_when_another_tab_changes_the_pad(elsewhere, note, hands):
    here = opened(SAMPLE)
    there, last = here.another(), here.state.pad.hands[2]
    tap(here, ("correct", 2), ("cards", [1, 9]))
    tap(there, *elsewhere)
    assert note in status(here.catch_up())["note"]
    pad = tap(here, "save").state.pad
    assert (len(pad.hands), last in pad.hands) == (hands, True)
    assert [entry.cards_left[1] for entry in pad.hands].count(9) == 1


def rematch(tab):
    """With the same names and rules, so that only its id tells it from the last."""
    return tap(tab, "new", "start").state.pad


def test_new_names_never_land_on_a_match_that_another_tab_has_started():
    here = started()
    there = here.another()
    tap(here, "amend").act("name-0", "Anne")
    new = rematch(there)
    assert "Another tab has opened a different match" in shown(here.catch_up())
    assert "in another match, which is under Earlier matches" in status(tap(here, "start"))["text"]
    assert (here.state.pad, here.state.earlier[0].names[0]) == (new, "Anne")


def test_a_half_filled_hand_is_saved_to_the_match_that_it_was_opened_on():
    here = started()
    there = here.another()
    tap(here, "add", *taps(GAMES[0]))
    new = rematch(there)
    tap(here.catch_up().reload(), "save")
    assert (here.state.pad, here.state.earlier[0].totals) == (new, GAMES[0].scores)


def test_a_form_outlasts_the_deletion_of_its_match_if_that_is_undone():
    here = started()
    there = here.another()
    tap(here, "add", ("out", 3))
    rematch(there)
    press_in_row(tap(there, "earlier"), "Delete")
    assert "has been deleted" in status(here.catch_up())["text"]
    here.act("save")
    assert here.state.pad.hands == ()
    press_in_row(there, "Undo")
    assert press_in_row(here.catch_up(), "Continue").state.form.entry.winner == 3


def test_two_tabs_that_rename_different_players_keep_both_names():
    here = started()
    there = tap(here.another(), "amend")
    tap(here, "amend").act("name-0", "Anne")
    there.act("name-1", "Bob")
    tap(there, "start")
    assert tap(here, "start").state.pad.names == ("Anne", "Bob", "Cy", "Dot")


def test_a_form_for_a_match_that_another_tab_has_started_closes():
    here = opened()
    for player, name in enumerate("ABCD"):
        here.act(f"name-{player}", name)
    tap(here.another(), "start")
    assert (here.catch_up().view["screen"], rows(here)) == ("totals", [])
