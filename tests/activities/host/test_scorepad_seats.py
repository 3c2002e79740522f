import pytest

from tests.activities.host.real_cards import SAMPLE, finished, join, opened, score, started
from tests.activities.tabs import refusal, shown, status, tap

ANN, BO, ZOE, DOT, ELI = range(5)


def away(session, *changes):
    return tap(session, "seats", *changes, "cancel")


def test_a_late_friend_takes_a_seat_and_the_pad_gives_the_new_deal():
    session = join(opened(SAMPLE), "Eli", ANN)
    assert status(session)["note"] == "Dot will deal, and Ann will lead."
    assert "For 5 players, remove: 8♣ 8♦\n  Deal 10 cards each." in shown(session)
    game = finished("points", 5, 4)
    ann, eli, bo, zoe, dot = game.scores
    totals = score(session, game).reload().state.pad.totals
    assert totals == [18 + ann, 16 + bo, 13 + zoe, 3 + dot, eli]


def test_in_chips_it_names_who_gets_an_extra_card():
    session = join(started("chips"), "Eli", ANN)
    assert status(session)["note"] == "Ann will deal, and Eli will lead."
    assert "Deal 9 cards each, plus one for Eli and Bo." in shown(session)


@pytest.mark.parametrize(
    ("changes", "dealer"),
    [
        ([("sitting-out", DOT)], "Ann"),
        ([("left", DOT), ("left", ANN)], "Bo"),
        ([("left", ZOE)], "Dot"),  # Zoë dealt last
        ([("sitting-out", DOT), ("playing", DOT)], "Dot"),
    ],
)
def test_the_deal_passes_whoever_is_away_and_all_keep_their_totals(changes, dealer):
    session = away(opened(SAMPLE), *changes)
    assert f"{dealer} will deal" in status(session)["note"]
    assert "Ann: 18\nBo: 16\nZoë: 13\nDot: 3" in shown(session)


def test_someone_who_left_comes_back_to_another_seat_with_their_total():
    session = join(away(opened(SAMPLE), ("left", BO)), " bo", DOT)
    assert status(session)["text"].startswith("Bo joined with 16 points.")
    assert session.state.pad.playing == [ANN, ZOE, DOT, BO]


def test_someone_who_leaves_without_playing_is_not_listed():
    session = away(join(opened(SAMPLE), "Eli", ANN), ("left", ELI))
    assert "Eli" not in shown(session) + tap(session, "export").view["download"]["text"]


def test_an_earlier_hand_is_corrected_among_those_who_played_it():
    session = away(join(opened(SAMPLE), "Eli", ANN), ("left", BO))
    tap(session, ("correct", 1), ("cards", [0, 12 - 2]), "save")
    assert session.state.pad.totals == [18, 16 + 7, 13, 3, 0]


def test_who_played_a_hand_can_be_corrected_and_the_other_answers_stay():
    session = tap(join(opened(SAMPLE), "Eli", ANN), ("correct", 1), ("in-hand", ELI))
    assert status(session)["text"] == "Choose the cards left for Eli."
    assert tap(session, ("cards", [1, 6]), "save").state.pad.totals == [18, 16 + 6, 13, 3, 0]
    tap(session, ("correct", 1), ("in-hand", BO))
    assert status(session)["text"] == "Choose who won the hand."


def test_a_table_has_two_to_eight_players_with_names_that_differ():
    assert "at least 2" in refusal(tap(started("chips", "AB"), "seats", ("left", 0)))
    assert "called bo" in refusal(join(opened(SAMPLE), "bo", ANN))
    session = join(started("chips", "ABCDEFGH"), "Ida", 0)
    assert "at most 8 players, so someone must sit out" in refusal(session)
    join(away(tap(session, "cancel"), ("sitting-out", 3)), "Ida", 0)
    assert tap(session, "new", "start").state.pad.names == ("A", "Ida", *"BCEFGH")


def test_a_new_match_is_for_those_still_here_in_their_seats():
    session = away(join(opened(SAMPLE), "Eli", ANN), ("left", BO), ("sitting-out", DOT))
    assert tap(session, "new", "start").state.pad.names == ("Ann", "Eli", "Zoë", "Dot")
