"""A hand in a lesson: what each tap does, and that Next and Back still reach every step."""

import json

import pytest

import comet
from comet.activities import explore
from comet.views.protocol import offered
from comet.widgets import Table, follow, walkthrough
from tests.building import LESSONS
from tests.support import ROOT, block

HANDS = {"You": "4H 7H KS", "Ann": "5H 6H 2C", "Bo": "3C JD"}
PLAYED = ["index", *LESSONS, "whole-hand-chips", "whole-hand-points"]


def card(table, name):
    held = block(table.view, "felt")["seats"][0]["cards"]
    return next(item for item in held if item["card"] == name)


def third(table):
    controls = block(table.view, "controls")
    return controls["buttons"][2] or controls["prompt"]


def forward(table):
    """The labels of the buttons that take the hand on, other than a move."""
    buttons = filter(None, block(table.view, "controls")["buttons"][1:])
    return [button["label"] for button in buttons if "move" not in button]


def flow(table):
    while auto := table.view["auto"]:
        assert auto["action"]["do"] != "go-on" or auto["after"] == ["move", "go-on"]
        table.act(auto["action"]["do"])


def said(table):
    return block(table.view, "status")


def test_the_others_follow_until_it_is_the_readers_turn_or_a_note_needs_reading():
    table = walkthrough("", HANDS, chips="4H 5H: Read this.\n6H 7H stop KS")
    assert third(table) == "Choose a card"
    table.act("move", "4H")
    flow(table)
    assert (block(table.view, "status")["note"], forward(table)) == ("Read this.", ["Next"])
    for _ in range(2):
        table.act("next")
    assert (table.game.turn, table.game.needed) == (0, "7H")
    assert third(table)["reply"]["text"] == "You have the 7♥, so you cannot pass."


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


def test_next_never_makes_a_mistake_for_the_reader():
    table = walkthrough("", HANDS, points="try KS\n4H\ntry 2C")
    table.act("next")
    assert said(table)["text"].startswith("You lead the 4♥.")
    table.step = table.steps
    assert said(table)["text"].startswith("Ann tries to play the 2♣.")


def test_next_is_only_an_arrow_while_the_reader_has_a_move_to_make():
    table = walkthrough("", HANDS, chips="4H 5H 6H 7H", fold=False)
    is_arrow = []
    for step in range(table.steps):
        table.step = step
        is_arrow.append("icon" in block(table.view, "controls")["buttons"][1])
    assert is_arrow == [True, True, False, False, False, False, True]


def test_at_the_readers_turn_the_words_repeat_the_cards_that_went_by():
    table = walkthrough("", HANDS, chips="4H 5H 6H 7H")
    table.step = table.steps - 1
    assert block(table.view, "status")["text"] == (
        "Ann played the 5♥ and the 6♥. Ann and Bo do not have the 7♥."
    )


def test_a_card_that_the_example_keeps_is_said_to_stay():
    table = Table(comet.deal("points", 4, seed=1), set_up=True)
    assert "7♥ stays in the pack" in block(table.view, "pack")["taps"]["7H"]["reply"]["text"]


def test_pass_is_offered_on_a_lead_only_where_that_is_the_lesson():
    assert third(walkthrough("", HANDS, chips="4H")) == "Choose a card"
    assert third(walkthrough("", HANDS, chips="try pass\n4H"))["move"] == "pass"


def test_another_legal_card_is_played_out_in_a_short_position():
    table = walkthrough("", HANDS, chips="4H 5H")
    table.act("move", "7H")
    assert block(table.view, "status")["note"].startswith("Your move is allowed.")
    flow(table)
    assert "a stop" in said(table)["text"]
    assert said(table)["note"].endswith("“Try again”, and lead the 4♥.")
    assert third(table)["label"] == "Try again"
    table.act("back")
    assert (table.step, block(table.view, "felt")["sequence"]) == (0, [])


def test_and_is_only_allowed_in_a_long_one():
    table = Table(follow(comet.deal("chips", 4, seed=1), "2H"))
    reply = card(table, "3H")["reply"]
    assert reply["text"] == "That move is allowed too."
    assert reply["note"] == "But for this example, please lead the 2♥."


@pytest.mark.parametrize(
    ("hands", "script", "stray", "note"),
    [
        (
            {"You": "4H 9D 2C", "Ann": "5H"},
            "2C",
            "4H",
            "Your move was allowed, but Ann won. Press “Try again”, and lead the 2♣.",
        ),
        (
            {"You": "4H 5H", "Ann": "KS"},
            "5H",
            "4H",
            "Your move wins too. Press “Try again”, and lead the 5♥.",
        ),
    ],
)
def test_the_words_fit_where_a_move_off_the_script_ends_the_hand(hands, script, stray, note):
    table = walkthrough("", hands, chips=script)
    table.act("move", stray)
    flow(table)
    assert said(table)["note"] == note


def test_the_prompt_names_a_barred_suit():
    hands = {"You": "KH 2H 5S", "Ann": "3C"}
    table = walkthrough("", hands, chips="KH 5S", house_rules=["new-suit"])
    table.act("move", "KH")
    assert said(table)["note"] == "Lead any card that is not in hearts."


