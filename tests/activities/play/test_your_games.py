import json

import comet
from comet.activities.play import your_games
from tests.activities.host.real_cards import every, refusal, shown, tap
from tests.activities.play.test_play import LINK, SAVED, game_of, open_file, play_on, sit
from tests.support import block, play_randomly


def deal_link(seed):
    return next(every(sit(seed=seed).act("link", "deal"), "link"))["url"]


def listed(session):
    """The rows of Your games, after a reload."""
    again = sit(seed=99)
    again.act("restore", session.view["save"])
    return next(every(again.act("games"), "items"), {"rows": []})["rows"]


def press(session, label, row):
    buttons = block(session.act("games"), "items")["rows"][row]["buttons"]
    [action] = [button["action"] for button in buttons if button["label"] == label]
    return tap(session, (action["do"], action["value"]))


def test_a_single_hand_of_ones_own_waits_while_a_link_is_opened():
    session = sit()
    session.act("open-link", deal_link(1))
    tap(session, "new", ("length", "single")).act("seed", "2")
    own = comet.dumps(game_of(play_on(tap(session, "start"), moves=4)))
    session.act("open-link", deal_link(1))
    assert [row["title"] for row in listed(session)] == ["Chips for 4 · One hand"]
    assert comet.dumps(game_of(press(session, "Resume", 0))) == own


def test_untouched_and_finished_games_do_not_wait():
    session = sit()
    session.act("open-link", deal_link(1))
    play_on(session).act("retry", 5)
    play_on(session, moves=0).act("open-link", LINK)
    assert listed(session) == [] and "Your games" not in str(session.act("table")["blocks"])


def test_any_number_wait_and_none_is_listed_twice():
    session = sit()
    for seed in range(9):
        session.act("open-link", deal_link(seed))
        play_on(session, moves=1)
    open_file(session, session.act("download", "match")["download"]["text"])
    assert len(listed(session)) == 9


def test_a_deleted_game_goes_even_from_the_table_and_can_be_brought_back():
    session = play_on(tap(play_on(sit(), moves=1), "new", ("players", 2), "start"), moves=1)
    before = [row["title"] for row in listed(session)]
    assert [row["title"] for row in listed(press(session, "Delete", 0))] == before[1:]
    assert game_of(session).moves == []
    assert [row["title"] for row in listed(tap(session, "undelete"))] == before
    assert [row["title"] for row in listed(press(session, "Delete", 1))] == before[:1]


def test_an_old_save_lists_each_unfinished_game_and_opens_its_finished_one():
    old, session = json.loads(SAVED), sit()
    finished = play_randomly(comet.deal("chips", 2, 1), 1)
    untouched = json.loads(comet.dumps(comet.Match("chips", 3, 1)))
    old["parked"] += [old["match"], untouched, json.loads(comet.dumps(finished))]
    session.act("restore", json.dumps(old | {"match": old["parked"][-1]}))
    assert game_of(session).moves == finished.moves
    assert [row["title"] for row in listed(session)] == [
        "Points for 3 · Hand 2, to 100",
        "Points for 3 · One hand",
        "Chips for 3 · Hand 1 of 3",
    ]


def test_the_reader_is_asked_to_delete_some_long_before_there_is_no_room(monkeypatch):
    monkeypatch.setattr(your_games, "CROWDED", 2000)
    monkeypatch.setattr(your_games, "FULL", 5000)
    session, asked = sit(), 0
    while tap(play_on(session, moves=1), "new", "start").view["screen"] == "table":
        asked += "Please delete some" in shown(session)
    assert asked > 3 and "no room" in refusal(session)
    press(press(session, "Delete", 1), "Delete", 1)
    assert tap(session, "table", "new", "start").view["screen"] == "table"
