from dataclasses import replace

import pytest

from comet.engine.match import Length
from comet.engine.variants import CHIPS, POINTS, find_variant
from comet.records.terms import Terms
from comet.records.tonight import Tonight, dumps, loads, read_tonight, write_tonight
from tests.errors import error_of

OURS = Terms(find_variant("points", "own-pack"), 3, Length(None, 30), ("8D", "KS"))
WRITTEN = {
    "format": 1,
    "variant": "points",
    "players": 3,
    "rules": {"points": {"house_rules": ["own-pack"], "removed": "8D KS"}},
    "lengths": {"points": {"hands": None, "target": 30}},
    "earlier": [],
}


def to(target):
    return Terms(POINTS, 4, Length(None, target))


def test_the_first_suggestion_is_the_readers_variant_or_else_the_pages():
    assert Tonight.first({}) == Tonight("chips", 4)
    assert Tonight.first({"variant": "points", "players": 6}) == Tonight("points", 6)
    assert Tonight.first({"variant": "chips", "preferred": "points"}).variant == "points"
    assert Tonight.first({"variant": "points", "preferred": "both"}).variant == "points"


def test_each_variant_remembers_its_rules_and_length():
    tonight = Tonight("chips").with_terms(OURS).with_terms(Terms.usual(CHIPS, 3))
    assert (tonight.terms, list(tonight.rules)) == (Terms.usual(CHIPS, 3), ["points"])
    assert replace(tonight, variant="points").terms == OURS
    assert replace(tonight, players=6).terms.length == Length(hands=6, target=None)


def test_it_is_written_and_read():
    tonight = Tonight("chips").opening(OURS)
    assert write_tonight(tonight) == WRITTEN
    assert loads(dumps(tonight)) == tonight and tonight.stored
    with_earlier = tonight.opening(Terms(find_variant("chips", "new-suit"), 5, Length(2, None)))
    assert loads(dumps(with_earlier)) == with_earlier and with_earlier.earlier == (OURS,)
    assert loads('{"format": 1, "variant": "points", "players": 5}').terms == Terms.usual(POINTS, 5)


def test_cards_chosen_for_another_table_wait_for_it():
    for_two = Terms(POINTS, 2, Length(None, 100), ("7C", "8D"))
    for_three = loads(dumps(replace(Tonight("points").opening(for_two), players=3)))
    assert for_three.terms.removed == ("8D",)
    assert replace(for_three, players=2).terms == for_two


@pytest.mark.parametrize(
    "theirs", [to(30), Terms(find_variant("points", "new-suit"), 4, to(100).length)]
)
def test_opening_keeps_what_it_replaces_in_both_variants(theirs):
    chips = Terms.usual(CHIPS)
    tonight = Tonight("chips").opening(theirs).with_terms(chips).opening(to(50))
    assert tonight.earlier == (chips, theirs)
    assert tonight.opening(theirs).earlier == (to(50), chips)


def test_a_hundred_earlier_rules_are_kept_and_one_more_is_refused():
    tonight = (
        Tonight("points").opening(to(100)).remembering(map(to, range(1, 100))).opening(to(101))
    )
    assert len(tonight.earlier) == 100 == len(tonight.opening(to(1)).earlier)
    assert error_of(tonight.opening, to(102)) == (
        "Game night can keep 100 earlier sets of rules, and that list is full. "
        "Delete some there, and then try again."
    )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "in format 2, from a newer release. This release reads up to format 1."),
        ({"lengths": {"chips": {}}}, 'damaged. A length needs "hands" or a "target".'),
        (
            {"rules": {"chips": {"house_rules": ["own-pack"], "removed": "8D 9D"}}},
            "damaged. The 9♦ is the Comet, so it cannot be removed.",
        ),
    ],
)
def test_damage_is_named(change, cause):
    message = error_of(read_tonight, WRITTEN | change)
    assert message == f"The saved choice of tonight's game is {cause}"


def test_a_damaged_set_of_earlier_rules_costs_nothing_else():
    tonight = read_tonight(WRITTEN | {"earlier": [7]})
    assert tonight.terms == OURS and write_tonight(tonight)["earlier"] == [7]
    assert tonight.earlier[0].cause == "The set of rules is damaged: expected a JSON object, not 7."
