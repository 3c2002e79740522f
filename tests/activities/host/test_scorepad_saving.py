import csv
import io
import json
from dataclasses import replace

import pytest

import comet
from comet.activities import lists
from comet.activities.host.scorepad.export import as_csv
from comet.activities.host.scorepad.storage import read_matches
from comet.engine.match import Length
from tests.activities.host.real_cards import SAMPLE, finished, opened, score, started
from tests.activities.tabs import Tab, every, press_in_row, refusal, rows, shown, tap
from tests.support import DATA


def sample(name):
    return (DATA / "stored" / f"{name}.json").read_text(encoding="utf-8")


SAMPLE_2 = sample("scorepad-2")


def read_pad(text):
    [pad, *_] = read_matches(text)
    return pad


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
    assert read_pad(opened(SAMPLE).view["save"]) == pad


def test_a_byte_order_mark_line_ends_and_letter_case_change_nothing():
    text = SAMPLE.replace("\n", "\r\n").replace("points", "POINTS").replace("winner", "Winner")
    pad, clean = read_pad("\ufeff" + text), read_pad(SAMPLE)
    assert replace(pad, id=clean.id, versions=clean.versions) == clean


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format": 1', '"format": 5', "format 5, from a newer release"),
        ('"names"', '"players"', 'It has no "names"'),
        ('"points"', '"poker"', "damaged. 'poker' is not a variant"),
        ('"points"', '"chips"', "it has no target"),
        ('"target": 100', '"target": "100"', "The target must be a whole number"),
        ('"winner": 1', '"winner": 4', 'at hand 1. "winner" must be a whole number from 0 to 3'),
        ('"winner": 0', '"winner": 1', "at hand 2. Only Bo won the hand"),
        ("[3, 0, 1, 5]", "[3, 0, 1]", '"cards_left" must be a list of 4'),
        ("true", '"yes"', '"comet_played" must be true or false'),
    ],
)
def test_damage_is_named(old, new, message):
    with pytest.raises(comet.CometError, match=message):
        read_pad(SAMPLE.replace(old, new))


@pytest.mark.parametrize(("sample", "fields"), [(SAMPLE, 14), (SAMPLE_2, 20)], ids=["1", "2"])
def test_no_value_of_the_wrong_kind_gets_past_as_another_error(sample, fields):
    data, refused = json.loads(sample), 0
    data.pop("picked", None)  # nothing reads it
    if "earlier" in data:
        data["earlier"] = []
    for holder in (data, data.get("terms") or data["length"], data["hands"][0]):
        for key in holder.keys() - {"earlier"}:  # whose entries fail one by one
            good = holder[key]
            for holder[key] in (-1, 1.5, "x", {"a": 1}, [[]] * 4, 10**30):
                with pytest.raises(comet.CometError, match="saved scorepad"):
                    read_pad(json.dumps(data))
                refused += 1
            holder[key] = good
    assert refused == fields * 6


def test_the_export_is_that_csv():
    session = opened(SAMPLE)
    file = tap(session, "export").view["download"]
    assert (file["type"], file["text"]) == ("text/csv;charset=utf-8", as_csv(session.state.pad))


