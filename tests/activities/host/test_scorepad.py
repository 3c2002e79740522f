import json
import re
from dataclasses import replace

import pytest

import comet
from comet.views.protocol import offered
from tests.activities.host.real_cards import SAMPLE, finished, join, opened, score, started, taps
from tests.activities.tabs import press_in_row, refusal, rows, shown, status, tap
from tests.support import play_randomly


def with_hands(*seeds):
    session = started()
    for seed in seeds:
        score(session, finished("points", 4, seed))
    return session


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("variant", ["chips", "points"])
def test_a_whole_match_tapped_in_agrees_with_the_engine(variant, players):
    match, session = (
        comet.Match(variant, players, 5, dealer=0),
        started(variant, "ABCDEFGH"[:players]),
    )
    while True:
        game = play_randomly(match.game, len(match.games))
        answers = [answer for answer in taps(game) if answer[0] != "dealer"]
        pad = tap(session, "add", *answers, "save").state.pad
        assert (pad.totals, pad.winners) == (match.totals, match.winners)
        assert pad.hands[-1].dealer == game.dealer
        if match.over:
            break
        match.next_hand()
    assert session.view["state"] == "over"
    assert all(pad.names[seat] in status(session)["note"] for seat in match.winners)


def test_chips_asks_nothing_that_it_does_not_score():
    session = tap(started("chips"), "add", ("out", 1))
    asked = {action["do"] for action in offered(session.view)}
    assert asked == {"dealer", "in-hand", "out", "cards", "comet-played", "cancel", "save"}


def test_a_refused_hand_keeps_every_answer():
    game, session = finished("points", 4, 1), started()
    before = session.view["save"]
    tap(session, "add", *taps(game), ("kings-played", [game.winner, 1]), "save")
    assert status(session)["text"] == "That makes 5 Kings, and the pack has only 4."
    assert (session.view["screen"], session.view["save"]) == ("hand", before)
    assert tap(session, ("kings-played", [game.winner, -1]), "save").state.pad.totals == game.scores


def test_another_winner_holds_nothing_and_the_old_one_needs_a_count():
    session = tap(opened(SAMPLE), ("correct", 2), ("out", 2))  # Zoë had a King and the Comet
    assert status(session)["text"] == "Choose the cards left for Ann."
    tap(session, ("cards", [0, 2]), ("kings-left", [0, 1]), ("comet-kept", 0), "save")
    assert session.state.pad.running[2] == [2, 15, 17, 3]


@pytest.mark.parametrize("name", ["You", "Me", "I"])
def test_no_verb_disagrees_with_a_name(name):
    session, words = started("chips", [name, "Bo"]), []
    for answer in ["add", ("out", 1), ("cards", [0, 9]), ("out", 0), ("cards", [1, 9])]:
        words.append(shown(tap(session, answer)))
    for answer in [("comet-played", 0), "save", "amend", ("length", -1), "start"]:
        words.append(shown(tap(session, answer)))
    assert f"Ahead: {name}." in words[-4] and f"{name} won the match." in words[-1]
    assert not re.search(rf"\b{name} [a-z]+s\b", " ".join(words))


def test_an_earlier_hand_can_be_corrected_or_left_as_it_was():
    session = opened(SAMPLE)
    before = session.state.pad.totals
    assert tap(session, ("correct", 1), ("cards", [0, 5]), "cancel").state.pad.totals == before
    after = tap(session, ("correct", 1), ("cards", [0, 5]), "save").state.pad.totals
    assert [b - a for a, b in zip(before, after, strict=True)] == [0, 2, 0, 0]


def test_names_and_length_change_without_losing_a_hand():
    session = tap(with_hands(1, 2), "amend", ("length", -1), ("length", -1))
    session.act("name-0", "Anne")
    pad = tap(session, "start").state.pad
    assert (pad.names[0], pad.terms.goal, len(pad.hands)) == ("Anne", 90, 2)


def test_a_shorter_match_says_which_hands_do_not_count():
    session = tap(opened(SAMPLE), "amend", *[("length", -1)] * 19, "start")
    assert "It ended with hand 1" in status(session)["note"]
    assert "Hand 2: Ann won (not counted)" in shown(session)


