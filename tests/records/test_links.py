import pytest

from comet.records.links import pack, unpack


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