def test_csv_keeps_accents_and_negative_numbers():
    session = tap(started("chips", ["Zoë", 'Bo, "B"']), "add", ("out", 0), ("cards", [1, 4]))
    assert cells(tap(session, ("comet-played", None), "save").state.pad) == [
        ["Hand", "Zoë", 'Bo, "B"', "Winner"],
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


@pytest.mark.parametrize("name", ["scorepad-2", "scorepad-3", "scorepad-4"])
def test_a_scorepad_with_an_earlier_match_opens_whole(name):
    session = opened(sample(name)).reload()
    assert cells(session.state.pad) == [
        ["Hand", "Ann", "Eli", "Bo", "Zoë", "Dot", "Winner"],
        [1, 21, "", -6, -7, -8, "Ann"],
        [2, "", -5, "", 9, -4, "Zoë"],
        ["Total chips", 21, -5, -6, 2, -12, ""],
    ]
    assert session.state.pad.terms.variant.house_rules == ("king-pays=1", "spare-hand")
    [earlier] = session.state.earlier
    assert earlier.running[1:] == [[2, 14, 0, 1], [18, 15, 1, 3], [18, 16, 13, 3]]
    assert session.storage["scorepad"] == sample("scorepad-4")


def with_form(saved, draft, where):
    """A form that an earlier release left for any new tab, or in this tab's own storage."""
    storage = {"scorepad": saved} | ({"scorepad-draft": draft} if where == "shared" else {})
    return Tab("scorepad", storage, draft if where == "own" else None).reload()


@pytest.mark.parametrize("where", ["shared", "own"])
def test_forms_left_half_filled_in_format_1_still_open(where):
    entry = json.loads(SAMPLE)["hands"][0] | {"dealer": None}
    hand = {"variant": "points", "entry": entry, "place": None, "original": None}
    session = with_form(SAMPLE, json.dumps({"format": 1, "hand": hand}), where)
    assert tap(session, "save").state.pad.totals == [20, 30, 13, 4]
    setup = {"variant": "chips", "players": 2, "names": ["Al", "Di", *[""] * 6], "goal": 9}
    draft = json.dumps({"format": 1, "setup": setup | {"amending": False}})
    pad = tap(with_form(SAMPLE, draft, where), "start").state.pad
    assert (pad.names, pad.terms.length.hands) == (("Al", "Di"), 9)
    draft = json.dumps({"format": 1, "setup": setup | {"amending": True, "variant": "points"}})
    pad = tap(with_form(SAMPLE, draft, where), "start").state.pad
    assert (pad.names[:2], pad.terms.length.target, len(pad.hands)) == (("Al", "Di"), 9, 3)


@pytest.mark.parametrize("where", ["shared", "own"])
def test_forms_left_half_filled_in_format_2_still_open(where):
    def left(kind):
        return with_form(SAMPLE_2, sample(f"scorepad-draft-2-{kind}"), where)

    pad = tap(left("setup"), "start").state.pad
    assert pad.names == ("Zoë", "Bo", "Cy", "Player 4", "Player 5")
    assert (pad.terms.variant.house_rules, pad.terms.goal) == (("spare-hand",), 50)
    hand = tap(left("hand"), ("cards", [2, 1]), ("comet-played", None), "save")
    assert (hand.state.pad.totals, rows(hand)) == ([21, -6, 6, -13, -8], [])
    assert tap(left("correction"), "save").state.pad.running[1] == [13, 2, -7, -8, 0]
    assert tap(left("joining"), "seat").state.pad.names[-1] == "Gil"


def test_forms_in_format_3_open():
    storage = {"scorepad": sample("scorepad-3"), "scorepad-draft": sample("scorepad-draft-3")}
    session = Tab("scorepad", storage).reload()
    assert [(row["title"], row["detail"]) for row in rows(session)] == [
        ("New match", "Ida, Eli, Zoë, Dot"),
        ("Names and rules", "Anne, Bo, Zoë, Dot, Eli"),
        ("Add a player", "Gil"),
        ("Correct hand 1", "Ann won"),
        ("Hand 3", "Zoë won"),
    ]


def test_forms_in_format_4_open_with_their_rules():
    storage = {"scorepad": sample("scorepad-4"), "scorepad-draft": sample("scorepad-draft-4")}
    session = Tab("scorepad", dict(storage))
    assert session.storage["scorepad-draft"] == storage["scorepad-draft"]
    assert tap(session, "amend", "start").state.pad.terms.variant.comet_bonus == 3
    assert tap(session, "new", "start").state.pad.terms.variant.house_rules == ("free-lead",)


@pytest.mark.parametrize("where", ["shared", "own"])
def test_a_damaged_form_costs_no_hand(where):
    session = with_form(SAMPLE, '{"format": 1, "hand": {"variant": "points"}}', where)
    assert "half-filled form is damaged" in shown(session)
    assert len(score(session, finished("points", 4, 1)).reload().state.pad.hands) == 4


@pytest.mark.parametrize("name", ["scorepad-2", "scorepad-3", "scorepad-4"])
def test_a_damaged_earlier_match_is_named_and_kept_and_the_others_open(name):
    session = opened(sample(name).replace("[3,0,1,5]", "[3,0,1,55]"))
    assert "Ann: +21" in shown(session) and "is damaged" in shown(session)
    [row] = rows(tap(tap(session, "new", "start").reload(), "earlier"))[1:]
    assert row["title"] == "Cannot be opened: the match of Ann, Bo, Zoë, Dot"
    assert "at hand 1" in row["detail"]
    assert "[3, 0, 1, 55]" in press_in_row(session, "Download", 1).view["download"]["text"]
    assert "is damaged" not in shown(tap(press_in_row(session, "Delete", 1), "cancel"))


def test_if_the_match_on_show_is_damaged_the_earlier_ones_still_open():
    session = opened(SAMPLE_2.replace("[5,0,4]", "[5,0]"))
    assert press_in_row(tap(session, "earlier"), "Open", 1).state.pad.totals == [18, 16, 13, 3]
    assert "[5,0]" in session.storage["scorepad"]


def test_a_new_match_or_hand_is_refused_when_there_is_no_room(monkeypatch):
    session = opened(SAMPLE)
    before = session.storage["scorepad"]
    monkeypatch.setattr(lists, "FULL", len(before))
    assert "no space" in refusal(score(session, finished("points", 4, 1)))
    assert "no space" in refusal(tap(session, "cancel", "new", "start"))
    assert session.storage["scorepad"] == before


def test_the_table_to_paste_has_tabs_and_the_file_has_the_day_in_its_name(monkeypatch):
    monkeypatch.setattr("time.strftime", lambda _: "2026-03-04")
    session = tap(started("chips", ["=1+1", 'Bo, "B"']), "add", ("out", 0), ("cards", [1, 4]))
    tap(session, ("comet-played", None), "save")
    assert next(every(session.view, "copier"))["text"].splitlines() == [
        'Hand\t\'=1+1\t"Bo, ""B"""\tWinner',
        "1\t4\t-4\t'=1+1",
        "Total chips\t4\t-4\t",
    ]
    monkeypatch.setattr("time.strftime", lambda _: "2026-03-05")
    file = tap(session.reload(), "export").view["download"]
    assert file["name"] == "comet-chips-scores-2026-03-04.csv"
