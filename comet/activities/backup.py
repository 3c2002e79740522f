"""The page that saves all of the reader's data to one file, and adds such a file to the browser.

It finds what to save in the `STORES` of the live activities, so a new activity needs no code here.
"""

import base64
import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from importlib import import_module
from typing import Any, Final

from comet.activities import LIVE
from comet.activities.lessons.course import check_course
from comet.activities.shell import Download, Merged, Screen, Store
from comet.activities.tonight import TONIGHT_STORES
from comet.engine.text.words import counted
from comet.engine.variants import find_variant
from comet.errors import CometError, quoted
from comet.json_type import Json
from comet.records import backups, reading
from comet.records.backups import Backup
from comet.records.entries import today
from comet.records.fields import Fields
from comet.records.tonight import Tonight
from comet.views import blocks
from comet.views.forms import bullets, command
from comet.views.protocol import unknown

TITLE: Final = "Back up and restore"
Merge = Callable[[str, str], Merged]


@dataclass(frozen=True)
class Report:
    """What a restore did."""

    added: tuple[str, ...]
    left_out: tuple[str, ...]  # a sentence for each part of the file that was not added


@dataclass(frozen=True)
class State:
    tonight: Tonight  # read as on any other page, which also takes in the older keys
    on_the_site: bool
    texts: Mapping[str, str] = field(default_factory=dict)  # of every other key, as it is stored
    report: Report | None = None


def _merge_progress(own: str, backup: str) -> Merged:
    """A question that was answered rightly in either place counts as solved."""
    mine, theirs = _read_progress(own) if own else {}, _read_progress(backup)
    new = {name: result for name, result in theirs.items() if name not in mine}
    solved = {
        name: "solved"
        for name, result in mine.items()
        if result == "missed" and theirs.get(name, result) != result
    }
    text = json.dumps({"format": 1, "drills": new | mine | solved}, separators=(",", ":"))
    count = len(new) + len(solved)
    return Merged(text, [f"{counted(count, 'result')} from the course"] if count else [])


def _read_progress(text: str) -> dict[str, str]:
    what = "saved progress"
    data = reading.read(text, what, newest=1)
    with reading.blaming(what):
        results = Fields(data).part("drills")
        return {name: results.word(name, ("first", "solved", "missed")) for name in results.data}


def _choice(check: Callable[[str], object], name: str) -> Merge:
    """For a key that holds one word. A choice that was made in this browser stays."""

    def merge(own: str, backup: str) -> Merged:
        check(word := backup.strip().lower())
        return Merged(own, []) if own else Merged(word, [name])

    return merge


def _merges() -> dict[str, Merge]:
    activities = (import_module(module) for module in LIVE.values() if module != __name__)
    stores = (store for activity in activities for store in activity.STORES)
    return {store.key: store.merge for store in stores if store.merge} | {
        # Lessons run with no Python, so JavaScript writes these keys.
        "progress": _merge_progress,
        "progress-waiting": _merge_progress,
        "course": _choice(check_course, "your choice of course"),
        "variant": _choice(find_variant, "the variant that the lessons show first"),
    }


def _as_text(key: str, merge: Merge) -> Store[State]:
    def read(state: State, text: str) -> State:
        return replace(state, texts={**state.texts, key: text})

    return Store(key, read, lambda state: state.texts.get(key) or None, merge)


_TONIGHT_KEYS: Final = {store.key for store in TONIGHT_STORES}
STORES: Final[tuple[Store[Any], ...]] = (
    *TONIGHT_STORES,
    *(_as_text(key, merge) for key, merge in _merges().items() if key not in _TONIGHT_KEYS),
)


def start(config: Json) -> State:
    """Config: the site gives `page`. A notebook has no storage to back up."""
    return State(Tonight.first(config), on_the_site=bool(config.get("page")))


def step(state: State, action: Json) -> State | Download:
    match action.get("do"):
        case "back-up":
            return _file(state)
        case "open-file":
            try:
                return _restored(state, backups.loads(base64.b64decode(str(action.get("value")))))
            except ValueError as error:
                raise CometError(f"{error} Nothing was changed.") from None
        case "open-link":
            return state
    raise unknown(action)


