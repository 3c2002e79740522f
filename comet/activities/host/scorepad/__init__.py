"""The scorepad for real cards: what each action does. `screens` draws the result."""

from contextlib import suppress
from dataclasses import replace
from typing import Final

from comet.activities.host import terms as agreeing
from comet.activities.host.scorepad import hand_screen, screens
from comet.activities.host.scorepad.checks import checked
from comet.activities.host.scorepad.export import as_csv
from comet.activities.host.scorepad.forms import HandForm, Joining, Setup
from comet.activities.host.scorepad.model import MAX_NAMES, PRESENCES, Entry, Pad
from comet.activities.host.scorepad.saving import Draft, Kept, write_draft, write_kept
from comet.activities.host.scorepad.state import State, drafted, restored
from comet.activities.unreadable import Unreadable
from comet.engine.text.words import counted
from comet.engine.variants import CHIPS, find_variant
from comet.errors import CometError, whole_number
from comet.json_type import Json
from comet.records.terms import Terms, from_link
from comet.views import blocks
from comet.views.forms import Refusal, command, explained
from comet.views.protocol import unknown

_ANSWERS: Final = (
    *agreeing.ACTIONS,
    *(f"name-{player}" for player in range(MAX_NAMES)),
    *("newcomer", "neighbour", "dealer", "in-hand", "out", "cards"),
    *("kings-played", "kings-left", "comet-played", "comet-kept"),
)
_COMMANDS: Final = (
    *("restore", "restore-draft", "open-link", "new", "amend", "start", "add", "correct", "save"),
    *("delete", "cancel", "undo", "export", "rescue", "join", "seat", "seats", *PRESENCES),
    *("earlier", "reopen", "forget"),
)


def start(config: Json) -> State:
    """Config, both optional: the `preferred` variant, and what was `picked` in the picker."""
    variant = CHIPS
    with suppress(CometError):
        variant = find_variant(config.get("preferred") or CHIPS)
    state = State(Setup(Terms.usual(variant)), str(config.get("picked") or ""))
    return replace(state, blank=state.as_picked(state.blank, seen=""))


def step(state: State, action: Json) -> State:
    do = action.get("do")
    if do not in _ANSWERS + _COMMANDS:
        raise unknown(action)
    if do != "restore-draft":  # it follows "restore", whose message is still to be read
        state = replace(state, said="", refusal=None, download=None)
    try:
        return _after(state, str(do), action.get("value"))
    except CometError as error:
        return replace(state, refusal=Refusal(action, str(error)))


def view(state: State) -> Json:
    kept, pad, refusal = state.kept, state.pad, state.refusal
    match shown := state.shown:
        case Unreadable():
            new = blocks.buttons(command("New match", "new"))
            screen, parts = "unreadable", [*shown.notice("start a new match"), new]
        case Setup():
            screen, parts = "setup", screens.setup(shown, kept, bool(state.unreadable))
        case HandForm() if pad:
            problem, refusal = refusal.cause if refusal else "", None
            screen, parts = "hand", hand_screen.screen(pad, shown, state.said, problem)
        case Joining() if pad:
            screen, parts = "join", screens.joining(pad, shown)
        case Pad() if state.page == "seats":
            screen, parts = "seats", screens.seats(shown)
        case Pad() if kept and state.page == "earlier":
            screen, parts = "earlier", screens.earlier(kept, bool(state.undo))
        case _:
            assert kept
            screen, parts = "totals", screens.totals(kept, state.said, bool(state.undo))
    draft = state.form and Draft(state.form, pad.terms if pad else None, state.picked)
    return blocks.page(
        "Scorepad",
        *explained(parts, refusal),
        over=screen == "totals" and bool(pad and pad.winners),
        screen=screen,
        save=write_kept(kept) if kept else None,
        draft=write_draft(draft) if draft else "",
        download=state.download,
    )


