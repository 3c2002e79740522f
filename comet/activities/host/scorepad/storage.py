"""The scorepad's matches and half-filled forms as stored text, and a match as a link.

Only what was counted is stored. Scores are worked out again each time. See docs/formats.md.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, fields, replace
from typing import Final

from comet.activities.host import open_match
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
from comet.activities.shell import Merged
from comet.engine.cards import KINGS, PACK
from comet.engine.match import Length
from comet.engine.text.words import counted
from comet.engine.variants import MIN_PLAYERS, POINTS, VARIANTS, check_players
from comet.errors import CometError
from comet.json_type import Json
from comet.records import links, reading
from comet.records.entries import Damaged, causes, new_id, read_each, write_each
from comet.records.fields import Fields, one_of, up_to
from comet.records.names import MAX_NAME
from comet.records.terms import read_terms, write_terms
from comet.records.tonight import read_rules, read_tonight, write_rules, write_tonight

FORMAT: Final = 4
SAVED: Final = "saved scorepad"
_DRAFT: Final = "half-filled form"
_KINDS: Final = {Setup: "setup", Amending: "amending", Joining: "joining", HandForm: "hand"}


def written(**parts: object) -> str:
    return json.dumps({"format": FORMAT, **parts}, separators=(",", ":"))


def write_state(state: State) -> str | None:
    if state.pad is None and not state.earlier and not state.deleted_pads.gone:
        return None
    return write_matches(state.pad, state.earlier)


def write_matches(pad: Pad | None, earlier: Sequence[Pad | Damaged]) -> str:
    return written(pad=pad and _write_pad(pad), earlier=write_each(earlier, _write_pad))


def read_matches(text: str | bytes) -> tuple[Pad | None, tuple[Pad | Damaged, ...]]:
    """The match on show and the earlier ones. If the first is damaged, it is listed with them."""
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


def link_to(pad: Pad) -> str:
    """What follows the "#" in the scorepad's address."""
    return links.pack(links.MATCH, {"format": FORMAT, **_write_pad(pad)})


def from_link(link: str) -> Pad:
    return _read_pad(reading.expect(links.unpack(link)[1], "link", newest=FORMAT), "link")


def to_keep(pads: Sequence[Pad | Damaged], copy: Pad) -> Pad:
    """The match to have in the list, when a link or a backup brings this copy.

    That is the reader's own match if it is as new as the copy, and the copy under that match's id
    if the copy is newer. If each has changes that the other lacks, the copy gets an id of its own.
    """
    own = [pad for pad in pads if isinstance(pad, Pad)]
    if newer := next((pad for pad in own if pad.includes(copy)), None):
        return newer
    if older := next((pad for pad in own if copy.includes(pad)), None):
        return replace(copy, id=older.id)
    return replace(copy, id=new_id()) if copy.id in (pad.id for pad in pads) else copy


def merge_matches(own: str, backup: str) -> Merged:
    shown, earlier = read_matches(own) if own else (None, ())
    their_shown, theirs = read_matches(backup)
    pads = {each.id: each for each in (shown, *earlier) if each}
    before = dict(pads)
    for each in filter(None, (their_shown, *theirs)):
        kept = to_keep([*pads.values()], each) if isinstance(each, Pad) else each
        pads[kept.id] = kept
    new = len(pads) - len(before)
    updated = sum(pads[key] != pad for key, pad in before.items())
    added = [f"{_matches(new)} on the scorepad"] if new else []
    added += [f"newer scores for {_matches(updated)} on the scorepad"] if updated else []
    first = shown or their_shown
    on_show = pads.get(first.id) if first else None
    on_show = on_show if isinstance(on_show, Pad) else None
    others = [each for each in pads.values() if each is not on_show]
    return Merged(write_matches(on_show, others), added, causes(theirs))


def _matches(count: int) -> str:
    return "1 match" if count == 1 else f"{count} matches"


def _write_pad(pad: Pad) -> Json:
    parts = {field.name: getattr(pad, field.name) for field in fields(Pad)}
    return parts | {"terms": write_terms(pad.terms), "hands": [vars(hand) for hand in pad.hands]}


def _read_pad(entry: object, what: str = SAVED) -> Pad:
    data = reading.expect(entry, what, ["terms"])
    terms, stored = read_terms(data["terms"], what), Fields(data)
    with reading.blaming(what):
        names = clean_names(stored.items("names"))
        presence = stored.items("presence", len(names))
        if not re.fullmatch(r"(\d{4}-\d\d-\d\d)?", day := stored.text("day")):
            raise CometError('"day" must be a date such as 2026-12-25.')
        versions = stored.items("versions")
        if not versions or not all(isinstance(version, str) for version in versions):
            raise CometError('"versions" must be a list of texts.')
        pad = Pad(
            id=stored.text("id"),
            day=day,
            terms=terms,
            names=names,
            seating=_players(stored, "seating", len(names), size=len(names)),
            presence=tuple(one_of(word, "presence", PRESENCES) for word in presence),
            versions=tuple(versions),
        )
        check_players(len(pad.playing))
        hands = stored.items("hands")
    for number, hand in enumerate(hands, start=1):
        with reading.blaming(what, f" at hand {number}"):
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


def write_shared(state: State) -> str:
    return written(forms=write_each(state.drafts, _write_draft)) if state.drafts else ""


def write_own(state: State) -> str:
    return written(forms=[_write_draft(Draft(state.form))] if state.form else [])


