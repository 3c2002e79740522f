"""A table with no aids: the cards, and what each player has called. A slip looks like any move."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from comet.activities.lessons.exercises import narrator_of
from comet.activities.questions.moments import Moment
from comet.engine.cards import COMET
from comet.engine.events import Event, Passed, Played, Stopped
from comet.json_type import Json
from comet.views.calls import Line, last_moves
from comet.views.felt import any_of, felt

ROOM_FOR: Final = 4  # turns; more are listed only when the answer depends on them
Call = Played | Passed


def table(moment: Moment, *, playing: bool) -> Json:
    view, slipped = moment.game.view(0), moment.slip.shown if moment.slip else ()
    sizes, unseen = list(view.hand_sizes), list(view.unseen)
    for call in slipped:
        if isinstance(call, Played):
            sizes[call.seat] -= 1
            unseen.remove(call.card)
    events = tuple(_calls([*view.events, *slipped]))
    seen = replace(view, events=events, hand_sizes=tuple(sizes), unseen=tuple(unseen))
    since = len(_calls(view.events[: moment.since]))
    taps, names = any_of(view.hand if playing else ()), narrator_of(moment.game).names
    drawn = felt(seen, names, since=since, taps=taps, aids=False)
    return drawn | {"moves": _latest_turns(moment)}


def before_the_lead(moment: Moment) -> str:
    """What decided who should lead, where the listed turns begin with a lead."""
    narrator, before = narrator_of(moment.game), moment.game.events[: moment.since]
    if not before:
        return f"{narrator.subject(moment.game.dealer)} dealt."
    if not _begins_with_a_lead(moment):
        return ""
    last = [event for event in before if isinstance(event, Played)][-1]
    card = "Comet" if last.card is COMET else last.card.label
    return f"The last sequence ended with {narrator.whose(last.seat)} {card}."


def _fresh(moment: Moment) -> list[Call]:
    return _calls(
        [*moment.game.events[moment.since :], *(moment.slip.shown if moment.slip else ())]
    )


def _begins_with_a_lead(moment: Moment) -> bool:
    before = moment.game.events[: moment.since]
    return not before or (isinstance(before[-1], Stopped) and bool(moment.called or _fresh(moment)))


def _latest_turns(moment: Moment) -> list[Line]:
    """Those since the reader last spoke, the one before, and all since the last card."""
    if moment.called and not _fresh(moment):
        return [Line(seat=None, said="Stop: you lead", fresh=False)]
    earlier = [] if _begins_with_a_lead(moment) else _calls(moment.game.events[: moment.since])
    leads = [n for n, call in enumerate(earlier) if isinstance(call, Played) and not call.needed]
    old = last_moves(earlier[max(leads, default=0) :], 0, stops=False)
    turns = [Line(seat=turn["seat"], said=turn["said"], fresh=False) for turn in old]
    turns += last_moves(_fresh(moment), 0, stops=False)
    last_card = max((n for n, turn in enumerate(turns) if turn["said"] != "Pass"), default=0)
    return turns[max(min(len(turns) - ROOM_FOR, len(old) - 1, last_card), 0) :]


def _calls(events: Sequence[Event]) -> list[Call]:
    return [event for event in events if isinstance(event, Played | Passed)]
