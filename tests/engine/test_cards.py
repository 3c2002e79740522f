import copy
import pickle

import pytest

from comet import PASS, Card, CometError, by_rank
from comet.engine.cards import PACK, parse_cards, parse_move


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


def test_cards_and_pass_keep_their_identity_and_cannot_change():
    for move in (Card.parse("4H"), PASS):
        assert pickle.loads(pickle.dumps(move)) is copy.deepcopy(move) is move
    assert parse_move(" Pass ") is PASS
    with pytest.raises(AttributeError):
        Card.parse("4H").rank = 5


def test_cards_sort_as_text_unless_the_key_is_given():
    cards = parse_cards("KH 2H 10H AH QH 2C")
    assert sorted(cards) == ["10H", "2C", "2H", "AH", "KH", "QH"]
    assert sorted([PASS, *cards], key=by_rank) == ["AH", "2C", "2H", "10H", "QH", "KH", "pass"]
    assert min(["ten of hearts", "2♠"], key=by_rank) == "2♠"


@pytest.mark.parametrize("text", ["AhKh10h", "A♥K♥10♥", "ahkh, th", "♥ A ♥ K 10 of hearts"])
def test_cards_run_together_or_in_both_orders(text):
    assert parse_cards(text) == ["AH", "KH", "10H"]


@pytest.mark.parametrize(
    "text", ["♠ K 5 ♥ 4 ♦ 3 ♣", "♠K 5 ♥4", "S K 5 H", "spades king\nfive hearts", "♠K5♥4♦3♣", "♠K5"]
)
def test_a_hand_grouped_by_suit_is_never_misread(text):
    with pytest.raises(CometError, match=r"its own suit|not a card"):
        parse_cards(text)


def test_the_longest_list_is_read():
    assert parse_cards("4H".ljust(20_000)) == ["4H"]
