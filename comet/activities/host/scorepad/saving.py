"""The scorepad's matches as the browser stores them.

Only what was counted is stored. Scores are worked out afresh each time.
"""

import json
import re
from dataclasses import fields
from typing import Final

from comet.activities.host.scorepad import upgrades
from comet.activities.host.scorepad.checks import checked
from comet.activities.host.scorepad.model import (
    MAX_NAMES,
    PRESENCES,
    Entry,
    Pad,
    clean_names,
)
from comet.activities.host.scorepad.state import State
from comet.engine.cards import KINGS, PACK
from comet.engine.variants import check_players
from comet.errors import CometError
from comet.json_type import Json
from comet.records import reading
from comet.records.entries import Damaged, read_each, write_each
from comet.records.fields import Fields, one_of, up_to
from comet.records.terms import read_terms, write_terms

FORMAT: Final = 3
SAVED: Final = "saved scorepad"


def written(**parts: object) -> str:
    return json.dumps({"format": FORMAT, **parts}, separators=(",", ":"))


def write_matches(state: State) -> str | None:
    if state.pad is None and not state.earlier and not state.deleted_pads.gone:
        return None
    pad = state.pad and _write_pad(state.pad)
    return written(pad=pad, earlier=write_each(state.earlier, _write_pad))


def read_matches(text: str | bytes) -> tuple[Pad | None, tuple[Pad | Damaged, ...]]:
    """The match on show and the earlier ones. If the first is damaged, it waits with them."""
    data = reading.read(text, SAVED, newest=FORMAT)
    with reading.blaming(SAVED):
        saved = Fields(data if data["format"] == FORMAT else upgrades.matches(data))
        first, others = saved.value("pad"), saved.items("earlier")
    earlier = read_each(others, _read_pad)
    if first is None:
        return None, earlier
    [pad] = read_each([first], _read_pad)
    if isinstance(pad, Pad):
        return pad, earlier
    if not earlier:
        raise CometError(pad.cause)
    return None, (pad, *earlier)


def _write_pad(pad: Pad) -> Json:
    parts = {field.name: getattr(pad, field.name) for field in fields(Pad)}
    return parts | {"terms": write_terms(pad.terms), "hands": [vars(hand) for hand in pad.hands]}


def _read_pad(entry: object) -> Pad:
    data = reading.expect(entry, SAVED, ["terms"])
    terms, stored = read_terms(data["terms"], SAVED), Fields(data)
    with reading.blaming(SAVED):
        names = clean_names(stored.items("names"))
        presence = stored.items("presence", len(names))
        if not re.fullmatch(r"(\d{4}-\d\d-\d\d)?", day := stored.text("day")):
            raise CometError('"day" must be a date such as 2026-12-25.')
        pad = Pad(
            id=stored.text("id"),
            day=day,
            terms=terms,
            names=names,
            seating=_players(stored, "seating", len(names), size=len(names)),
            presence=tuple(one_of(word, "presence", PRESENCES) for word in presence),
        )
        check_players(len(pad.playing))
        hands = stored.items("hands")
    for number, hand in enumerate(hands, start=1):
        with reading.blaming(SAVED, f" at hand {number}"):
            pad = pad.with_hand(checked(pad, read_entry(Fields(hand), len(names))))
    return pad


def read_entry(hand: Fields, names: int = MAX_NAMES) -> Entry:
    players = _players(hand, "players", names)
    seats = check_players(len(players))

    def seat(name: str) -> int | None:
        return None if hand.value(name) is None else hand.number(name, seats - 1)

    def cards(count: object) -> int | None:
        return None if count is None else up_to(count, "cards_left", len(PACK))

    return Entry(
        id=hand.text("id"),
        players=players,
        dealer=seat("dealer"),
        winner=seat("winner"),
        cards_left=tuple(map(cards, hand.items("cards_left", seats))),
        kings_left=hand.numbers("kings_left", len(KINGS), seats),
        kings_played=hand.numbers("kings_played", len(KINGS), seats),
        comet_played=None if hand.value("comet_played") is None else hand.flag("comet_played"),
        comet_seat=seat("comet_seat"),
    )


def _players(stored: Fields, name: str, names: int, size: int | None = None) -> tuple[int, ...]:
    players = stored.numbers(name, names - 1, size)
    if len({*players}) < len(players):
        raise CometError(f'"{name}" has a player twice.')
    return players
