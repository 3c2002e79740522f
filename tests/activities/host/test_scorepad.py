import json
import random
import re

import pytest

import comet
from comet.activities import begin
from comet.activities.host.scorepad.saving import MAX_EARLIER, Kept
from comet.views.protocol import offered
from tests.activities.host.real_cards import (
    SAMPLE,
    finished,
    opened,
    refusal,
    score,
    shown,
    started,
    status,
    tap,
    taps,
)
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


@pytest.mark.parametrize(
    ("variant", "players", "goal", "then"),
    [("chips", 4, 4, 5), ("chips", 4, 12, 15), ("chips", 4, 7, 7), ("points", 4, 50, 50)],
)
def test_a_length_that_followed_the_players_follows_them_into_a_new_match(
    variant, players, goal, then
):
    session = tap(started(variant, "ABCDEFGH"[:players]), "amend")
    session.act("goal", goal)
    assert tap(session, "start", "new", ("players", 5), "start").state.pad.terms.goal == then


def test_the_old_match_waits_after_a_new_one_and_a_reload():
    old = opened(SAMPLE).state.pad
    session = opened(tap(opened(SAMPLE), "new", ("variant", "chips"), "start").view["save"])
    new = score(session, finished("chips", 4, 1)).state.pad
    assert "Points, 3 hands played" in str(tap(session, "earlier").view)
    assert tap(session, ("reopen", 0)).state.kept == Kept(old, (new,))
    assert tap(session, "earlier", ("forget", 0)).state.kept.earlier == ()
    assert tap(session, "undo").state.kept.earlier == (new,)


def test_the_oldest_match_goes_only_after_a_warning():
    session = started()
    for number in range(MAX_EARLIER + 1):
        tap(score(session, finished("points", 4, number)), "new")
        assert ("deletes the oldest" in status(session)["note"]) == (number == MAX_EARLIER)
        tap(session, "start")
    assert len(opened(session.view["save"]).state.kept.earlier) == MAX_EARLIER


def test_a_hand_taken_up_by_a_second_tab_is_saved_only_once():
    first, answers = started(), [*taps(finished("points", 4, 1))]
    view = tap(first, "add", *answers[:3]).view
    second = opened(view["save"], view["draft"])
    saved = tap(second, *answers[3:], "save").view["save"]
    first.act("restore", saved)
    for stale in (first, opened(saved, view["draft"])):
        assert (stale.view["screen"], stale.view["draft"]) == ("totals", "")
        assert "Another tab has saved this hand" in status(stale)["text"]


def test_an_earlier_hand_can_be_corrected_or_left_as_it_was():
    session = opened(SAMPLE)
    before = session.state.pad.totals
    assert tap(session, ("correct", 1), ("cards", [0, 5]), "cancel").state.pad.totals == before
    after = tap(session, ("correct", 1), ("cards", [0, 5]), "save").state.pad.totals
    assert [b - a for a, b in zip(before, after, strict=True)] == [0, 2, 0, 0]


@pytest.mark.parametrize("answers", [[("correct", 1), "delete"], ["new", "start"]])
def test_losing_hands_can_be_undone(answers):
    session = with_hands(1, 2)
    before = session.view["save"]
    assert tap(session, *answers).view["save"] != before
    assert tap(session, "undo").view["save"] == before


def test_names_and_length_change_without_losing_a_hand():
    session = tap(with_hands(1, 2), "amend", ("length", -1), ("length", -1))
    session.act("name-0", "Anne")
    pad = tap(session, "start").state.pad
    assert (pad.names[0], pad.terms.goal, len(pad.hands)) == ("Anne", 90, 2)


def test_a_shorter_match_says_which_hands_do_not_count():
    session = tap(opened(SAMPLE), "amend", *[("length", -1)] * 19, "start")
    assert "It ended with hand 1" in status(session)["note"]
    assert "Hand 2: Ann went out (not counted)" in shown(session)


def test_two_players_with_one_name_are_told_and_keep_what_they_typed():
    session = started(names=["Ann", "ann"])
    assert (session.view["screen"], session.view["save"]) == ("setup", None)
    assert "Two players are called ann" in refusal(session)
    assert session.state.form.names[:2] == ("Ann", "ann")


