"""Bad input gets an error that names its cause. Here is each one, word for word."""

import pytest

from comet import Card, Game, Match, deal
from comet.engine.cards import parse_cards
from tests.errors import error_of
from tests.support import play_randomly

HANDS = ["2H 3H 9D KS", "4H AC 4S 7H", "5H 6C"]


def two_cards(**options):
    return Game("points", ["2H", "3H"], **options)


def finished():
    match = Match("chips", seed=1, hands=1)
    play_randomly(match.game, seed=1)
    return match


CARDS = [
    (lambda: Card.parse("1X"), "'1x' is not a card. Write one like 4H, 10♦ or \"king of clubs\"."),
    (
        lambda: Card.parse("pass"),
        "'pass' is not a card. Write one like 4H, 10♦ or \"king of clubs\".",
    ),
    (lambda: Card.parse(4), '4 is not a card. Write one like 4H, 10♦ or "king of clubs".'),
    (lambda: Card.parse("4H 5H"), "Expected one card, but '4H 5H' names 2."),
    (
        lambda: parse_cards("4H pass"),
        "'pass' is not a card. Write one like 4H, 10♦ or \"king of clubs\".",
    ),
    (lambda: parse_cards("♠ K 5"), "Give each card its own suit, like \"KS 5S\", not '♠ k 5'."),
    (lambda: parse_cards(b"4H"), "Cards are written like \"4H 5H KS\", not b'4H'."),
    (lambda: parse_cards({"4H": 1}), "Cards are written like \"4H 5H KS\", not {'4H': 1}."),
    (lambda: parse_cards(" " * 20_001), "A list of cards may be at most 20,000 characters long."),
]
DEALS = [
    (
        lambda: deal("chips", players=1),
        "The number of players must be a whole number from 2 to 8, not 1.",
    ),
    (
        lambda: deal("points", players=9),
        "The number of players must be a whole number from 2 to 8, not 9.",
    ),
    (
        lambda: deal("chips", players=True),
        "The number of players must be a whole number from 2 to 8, not True.",
    ),
    (
        lambda: deal("chips", players=10**5000),
        "The number of players must be a whole number from 2 to 8, not a huge number.",
    ),
    (lambda: deal("whist"), '\'whist\' is not a variant. Choose "chips" or "points".'),
    (lambda: deal(None), 'None is not a variant. Choose "chips" or "points".'),
    (
        lambda: deal("chips", seed="seven"),
        "The seed must be a whole number of up to 512 bits, not 'seven'.",
    ),
    (
        lambda: deal("chips", seed=2**512),
        "The seed must be a whole number of up to 512 bits, not "
        "134078079299425970...9946433649006084096.",
    ),
    (lambda: deal("chips", dealer=4), "The dealer must be a whole number from 0 to 3, not 4."),
    (
        lambda: deal("chips", removed="8C 8D 8H 8S"),
        "In Chips with 4 players, remove 8♣ 8♦ 8♥ 8♠ 9♠, and nothing else. The 9♠ must be removed.",
    ),
    (
        lambda: deal("points", removed="8D 8C 8H 6S"),
        "In Points with 4 players, remove 8♦ and 3 of the other 7s and 8s. "
        "The 6♠ cannot be removed.",
    ),
    (
        lambda: deal("points", removed="7D 8C 8H 8S"),
        "In Points with 4 players, remove 8♦ and 3 of the other 7s and 8s. The 8♦ must be removed.",
    ),
    (
        lambda: deal("points", 3, removed="8D 8C"),
        "In Points with 3 players, remove 8♦, and nothing else. Choose 1 card, not 2.",
    ),
    (
        lambda: deal("points", 2, removed="8C 8D 8D"),
        "The 8♦ appears twice, but a pack has only one.",
    ),
]
GAMES = [
    (
        lambda: Game("chips", ["2H"]),
        "The number of players must be a whole number from 2 to 8, not 1.",
    ),
    (
        lambda: Game("chips", "2H 3H"),
        'Give the hands as a list like ["2H 3H", "KS"], not \'2H 3H\'.',
    ),
    (lambda: Game("chips", 3), 'Give the hands as a list like ["2H 3H", "KS"], not 3.'),
    (lambda: Game("chips", ["AC 2H", "2h"]), "The 2♥ appears twice, but a pack has only one."),
    (
        lambda: Game("chips", ["2H", "8H"]),
        "The 8♥ is removed from the pack, so no hand can hold it.",
    ),
    (lambda: Game("chips", ["2H", " "]), "The hand of seat 1 is empty: every seat needs a card."),
    (lambda: Game("chips", ["2H", None]), 'Cards are written like "4H 5H KS", not None.'),
    (lambda: Game("chips", HANDS).after(None), 'Cards are written like "4H 5H KS", not None.'),
    (lambda: Game("chips", HANDS).view(3), "The seat must be a whole number from 0 to 2, not 3."),
    (lambda: Game("chips", HANDS).undo(), "There is no move to undo."),
    (
        lambda: Game("chips", HANDS).play(["2H"]),
        "['2H'] is not a card. Write one like 4H, 10♦ or \"king of clubs\".",
    ),
]
HOUSE_RULES = [
    (
        lambda: deal("chips", house_rules=["free-lead"]),
        '"free-lead" is a house rule of Points, not of Chips.',
    ),
    (lambda: deal("chips", house_rules=3), "House rules are a list of names, not 3."),
    (
        lambda: deal("chips", house_rules={"new-suit": True}),
        "House rules are a list of names, not {'new-suit': True}.",
    ),
    (
        lambda: deal("chips", house_rules=[3]),
        "3 is not a house rule. Chips has strict-comet, comet-keeps-lead, lowest-lead, "
        "new-suit, spare-hand, own-pack, comet-pays=N, king-pays=N and comet-costs=N.",
    ),
    (
        lambda: two_cards(house_rules="suitless"),
        "'suitless' is not a house rule. Points has free-lead, ten-after-comet, new-suit, "
        "spare-hand, own-pack, comet-pays=N, king-pays=N and comet-costs=N.",
    ),
    (
        lambda: two_cards(house_rules="king-pays"),
        '"king-pays" takes a whole number from 0 to 20, as in "king-pays=3", not \'\'.',
    ),
    (
        lambda: two_cards(house_rules="king-pays=21"),
        '"king-pays" takes a whole number from 0 to 20, as in "king-pays=3", not \'21\'.',
    ),
    (
        lambda: two_cards(house_rules="king-pays=-1"),
        '"king-pays" takes a whole number from 0 to 20, as in "king-pays=3", not \'-1\'.',
    ),
    (
        lambda: two_cards(house_rules="king-pays=2.5"),
        '"king-pays" takes a whole number from 0 to 20, as in "king-pays=3", not \'2.5\'.',
    ),
    (
        lambda: two_cards(house_rules="king-pays=2=3"),
        '"king-pays" takes a whole number from 0 to 20, as in "king-pays=3", not \'2=3\'.',
    ),
    (
        lambda: two_cards(house_rules="king-pays=" + "9" * 5000),
        '"king-pays" takes a whole number from 0 to 20, as in "king-pays=3", not '
        "'999999999999...9999999999999'.",
    ),
    (
        lambda: two_cards(house_rules="comet-pays=2, comet-pays=3"),
        '"comet-pays" cannot be both 2 and 3.',
    ),
    (
        lambda: two_cards(house_rules="new-suit=1"),
        "\"new-suit\" is simply on or off, so leave out '=1'.",
    ),
    (
        lambda: two_cards(spare="KS"),
        'A game has spare cards only under the house rule "spare-hand".',
    ),
    (
        lambda: two_cards(house_rules="spare-hand", spare="2H"),
        "The 2♥ appears twice, but a pack has only one.",
    ),
    (
        lambda: two_cards(house_rules="spare-hand", spare="8D"),
        "The 8♦ is removed from the pack, so no hand can hold it.",
    ),
    (
        lambda: two_cards(house_rules="spare-hand", removed="8D 8C"),
        "In Points with 2 players, remove 8♦, and nothing else. The 8♣ cannot be removed.",
    ),
    (
        lambda: two_cards(house_rules="own-pack", removed="8D 9D"),
        "The 9♦ is the Comet, so it cannot be removed.",
    ),
    (
        lambda: two_cards(house_rules="own-pack", removed="8C"),
        "The 8♦ must be removed in every game of Comet.",
    ),
    (
        lambda: two_cards(house_rules="own-pack", removed="8D AC2C3C4C5C6C7C8C9CTCJCQC"),
        "At most 12 cards can be removed, not 13.",
    ),
]
MATCHES = [
    (lambda: Match("chips", target=50), "A match of Chips is a number of hands: it has no target."),
    (
        lambda: Match("points", target=50, hands=2),
        "A match is played to a number of hands or to a target, not both.",
    ),
    (lambda: Match("points", target=0), "The target must be a whole number from 1 to 1000, not 0."),
    (
        lambda: Match("chips", hands=201),
        "The number of hands must be a whole number from 1 to 200, not 201.",
    ),
    (lambda: Match("chips").next_hand(), "This hand is not finished, so the next cannot be dealt."),
    (lambda: finished().next_hand(), "The match is over, so there is no next hand."),
]


@pytest.mark.parametrize(("make", "message"), [*CARDS, *DEALS, *GAMES, *HOUSE_RULES, *MATCHES])
def test_bad_input_names_its_cause(make, message):
    assert error_of(make) == message
