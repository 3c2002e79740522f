"""The game that questions are about: its rules, its number of players and its pack."""

import random
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Final

from comet.engine.cards import Card, parse_cards
from comet.engine.dealing import deal_from
from comet.engine.game import Game
from comet.engine.variants import (
    CHIPS,
    MAX_PLAYERS,
    MIN_PLAYERS,
    Variant,
    check_players,
    find_variant,
)
from comet.errors import CometError
from comet.json_type import Json
from comet.records.fields import Fields

EVERY_SIZE: Final = range(MIN_PLAYERS, MAX_PLAYERS + 1)
USUAL_SIZES: Final = range(3, 7)


@dataclass(frozen=True)
class TableConfig:
    variant: Variant
    players: int | None = None  # None for any of the usual sizes
    chosen: tuple[Card, ...] | None = None  # the cards to remove, if not the usual ones

    @staticmethod
    def of(config: Json) -> "TableConfig":
        variant = find_variant(config.get("variant", CHIPS), config.get("house_rules"))
        players, removed = config.get("players"), config.get("removed")
        table = TableConfig(
            variant,
            None if players is None else check_players(players),
            None if removed is None else tuple(parse_cards(removed)),
        )
        variant.removed(table.sizes[0], table.chosen)  # raises if no table could use this pack
        return table

    @property
    def sizes(self) -> list[int]:
        """The numbers of players to choose from. A chosen pack may suit only some."""
        if self.players:
            return [self.players]
        suited = [players for players in EVERY_SIZE if self._suits(players)]
        return [players for players in suited if players in USUAL_SIZES] or suited or [*USUAL_SIZES]

    def removed(self, players: int) -> tuple[Card, ...]:
        return self.variant.removed(players, self.chosen if self._suits(players) else None)

    def link_to(self, topic: str) -> str:
        """What follows the "#" in the address of practice on this topic, under these rules."""
        words = [f"topic={topic}", self.variant.name]
        if self.variant.house_rules:
            words.append(f"house={','.join(self.variant.house_rules)}")
        if self.chosen:
            words.append(f"removed={','.join(self.chosen)}")
        return "&".join(words)

    def with_one_size(self, rng: random.Random) -> "TableConfig":
        return replace(self, players=rng.choice(self.sizes))

    def deal(self, rng: random.Random, players: int) -> Game:
        dealer = int(rng.random() * players)
        return deal_from(rng, self.variant, players, dealer, self.removed(players))

    def _suits(self, players: int) -> bool:
        with suppress(CometError):
            return bool(self.variant.removed(players, self.chosen))
        return False


def write_table(table: TableConfig) -> Json:
    return {
        "variant": table.variant.name,
        "house_rules": list(table.variant.house_rules),
        "players": table.players,
        "removed": None if table.chosen is None else " ".join(table.chosen),
    }


def read_table(saved: Fields) -> TableConfig:
    return TableConfig(
        find_variant(saved.text("variant"), saved.items("house_rules")),
        read_players(saved),
        tuple(parse_cards(saved.text("removed"))) if saved.has("removed") else None,
    )


def read_players(saved: Fields) -> int | None:
    return check_players(saved.value("players")) if saved.has("players") else None
