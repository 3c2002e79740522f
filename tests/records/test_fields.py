"""Reading the fields of a stored object, and the entries of a stored list."""

import re

import pytest

from comet.records.entries import Damaged, fingerprint, new_id, read_each, write_each
from comet.records.fields import Fields
from comet.records.names import check_name
from tests.errors import error_of

STORED = Fields({"word": " Fast ", "on": False, "none": None, "list": [0, 4], "part": {"n": 3}})


def test_each_kind_of_field():
    assert [STORED.has(name) for name in ("on", "none", "absent")] == [True, False, False]
    assert (STORED.text("word"), STORED.word("word", ("slow", "fast"))) == (" Fast ", "fast")
    assert (STORED.flag("on"), STORED.value("none")) == (False, None)
    assert (STORED.numbers("list", 4, size=2), STORED.part("part").number("n", 3)) == ((0, 4), 3)


@pytest.mark.parametrize(
    ("read", "message"),
    [
        (lambda: Fields([]), "Expected a JSON object, not []."),
        (lambda: STORED.value("absent"), 'It has no "absent".'),
        (lambda: STORED.part("on"), '"on" must be a JSON object, not False.'),
        (lambda: STORED.text("on"), '"on" must be text, not False.'),
        (lambda: STORED.flag("list"), '"list" must be true or false, not [0, 4].'),
        (lambda: STORED.items("on"), '"on" must be a list, not False.'),
        (lambda: STORED.word("on", ("a", "b")), '"on" must be among a, b, not False.'),
        (lambda: STORED.number("on", 2), '"on" must be a whole number from 0 to 2, not False.'),
        (lambda: STORED.numbers("list", 3), '"list" must be a whole number from 0 to 3, not 4.'),
        (lambda: STORED.numbers("list", 4, 3), '"list" must be a list of 3, not [0, 4].'),
    ],
)
def test_a_wrong_field_is_named(read, message):
    assert error_of(read) == message


def test_a_damaged_entry_costs_no_other_and_is_written_back_as_it_was():
    entries = read_each([" Ann", 7, "Bo"], check_name)
    assert entries == ("Ann", Damaged(7, "A name is text, not 7."), "Bo")
    assert write_each(entries, str.upper) == ["ANN", 7, "BO"]
    assert entries[1].id == fingerprint(7) != fingerprint(8)


def test_ids():
    assert fingerprint({"a": 1, "b": 2}) == fingerprint({"b": 2, "a": 1})
    ids = {new_id() for _ in range(20)}
    assert len(ids) == 20 and all(re.fullmatch("[0-9a-f]{12}", each) for each in ids)
