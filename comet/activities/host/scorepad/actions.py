"""What each of the scorepad's actions does, screen by screen.

Taps wait in a queue, so one may arrive after its screen has closed. Such a tap does nothing.
"""

from dataclasses import replace
from typing import Final

from comet.activities import lists, terms_form
from comet.activities.host import open_match
from comet.activities.host.scorepad import export, storage
from comet.activities.host.scorepad.forms import (
    ANSWERS,
    NAME_FIELDS,
    Amending,
    Form,
    HandForm,
    Joining,
    MatchForm,
    Setup,
)
from comet.activities.host.scorepad.match import PRESENCES, Entry, Pad, checked
from comet.activities.host.scorepad.state import DeletedHand, Draft, State
from comet.activities.shell import Download
from comet.activities.tonight import TONIGHT_LINK, after_link
from comet.engine.text.words import counted
from comet.errors import CometError, whole_number
from comet.json_type import Json
from comet.records import links
from comet.records.entries import new_id
from comet.records.fields import one_of
from comet.records.tonight import Tonight
from comet.views.protocol import unknown

_COMMANDS: Final = (
    *("open-link", "cancel", "new", "last-terms", "tonights-terms", "start", "amend"),
    *("add", "correct", "save"),
    *("delete", "undo", "export", "join", "seat", "seats", *PRESENCES, "earlier", "reopen"),
    *("forget", "unforget", "rescue-entry", "resume", "drop", "undrop"),
    *open_match.ANSWERS,
)


def step(state: State, action: Json) -> State | Download:
    after = _after(state, action)
    if isinstance(after, Download):
        return after
    return replace(after, tonight=open_match.noted(after.tonight, after.pad))


def _after(state: State, action: Json) -> State | Download:
    do, value = str(action.get("do")), action.get("value")
    if do not in (*terms_form.ACTIONS, *ANSWERS, *_COMMANDS):
        raise unknown(action)
    state, form = replace(state, said="", problem=""), state.shown_form
    if do == "open-link":
        is_match = links.kind_of(str(value)) == links.MATCH
        return _after_match_link(state, str(value)) if is_match else _after_rules_link(state, value)
    if do in open_match.ANSWERS:
        return _with_answer(state, state.pad, do) if state.pad else state
    if do == "cancel":
        return state.closing_form()
    if do == "rescue-entry":
        return lists.rescued((*state.earlier, *state.drafts), value)
    if isinstance(form, Setup):
        return _at_the_setup(state, form, do, value)
    if form and (pad := state.pad_of(form)):
        return _at_a_form(state, form, pad, do, value)
    if state.page == "earlier":
        return _among_earlier_matches(state, do, value)
    return _between_hands(state, state.pad, do, value) if state.pad else state


def _after_match_link(state: State, link: str) -> State:
    """Show the link's match. A reload comes here too, and must change nothing."""
    copy = storage.from_link(link)
    pad = storage.to_keep(state.pads, copy)
    said = ""
    if pad.id not in (each.id for each in state.pads):
        if any(each.versions[0] == copy.versions[0] for each in state.pads):
            said = "This link and your own copy of the match have different changes."
        state = _with_room(replace(state, earlier=(pad, *state.earlier)))
    elif pad not in state.pads:
        state, said = state.with_version(pad), "The link had newer scores, and they are saved."
    elif pad.versions != copy.versions:
        said = "The link had older scores. These are the newest."
    if state.pad is None or state.pad.id != pad.id:
        said += " Your other match is under Earlier matches." if state.pad else ""
        form, state = state.form, state.closing_form().opening(pad)
        if isinstance(form, MatchForm) and form.match == pad.id:
            state = state.filling_in(form)
    return replace(state, said=said.strip())