@pytest.mark.parametrize(("preferred", "variant"), [("points", "points"), ("junk", "chips")])
def test_it_opens_on_the_variant_that_the_reader_prefers(preferred, variant):
    session = begin({"activity": "scorepad", "preferred": preferred})
    assert tap(session, "start").state.pad.terms.variant.name == variant


def test_two_tabs_that_each_add_a_hand_end_with_both():
    first, second = with_hands(), with_hands()
    games = [finished("points", 4, seed) for seed in (1, 2)]
    tap(second, "add", *taps(games[1]))
    second.act("restore", score(first, games[0]).view["save"])
    assert status(second)["note"] == "Another tab has changed the scores."
    assert tap(second, "save").view["save"] == with_hands(1, 2).view["save"]


@pytest.mark.parametrize(
    ("elsewhere", "note", "hands"),
    [
        ([("correct", 1), "delete"], "changed the scores", 2),
        ([("correct", 2), ("cards", [1, 7]), "save"], "corrected this hand too", 3),
        ([("correct", 2), "delete"], "removed this hand", 3),
    ],
)
def test_a_correction_follows_its_hand_when_another_tab_changes_the_pad(elsewhere, note, hands):
    here = tap(opened(SAMPLE), ("correct", 2), ("cards", [1, 9]))
    last = here.state.pad.hands[2]
    here.act("restore", tap(opened(SAMPLE), *elsewhere).view["save"])
    assert note in status(here)["note"]
    pad = tap(here, "save").state.pad
    assert (len(pad.hands), last in pad.hands) == (hands, True)
    assert [entry.cards_left[1] for entry in pad.hands].count(9) == 1


def test_a_hand_for_a_match_that_another_tab_replaced_is_not_saved_into_the_new_one():
    here, other = tap(with_hands(), "add", ("out", 3)), started("chips", "AB").view["save"]
    here.act("restore", other)
    assert "replaced or cleared in another tab" in refusal(here)
    assert here.act("save")["save"] == other


def test_a_hand_begun_before_a_rematch_in_another_tab_is_queried():
    here = tap(started("chips", "AB"), "add", ("out", 0))
    here.act("restore", started("chips", "CD").view["save"])
    assert "Check that this hand belongs to it" in status(here)["text"]


@pytest.mark.parametrize(
    ("text", "cause"), [(SAMPLE[:90], "not valid JSON"), ('{"format": 3}', "newer release")]
)
def test_an_unreadable_pad_is_left_alone_until_the_reader_starts_another(text, cause):
    session = opened(text, tap(opened(), ("players", 3)).view["draft"])
    assert cause in shown(session)
    assert session.act("start")["save"] is None
    assert tap(session, "rescue").view["download"]["text"] == text
    assert tap(session, "new", "cancel", "new").view["save"] is None
    assert "replaces the saved scorepad" in status(session)["note"]
    assert json.loads(tap(session, "start").view["save"])["hands"] == []


def test_a_damaged_draft_costs_no_hand():
    session = opened(SAMPLE, '{"format": 1, "hand": {"variant": "points"}}')
    assert "half-filled form is damaged" in refusal(session)
    assert len(session.state.pad.hands) == 3


@pytest.mark.parametrize("seed", range(6))
def test_after_any_taps_a_reload_shows_the_same_form_and_scores(seed):
    rng, session, seen = random.Random(seed), opened(SAMPLE if seed % 2 else None), []
    for _ in range(150):
        here = list(offered(session.view))
        seen += here
        actions = here if rng.random() < 0.8 else seen  # a queued tap may be for an earlier screen
        kind = rng.choice(sorted({action["do"] for action in actions}))
        action = rng.choice([action for action in actions if action["do"] == kind])
        view = json.loads(json.dumps(session.act(action["do"], action["value"])))
        again = opened(view["save"], view["draft"]).state
        assert (again.pad, again.form) == (session.state.pad, session.state.form)


def test_an_unknown_action_is_refused():
    with pytest.raises(comet.CometError, match="'shuffle' is not an action"):
        opened().act("shuffle")
