import contextlib
import dataclasses
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import comet
from comet.engine.variants import CHIPS
from tests.support import DATA, load, play_randomly

TEXT = (DATA / "stored" / "record-1.json").read_text(encoding="utf-8").strip()
MATCH = (DATA / "stored" / "match-1.json").read_text(encoding="utf-8").strip()
RECORD = json.loads(TEXT)
PRETTY = json.dumps(RECORD, indent=2)

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)


def test_the_stored_samples_open_whole():
    assert comet.loads(TEXT).scores == [3, 1, 17, 0, 2]
    assert comet.loads(MATCH).totals == [-7, -10, 17]
    assert [comet.dumps(comet.loads(text)) for text in (TEXT, MATCH)] == [TEXT, MATCH]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + PRETTY.replace("\n", "\r\n"),
        TEXT.upper(),
        TEXT.lower(),
        TEXT.replace('"format": 1', '"format": 1.0'),
        TEXT.replace("H", "♥").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        json.dumps(RECORD | {"moves": RECORD["moves"].split(), "comment": "[[[" * 30}),
    ],
    ids=["bom-crlf", "upper", "lower", "float", "symbols", "utf-16", "list-and-comment"],
)
def test_an_editor_changes_nothing(saved):
    assert comet.dumps(comet.loads(saved)) == TEXT


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        (TEXT[:80], "not valid JSON at line 1"),
        ("[]", "expected a JSON object"),
        (b"\xff\xfe\xfd", "not UTF-8"),
        (None, "JSON text"),
        (TEXT.replace('"format": 1', '"format": 2'), "format 2, from a newer release"),
        (TEXT.replace('"format": 1', '"format": true'), "not a format number"),
        (TEXT.replace('"dealer"', '"banker"'), 'no "dealer"'),
        (TEXT.replace('"dealer"', '"Moves"'), "'moves' twice"),
        (TEXT.replace('"moves": "', '"moves": "pass '), r"Move 1 of the record \(pass\)"),
        (TEXT + " " * 1_000_000, "limit is 1 MB"),
        ("♥" * 400_000, "limit is 1 MB"),
        ("[" * 400_000, "nested more than 16"),
        ('{"format": ' + "9" * 5000 + "}", "damaged"),
        (MATCH.replace('"hands": 3', '"hands": 1'), "hand 2 cannot follow hand 1"),
        (MATCH.replace('["strict-comet"]', "[]", 1), "hand 2 has other rules"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_damage_is_named(text, cause):
    with pytest.raises(comet.CometError, match=cause):
        comet.loads(text)


@pytest.mark.parametrize("record", [RECORD, json.loads(MATCH)], ids=["hand", "match"])
@given(data=st.data(), value=JSON)
def test_any_value_in_any_field_loads_or_is_a_comet_error(record, data, value):
    field = data.draw(st.sampled_from(sorted(record)))
    with contextlib.suppress(comet.CometError):
        loaded = load(record | {field: value})
        assert comet.dumps(comet.loads(comet.dumps(loaded))) == comet.dumps(loaded)


def with_hands(*places, **changes):
    played = comet.Match("chips", 3, seed=1, hands=6)
    for seed in range(3):
        play_randomly(played.game, seed)
        played.next_hand()
    match = json.loads(comet.dumps(played))
    games = [match["games"][place] for place in places]
    games[-1] = games[-1] | changes
    return match | {"games": games}


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (with_hands(0, 0, 0), "hand 2 has the wrong dealer"),
        (with_hands(0, 2), "hand 2 has the wrong dealer"),
        (with_hands(0, 1, 2, 0), "hand 4 repeats an earlier deal"),
        (with_hands(0, 1, 2, moves="pass"), "Hand 3 of the match: Move 1 "),
        (with_hands(0, 1, hands=["4H", "junk"]), "Hand 2 of the match: 'junk' is not a card"),
    ],
)
def test_a_match_names_the_hand_that_is_wrong(record, cause):
    with pytest.raises(comet.CometError, match=cause):
        load(record)


@pytest.mark.parametrize("name", ["g.json", "my games/g", "C:\\g.txt", Path("g.json")], ids=str)
def test_a_file_name_is_told_from_its_text(name):
    with pytest.raises(comet.CometError, match="give the file's text"):
        comet.loads(name)


def test_rules_that_a_record_cannot_name_are_refused():
    rules = dataclasses.replace(CHIPS, comet_bonus=5)
    for played in (comet.Game(rules, ["9D", "2C"]), comet.Match(rules)):
        with pytest.raises(comet.CometError, match="changes comet_bonus of Chips"):
            comet.dumps(played)
