"""What a scorepad's tab holds: the matches, the half-filled forms, and the screen on show."""

from dataclasses import dataclass, field, replace
from typing import Literal

from comet.activities.host import open_match
from comet.activities.host.scorepad.forms import Form, MatchForm, Setup
from comet.activities.host.scorepad.match import Entry, Pad
from comet.activities.lists import Bin
from comet.records.entries import Damaged, fingerprint
from comet.records.tonight import Tonight


@dataclass(frozen=True)
class Draft:
    """A form that someone has touched and not saved. It is `open` unless they closed it."""

    form: Form
    open: bool = True

    @property
    def id(self) -> str:
        return fingerprint(repr(self.form))


@dataclass(frozen=True)
class DeletedHand:
    match: str
    place: int
    entry: Entry


@dataclass(frozen=True)
class State:
    # Every tab shares these.
    tonight: Tonight
    pad: Pad | None = None
    earlier: tuple[Pad | Damaged, ...] = ()  # the latest first
    drafts: tuple[Draft | Damaged, ...] = ()  # the latest first, this tab's form among them

    # These are this tab's own.
    url: str = ""  # the address of the scorepad's page, where there is one to link to
    form: Form | None = None
    page: Literal["totals", "seats", "earlier"] = "totals"  # what shows when no form does
    deleted_pads: Bin[Pad] = field(default_factory=Bin)
    deleted_drafts: Bin[Draft] = field(default_factory=Bin)
    undo: DeletedHand | Pad | None = None  # a `Pad` is the match before someone joined it

    # These last for one view.
    said: str = ""  # what has just happened
    problem: str = ""  # why a hand was not saved

    @property
    def pads(self) -> list[Pad]:
        return [each for each in (self.pad, *self.earlier) if isinstance(each, Pad)]

    @property
    def next_game(self) -> Tonight:
        """Tonight's game or, while none is stored, the last match's terms for those still here."""
        if self.tonight.stored or self.pad is None:
            return self.tonight
        return self.tonight.with_terms(self.pad.terms_now)

    def choices_in(self, form: Setup) -> Tonight:
        return form.choices or self.next_game

    @property
    def shown_form(self) -> Form | None:
        """With no match yet, there is nothing to show but a new one's form."""
        if self.form is None and self.pad is None and self.page != "earlier":
            return Setup()
        return self.form

    @property
    def waiting_drafts(self) -> tuple[Draft | Damaged, ...]:
        """All but the form that is open in this tab."""
        return tuple(each for each in self.drafts if not _holds(each, self.form))

    def pad_of(self, form: MatchForm) -> Pad | None:
        """The match that the form was opened on, wherever it is now."""
        return next((pad for pad in self.pads if pad.id == form.match and form.fits(pad)), None)

    def with_pad(self, pad: Pad) -> "State":
        """With a change that the reader has made to one of the matches."""
        [before, *_] = (each for each in self.pads if each.id == pad.id)
        return self.with_version(before.changed_to(pad))

    def with_version(self, pad: Pad) -> "State":
        """With this in place of the match that has its id."""
        if self.pad and self.pad.id == pad.id:
            tonight = open_match.after_change(self.tonight, self.pad, pad)
            return replace(self, pad=pad, tonight=tonight)
        earlier = tuple(pad if each.id == pad.id else each for each in self.earlier)
        return replace(self, earlier=earlier)

    def opening(self, pad: Pad) -> "State":
        """With this match on show. The one that was there goes to the earlier matches."""
        tonight = self.tonight
        if not pad.winners and (self.pad is None or self.pad.id != pad.id):
            tonight = tonight.switching_to(pad.terms_now)
        earlier = tuple(each for each in (self.pad, *self.earlier) if each and each.id != pad.id)
        return replace(self.on("totals"), pad=pad, earlier=earlier, tonight=tonight)

    def on(self, page: Literal["totals", "seats", "earlier"]) -> "State":
        """Another screen, where what was deleted on this one can no longer be undone."""
        return State(self.tonight, self.pad, self.earlier, self.drafts, self.url, page=page)

    def filling_in(self, form: Form) -> "State":
        """With this form open, in place of what this tab had open before."""
        others = (each for each in self.waiting_drafts if not _holds(each, form))
        drafts = (Draft(form), *others) if form.touched else tuple(others)
        return replace(self.on("totals"), form=form, drafts=drafts)

    def closing_form(self) -> "State":
        """Close the form, and keep its answers as a draft."""
        closed = [Draft(self.form, open=False)] if self.form and self.form.touched else []
        return replace(self.on("totals"), drafts=(*closed, *self.waiting_drafts))

    def finishing_form(self, said: str = "") -> "State":
        """Close the form, and drop its draft."""
        return replace(self.on("totals"), drafts=self.waiting_drafts, said=said)


def _holds(draft: Draft | Damaged, form: Form | None) -> bool:
    return isinstance(draft, Draft) and draft.form == form
