"""A match of several hands. After each hand, the player on the dealer's left deals."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Final

from comet.engine.cards import Cards
from comet.engine.dealing import MAX_SEED_BITS, check_seed, deal, deal_from
from comet.engine.game import Game
from comet.engine.variants import Variant
from comet.errors import CometError, whole_number

MAX_HANDS, MAX_TARGET = 200, 1000
# Added to the seed for each hand. It is larger than any seed, so two matches never share a deal.
_HAND_STRIDE: Final = 2**MAX_SEED_BITS


@dataclass(frozen=True, slots=True)
class Length:
    """When a match ends: after a number of hands, or once a total reaches the target."""

    hands: int | None
    target: int | None

    @staticmethod
    def agreed(variant: Variant, players: int, hands: object, target: object) -> "Length":
        if hands is not None and target is not None:
            raise CometError("A match is played to a number of hands or to a target, not both.")
        if hands is not None:
            return Length(whole_number(hands, "The number of hands", 1, MAX_HANDS), None)
        if target is None:
            return Length(None if variant.target else players, variant.target)
        if variant.target is None:
            raise CometError(f"A match of {variant.title} is a number of hands: it has no target.")
        return Length(None, whole_number(target, "The target", 1, MAX_TARGET))

    def winners(self, hands_played: int, totals: Sequence[int]) -> list[int]:
        """The seats that have won the match after these hands. Empty if the match goes on."""
        best = max(totals)
        all_played = self.hands is not None and hands_played >= self.hands
        reached = self.target is not None and best >= self.target
        return [
            seat for seat, total in enumerate(totals) if total == best and (all_played or reached)
        ]


class Match:
    """Play `game` to its end, then call `next_hand()`, until the match is `over`."""

    def __init__(
        self,
        variant: str | Variant,
        players: int = 4,
        seed: int | None = None,
        *,
        hands: int | None = None,
        target: int | None = None,
        dealer: int | None = None,
        removed: Cards | None = None,
        house_rules: str | Iterable[str] | None = (),
    ) -> None:
        self.seed = check_seed(seed)
        first = deal(
            variant, players, self.seed, dealer=dealer, removed=removed, house_rules=house_rules
        )
        self.length = Length.agreed(first.variant, first.players, hands, target)
        self.games = [first]

    @property
    def game(self) -> Game:
        """The hand being played, or just finished."""
        return self.games[-1]

    @property
    def totals(self) -> list[int]:
        return [sum(scores) for scores in zip(*(game.scores for game in self.games), strict=True)]

    @property
    def winners(self) -> list[int]:
        """The seats with the highest total once the match is over, and none before."""
        if self.game.winner is None:
            return []
        return self.length.winners(len(self.games), self.totals)

    @property
    def over(self) -> bool:
        return bool(self.winners)

    def next_hand(self) -> Game:
        last = self.game
        if last.winner is None:
            raise CometError("This hand is not finished, so the next cannot be dealt.")
        if self.over:
            raise CometError("The match is over, so there is no next hand.")
        rng = _rng_for_hand(self.seed, len(self.games))
        dealer = (last.dealer + 1) % last.players
        self.games.append(deal_from(rng, last.variant, last.players, dealer, last.removed))
        return self.game

    def __copy__(self) -> "Match":
        copied = object.__new__(type(self))
        vars(copied).update(vars(self), games=[game.copy() for game in self.games])
        return copied

    def __repr__(self) -> str:
        return f"<Match of {self.game.variant.title}: hand {len(self.games)}, totals {self.totals}>"

    def _repr_html_(self) -> str:
        from comet.views.picture import html_of

        return html_of(self)


def place_in_seed(game: Game, seed: int) -> int | None:
    """The index of this game's deal in a match with this seed, or None if it is not there."""
    first = (game.dealer + 1) % game.players  # the last seat deals hand 0
    for place in range(first, MAX_HANDS, game.players):
        rng = _rng_for_hand(seed, place)
        if (
            deal_from(rng, game.variant, game.players, game.dealer, game.removed).dealt
            == game.dealt
        ):
            return place
    return None


def _rng_for_hand(seed: int, place: int) -> random.Random:
    return random.Random(abs(seed) + place * _HAND_STRIDE)
