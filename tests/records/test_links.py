import base64
import tracemalloc
import zlib

import pytest

from comet.records.links import kind_of, pack, unpack
from tests.errors import error_of


@pytest.mark.parametrize("size", range(4))  # each length of the last group of base64
@pytest.mark.parametrize(
    "dressed",
    [
        "{}",
        "#{}",
        "play.html?fbclid=abc#{}",
        "#{}?fbclid=abc",
        "#{}&utm_source=x&utm_medium=e-mail",
        "#{}#:~:text=Comet",
        "#{}==).",
        "#{}/",
        "#{}%20See%20you",
    ],
)
def test_what_an_app_adds_to_a_link_changes_nothing(dressed, size):
    data = {"name": "abcd"[:size]}
    assert unpack(dressed.format(pack("hand", data))) == ("hand", data)


def link_holding(data):
    return "hand=" + base64.urlsafe_b64encode(zlib.compress(data)).decode()


@pytest.mark.parametrize("number", [2, 22, 222])  # each length of padding
def test_a_link_is_compact_json_without_padding(number):
    assert pack("hand", {"a": [1, number]}) == link_holding(b'{"a":[1,%d]}' % number).rstrip("=")


def test_a_wrapped_or_capitalised_link_opens():
    code = pack("hand", {"a": 1}).removeprefix("hand=")
    assert unpack(f"#Hand={code[:5]}%0A{code[5:]}é") == ("hand", {"a": 1})
    assert kind_of(f"play.html#HAND={code}#more") == "hand"


def test_the_longest_link_and_the_largest_contents_open():
    assert unpack(pack("hand", {}).ljust(10_000, "."))[1] == {}
    assert unpack(link_holding(b"{}".ljust(1_000_000)))[1] == {}


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("hand=", "damaged: part of it is missing or changed."),
        ("hand=junk", "damaged: part of it is missing or changed."),
        (link_holding(b"{}".ljust(1_000_000))[:-4], "damaged: part of it is missing or changed."),
        (link_holding(b"[]"), "damaged: expected a JSON object, not []."),
        (link_holding(b"{}".ljust(1_000_001)), "too large: the limit is 1 MB."),
        (link_holding(b"{}".ljust(3_000_000)), "too large: the limit is 1 MB."),
        ("." * 40_001, "too long: the limit is 40,000 characters."),
    ],
    ids=lambda value: value[:24],
)
def test_damage_is_named(link, message):
    assert error_of(unpack, link) == f"The link is {message}"


def test_a_link_opens_whatever_letter_it_ends_with():
    assert [unpack(pack("hand", {"n": n}))[1]["n"] for n in range(1000)] == list(range(1000))


def test_unpacking_stops_at_the_limit():
    link = link_holding(bytes(7_000_000))
    tracemalloc.start()
    error_of(unpack, link)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 4_000_000
