"""What the players agree before the first deal, as a value, as JSON and as a link."""

from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import Final

from comet.engine.cards import KINGS, PACK, Card
from comet.engine.dealing import hand_sizes
from comet.engine.match import Length
from comet.engine.variants import Variant, check_players, find_variant
from comet.errors import CometError
from comet.json_type import Json
from comet.records import links, reading
from comet.records.entries import fingerprint

FORMAT: Final = 1
LINK: Final = "rules"

_hand_sizes = lru_cache(hand_sizes)  # it deals a pack, and the scorepad calls it very often


@dataclass(frozen=True)
class Terms:
    variant: Variant  # with its house rules
    players: int
    length: Length
    chosen: tuple[Card, ...] | None = None  # the cards to remove, if not the usual ones

    @staticmethod
    def usual(variant: Variant, players: int = 4) -> "Terms":
        return Terms(variant, players, Length.agreed(variant, players, None, None))

    @property
    def id(self) -> str:
        return fingerprint(write_terms(self))

    @property
    def goal(self) -> int:
        """The target, or the number of hands."""
        return self.length.target or self.length.hands or 0

    @property
    def removed(self) -> tuple[Card, ...]:
        """The chosen cards, or the usual ones if those do not suit this number of players."""
        with suppress(CometError):
            return self.variant.removed(self.players, self.chosen)
        return self.variant.removed(self.players)

    @property
    def hand_sizes(self) -> list[int]:
        """From the dealer's left."""
        return _hand_sizes(self.variant, self.players, removed=self.removed)

    @property
    def cards_each(self) -> str:
        return " or ".join(map(str, sorted({*self.hand_sizes})))

    @property
    def spare(self) -> int:
        """How many cards are neither removed nor dealt."""
        return len(PACK) - len(self.removed) - sum(self.hand_sizes)

    @property
    def kings(self) -> int:
        """How many the pack has."""
        return len(KINGS - {*self.removed})


def write_terms(terms: Terms) -> Json:
    return {
        "format": FORMAT,
        "variant": terms.variant.name,
        "house_rules": list(terms.variant.house_rules),
        "removed": " ".join(terms.removed),
        "players": terms.players,
        "length": asdict(terms.length),
    }


def read_terms(entry: object, what: str) -> Terms:
    fields = ("variant", "house_rules", "removed", "players", "length")
    data = reading.expect(entry, what, fields, FORMAT)
    length = reading.expect(data["length"], what, ("hands", "target"))
    with reading.blaming(what):
        variant = find_variant(data["variant"], data["house_rules"])
        players = check_players(data["players"])
        agreed = Length.agreed(variant, players, length["hands"], length["target"])
        removed = variant.removed(players, data["removed"])
    return Terms(variant, players, agreed, None if removed == variant.removed(players) else removed)


def link_to(terms: Terms) -> str:
    """What follows the "#" in the address of Game night, Play or the scorepad."""
    return links.pack(LINK, write_terms(terms))


def from_link(link: str) -> Terms:
    return read_terms(links.unpack(link)[1], "link")
