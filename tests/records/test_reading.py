from pathlib import Path

import pytest

from comet import CometError
from comet.records.reading import blaming, read
from tests.errors import error_of


def nested(depth):
    return '{"a":' + "[" * (depth - 1) + "]" * (depth - 1) + "}"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        ('{\n "a": }', "it is not valid JSON at line 2, column 7"),
        (b"\xff\xfe\xfd", "it is not UTF-8 text"),
        ("[]", "expected a JSON object, not []"),
        ("{}", 'it has no "format"'),
        ('{"format": 1}', 'it has no "name"'),
        ('{"format": true}', "True is not a format number"),
        ('{"format": 0}', "0 is not a format number"),
        ('{"format": 1.5}', "1.5 is not a format number"),
        ('{"a": 1, "A": 2}', "it has 'A' twice"),
        (nested(17), "it is nested more than 16 levels deep"),
        ("[" * 400_000, "it is nested more than 16 levels deep"),
        ("[[], " + nested(16) + "]", "it is nested more than 16 levels deep"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_damage_is_named(text, cause):
    assert error_of(read, text, "note", ["name"], newest=2) == f"The note is damaged: {cause}."


def test_a_newer_format_is_no_damage():
    assert error_of(read, '{"format": 3}', "note", newest=2) == (
        "The note is in format 3, from a newer release. This release reads up to format 2."
    )


@pytest.mark.parametrize("name", ["g.json", "my games/g", "C:\\g.txt", Path("g"), None], ids=str)
def test_a_file_name_is_told_from_its_text(name):
    message = f"A note is JSON text, not {name!r}. To open a file, give the file's text."
    assert error_of(read, name, "note") == message


def test_the_limits_are_a_million_bytes_and_sixteen_levels():
    assert read("{}".ljust(1_000_000), "note") == {}
    assert list(read(nested(16), "note")) == ["a"]
    assert len(read('{"a": [' + "[], " * 20 + "{}]}", "note")["a"]) == 21
    for text in ("{}".ljust(1_000_001), b"{}".ljust(1_000_001), "♥" * 400_000):
        assert error_of(read, text, "note") == "The note is too large: the limit is 1 MB."


def test_a_whole_number_may_be_saved_with_a_point_unless_it_has_lost_digits():
    numbers = read('{"n": [200.0, 9007199254740991.0, 9007199254740992.0, 1.5]}', "note")["n"]
    assert [type(number) for number in numbers] == [int, int, float, float]


def test_half_of_an_emoji_does_no_harm():
    assert read('{"a": "\ud800"}', "note") == {"a": "\ud800"}


def test_a_refusal_from_inside_is_damage_to_the_whole():
    def refuse(*where):
        with blaming("note", *where):
            raise CometError("No.")

    assert error_of(refuse) == "The note is damaged. No."
    assert error_of(refuse, " at line 2") == "The note is damaged at line 2. No."