def test_two_players_with_one_name_are_told_and_keep_what_they_typed():
    session = started(names=["Ann", "ann"])
    assert (session.view["screen"], session.view["save"]) == ("setup", None)
    assert "Two players are called ann" in refusal(session)
    assert session.state.form.names[:2] == ("Ann", "ann")


@pytest.mark.parametrize(("preferred", "variant"), [("points", "points"), ("junk", "chips")])
def test_it_opens_on_the_variant_that_the_reader_prefers(preferred, variant):
    session = opened(preferred=preferred)
    assert tap(session, "start").state.pad.terms.variant.name == variant


def test_every_match_waits_after_a_new_one_even_with_no_hand_on_it():
    session = tap(opened(SAMPLE), "new", ("variant", "chips"), ("rule-on", "new-suit"))
    session.act("name-0", "Ida")
    press_in_row(tap(session, "start", "earlier"), "Open")
    assert session.state.pad.totals == [18, 16, 13, 3]
    pad = press_in_row(tap(session.reload(), "earlier"), "Open").state.pad
    assert (pad.names[0], pad.terms.variant.house_rules) == ("Ida", ("new-suit",))
    for _ in range(8):
        tap(session, "new", "start")
    assert len(rows(tap(session.reload(), "earlier"))) == 9


def test_each_deleted_match_can_be_brought_back_and_a_second_tap_lands_on_nothing():
    session = tap(opened(SAMPLE), "new", "start", "new", ("players", 2), "start", "earlier")
    before = session.view["save"]
    press_in_row(session, "Delete")
    assert [(key["label"], bool(key["action"])) for key in rows(session)[0]["buttons"]] == [
        ("Undo", True),
        ("Deleted", False),
    ]
    press_in_row(session, "Delete", 1)
    assert json.loads(session.view["save"])["earlier"] == []
    assert press_in_row(press_in_row(session, "Undo", 0), "Undo", 1).view["save"] == before


def test_a_deleted_hand_comes_back_even_after_another_tab_has_added_one():
    session = tap(with_hands(1, 2), ("correct", 1), "delete")
    assert status(session)["text"].startswith("Hand 1 is deleted.")
    score(session.another(), finished("points", 4, 3))
    assert tap(session, "undo").state.pad.hands == with_hands(1, 2, 3).state.pad.hands


def test_a_player_who_joined_by_mistake_is_undone():
    session = started("chips")
    before, tonight = session.state.pad, session.storage["tonight"]
    after = tap(join(session, "Eli", 0), "undo").state.pad
    assert replace(after, versions=before.versions) == before
    assert session.storage["tonight"] == tonight


def test_a_cancelled_form_waits_until_it_is_deleted():
    session = tap(started("chips"), "add", ("out", 1), ("cards", [0, 3]), "cancel").reload()
    assert [(row["title"], row["detail"]) for row in rows(session)] == [("Hand 1", "Bo won")]
    assert tap(session, "add").state.form.entry.cards_left[0] == 3
    press_in_row(tap(session, "cancel"), "Delete")
    assert rows(session.another()) == []
    assert press_in_row(press_in_row(session, "Undo"), "Continue").state.form.entry.winner == 1


def test_a_form_that_nobody_touched_is_not_kept():
    session = tap(opened(SAMPLE), "add", "cancel", ("correct", 1), "cancel", "new", "cancel")
    assert rows(tap(session, "amend", "cancel", "join", "cancel")) == []


def test_the_screen_stays_awake_during_a_match_and_back_leaves_any_later_screen():
    session = opened()
    assert (session.view["awake"], session.view["back"]) == (False, None)
    tap(session, ("length", "single"), "start")
    for screen in ("add", "amend", "join", "seats", "new"):
        assert (session.view["awake"], session.view["back"]) == (True, None)
        assert session.act(**tap(session, screen).view["back"])["screen"] == "totals"
    assert score(session, finished("chips", 4, 1)).view["awake"] is False


def test_the_view_names_its_players_so_that_each_can_be_set_apart():
    names = ["שרה", "דוד", "مريم", "Ann"]
    assert set(started(names=names).view["names"]) == set(names)


def test_an_unknown_action_is_refused():
    session = opened()
    session.act("shuffle")
    assert refusal(session) == "'shuffle' is not an action here."
