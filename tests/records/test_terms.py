import pytest

from comet.engine.match import Length
from comet.engine.variants import CHIPS, POINTS, find_variant
from comet.records import links
from comet.records.terms import Terms, from_link, link_to, read_terms, write_terms
from tests.errors import error_of

OURS = Terms(find_variant("points", "own-pack, spare-hand"), 3, Length(7, None), ("8D", "KS"))
WRITTEN = {
    "format": 1,
    "variant": "points",
    "house_rules": ["own-pack", "spare-hand"],
    "removed": "8D KS",
    "players": 3,
    "length": {"hands": 7, "target": None},
}


def test_the_usual_terms():
    chips, points = Terms.usual(CHIPS), Terms.usual(POINTS, 5)
    assert (chips.goal, chips.hand_sizes, chips.cards_each) == (4, [12, 12, 12, 11], "11 or 12")
    assert (points.goal, points.removed, points.cards_each) == (100, ("8C", "8D"), "10")
    assert (chips.spare, chips.kings) == (0, 4)


def test_terms_of_our_own():
    assert (OURS.goal, OURS.hand_sizes, OURS.spare, OURS.kings) == (7, [12, 12, 12], 14, 3)
    four_out = Terms(OURS.variant, 3, OURS.length, ("8D", "KC", "KD", "KH", "KS"))
    assert (four_out.hand_sizes, four_out.kings) == ([11, 11, 11], 0)


def test_cards_chosen_for_another_table_give_way_to_the_usual_ones():
    length, chosen = Length(None, 100), ("7C", "8D")
    assert Terms(POINTS, 2, length, chosen).removed == chosen
    assert Terms(POINTS, 3, length, chosen).removed == ("8D",)


def test_terms_are_written_read_and_linked():
    assert write_terms(OURS) == WRITTEN
    assert read_terms(WRITTEN, "set") == from_link(link_to(OURS)) == OURS
    assert link_to(OURS).startswith("rules=")
    to_thirty = Terms(POINTS, 4, Length(None, 30))
    assert read_terms(write_terms(to_thirty), "set") == to_thirty
    assert OURS.id == read_terms(WRITTEN, "set").id != to_thirty.id


def test_terms_with_no_length_get_the_usual_one():
    written = write_terms(Terms.usual(CHIPS, 5)) | {"length": {"hands": None, "target": None}}
    assert read_terms(written, "set").length == Length(hands=5, target=None)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"format": 1}, 'damaged: it has no "variant".'),
        (WRITTEN | {"length": {"hands": 7}}, 'damaged: it has no "target".'),
        (WRITTEN | {"removed": "8D 9D"}, "damaged. The 9♦ is the Comet, so it cannot be removed."),
        (
            WRITTEN | {"format": 2},
            "in format 2, from a newer release. This release reads up to format 1.",
        ),
    ],
)
def test_damage_is_named(data, message):
    assert error_of(from_link, links.pack("rules", data)) == f"The link is {message}"
