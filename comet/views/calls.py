"""What is said aloud at a table: each card as it is played, and "Pass"."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import Final, TypedDict

from comet.engine.cards import COMET, Card
from comet.engine.events import Event, Passed, Played, Stopped

LISTED: Final = 5  # turns in the list of the last moves, unless more have just been taken
USUAL_TURNS: Final = 4  # likewise, at a table with no help


class Line(TypedDict):
    seat: int | None  # None for a stop
    said: str
    fresh: bool


class Turn(TypedDict):
    """One player's turn, at a table with no help."""

    seat: int
    cards: list[Card]
    passed: bool  # after those cards, or in place of any
    new: bool  # since the reader last acted


@dataclass(slots=True)
class _Turn:
    seat: int | None
    calls: list[str]
    place: int  # of its last event


def _call(move: Played | Passed) -> str:
    if isinstance(move, Passed):
        return "Pass"
    return "Comet" if move.card is COMET else move.card.label


def at_seats(events: Sequence[Event], since: int) -> dict[int, str]:
    """Each seat's latest call, from event `since` or from the last card if that came earlier."""
    cards = [place for place, event in enumerate(events) if isinstance(event, Played)]
    start = min([since, *cards[-1:]])
    moves = [event for event in events[start:] if isinstance(event, Played | Passed)]
    return {move.seat: _call(move) for move in moves}


def last_turn(plays: Sequence[Played]) -> list[Played]:
    """The cards at the end of these that one player played, one after another."""
    own = takewhile(lambda play: play.seat == plays[-1].seat, reversed(plays))
    return [*own][::-1]


def turns_in(events: Sequence[Event], *, new: bool) -> list[Turn]:
    """Nothing in them shows where a sequence ended."""
    turns = []
    moves = (event for event in events if isinstance(event, Played | Passed))
    for seat, group in groupby(moves, lambda move: move.seat):
        own = list(group)
        cards = [move.card for move in own if isinstance(move, Played)]
        turns.append(Turn(seat=seat, cards=cards, passed=len(own) > len(cards), new=new))
    return turns


def last_turns(events: Sequence[Event], since: int) -> list[Turn]:
    """All the turns from event `since` on, after a few earlier ones if there is room."""
    new = turns_in(events[since:], new=True)
    return (turns_in(events[:since], new=False) + new)[-max(USUAL_TURNS, len(new)) :]


def last_moves(events: Sequence[Event], since: int, *, stops: bool) -> list[Line]:
    """A line for each turn. Those from event `since` on are fresh, and are all listed.

    Without `stops`, nothing shows where a sequence ended.
    """
    turns: list[_Turn] = []
    for place, event in enumerate(events):
        if isinstance(event, Stopped) and stops:
            turns.append(_Turn(None, ["Stop" if event.needed else "New lead"], place))
        elif isinstance(event, Played | Passed):
            after_a_pause = place == since and not stops
            if not turns or turns[-1].seat != event.seat or after_a_pause:
                turns.append(_Turn(event.seat, [], place))
            turns[-1].calls.append(_call(event))
            turns[-1].place = place
    count = max(LISTED, sum(turn.place >= since for turn in turns))
    return [
        Line(seat=turn.seat, said=", ".join(turn.calls), fresh=turn.place >= since)
        for turn in turns[-count:]
    ]
