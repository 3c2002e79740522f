"""Which screen the scorepad shows, and the short ones among them.

No verb here agrees with a name, since a player may be called "You" or "Me".
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from comet.activities import lists, terms_form
from comet.activities.host.scorepad import hand_screen, totals_screen
from comet.activities.host.scorepad.forms import Amending, HandForm, Joining, MatchForm, Setup
from comet.activities.host.scorepad.model import Pad
from comet.activities.host.scorepad.saving import write_matches
from comet.activities.host.scorepad.state import Draft, State
from comet.activities.host.scorepad.totals_screen import PRESENCE, scores_in_a_line, who_starts
from comet.activities.lists import Row
from comet.activities.shell import Screen
from comet.engine.text.words import counted, listed
from comet.json_type import Json
from comet.records.names import MAX_NAME
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.forms import command, items, styled

Parts = list[Json | None]


def screen(state: State) -> Screen:
    name, parts = _shown(state)
    pad, first = state.pad, name == ("totals" if state.pad else "setup")
    if first:
        saved = write_matches(state) or ""
        parts.insert(0, lists.reminder(saved, state.earlier, "your earlier matches"))
    return Screen(
        name,
        parts,
        over=name == "totals" and bool(pad and pad.winners),
        back=None if first else action("cancel"),
        awake=bool(pad and not pad.winners),
        names=sorted({name for each in state.pads for name in each.names}),
    )


def _shown(state: State) -> tuple[str, Parts]:
    form, pad = state.shown_form, state.pad
    if isinstance(form, Setup):
        return "setup", _setup(state, form)
    if form and (its_own := state.pad_of(form)):
        name, parts = _form(state, form, its_own)
        return name, [None if its_own is pad else _moved_on(its_own), *parts]
    if pad is None or state.page == "earlier":
        return "earlier", _earlier(state)
    if state.page == "seats":
        return "seats", _seats(pad)
    return "totals", totals_screen.screen(state, pad, _unsaved(state))


def _form(state: State, form: MatchForm, pad: Pad) -> tuple[str, Parts]:
    if isinstance(form, HandForm):
        return "hand", hand_screen.screen(pad, form, state.said, state.problem)
    if isinstance(form, Joining):
        return "join", _joining(pad, form)
    return "amend", _amending(pad, form)


def _moved_on(pad: Pad) -> Json | None:
    return blocks.alert(
        "Another tab has moved on to a different match. This form saves to the one that it was "
        f"opened on: {pad.terms.variant.title} for {listed(pad.names_of(pad.listed))}."
    )


def _setup(state: State, form: Setup) -> Parts:
    terms, pad = state.next_game.terms, state.pad
    again = None
    if pad and (last := replace(pad.terms, players=len(pad.here))).id != terms.id:
        again = blocks.buttons(command(f"As last time: {terms_form.summary(last)}", "last-terms"))
    waits = blocks.text("The match on the pad now will wait under Earlier matches.", "quiet")
    earlier = blocks.buttons(command("Earlier matches", "earlier"))
    return [
        blocks.heading("New match"),
        *terms_form.form(terms),
        again and styled(again, "offer"),
        _name_fields(form.typed(terms.players), range(terms.players)),
        waits if pad else None,
        blocks.buttons(
            command("Cancel", "cancel") if pad else None,
            command("Start the match", "start", primary=True),
        ),
        None if pad else _unsaved(state),
        styled(earlier, "aside") if state.earlier and not pad else None,
    ]


def _amending(pad: Pad, form: Amending) -> Parts:
    return [
        blocks.heading("Names and length"),
        _name_fields(form.typed(pad), pad.listed),
        *terms_form.length(form.terms(pad)),
        blocks.buttons(command("Cancel", "cancel"), command("Save changes", "start", primary=True)),
    ]


def _name_fields(typed: Sequence[str], order: Iterable[int]) -> Json:
    fields = [
        blocks.field(f"Player {number}", f"name-{player}", typed[player], limit=MAX_NAME)
        for number, player in enumerate(order, start=1)
    ]
    return styled(blocks.group("Names, clockwise from the first dealer", *fields), "pairs")


def _joining(pad: Pad, form: Joining) -> Parts:
    here = [player for player in pad.seating if pad.presence[player] != "left"]
    gaps = [
        (f"{pad.names[right]} and {pad.names[left]}", right)
        for right, left in zip(here, here[1:] + here[:1], strict=True)
    ]
    return [
        blocks.heading("Add a player"),
        blocks.field("Name", "newcomer", form.name, limit=MAX_NAME),
        blocks.choice("Sitting between, clockwise", "neighbour", gaps, form.neighbour),
        blocks.text("A new player starts on 0. Someone who comes back has their total.", "quiet"),
        blocks.buttons(command("Cancel", "cancel"), command("Join", "seat", primary=True)),
    ]


def _seats(pad: Pad) -> Parts:
    def presence(player: int) -> Json:
        keys = [
            button(label, action(word, player), pressed=word == pad.presence[player])
            for word, label in PRESENCE.items()
        ]
        return {"kind": "choice", "label": pad.names[player], "buttons": keys}

    foot = blocks.group(
        "The next hand",
        blocks.status(who_starts(pad)),
        blocks.buttons(command("Done", "cancel", primary=True)),
    )
    return [
        blocks.heading("Who plays the next hand?"),
        *map(presence, pad.seating),
        blocks.text("Everyone keeps their total, and can still win with it.", "quiet"),
        styled(foot, "foot"),
    ]


def _earlier(state: State) -> Parts:
    def describe(pad: Pad) -> Row:
        played = f"{counted(len(pad.hands), 'hand')} played"
        title = " · ".join(filter(None, [f"{pad.terms.variant.title}, {played}", pad.day]))
        return Row(title, scores_in_a_line(pad), command("Open", "reopen", pad.id))

    rows = state.deleted_pads.rows(state.earlier, describe, "forget")
    return [
        blocks.heading("Earlier matches"),
        items("Earlier matches", rows) if rows else blocks.text("There are none.", "quiet"),
        blocks.buttons(command("Done", "cancel", primary=True)),
    ]


def _unsaved(state: State) -> Json | None:
    rows = state.deleted_drafts.rows(
        state.waiting_drafts, lambda draft: _describe(state, draft), "drop"
    )
    return blocks.group("Not saved yet", items("Not saved yet", rows)) if rows else None


def _describe(state: State, draft: Draft) -> Row:
    form, resume = draft.form, command("Resume", "resume", draft.id)
    if isinstance(form, Setup):
        return Row("New match", ", ".join(filter(None, form.names)), resume)
    pad = state.pad_of(form)
    if pad is None:
        return Row("A half-filled form", "Its match has been deleted or changed.", None)
    if isinstance(form, Amending):
        title, detail = "Names and length", ", ".join(form.typed(pad))
    elif isinstance(form, Joining):
        title, detail = "Add a player", form.name
    else:
        names, winner = pad.names_of(form.entry.players), form.entry.winner
        title = hand_screen.title(pad, form)
        detail = "Just begun" if winner is None else f"{names[winner]} went out"
    return Row(title, detail if pad is state.pad else f"{detail}, in an earlier match", resume)
