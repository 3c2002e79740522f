"""The scorepad as the browser stores it: the matches, and a tab's half-filled form.

Only what was counted is stored. Scores are worked out afresh each time.
"""

import json
from dataclasses import dataclass, fields, replace
from typing import Any, Final

from comet.activities.host.scorepad.checks import checked
from comet.activities.host.scorepad.forms import Form, HandForm, Joining, Setup
from comet.activities.host.scorepad.model import (
    MAX_ENTRIES,
    MAX_NAMES,
    PRESENCES,
    Entry,
    Pad,
    clean_names,
)
from comet.engine.cards import KINGS, PACK
from comet.engine.variants import check_players
from comet.errors import CometError, quoted, whole_number
from comet.json_type import Json
from comet.records import reading
from comet.records.names import MAX_NAME
from comet.records.terms import Terms, read_terms, write_terms

FORMAT: Final = 2
MAX_EARLIER: Final = 5  # so that the fullest pads together stay under the limit on stored text
_PAD, _DRAFT = "saved scorepad", "half-filled form"


@dataclass(frozen=True)
class Kept:
    pad: Pad
    earlier: tuple[Pad, ...] = ()  # the latest first
    picked: str = ""  # what the set-up picker showed when `pad` was started

    def opening(self, pad: Pad) -> "Kept":
        """With `pad` on show. The one that was there waits, if it has a hand on it."""
        earlier = [other for other in (self.pad, *self.earlier) if other.hands and other is not pad]
        return replace(self, pad=pad, earlier=tuple(earlier[:MAX_EARLIER]))


@dataclass(frozen=True)
class Draft:
    form: Form
    terms: Terms | None = None  # of the pad that it was filled in for
    picked: str = ""


def write_kept(kept: Kept) -> str:
    earlier = [_write_pad(pad) for pad in kept.earlier]
    return _write(**_write_pad(kept.pad), earlier=earlier, picked=kept.picked)


def read_kept(text: str | bytes) -> Kept:
    data = reading.read(text, _PAD, newest=FORMAT)
    if data["format"] == 1:
        data = _upgraded_pad(data)
    with reading.blaming(_PAD):
        earlier = _list(data, "earlier", most=MAX_EARLIER)
    return Kept(_read_pad(data), tuple(map(_read_pad, earlier)), str(data.get("picked", "")))


def write_draft(draft: Draft) -> str:
    terms = draft.terms and write_terms(draft.terms)
    match form := draft.form:
        case Setup():
            parts: Json = {"setup": vars(form) | {"terms": write_terms(form.terms)}}
        case Joining():
            parts = {"joining": form}
        case HandForm():
            parts = {"hand": form}
    return _write(**parts, terms=terms, picked=draft.picked)


def read_draft(text: str, pad: Pad | None) -> Draft | None:
    data = reading.read(text, _DRAFT, newest=FORMAT)
    if data["format"] == 1:
        data = _upgraded_draft(data, pad)
    terms = read_terms(data["terms"], _DRAFT) if data.get("terms") else None
    form: Form
    if "setup" in data:
        setup = _having(data["setup"], Setup)
        agreed = read_terms(setup["terms"], _DRAFT)
        with reading.blaming(_DRAFT):
            names = tuple(str(name)[:MAX_NAME] for name in _list(setup, "names", most=MAX_NAMES))
        form = Setup(agreed, names, setup["amending"] is True)
    elif "joining" in data:
        joining = _having(data["joining"], Joining)
        with reading.blaming(_DRAFT):
            neighbour = _number(joining["neighbour"], "neighbour", MAX_NAMES - 1)
        form = Joining(str(joining["name"])[:MAX_NAME], neighbour)
    elif "hand" in data:
        hand = _having(data["hand"], HandForm)
        with reading.blaming(_DRAFT):
            original = None if hand["original"] is None else _read_entry(hand["original"])
            place = _number(hand["place"], "place", MAX_ENTRIES)
            form = HandForm(_read_entry(hand["entry"]), place, original)
    else:
        return None
    return Draft(form, terms, str(data.get("picked", "")))


def _write(**parts: object) -> str:
    return json.dumps({"format": FORMAT, **parts}, separators=(",", ":"), default=vars)


def _write_pad(pad: Pad) -> Json:
    parts = {field.name: getattr(pad, field.name) for field in fields(Pad)}
    return parts | {"terms": write_terms(pad.terms)}


