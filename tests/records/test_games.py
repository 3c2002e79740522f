import contextlib
import dataclasses
import json
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

import comet
from comet.engine.variants import CHIPS
from tests.errors import error_of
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


@pytest.mark.parametrize("record", [RECORD, json.loads(MATCH)], ids=["hand", "match"])
@given(data=st.data(), value=JSON)
def test_any_value_in_any_field_loads_or_is_a_comet_error(record, data, value):
    field = data.draw(st.sampled_from(sorted(record)))
    with contextlib.suppress(comet.CometError):
        loaded = load(record | {field: value})
        assert comet.dumps(comet.loads(comet.dumps(loaded))) == comet.dumps(loaded)


@cache
def six_hands_and_a_deal():
    played = comet.Match("chips", 3, seed=1, hands=9)
    for seed in range(6):
        play_randomly(played.game, seed)
        played.next_hand()
    return json.loads(comet.dumps(played))


def with_hands(*places, **changes):
    match = six_hands_and_a_deal()
    games = [match["games"][place] for place in places]
    games[-1] = games[-1] | changes
    return match | {"games": games}


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ({"games": []}, 'it has no "format"'),
        (with_hands(0) | {"games": []}, "it has no hands"),
        (with_hands(0) | {"games": 3}, "it has no hands"),
        (with_hands(0) | {"seed": None}, "it has no seed"),
        (with_hands(0, 1) | {"hands": 1}, "hand 2 cannot follow hand 1"),
        (with_hands(6, 1), "hand 2 cannot follow hand 1"),
        (with_hands(0, 1, house_rules=["king-pays=1"]), "hand 2 has other rules or other players"),
        (with_hands(0, 2), "hand 2 has the wrong dealer: the deal moves one seat to the left"),
        (with_hands(0, 1, 2, 0), "hand 4 repeats an earlier deal"),
        (with_hands(0, 1, 2, 3, 4, 5, 0), "hand 7 repeats an earlier deal"),
    ],
)
def test_a_damaged_match_says_what_is_wrong(record, cause):
    assert error_of(load, record) == f"The match is damaged: {cause}."


def test_a_damaged_hand_is_named_with_its_move_and_rule():
    assert error_of(comet.loads, "") == "The record is damaged: it is empty."
    assert error_of(load, {"format": 1}) == 'The record is damaged: it has no "variant".'
    assert "format 2, from a newer release" in error_of(load, RECORD | {"format": 2})
    with pytest.raises(comet.IllegalMove) as raised:
        load(with_hands(0, 1, 2, moves="pass"))
    assert raised.value.rule == "leading-in-chips"
    assert str(raised.value) == (
        "Hand 3 of the match: Move 1 of the record (pass) breaks the rules. "
        "You must lead a card now, so you cannot pass."
    )


def test_a_match_keeps_its_target():
    match = comet.loads(comet.dumps(comet.Match("points", seed=1, target=30)))
    assert (match.length.target, match.length.hands) == (30, None)


def test_what_a_record_cannot_hold_is_refused():
    rules = dataclasses.replace(CHIPS, comet_bonus=5, out_bonus=1)
    for played in (comet.Game(rules, ["9D", "2C"]), comet.Match(rules)):
        assert error_of(comet.dumps, played) == (
            "This game changes comet_bonus, out_bonus of Chips, so it cannot be recorded or put "
            "on a table: those know only the two variants and their house rules."
        )
    assert error_of(comet.dumps, "4H") == "Only a Game or a Match has a record, not '4H'."
