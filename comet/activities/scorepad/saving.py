"""The scorepad as text: saved in the browser, a tab's half-filled form, and CSV.

Only what was counted is stored. Scores are worked out afresh each time.
"""

import csv
import io
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, fields
from typing import Any, Final

from comet.activities.scorepad.forms import HandForm, Setup
from comet.activities.scorepad.model import (
    ALL_KINGS,
    MAX_ENTRIES,
    Entry,
    Pad,
    clean_names,
    scores_kings,
)
from comet.engine.cards import PACK
from comet.engine.match import Length
from comet.engine.variants import MAX_PLAYERS, Variant, check_players, find_variant
from comet.errors import CometError, quoted, whole_number
from comet.json_type import Json
from comet.records import reading
from comet.records.names import MAX_NAME

FORMAT: Final = 1
_PAD, _DRAFT = "saved scorepad", "half-filled form"

# Where a spreadsheet would see a formula begin. Some of them split cells at semicolons.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[-+=@\uff0b\uff0d\uff1d\uff20])")


def write_pad(pad: Pad) -> str:
    return _write(
        variant=pad.variant.name,
        names=pad.names,
        length=asdict(pad.length),
        hands=[asdict(entry) for entry in pad.hands],
    )


def read_pad(text: str | bytes) -> Pad:
    data = reading.read(text, _PAD, ["variant", "names", "length", "hands"], FORMAT)
    length = reading.expect(data["length"], _PAD, ["hands", "target"])
    with _blaming(_PAD):
        variant, names = find_variant(data["variant"]), clean_names(_list(data, "names"))
        agreed = Length.agreed(variant, len(names), length["hands"], length["target"])
        pad = Pad(variant, names, agreed)
        if len(hands := _list(data, "hands")) > MAX_ENTRIES:
            raise CometError(f"It has more than {MAX_ENTRIES} hands.")
    for number, hand in enumerate(hands, start=1):
        with _blaming(_PAD, f" at hand {number}"):
            pad = pad.with_hand(_read_entry(hand, variant, pad.players))
    return pad


def write_draft(form: Setup | HandForm | None) -> str:
    if form is None:
        return _write()
    parts = asdict(form) | {"variant": form.variant.name}
    return _write(setup=parts) if isinstance(form, Setup) else _write(hand=parts)


def read_draft(text: str) -> Setup | HandForm | None:
    data = reading.read(text, _DRAFT, newest=FORMAT)
    with _blaming(_DRAFT):
        if "setup" in data:
            return _read_setup(_having(data["setup"], Setup))
        if "hand" in data:
            return _read_hand_form(_having(data["hand"], HandForm))
    return None


def as_csv(pad: Pad) -> str:
    """A row for each hand. The byte-order mark tells a spreadsheet that the text is UTF-8."""
    names = [_FORMULA.sub(r"\1'", name) for name in pad.names]
    rows: list[list[object]] = [["Hand", *names, "Went out"]]
    for number, entry in enumerate(pad.hands, start=1):
        label = number if number <= pad.counted_hands else f"{number} (not counted)"
        rows.append([label, *pad.scores(entry), names[entry.tally.winner]])
    rows.insert(pad.counted_hands + 1, [f"Total {pad.variant.unit}s", *pad.totals, ""])
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return "\ufeff" + text.getvalue()


def _write(**parts: object) -> str:
    return json.dumps({"format": FORMAT, **parts}, separators=(",", ":"))


@contextmanager
def _blaming(what: str, where: str = "") -> Iterator[None]:
    try:
        yield
    except CometError as error:
        raise CometError(f"The {what} is damaged{where}. {error}") from None


def _having(data: object, shape: type[Entry | Setup | HandForm]) -> Json:
    if not isinstance(data, dict):
        raise CometError(f"Expected a JSON object, not {quoted(data)}.")
    for field in fields(shape):
        if field.name not in data:
            raise CometError(f'It has no "{field.name}".')
    return data


def _list(data: Json, name: str, size: int | None = None) -> list[Any]:
    items = data[name]
    if not isinstance(items, list) or size not in (None, len(items)):
        how_long = f" of {size}" if size else ""
        raise CometError(f'"{name}" must be a list{how_long}, not {quoted(items)}.')
    return items


def _maybe(value: object, name: str, most: int) -> int | None:
    return None if value is None else whole_number(value, f'"{name}"', 0, most)


def _read_entry(hand: object, variant: Variant, players: int) -> Entry:
    data = _having(hand, Entry)

    def kings(name: str) -> tuple[int, ...]:
        most = ALL_KINGS if scores_kings(variant) else 0
        return tuple(whole_number(n, f'"{name}"', 0, most) for n in _list(data, name, players))

    if not isinstance(played := data["comet_played"], bool | None):
        raise CometError(f'"comet_played" must be true or false, not {quoted(played)}.')
    cards = _list(data, "cards_left", players)
    return Entry(
        dealer=_maybe(data["dealer"], "dealer", players - 1),
        winner=_maybe(data["winner"], "winner", players - 1),
        cards_left=tuple(_maybe(left, "cards_left", len(PACK)) for left in cards),
        kings_left=kings("kings_left"),
        kings_played=kings("kings_played"),
        comet_played=played,
        comet_seat=_maybe(data["comet_seat"], "comet_seat", players - 1),
    )


def _read_setup(data: Json) -> Setup:
    names = tuple(str(name)[:MAX_NAME] for name in _list(data, "names", MAX_PLAYERS))
    variant, players = find_variant(data["variant"]), check_players(data["players"])
    setup = Setup(variant, players, names, amending=data["amending"] is True)
    return setup if data["goal"] is None else setup.after("goal", data["goal"])


def _read_hand_form(data: Json) -> HandForm:
    variant = find_variant(data["variant"])
    players = check_players(len(_list(_having(data["entry"], Entry), "cards_left")))
    entry, place = (
        _read_entry(data["entry"], variant, players),
        _maybe(data["place"], "place", MAX_ENTRIES),
    )
    original = None if place is None else _read_entry(data["original"], variant, players)
    return HandForm(variant, entry, place, original)
