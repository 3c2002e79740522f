"""The scorepad's screens.

No verb here agrees with a name, because a player may be called "You" or "Me".
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from comet.activities import lists, terms_form
from comet.activities.host import open_match
from comet.activities.host.scorepad.export import as_table
from comet.activities.host.scorepad.forms import Amending, HandForm, Joining, MatchForm, Setup
from comet.activities.host.scorepad.match import PRESENCES, Entry, Pad, impossible, missing
from comet.activities.host.scorepad.state import Draft, State
from comet.activities.host.scorepad.storage import link_to, write_matches
from comet.activities.lists import Row
from comet.activities.shell import Screen
from comet.engine.cards import KINGS
from comet.engine.text.words import counted, listed
from comet.json_type import Json
from comet.records.names import MAX_NAME
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.forms import (
    backup_offer,
    command,
    copier,
    counter,
    counters,
    figure,
    figures,
    items,
    share_button,
    styled,
)
from comet.views.narration import Narrator, score_text
from comet.views.score_sheet import score_sheet

Parts = list[Json | None]
PRESENCE: Final = dict(zip(PRESENCES, ("Playing", "Sitting out", "Left"), strict=True))
_MAY_BE_DELETED: Final = (
    "Will you finish this match on another day? This browser may delete it before then. To keep "
    "it, send the link to yourself with Share, or make a backup."
)


def screen(state: State) -> Screen:
    name, parts = _shown(state)
    pad, first = state.pad, name == ("totals" if state.pad else "setup")
    if first:
        saved = write_matches(pad, state.earlier)
        parts.insert(0, lists.reminder(saved, state.earlier, "your earlier matches"))
    return Screen(
        name,
        parts,
        over=name == "totals" and bool(pad and pad.winners),
        back=None if first else action("cancel"),
        awake=bool(pad and not pad.winners),
        names=sorted({name for each in state.pads for name in each.names}),
        address=link_to(pad) if pad and state.url else "",
        tonight_actions=terms_form.ACTIONS if name == "setup" and pad is None else (),
    )


def _shown(state: State) -> tuple[str, Parts]:
    form, pad = state.shown_form, state.pad
    if isinstance(form, Setup):
        return "setup", _setup(state, form)
    if form and (its_own := state.pad_of(form)):
        name, parts = _form(state, form, its_own)
        return name, [_question(state) if its_own is pad else _moved_on(its_own), *parts]
    if pad is None or state.page == "earlier":
        return "earlier", _earlier(state)
    if state.page == "seats":
        return "seats", _seats(pad)
    return "totals", _totals(state, pad, _unsaved(state))


def _question(state: State) -> Json | None:
    """If tonight's game has been changed on another page."""
    question = open_match.question(state.tonight, state.pad, "that change")
    change = blocks.text(
        f"Tonight's game was changed to: {terms_form.summary(state.tonight.terms)}"
    )
    return question and question | {"blocks": [change, *question["blocks"]]}


def _form(state: State, form: MatchForm, pad: Pad) -> tuple[str, Parts]:
    if isinstance(form, HandForm):
        return "hand", _hand(pad, form, state.said, state.problem)
    if isinstance(form, Joining):
        return "join", _joining(pad, form)
    return "amend", _amending(pad, form)


def _moved_on(pad: Pad) -> Json | None:
    return blocks.alert(
        "Another tab has opened a different match. This form is still for the match that you "
        f"had open: {pad.terms.variant.title} for {listed(pad.names_of(pad.listed))}."
    )


