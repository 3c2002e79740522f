"""The scorepad for real cards: what each action does. `screens` draws the result."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Final

from comet.activities.scorepad import screens
from comet.activities.scorepad.forms import HandForm, Setup
from comet.activities.scorepad.model import Entry, Pad
from comet.activities.scorepad.saving import as_csv, read_draft, read_pad, write_draft, write_pad
from comet.activities.unreadable import Unreadable
from comet.engine.variants import CHIPS, MAX_PLAYERS, find_variant
from comet.errors import CometError, whole_number
from comet.json_type import Json
from comet.views import blocks
from comet.views.protocol import unknown

_ANSWERS: Final = (
    *("variant", "players", "length", "goal", *(f"name-{seat}" for seat in range(MAX_PLAYERS))),
    *("dealer", "out", "cards", "kings-played", "kings-left", "comet-played", "comet-kept"),
)
_COMMANDS: Final = (
    *("restore", "restore-draft", "new", "amend", "start", "add", "correct", "save", "delete"),
    *("cancel", "undo", "export", "rescue"),
)


@dataclass(frozen=True)
class State:
    blank: Setup
    pad: Pad | None = None
    form: Setup | HandForm | None = None  # this tab's own, whatever other tabs do to the pad
    unreadable: Unreadable | None = None  # stored text that must be left as it is
    undo: Pad | None = None
    # The rest last for one view.
    said: str = ""
    problem: str = ""
    download: Json | None = None

    @property
    def shown(self) -> Setup | HandForm | Pad | Unreadable:
        if self.unreadable and not isinstance(self.form, Setup):
            return self.unreadable
        return self.form or self.pad or self.blank


def start(config: Json) -> State:
    """Config: `preferred`, the variant that the reader last chose, if any."""
    variant = CHIPS
    with suppress(CometError):
        variant = find_variant(config.get("preferred") or CHIPS)
    return State(Setup(variant))


def step(state: State, action: Json) -> State:
    do = action.get("do")
    if do not in _ANSWERS + _COMMANDS:
        raise unknown(action)
    if do != "restore-draft":  # it follows "restore", whose message is still to be read
        state = replace(state, said="", problem="", download=None)
    try:
        return _after(state, str(do), action.get("value"))
    except CometError as error:
        return replace(state, problem=str(error))


def view(state: State) -> Json:
    pad, problem = state.pad, state.problem
    match shown := state.shown:
        case Unreadable():
            new = blocks.buttons(blocks.button("New match", blocks.action("new", once=True)))
            screen, parts = "unreadable", [*shown.notice("start a new match"), new]
        case Setup():
            screen = "setup"
            parts = screens.setup(shown, pad, bool(state.unreadable), problem)
        case HandForm():
            assert pad
            screen, parts = "hand", screens.hand(pad, shown, state.said, problem)
        case Pad():
            screen = "totals"
            parts = screens.totals(shown, state.said, problem, bool(state.undo))
    return blocks.page(
        "Scorepad",
        *parts,
        over=isinstance(shown, Pad) and bool(shown.winners),
        screen=screen,
        save=write_pad(pad) if pad else None,
        draft=write_draft(state.form),
        download=state.download,
    )


def _after(state: State, do: str, value: object) -> State:
    """A tap that was meant for another screen does nothing: taps queue, and screens change."""
    pad = state.pad
    match do, state.shown:
        case "restore", _:
            return _restored(state, str(value))
        case "restore-draft", _:
            form = read_draft(str(value))
            if state.unreadable and isinstance(form, Setup):
                return state
            return _fitted(replace(state, form=form))
        case "cancel", _:
            return replace(state, form=None)
        case _, (Setup() | HandForm()) as form if do in _ANSWERS:
            return replace(state, form=form.after(do, value))
        case "start", Setup() as setup:
            if setup.amending and pad:
                return _changed(state, setup.pad(pad.hands))
            return _changed(state, setup.pad(), undoable=bool(pad and pad.hands))
        case "save", HandForm() as form if pad:
            done = "saved" if form.place is None else "corrected"
            said = f"Hand {(len(pad.hands) if form.place is None else form.place) + 1} is {done}."
            return _changed(state, pad.with_hand(form.entry, form.place), said)
        case "delete", HandForm(place=int(place)) if pad:
            said = f"Hand {place + 1} is deleted."
            return _changed(state, pad.without_hand(place), said, undoable=True)
        case "new", Unreadable():
            return replace(state, form=state.blank)
        case "rescue", Unreadable() as unreadable:
            return replace(state, download=unreadable.download())
        case _, Pad() as shown:
            return _from_totals(state, shown, do, value)
    return state


def _from_totals(state: State, pad: Pad, do: str, value: object) -> State:
    match do:
        case "add":
            return replace(state, form=HandForm(pad.variant, Entry.blank(pad.players)))
        case "correct" if pad.hands:
            place = whole_number(value, "The hand", 1, len(pad.hands)) - 1
            entry = pad.hands[place]
            return replace(state, form=HandForm(pad.variant, entry, place, entry))
        case "new" | "amend":
            return replace(state, form=Setup.of(pad, amending=do == "amend"))
        case "undo" if state.undo:
            return _changed(state, state.undo, "The scores are back as they were.")
        case "export":
            name = f"comet-{pad.variant.name}-scores.csv"
            return replace(
                state, download=blocks.download(name, as_csv(pad), "text/csv;charset=utf-8")
            )
    return state


def _changed(state: State, pad: Pad, said: str = "", undoable: bool = False) -> State:
    return State(state.blank, pad, undo=state.pad if undoable else None, said=said)


def _restored(state: State, text: str) -> State:
    try:
        pad = read_pad(text)
    except CometError as error:
        form = state.form if isinstance(state.form, HandForm) else None
        return State(state.blank, form=form, unreadable=Unreadable(text, str(error)))
    said = "Another tab has changed the scores." if state.pad not in (None, pad) else ""
    before, problem = state.pad, ""
    replaced = before and (before.names != pad.names or (before.hands and not pad.hands))
    if replaced and isinstance(state.form, HandForm):
        problem = "Another tab has changed the match. Check that this hand belongs to it."
    return _fitted(State(state.blank, pad, state.form, said=said, problem=problem))


def _fitted(state: State) -> State:
    """Carry this tab's form over to the pad as it is now, which another tab may have changed."""
    pad, form = state.pad, state.form
    if state.unreadable or form is None or (isinstance(form, Setup) and not form.amending):
        return state
    players = form.players if isinstance(form, Setup) else len(form.entry.cards_left)
    if pad is None or (pad.variant, pad.players) != (form.variant, players):
        lost = "The match that you were filling in has been replaced or cleared in another tab."
        return replace(state, form=None, problem=lost)
    if isinstance(form, Setup) or form.place is None or form.original is None:
        return state
    if places := [place for place, entry in enumerate(pad.hands) if entry == form.original]:
        place = form.place if form.place in places else places[0]
        return replace(state, form=replace(form, place=place))
    there = pad.hands[form.place] if form.place < len(pad.hands) else None
    if there and there.dealer == form.original.dealer:  # the same hand, and not the one after it
        said = "Another tab has corrected this hand too. Saving replaces that correction."
        return replace(state, form=replace(form, original=there), said=said)
    said = "Another tab has removed this hand. Saving adds it as a new one."
    return replace(state, form=HandForm(form.variant, form.entry), said=said)
