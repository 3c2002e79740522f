"""Shuffling and dealing. A seed gives the same deal in every release and on every Python."""

import random
from collections.abc import Iterable
from typing import Final, TypeVar

from comet.cards import PACK, Cards
from comet.errors import CometError, quoted
from comet.game import Game, check_dealer
from comet.rules import Variant, find_variant

MAX_SEED_BITS: Final = 512
T = TypeVar("T")


def shuffled(items: Iterable[T], rng: random.Random) -> list[T]:
    """Built on `random()` alone: Python promises to keep that the same, but not `shuffle`."""
    draw = rng.random
    return sorted(items, key=lambda _: draw())


def check_seed(seed: object) -> int:
    """The seed itself, or a fresh one for None."""
    if seed is None:
        return random.SystemRandom().randrange(10**9)
    if isinstance(seed, bool) or not isinstance(seed, int) or seed.bit_length() > MAX_SEED_BITS:
        raise CometError(
            f"The seed must be a whole number of up to {MAX_SEED_BITS} bits, not {quoted(seed)}."
        )
    return seed


def deal(
    variant: str | Variant,
    players: int = 4,
    seed: int | None = None,
    *,
    dealer: int | None = None,
    removed: Cards | None = None,
    house_rules: str | Iterable[str] | None = (),
) -> Game:
    """Shuffle, and deal every card, one at a time from the dealer's left."""
    rules = find_variant(variant, house_rules)
    return deal_from(random.Random(check_seed(seed)), rules, players, dealer, removed)


def deal_from(
    rng: random.Random, variant: Variant, players: int, dealer: int | None, removed: Cards | None
) -> Game:
    out = variant.removed(players, removed)
    dealer = check_dealer(dealer, players)
    gone = set(out)
    pack = shuffled([card for card in PACK if card not in gone], rng)
    hands = [pack[(seat - dealer - 1) % players :: players] for seat in range(players)]
    return Game(variant, hands, None if removed is None else out, dealer)
