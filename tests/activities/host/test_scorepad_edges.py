"""The scorepad at its limits: damaged fields, answers that lose their player, and stale tabs."""

import json
from dataclasses import replace

import pytest

from comet.activities.host.scorepad import storage as scorepad_storage
from comet.activities.host.scorepad.match import Entry, Pad, checked, clean_names, missing
from comet.activities.host.scorepad.storage import read_matches
from comet.engine.variants import CHIPS
from comet.records.terms import Terms
from tests.activities.host.real_cards import finished, join, opened, score, started, taps
from tests.activities.tabs import Tab, rows, status, tap
from tests.errors import error_of
from tests.support import DATA

PAD = Pad.begun(Terms.usual(CHIPS), "ABCD")
GAME = finished("chips", 4, 1)


def sample(name):
    return json.loads((DATA / "stored" / f"scorepad-{name}.json").read_bytes())


def damage_from(pad):
    stored = sample("3") | {"pad": pad, "earlier": []}
    return error_of(read_matches, json.dumps(stored)).removeprefix("The saved scorepad is damaged")


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("day", "Friday", "must be a date such as 2026-12-25."),
        ("presence", ["left"], "must be a list of 5, not ['left']."),
        ("presence", ["away"] * 5, "must be among playing, sitting-out, left, not 'away'."),
        ("seating", [0, 1, 2], "must be a list of 5, not [0, 1, 2]."),
        ("seating", [0, 1, 2, 3, 3], "has a player twice."),
        ("seating", [0, 1, 2, 3, 5], "must be a whole number from 0 to 4, not 5."),
    ],
)
def test_a_damaged_match_names_its_field(field, value, cause):
    assert damage_from(sample("3")["pad"] | {field: value}) == f'. "{field}" {cause}'


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("players", [0, 1, 2, 5], "must be a whole number from 0 to 4, not 5."),
        ("cards_left", [0, 1, 1, 53], "must be a whole number from 0 to 52, not 53."),
        ("kings_left", [0], "must be a list of 4, not [0]."),
        ("kings_played", [0], "must be a list of 4, not [0]."),
    ],
)
def test_a_damaged_hand_names_its_field(field, value, cause):
    pad = sample("3")["pad"]
    pad["hands"][0][field] = value
    assert damage_from(pad) == f' at hand 1. "{field}" {cause}'


def test_a_match_needs_its_terms():
    assert damage_from({}) == ': it has no "terms".'


def test_answers_follow_their_players_and_go_with_them():
    entry = replace(Entry.blank(range(4)), dealer=2, comet_played=True, comet_seat=1)
    stayed, went = entry.among([1, 2, 3]), entry.among([0, 2])
    assert (stayed.dealer, stayed.comet_played, stayed.comet_seat) == (1, True, 0)
    assert (went.dealer, went.comet_played, went.comet_seat) == (1, None, None)
    assert replace(entry, comet_played=False, comet_seat=None).among([0, 2]).comet_played is False


def test_the_winner_need_not_be_asked_for_cards_left():
    entry = replace(Entry.blank(range(4)), winner=0, cards_left=(None, 1, 2, 3))
    assert missing(PAD, Entry.blank(range(4))) == "Choose who won the hand."
    assert missing(PAD, entry) == "Choose who played the Comet, if anyone did."
    assert checked(PAD, replace(entry, comet_played=False)).cards_left == (0, 1, 2, 3)


def test_sixteen_names_fit_and_eight_can_play_again():
    assert clean_names([""] * 16)[-1] == "Player 16"
    eight = Pad.begun(Terms.usual(CHIPS, 8), "ABCDEFGH").with_presence(0, "sitting-out")
    assert eight.here == list(range(8))


def test_a_newcomer_cannot_be_undone_over_another_tabs_hand():
    here = join(started(), "Eli", 0)
    assert here.state.undo is not None
    score(here.another(), finished("points", 5, 1))
    assert here.catch_up().state.undo is None
    assert status(here)["text"] == "Another tab has changed the scores. Ahead: Bo."


def test_a_tab_says_why_its_form_has_closed():
    here = opened()
    for player, name in enumerate("ABCD"):
        here.act(f"name-{player}", name)
    tap(here.another(), "start")
    assert status(here.catch_up())["text"] == "Another tab has started this match."
    tap(here, "add", *taps(GAME))
    tap(here.another(), "save")
    assert status(here.catch_up())["text"].startswith("Another tab has saved this form. ")


def test_a_form_stays_listed_when_another_tab_drops_its_copy():
    here = tap(started(), "add", ("out", 0))
    assert [draft.form for draft in scorepad_storage.with_shared(here.state, "").drafts] == [
        here.state.form
    ]
    assert (
        scorepad_storage.with_shared(here.state, here.storage["scorepad-draft"]).drafts
        == here.state.drafts
    )


def test_a_new_tab_takes_up_only_the_latest_form():
    stored = sample("draft-3")
    stored["forms"][1]["open"] = True
    storage = {"scorepad": json.dumps(sample("3")), "scorepad-draft": json.dumps(stored)}
    assert Tab("scorepad", storage).state.form is None


def test_a_form_with_a_name_and_the_length_untouched_is_read_back():
    here = tap(started(), "amend")
    here.act("name-1", "Bob")
    form = here.state.form
    assert (form.names, form.length) == ((None, "Bob"), None) and here.reload().state.form == form


def test_damaged_and_newer_forms_are_named():
    state = started().state
    newer = error_of(scorepad_storage.with_shared, state, '{"format": 5}')
    assert newer.startswith("The half-filled form is in format 5, from a newer release.")
    joining = sample("draft-3")["forms"][2]
    stored = json.dumps({"format": 3, "forms": [joining | {"neighbour": n} for n in (15, 16)]})
    last_seat, beyond = scorepad_storage.with_shared(state, stored).drafts
    assert last_seat.form.neighbour == 15
    assert beyond.cause == (
        'The half-filled form is damaged. "neighbour" must be a whole number from 0 to 15, not 16.'
    )


@pytest.mark.parametrize("kind", ["hand", "correction"])
def test_an_old_form_is_kept_off_a_match_with_other_terms(kind):
    storage = started("points").storage | {"scorepad-draft": json.dumps(sample(f"draft-2-{kind}"))}
    tab = Tab("scorepad", storage)
    assert [draft.form.match for draft in tab.state.drafts] == [""]
    assert (tab.state.form, len(rows(tab))) == (None, 1)
