"""Which experiments are run, at which tables, and for how many deals."""

from __future__ import annotations

import random
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from typing import Any, Final

from comet.engine.variants import MAX_PLAYERS, MIN_PLAYERS, VARIANTS, Variant
from comet.strategy import batches
from comet.strategy.studies import tables, tips

SIZES: Final = (2, 3, 4, 6, 8)


@dataclass(frozen=True, slots=True)
class Run:
    """One experiment at one table."""

    experiment: str
    variant: Variant
    players: int
    observe: Callable[[Variant, int, random.Random], tips.Seen]
    deals: int
    batch: int = 40

    @property
    def seed(self) -> int:
        return zlib.crc32(f"{self.experiment} {self.variant.name} {self.players}".encode())

    def heading(self) -> dict[str, Any]:
        """What is stored beside the figures. Its checksum comes from playing the first batch."""
        first = batches.run_batch(self._observer(), self.seed, range(self.batch))
        return {
            "variant": self.variant.name,
            "players": self.players,
            "deals": self.deals,
            "first_batch": f"{zlib.crc32(repr(first).encode()):08x}",
        }

    def measure(self, executor: Executor | None = None) -> dict[str, Any]:
        found = batches.run(self._observer(), self.seed, self.deals, self.batch, executor)
        studies: dict[str, list[list[Any]]] = {}
        for (study, series), sums in found.items():
            mean, error = (round(figure, 4) for figure in sums.estimate())
            studies.setdefault(study, []).append([series, mean, error, sums.count])
        return self.heading() | {"studies": studies}

    def _observer(self) -> batches.Observer:
        return partial(self.observe, self.variant, self.players)


def plan() -> Iterator[Run]:
    for variant in VARIANTS.values():
        for players in range(MIN_PLAYERS, MAX_PLAYERS + 1):
            yield Run("hands", variant, players, tables.hands, 2000)
            yield Run("matches", variant, players, tables.matches, 1000 if variant.target else 4000)
        for players in SIZES:
            yield Run("comet", variant, players, tips.comet, 8000)
            yield Run("leads", variant, players, tips.leads, 12_000 // players)
            yield Run("seats", variant, players, tables.seats, 8000)
            yield Run("luck", variant, players, tables.luck, 1500)
            yield Run("house-rules", variant, players, tables.house_rules, 8000)
            yield Run("spare-hand", variant, players, tables.spare_hand, 2000)
            if variant.comet_over_held:
                yield Run("house-rules", variant, players, tables.comet_over_held, 120, batch=2)
            yield from _ladder(variant, players)


def _ladder(variant: Variant, players: int) -> Iterator[Run]:
    """The expert is slow, so it plays most hands with four players and where results are close."""
    against_beginner, against_steady = (360, 1200) if variant.lead_lowest else (240, 360)
    if players == 4:
        against_beginner, against_steady = (800, 2400) if variant.lead_lowest else (1200, 600)
    elif players == 8 and not variant.lead_lowest:
        against_steady = 2400
    for strong, weak, hands, batch in (
        ("steady", "beginner", 24_000, 40),
        ("expert", "beginner", against_beginner, 1),
        ("expert", "steady", against_steady, 1),
    ):
        observe = partial(tables.ladder, strong, weak)
        yield Run("ladder", variant, players, observe, hands // players, batch)
