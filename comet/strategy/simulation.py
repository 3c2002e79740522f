"""Bots against bots, over as many deals as it takes to tell them apart."""

from __future__ import annotations

import random
import sys
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Final

from comet.engine.cards import Cards
from comet.engine.dealing import check_seed, deal_from, shuffled
from comet.engine.variants import Variant, check_players, find_variant
from comet.errors import CometError, quoted, whole_number
from comet.strategy import batches
from comet.strategy.bits import CARD, as_bits
from comet.strategy.bots import HABITS, bot
from comet.strategy.bots.playout import FIELDS, Layout, lead_over_others
from comet.strategy.bots.playout import play as play
from comet.strategy.estimates import Estimate

if TYPE_CHECKING:
    from concurrent.futures import Executor

MAX_DEALS: Final = 10**9


@dataclass(frozen=True, slots=True)
class Simulation:
    """The margins and wins are in the order of the bots, each with its 95% interval."""

    variant: Variant
    bots: tuple[str, ...]
    deals: int
    seed: int
    margins: tuple[Estimate, ...]  # a hand's score less the mean of the others'
    wins: tuple[Estimate, ...]  # the share of hands in which the bot went out

    def __repr__(self) -> str:
        rules = ", ".join([self.variant.title, *self.variant.house_rules])
        lines = [
            f"{rules}: {self.deals:,} deal{'s' * (self.deals > 1)} from every seat, "
            f"seed {self.seed}",
            f"{'bot':<8} {f'margin in {self.variant.unit}s':>17} {'goes out':>15}",
        ]
        for name, margin, wins in zip(self.bots, self.margins, self.wins, strict=True):
            lines.append(f"{name:<8} {margin!r:>17} {f'{wins.mean:.1%} ± {wins.error:.1%}':>15}")
        return "\n".join(lines)


def simulate(
    variant: str | Variant,
    bots: Sequence[str],
    deals: int = 1000,
    seed: int | None = None,
    *,
    house_rules: str | Iterable[str] | None = (),
    removed: Cards | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: bool | batches.Progress = True,
) -> Simulation:
    """Play each deal once for every seat, moving the bots one seat to the left each time.

    The work goes to `executor`, or else to `workers` processes (by default, one for each core).
    The result is the same either way. A run that lasts over a second shows its progress on stderr,
    unless `progress` is False or a function to call with the deals done and the deals in all.
    """
    rules, seed = find_variant(variant, house_rules), check_seed(seed)
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise CometError(f'Give one bot a seat, like ["steady", "beginner"], not {quoted(bots)}.')
    check_players(len(bots))
    removed = None if removed is None else rules.removed(len(bots), removed)
    names = tuple(bot(name).name for name in bots)
    deals = whole_number(deals, "The number of deals", 1, MAX_DEALS)
    if executor is not None and workers is not None:
        raise CometError("Give either a number of workers or an executor, not both.")
    if isinstance(executor, type) or not (executor is None or hasattr(executor, "submit")):
        raise CometError(f"{quoted(executor)} is not a concurrent.futures executor.")
    workers = batches.cores() if workers is None else workers
    workers = whole_number(workers, "The number of workers", 1, batches.MAX_WORKERS)
    report = progress if callable(progress) else _progress_line() if progress else None

    batch = 250 if set(names) <= set(HABITS) else 1
    observe = partial(from_every_seat, rules, names, removed=removed)
    with batches.processes(1 if executor else min(workers, -(-deals // batch))) as pool:
        found = batches.run(observe, seed, deals, batch, executor or pool, report)
    margins, wins = (
        tuple(found[what, place].estimate() for place in range(len(names)))
        for what in ("margin", "wins")
    )
    return Simulation(rules, names, deals, seed, margins, wins)


def from_every_seat(
    variant: Variant, names: Sequence[str], rng: random.Random, removed: Cards | None = None
) -> dict[tuple[str, int], tuple[int, int]]:
    """One deal's margin and wins for each place in the line-up."""
    players = len(names)
    fast = set(names) <= set(HABITS) and not variant.beyond(FIELDS)
    dealt = (
        deal_layout(variant, players, rng, removed)
        if fast
        else deal_from(rng, variant, players, removed=removed)
    )
    seed = int(rng.random() * 2**32)
    margins, wins = [0] * players, [0] * players
    for shift in range(players):
        seated = [names[seat - shift] for seat in range(players)]
        if isinstance(dealt, Layout):
            scores, winner = dealt.play_out([HABITS[name] for name in seated])
        else:
            game = play(dealt.copy(), [bot(name, seed).choose for name in seated])
            assert game.winner is not None
            scores, winner = game.scores, game.winner
        wins[winner - shift] += 1
        for seat in range(players):
            margins[seat - shift] += lead_over_others(scores, seat)
    seen = {("margin", i): (margin, players * (players - 1)) for i, margin in enumerate(margins)}
    return seen | {("wins", i): (won, players) for i, won in enumerate(wins)}


def deal_layout(
    variant: Variant, players: int, rng: random.Random, removed: Cards | None = None
) -> Layout:
    """The deal that `comet.deal` makes from the same chance, with seat 0 to lead."""
    out = as_bits(variant.removed(players, removed))
    pack = shuffled([card for card in CARD if not card & out], rng)
    dealt = variant.cards_dealt(len(pack), players)
    hands = [sum(pack[seat:dealt:players]) for seat in range(players)]
    return Layout(variant, hands, spare=sum(pack[dealt:]))


def _progress_line() -> batches.Progress:
    due, shown = time.monotonic() + 1, False

    def show(done: int, deals: int) -> None:
        nonlocal due, shown
        if time.monotonic() >= due or (shown and done == deals):
            due, shown = time.monotonic() + 0.5, True
            end = "\n" if done == deals else ""
            print(f"\r{done:,} of {deals:,} deals", end=end, file=sys.stderr, flush=True)

    return show
