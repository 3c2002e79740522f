"""Play's files and earlier saves, field by field."""

import base64
import json
from dataclasses import replace

import pytest

import comet
from comet.activities.play import saving
from comet.strategy.own_bots import as_bot
from tests.activities.tabs import Tab
from tests.errors import error_of
from tests.support import DATA

HAND = json.loads(comet.dumps(comet.Game("chips", ["2H 3H", "KS"])))
MATCH = json.loads(comet.dumps(comet.Match("chips", 2, seed=1)))
SAVED = json.loads((DATA / "stored" / "play-3.json").read_bytes())
SAVED_2 = json.loads((DATA / "stored" / "play-2.json").read_bytes())


def opened(data):
    return saving.open_file(base64.b64encode(json.dumps(data).encode()).decode())


def read(data):
    return saving.read(Tab("play", seed=1).state, json.dumps(data))


@pytest.mark.parametrize("what", ["hand", "match"])
def test_a_file_is_named_for_what_it_holds_and_can_be_read_by_a_person(what):
    state = Tab("play", seed=1).state
    file = saving.file(replace(state, sitting=replace(state.sitting, name="Zoë")), what)
    assert file.name == f"comet-{what}.json"
    assert ("games" in json.loads(file.text)) == (what == "match")
    assert '\n "name": "Zoë"\n' in file.text


def test_a_plain_record_gets_steady_bots_and_no_name():
    [sitting] = opened(HAND)
    assert (sitting.match.seed, sitting.level, sitting.name) == (0, "steady", "")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({}, 'That file is not a saved hand or match. The file is damaged: it has no "format".'),
        (HAND | {"level": "wizard"}, "The file is damaged: 'wizard' is not a bot level."),
        (SAVED | {"games": 3}, 'The file is damaged. "games" must be a list, not 3.'),
        (SAVED | {"games": []}, "That copy of Your games has no game in it."),
        (
            SAVED | {"format": 4},
            "The file is in format 4, from a newer release. This release reads up to format 3.",
        ),
    ],
)
def test_a_file_that_will_not_open_says_why(data, message):
    assert error_of(opened, data) == message


def test_a_file_must_arrive_whole():
    assert error_of(saving.open_file, "A") == "The file is damaged: it did not arrive as base64."


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({}, ': it has no "format".'),
        ({"format": 2}, '. It has no "match".'),
        (
            SAVED | {"form": SAVED["form"] | {"level": "wizard"}},
            ". The form is damaged: 'wizard' is not a bot level.",
        ),
    ],
)
def test_a_damaged_save_says_why(data, cause):
    assert error_of(read, data) == f"The saved match is damaged{cause}"


def test_each_damaged_game_says_why():
    causes = [game.cause for game in opened(SAVED | {"games": [{}, MATCH]})]
    damaged = "The saved match is damaged"
    assert causes == [f'{damaged}: it has no "format".', f'{damaged}. It has no "source".']


def test_a_form_with_a_readers_own_bot_is_stored_with_the_steady_one():
    state = read(SAVED)
    form = replace(state.form, level=as_bot(lambda view: "pass"))
    assert json.loads(saving.write(replace(state, form=form)))["form"]["level"] == "steady"


@pytest.mark.parametrize(
    ("moved", "waiting", "name"),
    [(True, ["Bo"], "Ann"), (False, ["", "Bo"], "Bo"), (False, [7], ""), (False, [], "")],
)
def test_an_earlier_save_takes_no_name_from_a_game_that_was_only_opened(moved, waiting, name):
    games = {"match": MATCH | {"name": "Ann"}, "waiting": [MATCH | {"name": n} for n in waiting]}
    assert read(SAVED_2 | games | {"moved": moved}).name == name


def test_the_games_of_an_earlier_save_are_the_readers_and_each_gets_its_own_id():
    first, twin, damaged = opened(SAVED_2 | {"match": MATCH, "waiting": [MATCH, 7]})
    assert (first.source, first.origin, first.theirs) == ("dealt", "", False)
    assert first.id != twin.id and damaged.entry == 7
