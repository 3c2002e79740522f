"""Half-filled forms as the browser stores them: a list that tabs share, and each tab's own."""

from dataclasses import asdict, replace
from typing import Final

from comet.activities.host.scorepad import upgrades
from comet.activities.host.scorepad.forms import Amending, Form, HandForm, Joining, Setup
from comet.activities.host.scorepad.model import MAX_ENTRIES, MAX_NAMES
from comet.activities.host.scorepad.saving import FORMAT, read_entry, written
from comet.activities.host.scorepad.state import Draft, State
from comet.engine.match import Length
from comet.engine.variants import POINTS
from comet.json_type import Json
from comet.records import reading
from comet.records.entries import read_each, write_each
from comet.records.fields import Fields
from comet.records.names import MAX_NAME
from comet.records.terms import read_terms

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
        forms, terms = upgrades.forms(Fields(data), state.pads)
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
