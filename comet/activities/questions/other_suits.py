"""The same position with its suits exchanged, which is how the final test asks a question again.

Whatever habit led to a mistake will lead to it again there, even a habit that we never thought of.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import permutations
from typing import Final

from comet.engine.cards import CARDS, Card, Move, by_rank
from comet.engine.game import Game
from comet.views.felt import fanned

_SUITS: Final = "CHS"  # diamonds stay, because of the Comet


@dataclass(frozen=True)
class SuitExchange:
    new_suits: str  # what clubs, hearts and spades become

    @staticmethod
    def for_game(game: Game, keep_in_order: Iterable[Move] = ()) -> "SuitExchange":
        """The exchange that changes the most suits, and leaves a pack that the rules allow.

        Given moves of one rank keep their order, both as buttons and among the reader's cards,
        since a habit may go by that order.
        """
        fixed = set(game.removed) - set(game.variant.may_remove)
        moves = sorted(keep_in_order, key=by_rank)
        held = _as_held(moves)

        def is_suitable(exchange: SuitExchange) -> bool:
            exchanged = [exchange.move(move) for move in moves]
            keeps_the_order = exchanged == sorted(exchanged, key=by_rank) and (
                [exchange.card(card) for card in held] == _as_held(exchanged)
            )
            return keeps_the_order and set(map(exchange.card, fixed)) == fixed

        exchanges = (SuitExchange("".join(suits)) for suits in permutations(_SUITS))
        legal = filter(is_suitable, exchanges)
        return max(legal, key=lambda each: sum(map(str.__ne__, _SUITS, each.new_suits)))

    def card(self, card: Card) -> Card:
        return CARDS[card.translate(str.maketrans(_SUITS, self.new_suits))]

    def move(self, move: Move) -> Move:
        return self.card(move) if isinstance(move, Card) else move

    def game(self, game: Game) -> Game:
        hands = [[self.card(card) for card in hand] for hand in game.dealt]
        removed, spare = ([*map(self.card, cards)] for cards in (game.removed, game.spare))
        dealt = Game(game.variant, hands, removed, game.dealer, spare=spare)
        return dealt.after([self.move(move) for move in game.moves])


def _as_held(moves: Iterable[Move]) -> list[Card]:
    """The cards by rank. Those of one rank are in the order in which the table shows them."""
    cards = fanned([move for move in moves if isinstance(move, Card)])
    return sorted(cards, key=lambda card: card.rank)
