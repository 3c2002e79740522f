import pytest

from comet.records.names import check_name
from tests.errors import error_of


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \t Lee\n", "Ann Lee"),
        ("Ann\x00Lee", "Ann Lee"),
        ("Ann\ud800Lee", "Ann Lee"),  # half of an emoji
        ("Zoe\u0308", "Zoë"),
        ("\u0958", "\u0958"),  # which normalising would make longer
        ("x" * 40, "x" * 40),
        (" ", ""),
    ],
    ids=ascii,
)
def test_a_name_is_one_tidy_line(typed, name):
    assert check_name(typed) == name


def test_what_is_no_name_is_refused():
    assert error_of(check_name, 7) == "A name is text, not 7."
    too_long = "'xxxxxxxxxxxx...xxxxxxxxxxxxx' is too long: a name has up to 40 characters."
    assert error_of(check_name, "x" * 41) == too_long