def _after_rules_link(state: State, link: object) -> State:
    """Show the unfinished match, unless these rules are for a new match."""
    tonight = after_link(state.tonight, link)
    if links.kind_of(str(link)) != TONIGHT_LINK:
        tonight = open_match.for_next_match(tonight)
    state = replace(state, tonight=open_match.noted(tonight, state.pad))
    match = state.tonight.match
    if match and not match.change_is_for_next:
        return state.closing_form() if isinstance(state.form, Setup) else state
    if not isinstance(state.shown_form, Setup):
        state = _new_match(state.closing_form())
    form = state.form
    return state.filling_in(replace(form, choices=None)) if isinstance(form, Setup) else state


def _with_answer(state: State, before: Pad, answer: str) -> State:
    tonight, pad = open_match.answered(state.tonight, before, answer)
    said = "This match has the new rules." if pad != before else ""
    return replace(state, tonight=tonight, pad=pad, said=said, undo=None)


def _at_the_setup(state: State, form: Setup, do: str, value: object) -> State:
    if do in NAME_FIELDS:
        return replace(state.filling_in(form.named(do, value)), deleted_drafts=state.deleted_drafts)
    choices = state.choices_in(form)
    if do in terms_form.ACTIONS:
        return _choosing(state, form, terms_form.after(choices, do, value))
    if do == "last-terms" and state.pad:
        return _choosing(state, form, choices.with_terms(state.pad.terms_now))
    if do == "tonights-terms":
        return state.filling_in(replace(form, choices=None))
    if do == "earlier":
        return state.closing_form().on("earlier")
    if do == "start":
        return _with_room(state.finishing_form().opening(form.started(choices.terms)))
    return _among_drafts(state, do, value)


def _choosing(state: State, form: Setup, choices: Tonight) -> State:
    """The form for the very first match has no Cancel, and changes tonight's game directly."""
    if state.pad is None and form.choices is None:
        return replace(state, tonight=choices)
    choices = replace(choices, earlier=(), match=None, stored=True)
    return state.filling_in(replace(form, choices=choices, touched=True))


def _at_a_form(state: State, form: MatchForm, pad: Pad, do: str, value: object) -> State:
    match do, form:
        case _ if do in ANSWERS:
            return state.filling_in(form.after(pad, do, value))
        case "start", Amending() as amending:
            return _saved(state, amending.amended(pad), "The changes are saved.")
        case "seat", Joining() as joining:
            return _joined(state, joining, pad)
        case "save", HandForm() as hand:
            return _hand_saved(state, hand, pad)
        case "delete", HandForm() as hand if (place := hand.place_in(pad)) is not None:
            after = _saved(state, pad.without_hand(place), f"Hand {place + 1} is deleted.")
            return replace(after, undo=DeletedHand(pad.id, place, pad.hands[place]))
    return state


def _hand_saved(state: State, form: HandForm, pad: Pad) -> State:
    place, number = form.place_in(pad), len(pad.hands) + 1
    if form.original is None and form.seen != len(pad.hands):
        doubt = f"The scores have changed, so this is now hand {number}. Do you want to save it?"
        return replace(state.filling_in(replace(form, seen=len(pad.hands))), problem=doubt)
    try:
        entry = checked(pad, form.entry)
    except CometError as error:
        return replace(state, problem=str(error))
    if place is not None:
        return _saved(state, pad.with_hand(entry, place), f"Hand {place + 1} is corrected.")
    if pad.place_of(entry) is not None:  # another tab saved its own copy of this form
        entry = replace(entry, id=new_id())
    return _with_room(_saved(state, pad.with_hand(entry), f"Hand {number} is saved."))


def _joined(state: State, form: Joining, pad: Pad) -> State:
    after = pad.joined(form.name, form.neighbour)
    [player] = {*after.playing} - {*pad.playing}
    total = counted(after.totals[player], pad.terms.variant.unit)
    saved = _saved(state, after, f"{after.names[player]} joined with {total}.")
    return replace(saved, undo=pad)


