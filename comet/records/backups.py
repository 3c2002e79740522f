"""The backup file: all that a browser has stored, by key. See docs/formats.md."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from comet.errors import CometError, quoted
from comet.records import reading
from comet.records.fields import Fields

FORMAT: Final = 1
KIND: Final = "comet-backup"
MAX_BYTES: Final = 10_000_000  # twice what a browser lets a site store
_WHAT: Final = "backup"


@dataclass(frozen=True)
class Backup:
    day: str  # on which it was made, as 2026-12-25
    stores: Mapping[str, str]  # the text of each storage key
    unreadable: Mapping[str, str]  # texts that were already damaged. They are never restored.
    # For each key, how many entries of its list were already damaged. More means a damaged file.
    damaged_entries: Mapping[str, int]


def dumps(backup: Backup) -> str:
    """The file is ASCII, so saving it again in another encoding cannot change a name."""
    stores = ",\n".join(f"{_compact(key)}:{_embedded(text)}" for key, text in backup.stores.items())
    head = f'"kind":"{KIND}","format":{FORMAT},"day":{_compact(backup.day)}'
    notes = {"unreadable": backup.unreadable, "damaged_entries": backup.damaged_entries}
    foot = ",".join(f'"{name}":{_compact(value)}' for name, value in notes.items())
    return f'{{{head},\n"stores":{{\n{stores}\n}},\n{foot}}}\n'


def loads(content: str | bytes) -> Backup:
    data = reading.read(content, "file", limit=MAX_BYTES)
    if str(data.get("kind")).strip().lower() != KIND:
        raise CometError(f'This file is not a backup of Comet. Look for a file called "{KIND}…".')
    reading.expect(data, _WHAT, newest=FORMAT)
    with reading.blaming(_WHAT):
        fields = Fields({"day": "", "unreadable": {}, "damaged_entries": {}} | data)
        stores = {key: _text(key, value) for key, value in fields.part("stores").data.items()}
        counts = fields.part("damaged_entries")
        damaged = {key: counts.number(key, MAX_BYTES) for key in counts.data}
        return Backup(fields.text("day"), stores, fields.part("unreadable").data, damaged)


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _embedded(text: str) -> str:
    """A store holds a JSON object, or else a bare word."""
    return _compact(reading.read(text, _WHAT) if "{" in text else text)


def _text(key: str, value: object) -> str:
    if not isinstance(value, dict | str) or not value:
        raise CometError(f"{quoted(key)} cannot be {quoted(value)}.")
    return value if isinstance(value, str) else _compact(value)
