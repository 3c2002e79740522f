import csv
import io
import json
from dataclasses import replace

import pytest

import comet
from comet.activities.scorepad.saving import as_csv, read_pad, write_pad
from comet.engine.match import Length
from tests.activities.real_cards import SAMPLE, started, tap


def cells(pad):
    """Quoted cells come back as text, and bare ones as numbers."""
    data = as_csv(pad).encode()
    assert data.startswith(b"\xef\xbb\xbf")
    text = io.StringIO(data.decode("utf-8-sig"), newline="")
    return list(csv.reader(text, quoting=csv.QUOTE_NONNUMERIC))


def test_a_scorepad_stored_in_format_1_still_opens():
    pad = read_pad(SAMPLE)
    assert pad.names == ("Ann", "Bo", "Zoë", "Dot")
    assert pad.running[1:] == [[2, 14, 0, 1], [18, 15, 1, 3], [18, 16, 13, 3]]
    assert read_pad(write_pad(pad)) == pad


def test_a_byte_order_mark_line_ends_and_letter_case_change_nothing():
    text = SAMPLE.replace("\n", "\r\n").replace("points", "POINTS").replace("winner", "Winner")
    assert read_pad("\ufeff" + text) == read_pad(SAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format": 1', '"format": 2', "format 2, from a newer release"),
        ('"names"', '"players"', 'it has no "names"'),
        ('"points"', '"poker"', "damaged. 'poker' is not a variant"),
        ('"points"', '"chips"', "it has no target"),
        ('"target": 100', '"target": "100"', "The target must be a whole number"),
        ('"winner": 1', '"winner": 4', 'at hand 1. "winner" must be a whole number from 0 to 3'),
        ('"winner": 0', '"winner": 1', "at hand 2. Only Bo went out"),
        ("[3, 0, 1, 5]", "[3, 0, 1]", '"cards_left" must be a list of 4'),
        ("true", '"yes"', '"comet_played" must be true or false'),
    ],
)
def test_damage_is_named(old, new, message):
    with pytest.raises(comet.CometError, match=message):
        read_pad(SAMPLE.replace(old, new))


def test_no_value_of_the_wrong_kind_gets_past_as_another_error():
    data, refused = json.loads(SAMPLE), 0
    for holder in (data, data["length"], data["hands"][0]):
        for key, good in holder.items():
            for holder[key] in (-1, 1.5, "x", {"a": 1}, [[]] * 4, 10**30):
                with pytest.raises(comet.CometError, match="saved scorepad"):
                    read_pad(json.dumps(data))
                refused += 1
            holder[key] = good
    assert refused == 14 * 6


def test_csv_keeps_accents_and_negative_numbers():
    session = tap(started("chips", ["Zoë", 'Bo, "B"']), "add", ("out", 0), ("cards", [1, 4]))
    assert cells(tap(session, ("comet-played", None), "save").state.pad) == [
        ["Hand", "Zoë", 'Bo, "B"', "Went out"],
        [1, 4, -4, "Zoë"],
        ["Total chips", 4, -4, ""],
    ]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1+1", "\uff1d1+1"])
def test_a_name_that_looks_like_a_formula_stays_text(name):
    rows = cells(read_pad(SAMPLE.replace('"Bo"', json.dumps(name))))
    assert rows[0][2] == rows[1][-1] == "'" + name.strip()


def test_a_formula_after_a_semicolon_stays_text_too():
    assert cells(read_pad(SAMPLE.replace("Bo", "a;=1+1")))[0][2] == "a;'=1+1"


def test_csv_totals_leave_out_hands_after_the_end():
    rows = cells(replace(read_pad(SAMPLE), length=Length(None, 15)))
    assert [row[0] for row in rows] == ["Hand", 1, 2, "Total points", "3 (not counted)"]
    assert rows[3][1:5] == [18, 15, 1, 3]
