"""A hand played from pause to pause. Rivals' moves arrive together, up to a stop or seat 0."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Final

from comet.activities.questions.slips import Slip, possible_slips
from comet.engine.cards import COMET, PASS, Move
from comet.engine.events import Stopped
from comet.engine.game import Game
from comet.strategy.bots.habits import STEADY, by_habit

WHIMS: Final = 0.25  # the share of choices that are made at random
HOARDS: Final = 0.3  # the share of hands in which the Comet is kept for as long as it can be


@dataclass(frozen=True, eq=False)
class Moment:
    game: Game  # as it truly stands, and never to be played on
    since: int  # the first event that the reader has not yet accepted
    called: bool = False  # whether the stop that it stands at has been called
    slip: Slip | None = None

    @property
    def stop(self) -> Stopped | None:
        """The stop that is waiting to be called."""
        if self.called or self.game.needed or not (events := self.game.events):
            return None
        return events[-1] if isinstance(events[-1], Stopped) else None

    def playing(self, move: Move) -> "Moment":
        game = self.game.copy()
        game.play(move)
        return Moment(game, self.since)

    def accepted(self) -> "Moment":
        return replace(self, since=len(self.game.events))


def any_move(game: Game, seed: str) -> Move:
    """A casual player's move. Steady play alone would hardly ever meet some of the rules."""
    moves = game.legal_moves()
    if moves[1:] and COMET in moves and random.Random(seed).random() < HOARDS:
        moves.remove(COMET)
    if not moves[1:]:
        return moves[0]
    rng = random.Random(f"{seed} {len(game.events)}")
    return moves[int(rng.random() * len(moves))] if rng.random() < WHIMS else _steadily(game)


def _steadily(game: Game) -> Move:
    move, *others = game.legal_moves()
    return by_habit(game.view(game.turn or 0), STEADY) if others else move


def plain_move(game: Game) -> Move:
    """The reader's move when they have missed it, which keeps their Comet if it can."""
    legal = game.legal_moves()
    if game.needed:
        return game.needed if game.needed in legal else PASS
    return _steadily(game)


def rivals_moves(start: Moment, seed: str) -> list[Moment]:
    """Each moment from this one to the next pause, or to the end of the hand."""
    moments = [start]
    while (now := moments[-1]).game.turn and not now.stop:
        moments.append(now.playing(any_move(now.game, seed)))
    return moments


def slips_among(moments: list[Moment], rng: random.Random) -> Iterator[Moment]:
    """The pauses that a slip might have made of these moves."""
    for moment in moments:
        if moment.game.turn is not None and not moment.stop:
            yield from (replace(moment, slip=slip) for slip in possible_slips(moment.game, rng))


def played_out(game: Game, seed: str) -> Game:
    game = game.copy()
    while game.turn is not None:
        game.play(any_move(game, seed))
    return game


def played_through(game: Game, seed: str) -> Iterator[list[Moment]]:
    """The `rivals_moves` before each pause of a hand in which the reader makes no mistake."""
    start = Moment(game, 0)
    while True:
        *_, pause = moments = rivals_moves(start, seed)
        if pause.game.turn is None:
            return
        yield moments
        if pause.stop:
            start = replace(pause, called=True).accepted()
        else:
            start = pause.playing(any_move(pause.game, seed)).accepted()
