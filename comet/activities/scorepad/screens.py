"""The scorepad's screens, each as the blocks of a view."""

from collections.abc import Iterator
from dataclasses import replace

from comet.activities.scorepad.forms import HandForm, Setup
from comet.activities.scorepad.model import (
    ALL_KINGS,
    Entry,
    Pad,
    hand_sizes,
    impossible,
    missing,
    scores_kings,
)
from comet.engine.variants import MAX_PLAYERS, MIN_PLAYERS
from comet.engine.words import counted, listed
from comet.json_type import Json
from comet.records.names import MAX_NAME
from comet.strategy.studies import advice
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.felt import score_sheet
from comet.views.forms import counter, counters, figure, figures, keypad
from comet.views.narration import Narrator, score_text

Screen = list[Json | None]


def setup(form: Setup, pad: Pad | None, over_unreadable: bool, problem: str) -> Screen:
    sizes = [(str(n), n) for n in range(MIN_PLAYERS, MAX_PLAYERS + 1)]
    warning = ""
    if over_unreadable:
        warning = "Starting replaces the saved scorepad that could not be read."
    elif pad and pad.hands and not form.amending:
        warning = f"Starting replaces the saved match of {counted(len(pad.hands), 'hand')}."
    goal = form.chosen_goal
    length = f"to {goal} points" if form.variant.target else f"of {counted(goal, 'hand')}"
    summary = f"{form.variant.title} for {form.players} players: a match {length}."
    return [
        blocks.heading("Names and length" if form.amending else "New match"),
        None if form.amending else blocks.variant_choice(form.variant),
        None if form.amending else keypad(blocks.choice("Players", "players", sizes, form.players)),
        _names(form),
        *_length(form),
        blocks.status(problem, "bad") if problem else blocks.status(summary, note=warning),
        blocks.buttons(
            _command("Cancel", "cancel") if pad or over_unreadable else None,
            _command("Save changes" if form.amending else "Start the match", "start", primary=True),
        ),
    ]


def _names(form: Setup) -> Json:
    fields = [
        blocks.field(f"Player {seat + 1}", f"name-{seat}", name, limit=MAX_NAME)
        for seat, name in enumerate(form.names[: form.players])
    ]
    return blocks.group("Names, clockwise from the first dealer", *fields) | {"style": "pairs"}


def _length(form: Setup) -> Iterator[Json]:
    name, goal = "Points to win" if form.variant.target else "Hands to play", form.chosen_goal
    less = action("length", -1) if goal > form.goals[0] else None
    more = action("length", 1) if goal < form.goals[-1] else None
    yield counters("", [], [(name, [counter(name, goal, less, more)])])
    tip = advice(form.variant, form.players)
    usual, quick = replace(form, goal=None).chosen_goal, tip.target or tip.hands
    offers = [(f"{usual} (usual)", usual), (f"{quick} (about {tip.minutes} min)", quick)]
    yield blocks.choice("Match length", "goal", offers[usual == quick :], goal) | {"style": "bare"}


def hand(pad: Pad, form: HandForm, said: str, problem: str) -> Screen:
    entry, seats = form.entry, [(name, seat) for seat, name in enumerate(pad.names)]
    number = (len(pad.hands) if form.place is None else form.place) + 1
    dealer = pad.dealer_of(entry)
    return [
        blocks.heading(f"Hand {number}" if form.place is None else f"Correct hand {number}"),
        blocks.group(
            f"{pad.names[dealer]} dealt",
            blocks.choice("Who dealt?", "dealer", seats, dealer),
            folded=True,
        ),
        blocks.choice("Who went out?", "out", seats, entry.winner),
        *(() if entry.winner is None else _counts(pad, entry)),
        _verdict(pad, entry, said, problem) | {"tall": entry.winner is not None},
        blocks.buttons(_command("Cancel", "cancel"), _command("Save hand", "save", primary=True)),
        None if form.place is None else _aside(_command("Delete this hand", "delete")),
    ]


def _counts(pad: Pad, entry: Entry) -> Iterator[Json]:
    """Only what the variant scores. Who went out is asked for cards only to clear a wrong count."""
    dealt = hand_sizes(pad.variant, pad.players, pad.dealer_of(entry))
    for seat, (name, left) in enumerate(zip(pad.names, entry.cards_left, strict=True)):
        if seat != entry.winner or left:
            numbers = range(seat != entry.winner, max(dealt[seat], left or 0) + 1)
            keys = [(str(number), [seat, number]) for number in numbers]
            yield keypad(blocks.choice(f"Cards left: {name}", "cards", keys, [seat, left]))
    if scores_kings(pad.variant):
        yield _kings(pad, entry)
    seats: list[tuple[str, object]] = [(name, seat) for seat, name in enumerate(pad.names)]
    played = entry.comet_seat if entry.comet_played else -1
    if pad.variant.comet_unplayed_bonus:
        kept = -1 if entry.comet_played else entry.comet_seat
        yield blocks.choice("Who played the Comet?", "comet-played", seats, played)
        yield blocks.choice("Or who was caught with it?", "comet-kept", seats, kept)
    else:
        chosen = None if entry.comet_played is False else played
        answers = [*seats, ("Nobody", None)]
        yield blocks.choice("Who played the Comet?", "comet-played", answers, chosen)


