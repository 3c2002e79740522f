from comet import PASS, Card
from comet.engine.cards import COMET
from comet.engine.text.words import counted, doing, listed, named, signed


def test_numbers():
    assert [signed(number) for number in (-2, -1, 0, 1)] == ["−2", "−1", "0", "+1"]
    said = [counted(number, "chip") for number in (-1, 0, 1, 2)]
    assert said == ["−1 chip", "0 chips", "1 chip", "2 chips"]


def test_lists():
    names = ["Ann", "Bo", "Cy"]
    assert [listed(names[:n]) for n in range(4)] == ["", "Ann", "Ann and Bo", "Ann, Bo and Cy"]
    assert listed(names, "or") == "Ann, Bo or Cy"


def test_moves():
    moves = [Card("4H"), COMET, PASS]
    assert [named(move) for move in moves] == ["the 4♥", "the Comet", "a pass"]
    assert [doing(move, False) for move in moves] == ["play the 4♥", "play the Comet", "pass"]
    assert doing(Card("4H"), leading=True) == "lead the 4♥"