def with_shared(state: State, text: str) -> State:
    """This tab's form stays in the list, even if another tab has removed its copy of it."""
    state, entries = _entries(state, text)
    drafts = (each for each in read_each(entries, _read_draft) if not _is_scored(state, each))
    state = replace(state, drafts=tuple(drafts))
    if state.form and state.form.touched and state.waiting_drafts == state.drafts:
        return replace(state, drafts=(*state.drafts, Draft(state.form)))
    return state


def _is_scored(state: State, draft: Draft | Damaged) -> bool:
    """A backup may bring the draft of a hand that has been saved since."""
    form = draft.form if isinstance(draft, Draft) else None
    if not isinstance(form, HandForm) or form.original:
        return False
    pad = state.pad_of(form)
    return pad is not None and form.is_saved(pad)


def merge_drafts(own: str, backup: str) -> Merged:
    """The backup's forms are added as closed ones, so that no tab opens on them."""
    mine, theirs = (_drafts_in(text) if text else () for text in (own, backup))
    known = {each.id for each in mine}
    new = [
        replace(each, open=False) if isinstance(each, Draft) else each
        for each in theirs
        if each.id not in known
    ]
    added = [f"{counted(len(new), 'half-filled form')} on the scorepad"] if new else []
    return Merged(written(forms=write_each((*mine, *new), _write_draft)), added, causes(theirs))


def _drafts_in(text: str) -> tuple[Draft | Damaged, ...]:
    """Formats 1 and 2 cannot be read without the matches, so the scorepad has to open first."""
    data = reading.read(text, _DRAFT, newest=FORMAT)
    if data["format"] < 3:
        raise CometError("Open the scorepad once, and then try again.")
    with reading.blaming(_DRAFT):
        return read_each(Fields(data).items("forms"), _read_draft)


def with_own(state: State, text: str) -> State:
    """A new tab has no text, and takes up the form that was changed last, if that is still open."""
    if text:
        state, entries = _entries(state, text)
        drafts = [_read_draft(entry) for entry in entries]
    else:
        drafts = [each for each in state.drafts[:1] if isinstance(each, Draft) and each.open]
    return state.filling_in(drafts[0].form) if drafts else state


def _entries(state: State, text: str) -> tuple[State, list[object]]:
    """In formats 1 and 2, the form for a new match has terms. They become tonight's game."""
    if not text:
        return state, []
    data = reading.read(text, _DRAFT, newest=FORMAT)
    with reading.blaming(_DRAFT):
        if data["format"] >= 3:
            return state, Fields(data).items("forms")
        forms, terms = old_formats.forms(Fields(data), state.pads)
    if terms:
        state = replace(state, tonight=state.tonight.opening(read_terms(terms, _DRAFT)))
    return state, forms


def _write_draft(draft: Draft) -> Json:
    form = draft.form
    parts = {"kind": _KINDS[type(form)], "open": draft.open, **asdict(form)}
    if isinstance(form, Setup) and form.choices:
        parts["choices"] = write_tonight(form.choices)
    if isinstance(form, Amending) and form.rules:
        parts["rules"] = {form.rules.variant.name: write_rules(form.rules)}
    return parts


def _read_draft(entry: object) -> Draft:
    with reading.blaming(_DRAFT):
        stored = Fields(entry)
        return Draft(_read_form(stored), stored.flag("open"))


def _read_form(stored: Fields) -> Form:
    kind = stored.word("kind", tuple(_KINDS.values()))
    if kind == "setup":
        names = tuple(name or "" for name in _names(stored))
        choices = read_tonight(stored.value("choices")) if stored.has("choices") else None
        return Setup(names, stored.flag("touched"), choices)
    match = stored.text("match")
    if kind == "amending":
        length = _length(stored.part("length")) if stored.has("length") else None
        every = stored.part("rules") if stored.has("rules") else Fields({})
        rules = (read_rules(name, every, MIN_PLAYERS) for name in VARIANTS if every.has(name))
        return Amending(match, _names(stored), length, next(rules, None))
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
    """Read as a length for Points, which allows a number of hands or a target."""
    return Length.agreed(POINTS, 0, stored.value("hands"), stored.value("target"))


def with_matches(before: State, text: str) -> State:
    """After the page has opened, or another tab has changed the matches."""
    pad, earlier = read_matches(text)
    state = replace(before, pad=pad, earlier=earlier, tonight=open_match.noted(before.tonight, pad))
    if before.pad not in (None, pad):
        state = replace(state, said="Another tab has changed the scores.")
    if isinstance(state.undo, Pad) and state.pads != before.pads:
        state = replace(state, undo=None)  # it would undo that tab's work too
    if pad and _was_started_from(before, pad):
        return state.finishing_form("Another tab has started this match.")
    return _without_stale_form(state)


def _was_started_from(before: State, pad: Pad) -> bool:
    """Whether this is a new match, with the names that this tab's form holds."""
    form, is_new = before.form, pad.id not in (each.id for each in before.pads)
    return is_new and isinstance(form, Setup) and form.typed(len(pad.names)) == pad.names


def with_own_form(state: State, text: str) -> State:
    return _without_stale_form(with_own(state, text))


def _without_stale_form(state: State) -> State:
    """Close this tab's form if another tab has saved it, or has deleted its match."""
    form = state.form
    if form is None or isinstance(form, Setup):
        return state
    pad = state.pad_of(form)
    if pad is None:
        said = "The match that you were filling in has been deleted or changed in another tab."
        return replace(state.closing_form(), said=said)
    return state.finishing_form("Another tab has saved this form.") if form.is_saved(pad) else state