def _kings(pad: Pad, entry: Entry) -> Json:
    def kings(what: str, seat: int, number: int) -> Json:
        less = action(f"kings-{what}", [seat, -1]) if number else None
        more = action(f"kings-{what}", [seat, 1]) if number < ALL_KINGS else None
        return counter(f"Kings {what}: {pad.names[seat]}", number, less, more)

    rows = []
    for seat, name in enumerate(pad.names):
        left = entry.kings_left[seat]
        held = kings("left", seat, left) if seat != entry.winner or left else None
        rows.append((name, [kings("played", seat, entry.kings_played[seat]), held]))
    found = sum(entry.kings_left) + sum(entry.kings_played)
    return counters("Kings", [f"Kings: {found} of {ALL_KINGS}", "Played", "In hand"], rows)


def _verdict(pad: Pad, entry: Entry, said: str, problem: str) -> Json:
    """What is wrong, or what is still to do, or the scores that saving would write down."""
    if fault := problem or impossible(pad, entry):
        return blocks.status(fault, "bad", note=said)
    if question := missing(pad, entry):
        return blocks.status(question, note=said)
    scores = zip(pad.names, pad.scores(entry), strict=True)
    each = ", ".join(f"{name}\u00a0{score_text(pad.variant, score)}" for name, score in scores)
    return blocks.status(f"In {pad.variant.unit}s: {each}.", "good", note=said)


def totals(pad: Pad, said: str, problem: str, can_undo: bool) -> Screen:
    played, over = len(pad.hands), bool(pad.winners)
    length = pad.length
    goal = f"to {length.target} points" if length.target else counted(length.hands or 0, "hand")
    tone: blocks.Tone = "bad" if problem else "good" if over else ""
    new = _command("New match", "new", primary=over or None)
    return [
        blocks.heading(pad.variant.title, blocks.text(goal.capitalize(), "quiet")),
        _standings(pad),
        blocks.status(problem or said or _progress(pad), tone, note=_outlook(pad)),
        blocks.buttons(
            _command("Undo", "undo") if can_undo else None,
            new if over else _command(f"Score hand {played + 1}", "add", primary=True),
        ),
        *(_past_hand(pad, number) for number in range(played, 0, -1)),
        _aside(
            _command("Names and length", "amend"),
            _command("Export CSV", "export") if played else None,
            None if over else new,
        ),
    ]


def _standings(pad: Pad) -> Json:
    best, rows = max(pad.totals), []
    for seat in sorted(range(pad.players), key=lambda seat: -pad.totals[seat]):
        total = pad.totals[seat]
        deals = seat == pad.next_dealer and not pad.winners
        tag = "winner" if seat in pad.winners else "deals" if deals else ""
        ahead = bool(pad.hands) and total == best
        rows.append(figure(pad.names[seat], score_text(pad.variant, total), tag, ahead))
    return figures(f"Total {pad.variant.unit}s", *rows)


def _progress(pad: Pad) -> str:
    return f"{counted(len(pad.hands), 'hand')} played." if pad.hands else "Ready to play."


def _outlook(pad: Pad) -> str:
    if not pad.winners:
        dealer = pad.next_dealer
        ahead = [pad.names[s] for s, total in enumerate(pad.totals) if total == max(pad.totals)]
        lead = f"{listed(ahead)} {'is' if len(ahead) == 1 else 'are'} ahead. "
        first = pad.names[(dealer + 1) % pad.players]
        return f"{lead * (len(ahead) < pad.players)}{pad.names[dealer]} deals, and {first} starts."
    result = Narrator(pad.variant, pad.names).winners(pad.winners)
    if pad.counted_hands < len(pad.hands):
        result += (
            f" It ended with hand {pad.counted_hands}, so later hands count only if you make "
            "the match longer."
        )
    return result


def _past_hand(pad: Pad, number: int) -> Json:
    entry, counts = pad.hands[number - 1], number <= pad.counted_hands
    title = f"Hand {number}: {pad.names[entry.tally.winner]} went out"
    narrator = Narrator(pad.variant, pad.names)
    return blocks.group(
        title if counts else f"{title} (not counted)",
        score_sheet(narrator, pad.payments(entry), pad.running[number] if counts else None),
        blocks.buttons(button(f"Correct hand {number}", action("correct", number, once=True))),
        folded=number < len(pad.hands),
    ) | {"key": f"hand {number}"}


def _command(label: str, do: str, **looks: object) -> Json:
    return button(label, action(do, once=True), **looks)


def _aside(*items: Json | None) -> Json:
    """Buttons that are seldom needed, set apart from the main ones."""
    return blocks.buttons(*items) | {"style": "aside"}
