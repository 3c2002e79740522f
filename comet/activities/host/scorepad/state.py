"""What a scorepad's tab holds, and how it follows what the browser and other tabs have stored."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from comet.activities.host.scorepad.forms import Form, HandForm, Joining, Setup
from comet.activities.host.scorepad.model import Entry, Pad
from comet.activities.host.scorepad.saving import Kept, read_draft, read_kept
from comet.activities.unreadable import Unreadable
from comet.errors import CometError
from comet.json_type import Json
from comet.records.terms import from_link
from comet.views.forms import Refusal


@dataclass(frozen=True)
class State:
    blank: Setup
    picked: str = ""  # what the set-up picker shows, as a link
    kept: Kept | None = None
    form: Form | None = None  # this tab's own, whatever other tabs do to the pad
    page: Literal["totals", "seats", "earlier"] = "totals"  # what shows when no form does
    unreadable: Unreadable | None = None  # stored text that must be left as it is
    undo: Kept | None = None
    # The rest last for one view.
    said: str = ""
    refusal: Refusal | None = None
    download: Json | None = None

    @property
    def pad(self) -> Pad | None:
        return self.kept.pad if self.kept else None

    @property
    def shown(self) -> Form | Pad | Unreadable:
        if self.unreadable and not isinstance(self.form, Setup):
            return self.unreadable
        return self.form or self.pad or self.blank

    def keeping(self, kept: Kept, said: str = "", undoable: bool = False) -> "State":
        return State(self.blank, self.picked, kept, undo=self.kept if undoable else None, said=said)

    def warning(self, words: str) -> "State":
        return replace(self, refusal=Refusal({}, words))

    def as_picked(self, setup: Setup, seen: str) -> Setup:
        """The form on the picker's terms, if those have changed since they were `seen`."""
        if self.picked not in ("", seen) and not setup.amending:
            with suppress(CometError):  # it is only a suggestion
                return replace(setup, terms=from_link(self.picked))
        return setup


def restored(state: State, text: str) -> State:
    try:
        kept = read_kept(text)
    except CometError as error:
        form = None if isinstance(state.form, Setup) else state.form
        return State(state.blank, state.picked, form=form, unreadable=Unreadable(text, str(error)))
    before, pad = state.pad, kept.pad
    said = "Another tab has changed the scores." if before not in (None, pad) else ""
    state = replace(state.keeping(kept, said), form=state.form, page=state.page)
    if before and isinstance(state.form, HandForm):
        renamed = before.names != pad.names[: len(before.names)]
        if renamed or (before.hands and not pad.hands):
            doubt = "Another tab has changed the match. Check that this hand belongs to it."
            state = state.warning(doubt)
    return _fitted(state, before is None or before.terms.variant == pad.terms.variant)


def drafted(state: State, text: str) -> State:
    """With the form that was left half filled in, by this tab or by one that has been closed."""
    draft, pad = read_draft(text, state.pad), state.pad
    if draft is None or (state.unreadable and isinstance(draft.form, Setup)):
        return state
    form = draft.form
    if isinstance(form, Setup):
        form = state.as_picked(form, draft.picked)
    same_rules = bool(pad and draft.terms and pad.terms.variant == draft.terms.variant)
    return _fitted(replace(state, form=form), same_rules)


def _fitted(state: State, same_rules: bool) -> State:
    """Carry this tab's form over to the pad as it is now, which another tab may have changed."""
    pad, form = state.pad, state.form
    if state.unreadable or form is None or (isinstance(form, Setup) and not form.amending):
        return state
    if pad is None or not same_rules or _last_player(form) >= len(pad.names):
        lost = "The match that you were filling in has been replaced or cleared in another tab."
        return replace(state.warning(lost), form=None)
    if not isinstance(form, HandForm):
        return state
    if form.original is None:
        if any(_completes(hand, form.entry) for hand in pad.hands[form.place :]):
            return replace(state, form=None, said="Another tab has saved this hand.")
        return state
    if places := [place for place, entry in enumerate(pad.hands) if entry == form.original]:
        place = form.place if form.place in places else places[0]
        return replace(state, form=replace(form, place=place))
    there = pad.hands[form.place] if form.place < len(pad.hands) else None
    if there and there.dealer == form.original.dealer:  # the same hand, and not the one after it
        said = "Another tab has corrected this hand too. Saving replaces that correction."
        return replace(state, form=replace(form, original=there), said=said)
    said = "Another tab has removed this hand. Saving adds it as a new one."
    return replace(state, form=HandForm(form.entry, len(pad.hands)), said=said)


def _last_player(form: Form) -> int:
    if isinstance(form, HandForm):
        return max(form.entry.players)
    return form.neighbour if isinstance(form, Joining) else len(form.names) - 1


def _completes(hand: Entry, begun: Entry) -> bool:
    """Whether `hand` has the winner of `begun`, and each of its counts of cards."""
    counts = zip(begun.cards_left, hand.cards_left, strict=True)
    same = (hand.players, hand.winner) == (begun.players, begun.winner)
    return same and all(left in (None, saved) for left, saved in counts)
