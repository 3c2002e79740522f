"""Sets of cards as the bits of an integer, for code that plays thousands of hands.

The card above `card` is `card << 1`. An unused bit above each King keeps the suits apart.
"""

from collections.abc import Iterable
from typing import Final

from comet.engine.cards import ACE, COMET, KING, PACK, SUITS, Card

BIT: Final = {card: 1 << (list(SUITS).index(card.suit) * 14 + card.rank - 1) for card in PACK}
CARD: Final = {bit: card for card, bit in BIT.items()}


def as_bits(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def as_cards(bits: int) -> list[Card]:
    return [card for card, bit in BIT.items() if bit & bits]


BY_RANK: Final = tuple(as_bits(c for c in PACK if c.rank == rank) for rank in range(ACE, KING + 1))
BY_SUIT: Final = {suit: as_bits(card for card in PACK if card.suit == suit) for suit in SUITS}
KINGS: Final = BY_RANK[-1]
THE_COMET: Final = BIT[COMET]


def lowest(cards: int) -> int:
    """The cards of the lowest rank in this set."""
    for rank in BY_RANK:
        if cards & rank:
            return cards & rank
    return 0


def run_from(card: int, cards: int) -> int:
    """`card` and the cards that follow it in a row. Empty if `card` is not in `cards`."""
    return cards & ~(cards + card) if card & cards else 0
