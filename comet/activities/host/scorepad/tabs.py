"""How a tab follows what the browser and the other tabs have stored."""

from dataclasses import replace

from comet.activities.host.scorepad import drafts
from comet.activities.host.scorepad.forms import Setup
from comet.activities.host.scorepad.model import Pad
from comet.activities.host.scorepad.saving import read_matches
from comet.activities.host.scorepad.state import State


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
    return _fitted(drafts.with_own(state, text))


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
