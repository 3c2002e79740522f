"""Deleting from a list, undoing that, and what the reader is told of the room left."""

from dataclasses import dataclass

import pytest

from comet.activities import lists
from comet.activities.shell import Download
from comet.records.entries import Damaged
from tests.errors import error_of


@dataclass(frozen=True)
class Note:
    id: str


A, B, C, D = NOTES = tuple(map(Note, "abcd"))


def without(*keys):
    notes, bin = NOTES, lists.Bin()
    for key in keys:
        notes, bin = bin.deleting(notes, key)
    return notes, bin


def rows_of(notes, bin):
    rows = bin.rows(notes, lambda note: lists.Row(note.id, "A note", None), "delete")
    return [(row["title"], row["detail"], row.get("deleted"), row["buttons"]) for row in rows]


def test_an_entry_is_deleted_by_its_id_or_its_place():
    assert without("b")[0] == without(1)[0] == (A, C, D)
    assert without("b", "b", "z", 7) == without("b")


def test_undo_puts_each_back_where_it_stood_and_the_latest_by_default():
    notes, bin = without("c", "a", "d")
    assert bin.undeleting(notes, "c")[0] == (B, C)
    for expected in [(B, D), (A, B, D), NOTES, NOTES]:
        notes, bin = bin.undeleting(notes, None)
        assert notes == expected
    assert bin == lists.Bin()


def test_a_deleted_row_keeps_its_place_and_undo_is_not_where_delete_was():
    rows = rows_of(*without("b"))
    assert [row[:3] for row in rows] == [(n.id, "A note", n is B or None) for n in NOTES]
    keys = [(key["label"], key["action"]) for row in rows[:2] for key in row[3] if key]
    assert [(label, sent and (sent["do"], sent["value"])) for label, sent in keys] == [
        ("Delete", ("delete", "a")),
        ("Undo", ("undelete", "b")),
        ("Deleted", None),
    ]


def test_what_another_tab_put_back_is_listed_once():
    _, bin = without("b")
    assert [row[0] for row in rows_of(NOTES, bin)] == list("abcd")


@pytest.mark.parametrize(
    ("entry", "title"),
    [
        (7, "Cannot be opened"),
        ({"seed": 12}, "Cannot be opened: deal 12"),
        ({"seed": int("9" * 99)}, "Cannot be opened: deal " + "9" * 53),
        ({"names": ["Ann", 7]}, "Cannot be opened: the match of Ann, 7"),
        ({"names": ["x" * 200]}, "Cannot be opened: the match of " + "x" * 120),
    ],
)
def test_a_damaged_entry_is_named_as_far_as_it_can_be(entry, title):
    assert rows_of((Damaged(entry, "Why."),), lists.Bin())[0][:2] == (title, "Why.")


def test_only_a_damaged_entry_is_rescued():
    entries = (A, Damaged([7], "Why."))
    assert lists.rescued(entries, entries[1].id) == Download("comet-damaged.json", "[7]")
    assert error_of(lists.rescued, entries, "a") == "That is no longer in the list."


def test_the_reader_is_warned_past_a_fifth_of_the_room_and_refused_past_nine_tenths():
    assert lists.reminder("x" * 200_000, NOTES, "Notes") is None
    warning = lists.reminder("x" * 200_001, NOTES, "Notes")["text"]
    assert warning == "The space for Notes is 20% full. Please delete some."
    lists.check_room("x" * 900_000, "Notes")
    refusal = error_of(lists.check_room, "x" * 900_001, "Notes")
    assert refusal == "There is no space to save this. Delete some of Notes."


def test_the_reader_is_told_of_a_damaged_entry():
    warning = lists.reminder("", (A, Damaged(7, "Why.")), "Notes")["text"]
    assert warning == "One of Notes is damaged. You can still open the others."


def test_two_deleted_from_one_place_both_come_back():
    notes, bin = NOTES[:2], lists.Bin()
    notes, bin = bin.deleting(notes, "a")
    notes, bin = bin.deleting((C, *notes), "c")
    for key in "ca":
        notes, bin = bin.undeleting(notes, key)
    assert {*notes} == {A, B, C}


def test_one_that_was_deleted_twice_comes_back_once():
    _, bin = without("a")
    notes, bin = bin.deleting(NOTES, "a")  # another tab had put it back
    assert bin.undeleting(notes, "a")[0] == NOTES
