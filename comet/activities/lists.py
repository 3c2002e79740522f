"""A list of what the reader has made. A deleted row keeps its place, and offers Undo."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final, Generic, Protocol, TypeVar

from comet.activities.shell import Download
from comet.errors import CometError
from comet.json_type import Json
from comet.records.entries import Damaged
from comet.records.reading import MAX_BYTES
from comet.views import blocks
from comet.views.forms import command, item

CROWDED: Final = MAX_BYTES // 5
FULL: Final = MAX_BYTES * 9 // 10  # the rest is for finishing the games that have begun


class Listed(Protocol):
    @property
    def id(self) -> str: ...


T = TypeVar("T", bound=Listed)
Entries = tuple[T | Damaged, ...]


@dataclass(frozen=True)
class Row:
    title: str
    detail: str
    opener: Json | None


@dataclass(frozen=True)
class Bin(Generic[T]):
    """What has been deleted from a list since its screen was opened, and where each stood."""

    gone: tuple[tuple[int, T | Damaged], ...] = ()

    def deleting(self, entries: Entries[T], key: object) -> tuple[Entries[T], "Bin[T]"]:
        entry = find(entries, key)
        if entry is None:
            return entries, self
        place = self._with_gone(entries).index(entry)
        return tuple(each for each in entries if each is not entry), Bin(
            (*self.gone, (place, entry))
        )

    def undeleting(self, entries: Entries[T], key: object) -> tuple[Entries[T], "Bin[T]"]:
        """With no key, the last to be deleted comes back."""
        if key is None and self.gone:
            key = self.gone[-1][1].id
        kept = {key, *(each.id for each in entries)}
        back = tuple(each for each in self._with_gone(entries) if each.id in kept)
        return back, Bin(tuple(pair for pair in self.gone if pair[1].id != key))

    def rows(self, entries: Entries[T], describe: Callable[[T], Row], delete: str) -> list[Json]:
        """The buttons send `delete`, "un" + `delete` and "rescue-entry", with the entry's id."""
        rows, there = [], {each.id for each in entries}
        for entry in self._with_gone(entries):
            row = _damaged(entry) if isinstance(entry, Damaged) else describe(entry)
            if entry.id in there:
                keys = row.opener, command("Delete", delete, entry.id)
                rows.append(item(row.title, row.detail, *keys))
            else:  # Undo is not where Delete was, so a double tap cannot undo the delete
                keys = command("Undo", f"un{delete}", entry.id), blocks.button("Deleted", None)
                rows.append(item(row.title, row.detail, *keys) | {"deleted": True})
        return rows

    def _with_gone(self, entries: Entries[T]) -> list[T | Damaged]:
        every, there = list(entries), {each.id for each in entries}
        for place, entry in sorted(self.gone, key=lambda pair: pair[0]):
            if entry.id not in there:
                every.insert(place, entry)
                there.add(entry.id)
        return every


def find(entries: Sequence[T], key: object) -> T | None:
    """The entry with this id, or this index. None if another tab has deleted it."""
    return next((each for place, each in enumerate(entries) if key in (each.id, place)), None)


def rescued(entries: Sequence[Listed], key: object) -> Download:
    entry = find(entries, key)
    if not isinstance(entry, Damaged):
        raise CometError("That is no longer in the list.")
    return Download("comet-damaged.json", json.dumps(entry.entry))


def check_room(saved: str, where: str) -> None:
    """Refuse to add what would make the stored text too large to read back."""
    if len(saved) > FULL:
        raise CometError(f"There is no space to save this. Delete some of {where}.")


def reminder(saved: str, entries: Sequence[Listed], where: str) -> Json | None:
    """A warning if the list is getting full, or has a damaged entry."""
    if len(saved) > CROWDED:
        share = len(saved) / MAX_BYTES
        return blocks.alert(f"The space for {where} is {share:.0%} full. Please delete some.")
    if any(isinstance(each, Damaged) for each in entries):
        return blocks.alert(f"One of {where} is damaged. You can still open the others.")
    return None


def _damaged(entry: Damaged) -> Row:
    stored = entry.entry if isinstance(entry.entry, dict) else {}
    title = "Cannot be opened"
    if isinstance(names := stored.get("names"), list):
        title += f": the match of {', '.join(map(str, names))[:120]}"
    elif isinstance(seed := stored.get("seed"), int):
        title += f": deal {seed}"[:60]
    return Row(title, entry.cause, command("Download", "rescue-entry", entry.id))
