"""Cards and moves, and the many ways in which people write them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Final, NoReturn

from comet.errors import CometError, quoted

RANKS: Final = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS: Final = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SYMBOLS: Final = dict(zip(SUITS, "♣♦♥♠", strict=True))
ACE, KING = 1, 13
MAX_TEXT: Final = 20_000  # characters in a list of cards; the longest hand needs under 3,000

_RANK_NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class Card(str):
    """One of the 52 cards. It is a string such as "10H". To sort by rank, use `by_rank`."""

    __slots__ = ("above", "rank", "suit")
    rank: int  # 1 for the Ace, up to 13 for the King
    suit: str  # "C", "D", "H" or "S"
    above: Card | None  # the next card of the suit; None above a King

    def __new__(cls, text: str) -> Card:
        return cls.parse(text)

    @staticmethod
    def parse(text: str) -> Card:
        """Read one card: "10H", "th", "10♥", "♥10" and "ten of hearts" are all the same."""
        move = parse_move(text)
        if not isinstance(move, Card):
            raise _not_a_card(text)
        return move

    @property
    def label(self) -> str:
        """The card as it is shown: "10♥"."""
        return RANKS[self.rank - 1] + SYMBOLS[self.suit]

    @property
    def name(self) -> str:
        """The card as it is spoken: "10 of hearts"."""
        return f"{_RANK_NAMES.get(self.rank, self.rank)} of {SUITS[self.suit]}"

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card cannot be changed.")

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (str(self),)


class Pass(str):
    """The type of `PASS`."""

    __slots__ = ()

    def __reduce__(self) -> str:
        return "PASS"


Move = Card | Pass
Cards = str | Iterable[str]


def _make_suit(suit: str) -> list[Card]:
    """Each card is made once, here, so that cards can be compared with `is`."""
    cards = [str.__new__(Card, rank + suit) for rank in RANKS]
    for rank, card in enumerate(cards, start=ACE):
        above = cards[rank] if rank < KING else None
        for name, value in {"rank": rank, "suit": suit, "above": above}.items():
            object.__setattr__(card, name, value)
    return cards


PACK: Final = tuple(card for suit in SUITS for card in _make_suit(suit))
CARDS: Final = {str(card): card for card in PACK}
COMET: Final = CARDS["9D"]
KINGS: Final = frozenset(card for card in PACK if card.rank == KING)
PASS: Final = Pass("pass")
MOVES: Final[dict[str, Move]] = {**CARDS, "pass": PASS}

_INDEX_IN_PACK = {card: place for place, card in enumerate(PACK)}


def in_order(cards: Iterable[Card]) -> list[Card]:
    """By suit, and from Ace to King within each."""
    return sorted(cards, key=_INDEX_IN_PACK.__getitem__)


def by_rank(move: str) -> tuple[int, str]:
    """A key for `sorted`, `min` and `max`: from Ace to King, then by suit, with `PASS` last."""
    card = parse_move(move)
    return (card.rank, card.suit) if isinstance(card, Card) else (KING + 1, "")


def labels(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in cards)


SPOKEN: Final = "ace two three four five six seven eight nine ten jack queen king"
_RANK_WORDS = {rank.lower(): rank for rank in RANKS} | {"t": "10", "deuce": "2", "knave": "J"}
_RANK_WORDS |= dict(zip(SPOKEN.split(), RANKS, strict=True))
_SUIT_WORDS = {
    word: suit
    for (suit, name), outline in zip(SUITS.items(), "♧♢♡♤", strict=True)
    for word in (suit.lower(), name, name[:-1], SYMBOLS[suit], outline)
} | {"❤": "H"}
_RANK, _SUIT = ("|".join(words) for words in (_RANK_WORDS, _SUIT_WORDS))
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f]")  # emoji selectors, byte-order marks
_TOKEN = re.compile(
    rf"""(?: (?:the\ +)? (?: (?P<rank>{_RANK}) \ * (?:of\ +)? (?P<suit>{_SUIT}) | (?P<comet>comet) )
           | (?P<suit_first>{_SUIT}) \ * (?P<rank_last>{_RANK})
           | (?P<pass>pass)
         ) (?![^\s,;])
         | (?P<junk>[^\s,;]+)""",
    re.VERBOSE,
)
_SHORT = re.compile("(?:10|[2-9atjqk])[cdhs♣♦♥♠♧♢♡♤❤]")
_RUN_TOGETHER = re.compile(rf"(?<![^\s,;])(?:{_SHORT.pattern}){{2,}}(?![^\s,;])")  # "AhKh"
_GROUPED = re.compile(  # in "♠ K 5 ♥ 4" the 5 is a spade, though a heart follows it
    rf"(?<![^\s,;])(?:{_SUIT}) *(?:{_RANK})\s+(?:{_RANK})(?![^\s,;])(?! +of )"
)


def _not_a_card(text: object) -> CometError:
    return CometError(f'{quoted(text)} is not a card. Write one like 4H, 10♦ or "king of clubs".')


def _move_of(token: re.Match[str]) -> Move:
    if token["junk"]:
        raise _not_a_card(token["junk"])
    if token["pass"]:
        return PASS
    if token["comet"]:
        return COMET
    rank, suit = token["rank"] or token["rank_last"], token["suit"] or token["suit_first"]
    return CARDS[_RANK_WORDS[rank] + _SUIT_WORDS[suit]]


def parse_moves(moves: Cards) -> list[Move]:
    """Read a list of moves, or one text with spaces, commas or line ends between them."""
    if isinstance(moves, str):
        if len(moves) > MAX_TEXT:
            raise CometError(f"A list of cards may be at most {MAX_TEXT:,} characters long.")
        text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", moves)).lower()
        text = _RUN_TOGETHER.sub(lambda word: " ".join(_SHORT.findall(word[0])), text)
        if grouped := _GROUPED.search(text):
            raise CometError(
                f'Give each card its own suit, like "KS 5S", not {quoted(grouped[0])}.'
            )
        return [_move_of(token) for token in _TOKEN.finditer(text)]
    if isinstance(moves, bytes | Mapping) or not isinstance(moves, Iterable):
        raise CometError(f'Cards are written like "4H 5H KS", not {quoted(moves)}.')
    return [move if type(move) is Card else parse_move(move) for move in moves]


def parse_move(text: str) -> Move:
    if not isinstance(text, str):
        raise _not_a_card(text)
    if text in MOVES:
        return MOVES[text]
    moves = parse_moves(text)
    if len(moves) != 1:
        raise CometError(f"Expected one card, but {quoted(text)} names {len(moves)}.")
    return moves[0]


def parse_cards(cards: Cards) -> list[Card]:
    moves = parse_moves(cards)
    found = [move for move in moves if isinstance(move, Card)]
    if len(found) < len(moves):
        raise _not_a_card("pass")
    return found