@pytest.mark.parametrize(
    ("variant", "instruction", "sizes"),
    [
        (
            "chips",
            "Remove the four 8s and the 9♠. Choose each card in the picture.",
            [12, 12, 12, 11],
        ),
        ("points", "Remove the four 8s. Choose each card in the picture.", [12, 12, 12, 12]),
    ],
)
def test_setting_up_goes_from_the_full_pack_to_a_sorted_hand(variant, instruction, sizes):
    game = comet.deal(variant, 4, seed=1)
    table = Table(game, set_up=True, face_up=False)
    assert (block(table.view, "pack")["removed"], said(table)["note"]) == ([], instruction)
    assert "called the Comet" in block(table.view, "pack")["taps"]["9D"]["reply"]["text"]
    with pytest.raises(comet.CometError, match="The K♠ stays in the pack"):
        table.act("take-out", "KS")
    for left, removed in enumerate(game.removed):
        assert third(table) == f"Choose {len(game.removed) - left} more"
        table.act("take-out", removed)
    assert forward(table) == ["Next"]
    table.act("go-on")
    counts = []
    while table.view["auto"]:
        table.act("deal")
        counts.append([seat["count"] for seat in block(table.view, "felt")["seats"]])
    assert counts[:5] == [[1, 0, 0, 0], [1, 1, 0, 0], [1, 1, 1, 0], [1, 1, 1, 1], [2, 2, 2, 2]]
    assert counts[-1] == sizes
    as_dealt = held(table)
    table.act("go-on")
    assert as_dealt != held(table) and sorted(as_dealt) == sorted(held(table))


def held(table):
    return [item["card"] for item in block(table.view, "felt")["seats"][0]["cards"]]


@pytest.mark.parametrize(("do", "verdict"), [("object", "Right."), ("go-on", "That card was a")])
def test_a_slip_looks_like_a_fair_card_and_is_taken_back(do, verdict):
    hands = {"You": "3H 6H", "Ann": "4H 9C", "Bo": "5D 5H QC"}
    table = walkthrough("", hands, chips="3H 4H\nslip 5D\n5H 6H", face_up=False)
    table.act("move", "3H")
    flow(table)
    fair = said(table)
    assert fair["text"] == "Ann plays the 4♥."
    assert third(table)["reply"]["text"] == "Nothing is wrong. The 4♥ was the needed card."
    table.act("go-on")
    flow(table)
    felt = block(table.view, "felt")
    assert said(table) == fair | {"text": "Bo plays the 5♦."}
    assert (felt["sequence"], felt["seats"][2]["count"]) == (["3H", "4H", "5D"], 2)
    assert (felt["needed"], felt["pack"], felt["marked"], felt["spare"]) == (None, None, [], 0)
    table.act(do)
    assert said(table)["text"].startswith(verdict) and said(table)["rule"]["id"] == "sequences"
    assert block(table.view, "felt")["seats"][2]["count"] == 3


@pytest.mark.parametrize(
    ("variant", "scores"), [("chips", ["−2", "−1", "+3"]), ("points", ["0", "1", "7"])]
)
def test_settling_asks_for_every_score_and_shows_none_before_it_is_given(variant, scores):
    hands = {"You": "4H", "Ann": "9D KC", "Bo": "JD"}
    table = walkthrough("", hands, **{variant: "4H"}, settle=True)
    table.act("move", "4H")
    for settled, score in enumerate(scores):
        felt, answers = block(table.view, "felt"), block(table.view, "buttons")["buttons"]
        assert [seat["score"] for seat in felt["seats"] if seat["score"]] == scores[:settled]
        assert [answer["label"] for answer in answers if answer["action"]] == [score]
        assert sum("reply" in answer for answer in answers) == 3
        table.act("next")
    assert table.view["state"] == "over" and block(table.view, "sheet")


def tables_of(page):
    names = {}
    for cell in json.loads((ROOT / "book" / f"{page}.ipynb").read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
            if "".join(cell["source"]).endswith("\ntable"):
                yield names["table"]


@pytest.mark.parametrize("page", PLAYED)
def test_every_hand_of_the_course_is_played_to_its_end_by_the_reader(page):
    for number, table in enumerate(tables_of(page)):
        assert len(table.games) == (1 if page.startswith("whole") else 2)
        for variant, end in table.games.items():
            table.variant, table.step, own = variant, 0, 0
            assert number or {"move", "take-out"} & {a["do"] for a in offered(table.view)}
            while table.step < table.steps:
                assert set(forward(table)) - {"That's wrong!"} == {"Next"}
                assert said(table)["tone"] != "bad" or "Bo takes" in said(table)["text"]
                to_come = [*end.moves, None][len(table.game.moves)]
                wanted = {"do": "move", "value": to_come, "once": True}
                if wanted in offered(table.view):
                    own += 1
                    table.act("move", wanted["value"])
                else:
                    table.act("go-on")
                flow(table)
            assert own and table.game.moves == end.moves
