"""A hand in a lesson: what each tap does, and that Next and Back still reach every step."""

import json

import pytest

import comet
from comet.activities import explore
from comet.views.protocol import offered
from comet.widgets import Table, follow, walkthrough
from tests.support import ROOT, block

HANDS = {"You": "4H 7H KS", "Ann": "5H 6H 2C", "Bo": "3C JD"}
PLAYED = ["index", "setup", "forced-play", "stops", "the-comet", "scoring"]
PLAYED += ["whole-hand-chips", "whole-hand-points"]


def card(table, name):
    held = block(table.view, "felt")["seats"][0]["cards"]
    return next(item for item in held if item["card"] == name)


def third(table):
    controls = block(table.view, "controls")
    return controls["buttons"][2] or controls["prompt"]


def flow(table):
    while table.view["auto"]:
        assert table.view["auto"]["after"] == ["move", "go-on"]
        table.act("go-on")


def test_the_others_follow_until_it_is_the_readers_turn_or_a_note_needs_reading():
    table = walkthrough("", HANDS, chips="4H 5H: Read this.\n6H 7H stop KS")
    assert third(table) == "Tap a card"
    table.act("move", "4H")
    flow(table)
    assert (block(table.view, "status")["note"], third(table)["label"]) == ("Read this.", "Go on")
    table.act("go-on")
    flow(table)
    assert (table.game.turn, table.game.needed) == (0, "7H")
    assert third(table)["reply"]["text"] == "You hold the 7♥, so you cannot pass."


def test_a_refusal_is_text_on_its_view_and_changes_nothing():
    table = walkthrough("", HANDS, points="try KS: Too high.\n4H")
    reply = card(table, "KS")["reply"]
    assert reply["text"] == str(table.game.refusal("KS"))
    assert (reply["rule"]["id"], reply["note"]) == ("leading-in-points", "Too high.")
    assert len(explore(table._config)["views"]) == table.steps + 1
    table.act("move", "KS")
    assert (table.step, block(table.view, "status")["text"]) == (0, reply["text"])
    table.act("move", "4H")
    assert table.game.moves == ["4H"]


def test_pass_is_offered_on_a_lead_only_where_that_is_the_lesson():
    assert third(walkthrough("", HANDS, chips="4H")) == "Tap a card"
    assert third(walkthrough("", HANDS, chips="try pass\n4H"))["move"] == "pass"


def test_another_legal_card_is_played_out_in_a_short_position():
    table = walkthrough("", HANDS, chips="4H 5H")
    table.act("move", "7H")
    assert block(table.view, "status")["note"] == "That is allowed."
    assert block(table.view, "felt")["otherwise"]["text"].endswith("Press Back.")
    flow(table)
    said = block(table.view, "status")
    assert "a stop" in said["text"] and "goes on with the 4♥" in said["note"]
    table.act("back")
    assert (table.step, block(table.view, "felt")["sequence"]) == (0, [])


def test_and_is_only_allowed_in_a_long_one():
    table = Table(follow(comet.deal("chips", 4, seed=1), "2H"))
    reply = card(table, "3H")["reply"]
    assert (reply["text"], reply["note"]) == ("That is allowed.", "This hand goes on with the 2♥.")


def tables_of(page):
    names = {}
    for cell in json.loads((ROOT / "book" / f"{page}.ipynb").read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
            if "table" in names and "hide-input" in cell["metadata"].get("tags", ()):
                yield names["table"]


@pytest.mark.parametrize("page", PLAYED)
def test_every_hand_of_the_course_is_played_to_its_end_by_the_reader(page):
    for number, table in enumerate(tables_of(page)):
        assert len(table.games) == (1 if page.startswith("whole") else 2)
        for variant, end in table.games.items():
            table.variant, table.step, own = variant, 0, 0
            assert number or any(a["value"] == end.moves[0] for a in offered(table.view))
            while table.step < table.steps:
                wanted = {"do": "move", "value": end.moves[len(table.game.moves)], "once": True}
                if wanted in offered(table.view):
                    own += 1
                    table.act("move", wanted["value"])
                else:
                    table.act("go-on")
                flow(table)
            assert own and table.game.moves == end.moves
