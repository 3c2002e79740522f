"""The scorepad's matches as the browser stores them.

Only what was counted is stored. Scores are worked out afresh each time.
"""

import json
import re
from dataclasses import asdict, fields, replace
from typing import Final

from comet.activities.host.scorepad import old_formats
from comet.activities.host.scorepad.forms import Amending, Form, HandForm, Joining, Setup
from comet.activities.host.scorepad.match import (
    MAX_ENTRIES,
    MAX_NAMES,
    PRESENCES,
    Entry,
    Pad,
    checked,
    clean_names,
)
from comet.activities.host.scorepad.state import Draft, State
from comet.engine.cards import KINGS, PACK
from comet.engine.match import Length
from comet.engine.variants import POINTS, check_players
from comet.errors import CometError
from comet.json_type import Json
from comet.records import reading
from comet.records.entries import Damaged, read_each, write_each
from comet.records.fields import Fields, one_of, up_to
from comet.records.names import MAX_NAME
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
        saved = Fields(data if data["format"] == FORMAT else old_formats.matches(data))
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


_DRAFT: Final = "half-filled form"
_KINDS: Final = {Setup: "setup", Amending: "amending", Joining: "joining", HandForm: "hand"}


def write_shared(state: State) -> str:
    return written(forms=write_each(state.drafts, _write_draft)) if state.drafts else ""


def write_own(state: State) -> str:
    return written(forms=[_write_draft(Draft(state.form))] if state.form else [])


def with_shared(state: State, text: str) -> State:
    """This tab's form stays in the list, whatever another tab did with its copy of it."""
    state, entries = _entries(state, text)
    state = replace(state, drafts=read_each(entries, _read_draft))
    if state.form and state.form.touched and state.waiting_drafts == state.drafts:
        return replace(state, drafts=(*state.drafts, Draft(state.form)))
    return state


def with_own(state: State, text: str) -> State:
    """A new tab has no text, and takes up the form that was changed last, if that is still open."""
    if text:
        state, entries = _entries(state, text)
        drafts = [_read_draft(entry) for entry in entries]
    else:
        drafts = [each for each in state.drafts[:1] if isinstance(each, Draft) and each.open]
    return state.filling_in(drafts[0].form) if drafts else state


def _entries(state: State, text: str) -> tuple[State, list[object]]:
    """An earlier release kept a new match's terms in its form. They become tonight's game."""
    if not text:
        return state, []
    data = reading.read(text, _DRAFT, newest=FORMAT)
    with reading.blaming(_DRAFT):
        if data["format"] == FORMAT:
            return state, Fields(data).items("forms")
        forms, terms = old_formats.forms(Fields(data), state.pads)
    if terms:
        state = replace(state, tonight=state.tonight.opening(read_terms(terms, _DRAFT)))
    return state, forms


def _write_draft(draft: Draft) -> Json:
    return {"kind": _KINDS[type(draft.form)], "open": draft.open, **asdict(draft.form)}


def _read_draft(entry: object) -> Draft:
    with reading.blaming(_DRAFT):
        stored = Fields(entry)
        return Draft(_read_form(stored), stored.flag("open"))


def _read_form(stored: Fields) -> Form:
    kind = stored.word("kind", tuple(_KINDS.values()))
    if kind == "setup":
        names = tuple(name or "" for name in _names(stored))
        return Setup(names, stored.flag("touched"))
    match = stored.text("match")
    if kind == "amending":
        length = _length(stored.part("length")) if stored.has("length") else None
        return Amending(match, _names(stored), length)
    if kind == "joining":
        name = stored.text("name")[:MAX_NAME]
        return Joining(match, name, stored.number("neighbour", MAX_NAMES - 1))
    original = read_entry(stored.part("original")) if stored.has("original") else None
    seen = stored.number("seen", MAX_ENTRIES)
    return HandForm(match, read_entry(stored.part("entry")), seen, original)


def _names(stored: Fields) -> tuple[str | None, ...]:
    names = stored.items("names")[:MAX_NAMES]
    return tuple(None if name is None else str(name)[:MAX_NAME] for name in names)


def _length(stored: Fields) -> Length:
    """As Points reads it, which takes either kind."""
    return Length.agreed(POINTS, 0, stored.value("hands"), stored.value("target"))


def with_matches(before: State, text: str) -> State:
    pad, earlier = read_matches(text)
    state = replace(before, pad=pad, earlier=earlier)
    if before.pad not in (None, pad):
        state = replace(state, said="Another tab has changed the scores.")
    if isinstance(state.undo, Pad) and state.pads != before.pads:
        state = replace(state, undo=None)  # it would undo that tab's work too
    if pad and _was_started_from(before, pad):
        return state.finishing_form("Another tab has started this match.")
    return _fitted(state)


def _was_started_from(before: State, pad: Pad) -> bool:
    """Whether this is a new match, with the names that this tab's form holds."""
    form, is_new = before.form, pad.id not in (each.id for each in before.pads)
    return is_new and isinstance(form, Setup) and form.typed(len(pad.names)) == pad.names


def with_own_form(state: State, text: str) -> State:
    return _fitted(with_own(state, text))


def _fitted(state: State) -> State:
    """Close this tab's form if another tab has saved it, or has deleted its match."""
    form = state.form
    if form is None or isinstance(form, Setup):
        return state
    pad = state.pad_of(form)
    if pad is None:
        said = "The match that you were filling in has been deleted or changed in another tab."
        return replace(state.closing_form(), said=said)
    return state.finishing_form("Another tab has saved this.") if form.is_saved(pad) else state
