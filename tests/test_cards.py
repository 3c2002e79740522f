import copy
import pickle

import pytest

from comet import PASS, Card, CometError
from comet.cards import PACK, parse_cards, parse_move


@pytest.mark.parametrize(
    "text",
    [
        *["10H", "10h", "th", "TH", "H10", "10♥", "♥10", "10♥\ufe0f", "10❤\ufe0f", "10♡", " 10 h "],
        *["ten of hearts", "Ten Of Hearts", "the 10 of hearts", "10 hearts", "10\u00a0♥"],
        "\uff11\uff10\uff28",
    ],
)
def test_every_spelling_is_one_card(text):
    assert Card.parse(text) is Card.parse("10H")


def test_each_card_reads_back_from_how_we_print_it():
    for card in PACK:
        assert Card.parse(card.label) is Card.parse(card.name) is Card.parse(card.lower()) is card
    assert Card.parse("the Comet") == "9D"
    assert (Card.parse("10c").rank, Card.parse("10c").suit) == (10, "C")


@pytest.mark.parametrize(
    "junk", ["", "1H", "0H", "11H", "100H", "10", "H", "10X", "4H5H", "4H 5H", "pass", None, 4, []]
)
def test_junk_is_refused(junk):
    with pytest.raises(CometError, match="card"):
        Card.parse(junk)


@pytest.mark.parametrize(
    "text",
    [
        "AS 10H QD",
        "as,th,qd",
        "A♠, 10♥,\r\nQ♦\n",
        "\ufeff♠A ♥10 ♦Q",
        "ace of spades, ten of hearts\tqueen of diamonds",
        ["A♠", "ten of hearts", "QD"],
    ],
)
def test_lists(text):
    assert parse_cards(text) == ["AS", "10H", "QD"]


def test_a_long_list_is_refused_with_the_limit():
    with pytest.raises(CometError, match="20,000"):
        parse_cards("4H " * 10_000)


def test_cards_and_pass_keep_their_identity_and_cannot_change():
    for move in (Card.parse("4H"), PASS):
        assert pickle.loads(pickle.dumps(move)) is copy.deepcopy(move) is move
    assert parse_move(" Pass ") is PASS
    with pytest.raises(AttributeError):
        Card.parse("4H").rank = 5
