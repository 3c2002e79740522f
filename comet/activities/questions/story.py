"""How a position came about, in a sentence or two."""

from collections.abc import Sequence
from itertools import groupby

from comet.engine.cards import COMET, KINGS, Card
from comet.engine.events import Event, Played
from comet.engine.text.words import listed, named
from comet.views.narration import Narrator


def sequences(events: Sequence[Event]) -> list[list[Played]]:
    """The cards played, from each lead up to the next."""
    found: list[list[Played]] = []
    for event in events:
        if isinstance(event, Played):
            if event.needed is None:
                found.append([])
            found[-1].append(event)
    return found


def last_sequence(events: Sequence[Event], narrator: Narrator) -> str:
    """Empty before the first lead."""
    played = sequences(events)
    return _sentence(played[-1], narrator, "") if played else ""


def every_sequence(events: Sequence[Event], narrator: Narrator) -> str:
    return " ".join(
        _sentence(plays, narrator, "Next, " if number else "")
        for number, plays in enumerate(sequences(events))
    )


def earlier_bonuses(events: Sequence[Event], narrator: Narrator) -> str:
    """Who played the cards that earn something, before the last sequence."""
    told = _who_earned(sequences(events)[:-1], narrator)
    return told and f"Earlier, {told}."


def bonuses(events: Sequence[Event], narrator: Narrator) -> str:
    """The same, for the whole hand."""
    told = _who_earned(sequences(events), narrator)
    return told and f"In this hand, {told}."


def _who_earned(played: Sequence[Sequence[Played]], narrator: Narrator) -> str:
    paying = {COMET, *KINGS} if narrator.variant.king_bonus else {COMET}
    plays = [play for sequence in played for play in sequence]
    parts = []
    for seat in range(len(narrator.names)):
        if cards := [named(p.card) for p in plays if p.seat == seat and p.card in paying]:
            parts.append(f"{narrator.name(seat)} played {listed(cards)}")
    return "; ".join(parts)


def _sentence(plays: Sequence[Played], narrator: Narrator, opening: str) -> str:
    turns = [(seat, [play.card for play in run]) for seat, run in groupby(plays, lambda p: p.seat)]
    (leader, (led, *added)), *later = turns
    who = narrator.name(leader) if opening else narrator.subject(leader)
    words = f"{opening}{who} led {named(led)}"
    if added:
        words += f" and added {_run(added)}"
    for seat, cards in later:
        words += f", then {narrator.name(seat)} played {_run(cards)}"
    return f"{words}."


def _run(cards: Sequence[Card]) -> str:
    if len(cards) > 2 and COMET not in cards:
        return f"{named(cards[0])} up to {named(cards[-1])}"
    return listed([named(card) for card in cards])
