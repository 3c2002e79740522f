"""Stored lists of games, matches or rules. If one entry is damaged, the others still open."""

import json
import random
import time
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from comet.errors import CometError

T = TypeVar("T")


@dataclass(frozen=True)
class Damaged:
    """An entry that cannot be opened. It is stored again unchanged."""

    entry: object
    cause: str

    @property
    def id(self) -> str:
        return fingerprint(self.entry)


def read_each(entries: Iterable[object], read: Callable[[object], T]) -> tuple[T | Damaged, ...]:
    found: list[T | Damaged] = []
    for entry in entries:
        try:
            found.append(read(entry))
        except CometError as error:
            found.append(Damaged(entry, str(error)))
    return tuple(found)


def write_each(entries: Iterable[T | Damaged], write: Callable[[T], object]) -> list[object]:
    return [each.entry if isinstance(each, Damaged) else write(each) for each in entries]


def causes(entries: Iterable[object]) -> list[str]:
    """Why each damaged entry cannot be opened."""
    return [each.cause for each in entries if isinstance(each, Damaged)]


def new_id() -> str:
    return f"{random.SystemRandom().getrandbits(48):012x}"


def today() -> str:
    return time.strftime("%Y-%m-%d")


def fingerprint(data: object) -> str:
    """An id made from the data, so that every tab gives the same data the same id."""
    return f"{zlib.crc32(json.dumps(data, sort_keys=True).encode()):08x}"
