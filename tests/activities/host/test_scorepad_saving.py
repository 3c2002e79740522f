import csv
import io
import json
from dataclasses import replace

import pytest

import comet
from comet.activities.host.scorepad.export import as_csv
from comet.activities.host.scorepad.model import MAX_ENTRIES, MAX_NAMES, Entry
from comet.activities.host.scorepad.saving import MAX_EARLIER, Kept, read_kept, write_kept
from comet.engine.match import Length
from comet.records.reading import MAX_BYTES
from tests.activities.host.real_cards import SAMPLE, opened, started, tap
from tests.support import DATA

SAMPLE_2 = (DATA / "stored" / "scorepad-2.json").read_text(encoding="utf-8")


def read_pad(text):
    return read_kept(text).pad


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
    assert read_pad(write_kept(Kept(pad))) == pad


def test_a_scorepad_stored_in_format_2_opens():
    kept = read_kept(SAMPLE_2)
    assert kept.earlier == (read_pad(SAMPLE),)
    assert cells(kept.pad) == [
        ["Hand", "Ann", "Eli", "Bo", "Zoë", "Dot", "Went out"],
        [1, 21, "", -6, -7, -8, "Ann"],
        [2, "", -5, "", 9, -4, "Zoë"],
        ["Total chips", 21, -5, -6, 2, -12, ""],
    ]
    assert json.loads(write_kept(kept)) == json.loads(SAMPLE_2)


def test_forms_left_half_filled_in_format_1_still_open():
    entry = json.loads(SAMPLE)["hands"][0] | {"dealer": None}
    hand = {"variant": "points", "entry": entry, "place": None, "original": None}
    session = opened(SAMPLE, json.dumps({"format": 1, "hand": hand}))
    assert tap(session, "save").state.pad.totals == [20, 30, 13, 4]
    setup = {"variant": "chips", "players": 2, "names": ["Al", "Di", *[""] * 6], "goal": 9}
    session = opened(SAMPLE, json.dumps({"format": 1, "setup": setup | {"amending": False}}))
    pad = tap(session, "start").state.pad
    assert (pad.names, pad.terms.length.hands) == (("Al", "Di"), 9)


def test_the_fullest_scorepad_is_within_the_limit_on_stored_text():
    hand = replace(Entry.blank(range(8, 16)), comet_played=False)
    names = ("🂡" * 40,) * MAX_NAMES
    pad = replace(read_pad(SAMPLE), names=names, hands=(hand,) * MAX_ENTRIES)
    assert len(write_kept(Kept(pad, (pad,) * MAX_EARLIER))) < MAX_BYTES


def test_a_byte_order_mark_line_ends_and_letter_case_change_nothing():
    text = SAMPLE.replace("\n", "\r\n").replace("points", "POINTS").replace("winner", "Winner")
    assert read_pad("\ufeff" + text) == read_pad(SAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format": 1', '"format": 3', "format 3, from a newer release"),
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


@pytest.mark.parametrize(("sample", "fields"), [(SAMPLE, 14), (SAMPLE_2, 21)], ids=["1", "2"])
def test_no_value_of_the_wrong_kind_gets_past_as_another_error(sample, fields):
    data, refused = json.loads(sample), 0
    data.pop("picked", None)  # it is only compared
    for holder in (data, data.get("terms") or data["length"], data["hands"][0]):
        for key, good in holder.items():
            for holder[key] in (-1, 1.5, "x", {"a": 1}, [[]] * 4, 10**30):
                with pytest.raises(comet.CometError, match="saved scorepad"):
                    read_pad(json.dumps(data))
                refused += 1
            holder[key] = good
    assert refused == fields * 6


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
    pad = read_pad(SAMPLE)
    rows = cells(replace(pad, terms=replace(pad.terms, length=Length(None, 15))))
    assert [row[0] for row in rows] == ["Hand", 1, 2, "Total points", "3 (not counted)"]
    assert rows[3][1:5] == [18, 15, 1, 3]