def _read_pad(entry: object) -> Pad:
    data = _having(entry, Pad, _PAD)
    terms = read_terms(data["terms"], _PAD)
    with reading.blaming(_PAD):
        names = clean_names(_list(data, "names"))
        presence = [str(word).strip().lower() for word in _list(data, "presence", len(names))]
        if not {*presence} <= {*PRESENCES}:
            raise CometError(f'"presence" must be among {", ".join(PRESENCES)}.')
        seating = _players(_list(data, "seating", len(names)), "seating", len(names))
        pad = Pad(terms, names, seating, tuple(PRESENCES[PRESENCES.index(p)] for p in presence))
        check_players(len(pad.playing))
        hands = _list(data, "hands", most=MAX_ENTRIES)
    for number, hand in enumerate(hands, start=1):
        with reading.blaming(_PAD, f" at hand {number}"):
            pad = pad.with_hand(checked(pad, _read_entry(hand, len(names))))
    return pad


def _read_entry(data: Any, names: int = MAX_NAMES) -> Entry:
    if not isinstance(data, dict):
        raise CometError(f"Expected a JSON object, not {quoted(data)}.")
    if absent := [field.name for field in fields(Entry) if field.name not in data]:
        raise CometError(f'It has no "{absent[0]}".')
    if not isinstance(played := data["comet_played"], bool | None):
        raise CometError(f'"comet_played" must be true or false, not {quoted(played)}.')
    players = _players(_list(data, "players"), "players", names)
    seats = check_players(len(players))

    def seat(name: str) -> int | None:
        return None if data[name] is None else _number(data[name], name, seats - 1)

    def kings(name: str) -> tuple[int, ...]:
        return tuple(_number(n, name, len(KINGS)) for n in _list(data, name, seats))

    cards = _list(data, "cards_left", seats)
    return Entry(
        players=players,
        dealer=seat("dealer"),
        winner=seat("winner"),
        cards_left=tuple(n if n is None else _number(n, "cards_left", len(PACK)) for n in cards),
        kings_left=kings("kings_left"),
        kings_played=kings("kings_played"),
        comet_played=played,
        comet_seat=seat("comet_seat"),
    )


def _having(data: object, shape: type[Pad | Form], what: str = _DRAFT) -> Json:
    return reading.expect(data, what, [field.name for field in fields(shape)])


def _list(data: Json, name: str, size: int | None = None, most: int = MAX_ENTRIES) -> list[Any]:
    items = data.get(name)
    if not isinstance(items, list) or size not in (None, len(items)) or len(items) > most:
        how_long = size or f"up to {most}"
        raise CometError(f'"{name}" must be a list of {how_long}, not {quoted(items)}.')
    return items


def _number(value: object, name: str, most: int) -> int:
    return whole_number(value, f'"{name}"', 0, most)


def _players(places: list[Any], name: str, names: int) -> tuple[int, ...]:
    players = tuple(_number(place, name, names - 1) for place in places)
    if len({*players}) < len(players):
        raise CometError(f'"{name}" has a player twice.')
    return players


# Format 1 had no house rules, and the same players in every hand.


def _upgraded_pad(data: Json) -> Json:
    reading.expect(data, _PAD, ["variant", "names", "length", "hands"])
    with reading.blaming(_PAD):
        players, hands = len(_list(data, "names")), _list(data, "hands")
    return data | {
        "terms": _upgraded_terms(data["variant"], players, data["length"]),
        "seating": [*range(players)],
        "presence": ["playing"] * players,
        "hands": [_upgraded_entry(hand, players) for hand in hands],
        "earlier": [],
    }


def _upgraded_draft(data: Json, pad: Pad | None) -> Json:
    terms = {"terms": pad and write_terms(pad.terms)}
    if "setup" in data:
        setup = reading.expect(data["setup"], _DRAFT, ["variant", "players", "goal"])
        length = {"hands": None, "target": None}
        length["target" if setup["variant"] == "points" else "hands"] = setup["goal"]
        agreed = _upgraded_terms(setup["variant"], setup["players"], length)
        return terms | {"setup": setup | {"terms": agreed}}
    if "hand" in data and pad:
        hand = _having(data["hand"], HandForm)
        entries = {key: _upgraded_entry(hand[key], len(pad.names)) for key in ("entry", "original")}
        place = len(pad.hands) if hand["place"] is None else hand["place"]
        return terms | {"hand": entries | {"place": place}}
    return {}


def _upgraded_terms(variant: object, players: object, length: object) -> Json:
    usual = {"format": 1, "house_rules": [], "removed": None}
    return usual | {"variant": variant, "players": players, "length": length}


def _upgraded_entry(hand: object, players: int) -> object:
    return hand | {"players": [*range(players)]} if isinstance(hand, dict) else hand