def _stored(state: State) -> Iterator[tuple[Store[State], Merge, str]]:
    """Each store that goes into a backup, with its text or ""."""
    for store in STORES:
        if store.merge and store.write:
            yield store, store.merge, store.write(state) or ""


@lru_cache(maxsize=16)  # reading Play's text replays every game
def _contents(merge: Merge, text: str) -> Merged | None:
    """What a stored text holds. None if it cannot be opened."""
    try:
        return merge("", text) if text else Merged("", [])
    except CometError:
        return None


def _file(state: State) -> Download:
    stores, unreadable, damaged_entries = {}, {}, {}
    for store, merge, text in _stored(state):
        if (contents := _contents(merge, text)) is None:
            unreadable[store.key] = text
        elif text:
            stores[store.key] = text
            if contents.damaged:
                damaged_entries[store.key] = len(contents.damaged)
    backup = Backup(today(), stores, unreadable, damaged_entries)
    return Download(f"{backups.KIND}-{backup.day}.json", backups.dumps(backup))


def _restored(state: State, backup: Backup) -> State:
    """Raises `CometError`, and so changes nothing, if any part of the file cannot be opened."""
    if strange := backup.stores.keys() - {store.key for store, _, _ in _stored(state)}:
        raise CometError(
            f"The backup has a part called {quoted(min(strange))}, which is from a newer release "
            "of this book."
        )
    added: list[str] = []
    left_out = [
        f"The part called {quoted(key)} was already damaged when the backup was made."
        for key in backup.unreadable
    ]
    for store, merge, own in [*_stored(state)]:
        if not (text := backup.stores.get(store.key)):
            continue
        try:
            merged = merge("", text)
            if len(merged.damaged) > backup.damaged_entries.get(store.key, 0):
                raise CometError(merged.damaged[-1])
        except CometError as error:
            raise CometError(f"A part of this backup cannot be opened. {error}") from None
        try:
            merged = merge(own, text) if own else merged
            _check_room(merged.text)
        except CometError as error:
            left_out.append(f"This was not added: {', '.join(merged.added)}. {error}")
            continue
        if merged.added:
            state = store.read(state, merged.text)
            added += merged.added
    return replace(state, report=Report(tuple(added), tuple(left_out)))


def _check_room(text: str) -> None:
    if len(text.encode()) > reading.MAX_BYTES:
        raise CometError("There is no space for it. Delete some of yours, and restore again.")


def screen(state: State) -> Screen:
    if not state.on_the_site:
        words = (
            "This page saves your games and progress in a file, and reads them back. "
            "To use it, open it on the book's website, with JavaScript on."
        )
        return Screen("backup", [blocks.text(words)])
    # Its preview would have to keep a second copy of everything.
    return Screen("backup", [_backing_up(state), _restoring(state.report)], keep_preview=False)


def _backing_up(state: State) -> Json:
    found = [_contents(merge, text) for _, merge, text in _stored(state)]
    contents = [words for each in found if each for words in each.added]
    damaged = "Some of your saved data is damaged. A backup keeps it, but cannot restore it."
    anything = bool(contents) or None in found
    return blocks.group(
        "Back up",
        bullets("In this browser:", contents) if contents else None,
        blocks.alert(damaged if None in found else ""),
        None if anything else blocks.text("Nothing is saved in this browser yet."),
        blocks.buttons(command("Back up everything", "back-up", primary=True))
        if anything
        else None,
    )


def _restoring(report: Report | None) -> Json:
    words = "Choose a backup file. We add it to what is here, and we delete nothing."
    if report and report.added:
        words = "The backup is restored."
    elif report:
        words = "Nothing was added."
        words += "" if report.left_out else " This browser already has everything in the backup."
    return blocks.group(
        "Restore",
        blocks.status(words, "good" if report and not report.left_out else ""),
        bullets("Added:", report.added) if report and report.added else None,
        *map(blocks.alert, report.left_out if report else ()),
        {"kind": "file", "label": "Restore", "do": "open-file", "limit": backups.MAX_BYTES},
    )