def _setup(state: State, form: Setup) -> Parts:
    terms, tonight, pad = state.choices_in(form).terms, state.next_game.terms, state.pad
    offers = {
        tonight.id: command(f"Tonight's game: {terms_form.summary(tonight)}", "tonights-terms")
    }
    if pad:
        label = f"Same as last time: {terms_form.summary(pad.terms_now)}"
        offers[pad.terms_now.id] = command(label, "last-terms")
    others = [offer for key, offer in offers.items() if key != terms.id]
    waits = blocks.text("Your last match will be kept under Earlier matches.", "quiet")
    earlier = blocks.buttons(command("Earlier matches", "earlier"))
    return [
        blocks.heading("New match"),
        *terms_form.form(terms),
        styled(blocks.buttons(*others), "offer") if others else None,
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
    terms = form.terms(pad)
    return [
        blocks.heading("Names and rules"),
        _name_fields(form.typed(pad), pad.listed),
        *terms_form.length(terms),
        blocks.group(
            terms_form.house_rules_title(terms.variant), *terms_form.questions(terms), folded=True
        ),
        blocks.alert(open_match.recount_warning(terms, pad)),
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
        blocks.choice("Who does the new player sit between?", "neighbour", gaps, form.neighbour),
        blocks.text(
            "A new player starts with 0. A player who comes back keeps their total.", "quiet"
        ),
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
        items("Earlier matches", rows)
        if rows
        else blocks.text("You have no earlier matches.", "quiet"),
        blocks.buttons(command("Done", "cancel", primary=True)),
    ]


def _unsaved(state: State) -> Json | None:
    rows = state.deleted_drafts.rows(
        state.waiting_drafts, lambda draft: _describe(state, draft), "drop"
    )
    return blocks.group("Not saved yet", items("Not saved yet", rows)) if rows else None


def _describe(state: State, draft: Draft) -> Row:
    form, resume = draft.form, command("Continue", "resume", draft.id)
    if isinstance(form, Setup):
        return Row("New match", ", ".join(filter(None, form.names)), resume)
    pad = state.pad_of(form)
    if pad is None:
        return Row("A half-filled form", "Its match has been deleted or changed.", None)
    if isinstance(form, Amending):
        title, detail = "Names and rules", ", ".join(form.typed(pad))
    elif isinstance(form, Joining):
        title, detail = "Add a player", form.name
    else:
        names, winner = pad.names_of(form.entry.players), form.entry.winner
        title = _hand_title(pad, form)
        detail = "Just started" if winner is None else f"{names[winner]} won"
    return Row(title, detail if pad is state.pad else f"{detail}, in an earlier match", resume)


def _totals(state: State, pad: Pad, unsaved: Json | None) -> list[Json | None]:
    played, over, terms = len(pad.hands), bool(pad.winners), pad.terms
    goal = blocks.text(terms_form.length_words(terms.length).capitalize(), "quiet")
    words = f"{state.said or _progress(pad)} {_ahead(pad)}".strip()
    new = command("New match", "new", primary=over or None)
    onward = new if over else command(f"Score hand {played + 1}", "add", primary=True)
    changes = blocks.buttons(command("Add a player", "join"), command("Sit out or leave", "seats"))
    seldom = blocks.buttons(
        command("Names and rules", "amend"),
        command("Earlier matches", "earlier") if state.earlier else None,
        None if over else new,
    )
    return [
        blocks.heading(terms.variant.title, goal),
        _question(state),
        _standings(pad),
        blocks.status(words, "good" if over else "", note=_result(pad) or who_starts(pad)),
        blocks.buttons(command("Undo", "undo") if state.undo else None, onward),
        unsaved,
        None if over else _next_deal(pad),
        None if over else changes | {"label": "players"},
        share_button("Share", f"{state.url}#{link_to(pad)}", "this match") if state.url else None,
        *(_past_hand(pad, number) for number in range(played, 0, -1)),
        terms_form.reminder(terms.variant),
        _for_a_spreadsheet(pad) if played else None,
        backup_offer(_MAY_BE_DELETED) if played and not over else None,
        styled(seldom, "aside"),
    ]


def scores_in_a_line(pad: Pad) -> str:
    return ", ".join(f"{pad.names[player]}\u00a0{_total(pad, player)}" for player in _ranked(pad))


def _for_a_spreadsheet(pad: Pad) -> Json:
    return blocks.group(
        "Copy or export the scores",
        copier("Copy as a table", as_table(pad)),
        blocks.text("You can paste the table into any spreadsheet.", "quiet"),
        blocks.buttons(command("Export CSV", "export")),
        folded=True,
    )


def _ranked(pad: Pad) -> list[int]:
    return sorted(pad.listed, key=lambda player: -pad.totals[player])


def _total(pad: Pad, player: int) -> str:
    return score_text(pad.terms.variant, pad.totals[player])


def _standings(pad: Pad) -> Json:
    dealer, rows = pad.playing[pad.dealer_of(Entry.blank(pad.playing))], []
    for player in _ranked(pad):
        tag = "" if player in pad.playing else PRESENCE[pad.presence[player]].lower()
        if player in (pad.winners or [dealer]):
            tag = "winner" if pad.winners else "dealer"
        ahead = bool(pad.hands) and pad.totals[player] == max(pad.totals)
        rows.append(figure(pad.names[player], _total(pad, player), tag, ahead))
    return figures(f"Total {pad.terms.variant.unit}s", *rows)


def _progress(pad: Pad) -> str:
    return f"{counted(len(pad.hands), 'hand')} played." if pad.hands else "Ready to play."


def _ahead(pad: Pad) -> str:
    ahead = [player for player in pad.listed if pad.totals[player] == max(pad.totals)]
    level = len(ahead) == len(pad.listed)
    return "" if level or pad.winners else f"Ahead: {listed(pad.names_of(ahead))}."


def _result(pad: Pad) -> str:
    if not pad.winners:
        return ""
    result = (
        f"{listed(pad.names_of(pad.winners))} {'shared' if pad.winners[1:] else 'won'} the match."
    )
    if pad.counted_hands < len(pad.hands):
        result += (
            f" It ended with hand {pad.counted_hands}, so later hands count only if you make "
            "the match longer."
        )
    return result


def who_starts(pad: Pad) -> str:
    leader, *_, dealer = _from_the_dealers_left(pad)
    return f"{dealer} will deal, and {leader} will lead."


def _next_deal(pad: Pad) -> Json:
    terms, names = pad.terms_for(Entry.blank(pad.playing)), _from_the_dealers_left(pad)
    fewest = min(terms.hand_sizes)
    cards = f"Deal {fewest} cards each"
    if extra := [name for name, size in zip(names, terms.hand_sizes, strict=True) if size > fewest]:
        cards += f", plus one for {listed(extra)}"
    if terms.spare:
        cards += f". The other {terms.spare} are spare cards"
    removed = blocks.cards(f"For {len(names)} players, remove", terms.removed)
    return styled(blocks.group("The next deal", removed, blocks.text(f"{cards}.")), "deal")


def _from_the_dealers_left(pad: Pad) -> list[str]:
    first = pad.dealer_of(Entry.blank(pad.playing)) + 1
    return [*pad.names_of(pad.playing[first:] + pad.playing[:first])]


def _past_hand(pad: Pad, number: int) -> Json:
    entry, counts = pad.hands[number - 1], number <= pad.counted_hands
    narrator = Narrator(pad.terms.variant, pad.names_of(entry.players))
    title = f"Hand {number}: {narrator.names[entry.tally.winner]} won"
    running = [pad.running[number][player] for player in entry.players] if counts else None
    return blocks.group(
        title if counts else f"{title} (not counted)",
        score_sheet(narrator, pad.payments(entry), running),
        blocks.buttons(command(f"Correct hand {number}", "correct", number)),
        folded=number < len(pad.hands),
    ) | {"key": f"hand {number}"}


def _hand_title(pad: Pad, form: HandForm) -> str:
    place = form.place_in(pad)
    return f"Hand {len(pad.hands) + 1}" if place is None else f"Correct hand {place + 1}"


def _hand(pad: Pad, form: HandForm, said: str, problem: str) -> list[Json | None]:
    entry, names = form.entry, pad.names_of(form.entry.players)
    seats, dealer = [(name, seat) for seat, name in enumerate(names)], pad.dealer_of(entry)
    in_hand = [
        button(pad.names[player], action("in-hand", player), pressed=player in entry.players)
        for player in pad.listed
    ]
    delete = blocks.buttons(command("Delete this hand", "delete"))
    # The foot stays on the screen, so the reader sees any problem at once.
    foot = blocks.group(
        "This hand",
        _verdict(pad, entry, _changed_elsewhere(pad, form) or said, problem),
        blocks.buttons(command("Cancel", "cancel"), command("Save hand", "save", primary=True)),
    )
    return [
        blocks.heading(_hand_title(pad, form)),
        blocks.group(
            f"{names[dealer]} dealt to {len(names)} players",
            blocks.choice("Who dealt?", "dealer", seats, dealer),
            {"kind": "choice", "label": "Who played this hand?", "buttons": in_hand},
            folded=True,
        ),
        blocks.choice("Who won the hand?", "out", seats, entry.winner),
        *(() if entry.winner is None else _counts(pad, entry)),
        styled(foot, "foot"),
        styled(delete, "aside") if form.place_in(pad) is not None else None,
    ]


def _changed_elsewhere(pad: Pad, form: HandForm) -> str:
    if form.original is None:
        return ""
    if (place := form.place_in(pad)) is None:
        return "Another tab has removed this hand. If you save, it is added as a new hand."
    if pad.hands[place] != form.original:
        return "Another tab has corrected this hand too. If you save, that correction is replaced."
    return ""


def _counts(pad: Pad, entry: Entry) -> Iterator[Json]:
    """The questions after the winner is chosen. They ask only what these rules score."""
    variant, terms = pad.terms.variant, pad.terms_for(entry)
    seats = [(name, seat) for seat, name in enumerate(pad.names_of(entry.players))]
    for (name, seat), left in zip(seats, entry.cards_left, strict=True):
        if seat != entry.winner or left:
            most = max(pad.dealt(entry, seat), left or 0)
            keys = [(str(n), [seat, n]) for n in range(seat != entry.winner, most + 1)]
            counts = blocks.choice(f"Cards left: {name}", "cards", keys, [seat, left])
            yield styled(counts, "cards-left")
    if terms.kings and (variant.king_bonus or variant.king_left_bonus):
        yield _kings(pad, entry, terms.kings)
    nobody = entry.comet_played is False and entry.comet_seat is None
    played = None if nobody else entry.comet_seat if entry.comet_played else -1
    if not variant.comet_unplayed_bonus:
        seats_or_none = [*seats, ("Nobody", None)]
        yield blocks.choice("Who played the Comet?", "comet-played", seats_or_none, played)
        return
    yield blocks.choice("Who played the Comet?", "comet-played", seats, played)
    kept = -1 if entry.comet_played else entry.comet_seat
    holders = [(name, seat) for name, seat in seats if seat != entry.winner]
    caught = blocks.choice("Or who still has the Comet?", "comet-kept", holders, kept)
    if terms.spare:
        caught["buttons"].append(
            button("It is a spare card", action("comet-played"), pressed=nobody)
        )
    yield caught


def _kings(pad: Pad, entry: Entry, in_pack: int) -> Json:
    def kings(what: str, seat: int, name: str, number: int) -> Json | None:
        if what == "left" and seat == entry.winner and not number:
            return None
        less = action(f"kings-{what}", [seat, -1]) if number else None
        more = action(f"kings-{what}", [seat, 1]) if number < len(KINGS) else None
        return counter(f"Kings {what}: {name}", number, less, more)

    variant, columns = pad.terms.variant, {}
    if variant.king_bonus:
        columns["Played"] = ("played", entry.kings_played)
    if variant.king_left_bonus:
        columns["Not played"] = ("left", entry.kings_left)
    rows = [
        (name, [kings(what, seat, name, numbers[seat]) for what, numbers in columns.values()])
        for seat, name in enumerate(pad.names_of(entry.players))
    ]
    found = sum(entry.kings_left) + sum(entry.kings_played)
    title = f"Kings: {found} of {in_pack}" if len(columns) == 2 else "Kings"
    return counters("Kings", [title, *columns], rows)


def _verdict(pad: Pad, entry: Entry, said: str, problem: str) -> Json:
    """What is wrong, or what is still to do, or the scores that saving would write down."""
    if fault := problem or impossible(pad, entry):
        return blocks.status(fault, "bad", note=said)
    if question := missing(pad, entry):
        return blocks.status(question, note=said)
    variant, scores = pad.terms.variant, pad.scores(entry).items()
    each = ", ".join(f"{pad.names[p]}\u00a0{score_text(variant, score)}" for p, score in scores)
    return blocks.status(f"In {variant.unit}s: {each}.", "good", note=said)