def _after(state: State, do: str, value: object) -> State:
    """A tap that was meant for another screen does nothing: taps queue, and screens change."""
    match do, state.shown:
        case "restore", _:
            return restored(state, str(value))
        case "restore-draft", _:
            return drafted(state, str(value)) if value else state
        case "open-link", HandForm():
            raise CometError("Save or cancel this hand, then open the link again.")
        case "open-link", shown:
            setup = shown if isinstance(shown, Setup) and not shown.amending else _another(state)
            return replace(state, form=replace(setup, terms=from_link(str(value))))
        case "cancel", _:
            return replace(state, form=None, page="totals")
        case _, Setup() as setup if do in _ANSWERS:
            return replace(state, form=setup.after(do, value))
        case "start", Setup(amending=False) as setup:
            pad = setup.started()
            kept = state.kept.opening(pad) if state.kept else Kept(pad)
            had_hands = bool(state.pad and state.pad.hands)
            return state.keeping(replace(kept, picked=state.picked), undoable=had_hands)
        case "new", Unreadable() | Pad():
            return replace(state, form=_another(state))
        case "rescue", Unreadable() as unreadable:
            return replace(state, download=unreadable.download())
    return _in_a_match(state, state.kept, do, value) if state.kept else state


def _in_a_match(state: State, kept: Kept, do: str, value: object) -> State:
    pad = kept.pad

    def changed(pad: Pad, said: str = "", undoable: bool = False) -> State:
        return state.keeping(replace(kept, pad=pad), said, undoable)

    match do, state.form:
        case _, (Joining() | HandForm()) as form if do in _ANSWERS:
            return replace(state, form=form.after(pad, do, value))
        case "start", Setup() as setup:
            return changed(setup.amended(pad))
        case "add", None:
            return replace(state, form=HandForm(Entry.blank(pad.playing), len(pad.hands)))
        case "correct", None if pad.hands:
            place = whole_number(value, "The hand", 1, len(pad.hands)) - 1
            return replace(state, form=HandForm(pad.hands[place], place, pad.hands[place]))
        case "save", HandForm(entry, _, None):
            return changed(
                pad.with_hand(checked(pad, entry)), f"Hand {len(pad.hands) + 1} is saved."
            )
        case "save", HandForm(entry, place):
            corrected = pad.with_hand(checked(pad, entry), place)
            return changed(corrected, f"Hand {place + 1} is corrected.")
        case "delete", HandForm(_, place, Entry()):
            return changed(pad.without_hand(place), f"Hand {place + 1} is deleted.", undoable=True)

        case "join", None:
            return replace(state, form=Joining("", pad.playing[-1]))
        case "seat", Joining(name, neighbour):
            pad = pad.joined(name, neighbour)
            [player] = {*pad.playing} - {*kept.pad.playing}
            total = counted(pad.totals[player], pad.terms.variant.unit)
            return changed(pad, f"{pad.names[player]} joined, on {total}.", undoable=True)
        case _, None if do in PRESENCES:
            player = whole_number(value, "The player", 0, len(pad.names) - 1)
            presence = PRESENCES[PRESENCES.index(do)]
            return replace(changed(pad.with_presence(player, presence)), page="seats")
        case "seats" | "earlier", None:
            return replace(state, page="seats" if do == "seats" else "earlier", undo=None)
        case "amend", None:
            return replace(state, form=Setup(pad.terms, pad.names, amending=True))

        case "reopen", None if kept.earlier:
            return state.keeping(kept.opening(_earlier(kept, value)))
        case "forget", None if kept.earlier:
            rest = tuple(other for other in kept.earlier if other is not _earlier(kept, value))
            return replace(
                state.keeping(replace(kept, earlier=rest), undoable=True), page="earlier"
            )
        case "undo", None if state.undo:
            return replace(state.keeping(state.undo, "That is undone."), page=state.page)
        case "export", None:
            name = f"comet-{pad.terms.variant.name}-scores.csv"
            file = blocks.download(name, as_csv(pad), "text/csv;charset=utf-8")
            return replace(state, download=file)
    return state


def _another(state: State) -> Setup:
    kept = state.kept
    return state.as_picked(Setup.following(kept.pad), kept.picked) if kept else state.blank


def _earlier(kept: Kept, value: object) -> Pad:
    return kept.earlier[whole_number(value, "The match", 0, len(kept.earlier) - 1)]
