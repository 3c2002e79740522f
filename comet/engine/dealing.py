"""Shuffling and dealing. A seed gives the same deal in every release and on every Python."""

import random
from collections.abc import Iterable
from typing import Final, TypeVar

from comet.engine.cards import PACK, Cards
from comet.engine.game import Game, check_dealer
from comet.engine.variants import Variant, check_players, find_variant
from comet.errors import CometError, as_integer, quoted

MAX_SEED_BITS: Final = 512
T = TypeVar("T")


def shuffled(items: Iterable[T], rng: random.Random) -> list[T]:
    """Uses only `random()`, because the results of `shuffle` may change between Pythons."""
    return sorted(items, key=lambda _: rng.random())


def check_seed(seed: object) -> int:
    """Return the seed if it is valid, or a new random seed if it is None."""
    if seed is None:
        return random.SystemRandom().randrange(10**9)
    if (number := as_integer(seed)) is None or number.bit_length() > MAX_SEED_BITS:
        raise CometError(
            f"The seed must be a whole number of up to {MAX_SEED_BITS} bits, not {quoted(seed)}."
        )
    return number


def deal(
    variant: str | Variant,
    players: int = 4,
    seed: int | None = None,
    *,
    dealer: int | None = None,
    removed: Cards | None = None,
    house_rules: str | Iterable[str] | None = (),
) -> Game:
    """Shuffle, and deal one card at a time from the dealer's left."""
    rules = find_variant(variant, house_rules)
    return deal_from(random.Random(check_seed(seed)), rules, players, dealer, removed)


def deal_from(
    rng: random.Random,
    variant: Variant,
    players: int,
    dealer: int | None = None,
    removed: Cards | None = None,
) -> Game:
    players = check_players(players)
    left_out, dealer = variant.removed(players, removed), check_dealer(dealer, players)
    pack = shuffled([card for card in PACK if card not in left_out], rng)
    dealt = variant.cards_dealt(len(pack), players)
    hands = [pack[(seat - dealer - 1) % players : dealt : players] for seat in range(players)]
    return Game(variant, hands, left_out, dealer, spare=pack[dealt:])


def hand_sizes(
    variant: Variant, players: int, dealer: int | None = None, removed: Cards | None = None
) -> list[int]:
    """How many cards each seat is dealt."""
    return [len(hand) for hand in deal(variant, players, 0, dealer=dealer, removed=removed).hands]


def spare_size(variant: Variant, players: int, removed: Cards | None = None) -> int:
    return len(deal(variant, players, 0, removed=removed).spare)
