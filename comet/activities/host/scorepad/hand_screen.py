"""The screen on which a hand is counted."""

from collections.abc import Iterator

from comet.activities.host.scorepad.checks import impossible, missing
from comet.activities.host.scorepad.forms import HandForm
from comet.activities.host.scorepad.model import Entry, Pad
from comet.engine.cards import KINGS
from comet.json_type import Json
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.forms import command, counter, counters, styled
from comet.views.narration import score_text


def title(pad: Pad, form: HandForm) -> str:
    place = form.place_in(pad)
    return f"Hand {len(pad.hands) + 1}" if place is None else f"Correct hand {place + 1}"


def screen(pad: Pad, form: HandForm, said: str, problem: str) -> list[Json | None]:
    entry, names = form.entry, pad.names_of(form.entry.players)
    seats, dealer = [(name, seat) for seat, name in enumerate(names)], pad.dealer_of(entry)
    in_hand = [
        button(pad.names[player], action("in-hand", player), pressed=player in entry.players)
        for player in pad.listed
    ]
    delete = blocks.buttons(command("Delete this hand", "delete"))
    # The foot stays on the screen, so that what is wrong shows wherever the tap was.
    foot = blocks.group(
        "This hand",
        _verdict(pad, entry, _changed_elsewhere(pad, form) or said, problem),
        blocks.buttons(command("Cancel", "cancel"), command("Save hand", "save", primary=True)),
    )
    return [
        blocks.heading(title(pad, form)),
        blocks.group(
            f"{names[dealer]} dealt to {len(names)} players",
            blocks.choice("Who dealt?", "dealer", seats, dealer),
            {"kind": "choice", "label": "Who played this hand?", "buttons": in_hand},
            folded=True,
        ),
        blocks.choice("Who went out?", "out", seats, entry.winner),
        *(() if entry.winner is None else _counts(pad, entry)),
        styled(foot, "foot"),
        styled(delete, "aside") if form.place_in(pad) is not None else None,
    ]


def _changed_elsewhere(pad: Pad, form: HandForm) -> str:
    if form.original is None:
        return ""
    if (place := form.place_in(pad)) is None:
        return "Another tab has removed this hand. Saving adds it as a new one."
    if pad.hands[place] != form.original:
        return "Another tab has corrected this hand too. Saving replaces that correction."
    return ""


def _counts(pad: Pad, entry: Entry) -> Iterator[Json]:
    """Only what these rules score."""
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
    caught = blocks.choice("Or who was caught with it?", "comet-kept", holders, kept)
    if terms.spare:
        caught["buttons"].append(button("The spare hand", action("comet-played"), pressed=nobody))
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
        columns["In hand"] = ("left", entry.kings_left)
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
