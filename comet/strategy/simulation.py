"""Plays bots against each other over many deals, and compares their results."""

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
from comet.strategy.bots import HABITS
from comet.strategy.bots.playout import FIELDS, Layout, lead_over_others
from comet.strategy.bots.playout import play as play
from comet.strategy.estimates import Estimate
from comet.strategy.own_bots import AnyBot, OwnBot, as_bot, ask, check_sendable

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
    wins: tuple[Estimate, ...]  # the share of hands that the bot won

    @property
    def title(self) -> str:
        rules = ", ".join([self.variant.title, *self.variant.house_rules])
        deals = f"{self.deals:,} deal{'s' * (self.deals > 1)}"
        return f"{rules}: {deals} from every seat, seed {self.seed}"

    def to_dicts(self) -> list[dict[str, object]]:
        """A flat row for each bot, as `pandas.DataFrame` takes them."""
        table = {
            "variant": self.variant.name,
            "house_rules": " ".join(self.variant.house_rules),
            "players": len(self.bots),
            "deals": self.deals,
            "seed": self.seed,
        }
        return [
            {"bot": name, "margin": margin.mean, "margin_error": margin.error}
            | {"wins": wins.mean, "wins_error": wins.error, **table}
            for name, margin, wins in zip(self.bots, self.margins, self.wins, strict=True)
        ]

    def __repr__(self) -> str:
        width, unit = max(8, *map(len, self.bots)), self.variant.unit
        lines = [self.title, f"{'bot':<{width}} {f'margin in {unit}s':>17} {'hands won':>15}"]
        for name, margin, wins in zip(self.bots, self.margins, self.wins, strict=True):
            share = f"{wins.mean:.1%} ± {wins.error:.1%}"
            lines.append(f"{name:<{width}} {margin!r:>17} {share:>15}")
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        from comet.views.picture import html_of

        return html_of(self)


def simulate(
    variant: str | Variant,
    bots: Sequence[AnyBot],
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

    A bot is a name, a function of a view, or anything with `choose(view)`.

    The work goes to `executor`, or else to `workers` processes: by default one for each core up
    to four, or this process alone if a bot is your own. A run that lasts over a second shows its
    progress on stderr, unless `progress` is False or a function to call with the deals done and
    in all.
    """
    rules, seed = find_variant(variant, house_rules), check_seed(seed)
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise CometError(f'Give one bot a seat, like ["steady", "beginner"], not {quoted(bots)}.')
    check_players(len(bots))
    removed = None if removed is None else rules.removed(len(bots), removed)
    players = [as_bot(given) for given in bots]
    own = [player for player in players if isinstance(player, OwnBot)]
    deals = whole_number(deals, "The number of deals", 1, MAX_DEALS)
    if executor is not None and workers is not None:
        raise CometError("Give either a number of workers or an executor, not both.")
    if isinstance(executor, type) or not (executor is None or hasattr(executor, "submit")):
        raise CometError(f"{quoted(executor)} is not a concurrent.futures executor.")
    if workers is None:
        workers = 1 if own or executor else min(batches.cores(), batches.USUAL_WORKERS)
    workers = whole_number(workers, "The number of workers", 1, batches.MAX_WORKERS)
    report = progress if callable(progress) else _progress_line() if progress else None

    line_up = [player if isinstance(player, OwnBot) else player.name for player in players]
    batch = 250 if _by_habit(line_up) else 1
    observe = partial(from_every_seat, rules, line_up, removed=removed)
    with batches.processes(min(workers, -(-deals // batch))) as pool:
        for player in own:
            check_sendable(player, executor or pool)
        found = batches.run(observe, seed, deals, batch, executor or pool, report)
    margins, wins = (
        tuple(found[what, place].estimate() for place in range(len(players)))
        for what in ("margin", "wins")
    )
    return Simulation(rules, tuple(player.name for player in players), deals, seed, margins, wins)


def from_every_seat(
    variant: Variant, bots: Sequence[AnyBot], rng: random.Random, removed: Cards | None = None
) -> dict[tuple[str, int], tuple[int, int]]:
    """One deal's margin and wins for each place in the line-up."""
    players = len(bots)
    dealt = (
        deal_layout(variant, players, rng, removed)
        if _by_habit(bots) and not variant.unsupported_fields(FIELDS)
        else deal_from(rng, variant, players, removed=removed)
    )
    seed = int(rng.random() * 2**32)
    margins, wins = [0] * players, [0] * players
    for shift in range(players):
        seated = [bots[seat - shift] for seat in range(players)]
        if isinstance(dealt, Layout):
            scores, winner = dealt.play_out([HABITS[str(name)] for name in seated])
        else:
            game, choosers = dealt.copy(), [as_bot(each, seed) for each in seated]
            while game.turn is not None:
                game.play(ask(choosers[game.turn], game))
            assert game.winner is not None
            scores, winner = game.scores, game.winner
        wins[winner - shift] += 1
        for seat in range(players):
            margins[seat - shift] += lead_over_others(scores, seat)
    seen = {("margin", i): (margin, players * (players - 1)) for i, margin in enumerate(margins)}
    return seen | {("wins", i): (won, players) for i, won in enumerate(wins)}


def _by_habit(bots: Sequence[AnyBot]) -> bool:
    return all(isinstance(name, str) and name in HABITS for name in bots)


def deal_layout(
    variant: Variant, players: int, rng: random.Random, removed: Cards | None = None
) -> Layout:
    """The deal that `comet.deal` makes with the same random generator, with seat 0 to lead."""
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
