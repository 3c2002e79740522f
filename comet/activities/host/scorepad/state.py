"""What a scorepad's tab holds: the matches, the half-filled forms, and the screen on show."""

from dataclasses import dataclass, field, replace
from typing import Literal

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
    form: Form | None = None
    page: Literal["totals", "seats", "earlier"] = "totals"  # what shows when no form does
    deleted_pads: Bin[Pad] = field(default_factory=Bin)
    deleted_drafts: Bin[Draft] = field(default_factory=Bin)
    undo: DeletedHand | Pad | None = None  # a pad is the match before someone joined it

    # These last for one view.
    said: str = ""
    problem: str = ""  # why a hand was not saved

    @property
    def pads(self) -> list[Pad]:
        return [each for each in (self.pad, *self.earlier) if isinstance(each, Pad)]

    @property
    def next_game(self) -> Tonight:
        """Tonight's game or, while none is stored, the last match's terms for those still here."""
        if self.tonight.stored or self.pad is None:
            return self.tonight
        return replace(self.tonight.with_terms(self.pad.terms), players=len(self.pad.here))

    @property
    def shown_form(self) -> Form | None:
        """With no match yet, there is nothing to show but a new one's form."""
        if self.form is None and self.pad is None and self.page != "earlier":
            return Setup()
        return self.form

    @property
    def waiting_drafts(self) -> tuple[Draft | Damaged, ...]:
        return tuple(each for each in self.drafts if not _holds(each, self.form))

    def pad_of(self, form: MatchForm) -> Pad | None:
        """The match that the form was opened on, wherever it is now."""
        return next((pad for pad in self.pads if pad.id == form.match and form.fits(pad)), None)

    def with_pad(self, pad: Pad) -> "State":
        """With this match changed where it stands."""
        if self.pad and self.pad.id == pad.id:
            return replace(self, pad=pad)
        earlier = tuple(pad if each.id == pad.id else each for each in self.earlier)
        return replace(self, earlier=earlier)

    def opening(self, pad: Pad) -> "State":
        """With this match on show. The one that was there waits."""
        earlier = tuple(each for each in (self.pad, *self.earlier) if each and each.id != pad.id)
        return replace(self.on("totals"), pad=pad, earlier=earlier)

    def on(self, page: Literal["totals", "seats", "earlier"]) -> "State":
        """Another screen, where what was deleted on this one can no longer be undone."""
        return State(self.tonight, self.pad, self.earlier, self.drafts, page=page)

    def filling_in(self, form: Form) -> "State":
        """With this form open, in place of what this tab had open before."""
        others = (each for each in self.waiting_drafts if not _holds(each, form))
        drafts = (Draft(form), *others) if form.touched else tuple(others)
        return replace(self.on("totals"), form=form, drafts=drafts)

    def closing_form(self) -> "State":
        """Its answers wait."""
        closed = [Draft(self.form, open=False)] if self.form and self.form.touched else []
        return replace(self.on("totals"), drafts=(*closed, *self.waiting_drafts))

    def finishing_form(self, said: str = "") -> "State":
        return replace(self.on("totals"), drafts=self.waiting_drafts, said=said)


def _holds(draft: Draft | Damaged, form: Form | None) -> bool:
    return isinstance(draft, Draft) and draft.form == form
