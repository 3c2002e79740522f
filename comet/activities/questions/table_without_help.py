"""The table as real players see it: the cards, and what each player has just done.

It does not show the needed card or whose turn it is, and a slip looks like any other move.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Final

from comet.activities.questions.moments import Moment
from comet.activities.questions.reader_table import narrator_of
from comet.engine.events import Event, Passed, Played, Stopped
from comet.engine.text.words import listed, named
from comet.json_type import Json
from comet.views.calls import USUAL_TURNS, Turn, last_turn, turns_in
from comet.views.felt import any_of, felt
from comet.views.narration import Narrator

Action = Played | Passed
_TURNS_TOLD: Final = 3  # more do not fit on a phone, and the table lists them all


def table_without_help(moment: Moment, *, playing: bool) -> Json:
    game = moment.game
    view, slip = game.view(0), moment.slip.shown(game) if moment.slip else ()
    sizes, unseen = list(view.hand_sizes), list(view.unseen)
    for action in slip:
        if isinstance(action, Played):
            sizes[action.seat] -= 1
            unseen.remove(action.card)
    events = (*_actions(view.events), *slip)
    shown = replace(view, events=events, hand_sizes=tuple(sizes), unseen=tuple(unseen))
    since = len(_actions(view.events[: moment.since]))
    taps, names = any_of(view.hand if playing else ()), narrator_of(game).names
    table = felt(shown, names, since=since, taps=taps, aids=False)
    return table | {"turns": _latest_turns(moment)}


def what_just_happened(moment: Moment) -> str:
    """The prompt at a pause. It is worded alike for a right move and for a slip."""
    narrator = narrator_of(moment.game)
    if moment.called and not moment.new_moves:
        return "The sequence has ended, and you lead."
    sentences = _since_the_last_answer(moment, narrator)
    if _begins_with_a_lead(moment):
        sentences = _with_who_should_lead(moment, narrator, sentences)
    return " ".join(sentence[0].upper() + sentence[1:] for sentence in sentences)


def _with_who_should_lead(moment: Moment, narrator: Narrator, latest: list[str]) -> list[str]:
    """What decided who should lead, and then the `latest` sentences."""
    plays = [event for event in moment.game.events[: moment.since] if isinstance(event, Played)]
    if not plays:
        return [f"{narrator.name(moment.game.dealer)} dealt.", *latest]
    if any(isinstance(action, Played) for action in moment.new_moves):
        latest = [f"in the new sequence, {latest[0]}", *latest[1:]]
    last = plays[-1]
    return [f"{narrator.name(last.seat)} ended the last sequence with {named(last.card)}.", *latest]


def _since_the_last_answer(moment: Moment, narrator: Narrator) -> list[str]:
    """Who played each new card, or else the last one. Then who has passed since."""
    actions = [*_earlier_actions(moment), *moment.new_moves]
    plays = [action for action in actions if isinstance(action, Played)]
    new = [action for action in moment.new_moves if isinstance(action, Played)]
    sentences = [
        f"{narrator.name(turn['seat'])} played {listed([*map(named, turn['cards'])])}."
        for turn in turns_in(new or last_turn(plays), new=True)[-_TURNS_TOLD:]
    ]
    passes = takewhile(lambda action: isinstance(action, Passed), reversed(actions))
    passers = [action.seat for action in passes][::-1]
    if len(passers) == moment.game.players:
        sentences.append("Then everyone passed.")
    elif passers:
        sentences.append(f"Then {listed([*map(narrator.name, passers)])} passed.")
    return sentences


def _begins_with_a_lead(moment: Moment) -> bool:
    before = moment.game.events[: moment.since]
    if not before:
        return True
    return isinstance(before[-1], Stopped) and (moment.called or bool(moment.new_moves))


def _earlier_actions(moment: Moment) -> list[Action]:
    """Those of the sequence on the table that came before the reader's last answer."""
    if _begins_with_a_lead(moment):
        return []
    actions = _actions(moment.game.events[: moment.since])
    leads = [n for n, each in enumerate(actions) if isinstance(each, Played) and not each.needed]
    return actions[leads[-1] :]


def _latest_turns(moment: Moment) -> list[Turn]:
    """Every new turn, the one before those, and all since the last card."""
    earlier = turns_in(_earlier_actions(moment), new=False)
    turns = earlier + turns_in(moment.new_moves, new=True)
    with_cards = [place for place, turn in enumerate(turns) if turn["cards"]]
    first = min(len(turns) - USUAL_TURNS, len(earlier) - 1, max(with_cards, default=0))
    return turns[max(first, 0) :]


def _actions(events: Sequence[Event]) -> list[Action]:
    return [event for event in events if isinstance(event, Played | Passed)]
