import json

import pytest

import comet
from comet.activities import lists
from tests.activities.play.test_play import LINK, SAVED, SAVED_2, game_of, open_file, play_on, sit
from tests.activities.tabs import every, press_in_row, refusal, rows, shown, tap
from tests.support import block, play_randomly


def deal_link(seed):
    return next(every(sit(seed=seed).act("link", "deal"), "link"))["url"]


def listed(session):
    """The deal of each of Your games, in a new tab."""
    again = session.another()
    again.act("games")
    return [row["detail"].rpartition(" · ")[2] for row in rows(again)]


def deal(session, seed, *answers):
    tap(session, "new", *answers).act("seed", str(seed))
    return tap(session, "start")


def press(session, label, row):
    if session.view["screen"] != "games":
        session.act("games")
    return press_in_row(session, label, row)


def test_only_the_pages_own_untouched_deal_is_not_kept():
    session = tap(sit(), ("pace", "fast"), "hint")
    assert listed(session) == []
    assert listed(deal(deal(session, 1), 2)) == ["Deal 2", "Deal 1"]
    assert listed(play_on(sit(), moves=1)) == ["Deal 3"]


def test_a_match_that_plays_itself_waits():
    session = deal(tap(sit(), "auto-forced"), 1, ("variant", "points"), ("players", 6))
    tap(play_on(tap(play_on(session), "next-hand")), "next-hand")
    assert listed(deal(session, 2)) == ["Deal 2", "Deal 1"]
    assert press(session, "Continue", 1).state.sitting.title == "Hand 3, to 100"


def test_a_friends_link_is_listed_as_one_and_resumes_when_it_is_opened_again():
    session = play_on(sit(), moves=1)
    session.act("open-link", deal_link(1))
    press(session, "Continue", 1)
    assert rows(tap(session, "games"))[1]["detail"].startswith("From a link")
    session.act("open-link", deal_link(1))
    moves = game_of(play_on(session, moves=2)).moves
    press(session, "Continue", 1).reload().act("open-link", deal_link(1))
    assert (game_of(session).moves, listed(session)) == (moves, ["Deal 1", "Deal 3"])


def test_reading_a_friends_finished_hand_changes_nothing():
    session = tap(sit(), "new")
    session.act("name", "Ida")
    session.act("open-link", LINK)
    tap(session, "table").act("undo")
    assert game_of(session).scores == [7, 3, 2]
    assert block(session.view, "felt")["result"]["text"] == "Zoë wins!"
    assert next(every(tap(session.reload(), "new").view, "field"))["value"] == "Ida"
    assert tap(session, "table", "replay", ("retry", 0)).state.sitting.name == "Ida"


def test_trying_again_after_the_last_hand_leaves_a_way_back_to_the_result():
    session = sit(players=2)
    totals = play_on(tap(play_on(session), "next-hand")).state.sitting.match.totals
    session.act("retry", 4)
    play_on(session).act("retry", 2)
    [back] = [
        key
        for key in block(session.reload().view, "buttons")["buttons"]
        if "result" in key["label"]
    ]
    session.act(back["action"]["do"], back["action"]["value"])
    assert (session.state.sitting.match.over, session.state.sitting.match.totals) == (True, totals)


def test_no_game_leaves_the_list_unless_it_is_deleted():
    session = deal(sit(), 50)
    for seed in range(12):
        finished = play_randomly(comet.deal("chips", 8, seed), seed)
        open_file(session, json.dumps(json.loads(comet.dumps(finished)) | {"seed": seed}))
    open_file(session, session.act("download", "match")["download"]["text"])
    assert listed(session) == [f"Deal {seed}" for seed in [*range(11, -1, -1), 50]]


def test_every_deleted_game_can_be_brought_back_even_the_one_on_the_table():
    session = deal(deal(deal(sit(), 1), 2), 4)
    press(press(session, "Delete", 0), "Delete", 1)
    assert (listed(session), session.state.sitting.match.seed) == (["Deal 1"], 1)
    assert [key["action"] for key in rows(session)[0]["buttons"]][1] is None
    assert listed(press(session, "Delete", 2)) == [] and game_of(session).moves == []
    press(press(press(session, "Undo", 1), "Undo", 2), "Undo", 0)
    assert listed(session) == ["Deal 4", "Deal 2", "Deal 1"]


def test_each_tab_keeps_its_own_game_on_the_table():
    here = deal(sit(), 1)
    there = deal(here.another(), 2)
    play_on(here, moves=1)
    assert (here.state.sitting.match.seed, game_of(there.catch_up()).moves) == (1, [])
    assert listed(here) == ["Deal 1", "Deal 2"]


@pytest.mark.parametrize(("saved", "games"), [(SAVED, 2), (SAVED_2, 3), (None, 2)], ids=list("123"))
def test_a_copy_of_what_play_stores_opens_with_all_its_games(saved, games):
    other = sit(storage={"play": saved}) if saved else deal(deal(sit(), 1), 2)
    session = deal(sit(), 50)
    for _ in range(2):
        assert open_file(session, saved or other.storage["play"])["screen"] == "games"
    assert listed(session) == ["Deal 50", *listed(other)] and len(listed(other)) == games


def test_a_damaged_game_is_named_and_kept_and_the_others_open():
    session = deal(deal(sit(), 1, ("level", "expert")), 2, ("level", "steady"))
    session.storage["play"] = session.storage["play"].replace("expert", "wizard")
    assert "One of your games is damaged" in shown(play_on(session.reload(), moves=1))
    row = rows(tap(session, "games"))[1]
    assert row["title"] == "Cannot be opened: deal 1"
    assert "'wizard' is not a bot level" in row["detail"] and "wizard" in session.storage["play"]


def test_the_reader_is_asked_to_delete_some_long_before_there_is_no_room(monkeypatch):
    monkeypatch.setattr(lists, "CROWDED", 2000)
    monkeypatch.setattr(lists, "FULL", 6000)
    session, asked = sit(), 0
    while tap(play_on(session, moves=1), "new", "start").view["screen"] == "table":
        asked += "Please delete some" in shown(session)
    assert asked > 3 and "no space" in refusal(session)
    press(press(session, "Delete", 1), "Delete", 2)
    assert tap(session, "table", "new", "start").view["screen"] == "table"