def _saved(state: State, pad: Pad, said: str) -> State:
    if state.pad is None or state.pad.id != pad.id:
        said += " That was in another match, which is under Earlier matches."
    return state.finishing_form(said).with_pad(pad)


def _between_hands(state: State, pad: Pad, do: str, value: object) -> State | Download:
    match do:
        case "add":
            blank = HandForm(pad.id, Entry.blank(pad.playing), len(pad.hands))
            return _opening_form(state, blank)
        case "correct" if pad.hands:
            hand = pad.hands[whole_number(value, "The hand", 1, len(pad.hands)) - 1]
            return state.filling_in(HandForm(pad.id, hand, len(pad.hands), original=hand))
        case "join":
            return _opening_form(state, Joining(pad.id, "", pad.playing[-1]))
        case "amend":
            return _opening_form(state, Amending(pad.id))
        case "new":
            return _new_match(state)
        case "seats":
            return state.on("seats")
        case "earlier":
            return state.on("earlier")
        case _ if do in PRESENCES:
            player = whole_number(value, "The player", 0, len(pad.names) - 1)
            after = pad.with_presence(player, one_of(do, "presence", PRESENCES))
            return state.on("seats").with_pad(after)
        case "undo":
            return _undone(state)
        case "export":
            return export.as_file(pad)
    return _among_drafts(state, do, value)


def _new_match(state: State) -> State:
    pad = state.pad
    return _opening_form(state, Setup(tuple(pad.names_of(pad.here)) if pad else ()))


def _opening_form(state: State, blank: Form) -> State:
    """Open the draft of this kind of form if the reader left one, or else the blank form."""
    closed = (each.form for each in state.drafts if isinstance(each, Draft) and not each.open)
    return _resumed(state, next((form for form in closed if _is_like(form, blank)), blank))


def _is_like(form: Form, blank: Form) -> bool:
    if isinstance(form, Setup) or isinstance(blank, Setup):
        return type(form) is type(blank)
    if isinstance(form, HandForm) and isinstance(blank, HandForm):
        same_players = form.entry.players == blank.entry.players
        return form.match == blank.match and form.original is None and same_players
    return type(form) is type(blank) and form.match == blank.match


def _resumed(state: State, form: Form) -> State:
    if isinstance(form, Setup):
        return state.closing_form().filling_in(form)
    pad = state.pad_of(form)
    return state.closing_form().opening(pad).filling_in(form) if pad else state


def _undone(state: State) -> State:
    undo, done = state.undo, replace(state, undo=None, said="That is undone.")
    pad = next((pad for pad in state.pads if undo and pad.id == _match_of(undo)), None)
    if pad is None or undo is None:
        return state
    if isinstance(undo, DeletedHand):
        return done.with_pad(pad.inserting(undo.entry, undo.place))
    return done.with_pad(undo)


def _match_of(undo: DeletedHand | Pad) -> str:
    return undo.match if isinstance(undo, DeletedHand) else undo.id


def _among_drafts(state: State, do: str, value: object) -> State:
    if do == "resume" and isinstance(draft := lists.find(state.drafts, value), Draft):
        return _resumed(state, draft.form)
    if do in ("drop", "undrop"):
        change = state.deleted_drafts.deleting if do == "drop" else state.deleted_drafts.undeleting
        drafts, deleted = change(state.drafts, value)
        return replace(state, drafts=drafts, deleted_drafts=deleted)
    return state


def _among_earlier_matches(state: State, do: str, value: object) -> State:
    if do == "reopen" and isinstance(pad := lists.find(state.earlier, value), Pad):
        return state.opening(pad)
    if do in ("forget", "unforget", "undo"):
        change = state.deleted_pads.deleting if do == "forget" else state.deleted_pads.undeleting
        earlier, deleted = change(state.earlier, value)
        return replace(state, earlier=earlier, deleted_pads=deleted)
    return state


def _with_room(state: State) -> State:
    lists.check_room(storage.write_matches(state.pad, state.earlier), "your earlier matches")
    return state
