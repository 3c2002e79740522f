"""A hand as the test plays it. The other players move by themselves until the reader is needed.

The reader is needed on their own turn, and whenever a sequence ends. We call that a pause.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Final

from comet.activities.questions.other_suits import SuitExchange
from comet.activities.questions.slips import Slip, possible_slips
from comet.engine.cards import COMET, PASS, Move
from comet.engine.events import Passed, Played, Stopped
from comet.engine.game import Game
from comet.strategy.bots.habits import STEADY, by_habit

RANDOM_CHOICES: Final = 0.25  # the share of the other players' choices that are made at random
KEEPS_THE_COMET: Final = 0.3  # the share of hands in which they keep it for as long as they may


@dataclass(frozen=True, eq=False)
class Moment:
    game: Game  # without any slip. Never play on it: use `playing`
    since: int  # the first event that has happened since the reader's last answer
    called: bool = False  # whether the reader has already said that the sequence has ended
    slip: Slip | None = None

    @property
    def stop(self) -> Stopped | None:
        """The end of a sequence, if the reader has yet to call it."""
        if self.called or self.game.needed or not (events := self.game.events):
            return None
        return events[-1] if isinstance(events[-1], Stopped) else None

    @property
    def new_moves(self) -> list[Played | Passed]:
        """The moves since the reader's last answer, as they are shown: with the slip."""
        events = self.game.events[self.since :]
        moves = [event for event in events if isinstance(event, Played | Passed)]
        return [*moves, *self.slip.shown(self.game)] if self.slip else moves

    def playing(self, move: Move) -> "Moment":
        game = self.game.copy()
        game.play(move)
        if not (self.called and move is PASS):
            return Moment(game, self.since)
        # The reader called this stop before the last passes, so they are not asked again.
        after = Moment(game, self.since, called=True)
        return after if game.needed else after.seen()

    def seen(self) -> "Moment":
        """With no move that is new to the reader."""
        return replace(self, since=len(self.game.events))

    def in_other_suits(self, exchange: SuitExchange) -> "Moment":
        slip = self.slip and replace(self.slip, move=exchange.move(self.slip.move))
        return replace(self, game=exchange.game(self.game), slip=slip)


def casual_move(game: Game, seed: str) -> Move:
    """A move that is sometimes random. Good play alone would seldom reach some of the rules."""
    moves = game.legal_moves()
    if len(moves) > 1 and COMET in moves and random.Random(seed).random() < KEEPS_THE_COMET:
        moves.remove(COMET)
    if len(moves) == 1:
        return moves[0]
    rng = random.Random(f"{seed} {len(game.events)}")
    if rng.random() < RANDOM_CHOICES:
        return moves[int(rng.random() * len(moves))]
    return _steady_move(game)


def _steady_move(game: Game) -> Move:
    move, *others = game.legal_moves()
    return by_habit(game.view(game.turn or 0), STEADY) if others else move


def correct_move(game: Game) -> Move:
    """The move that is made for the reader after a mistake. In a sequence it keeps the Comet."""
    if game.needed:
        return game.needed if game.needed in game.legal_moves() else PASS
    return _steady_move(game)


def until_the_next_pause(start: Moment, seed: str) -> list[Moment]:
    """Each moment from this one to the next pause, or to the end of the hand."""
    moments = [start]
    while (now := moments[-1]).game.turn not in (0, None) and not now.stop:
        moments.append(now.playing(casual_move(now.game, seed)))
    return moments


def slips_among(moments: list[Moment], rng: random.Random) -> Iterator[Moment]:
    """Each pause that a slip could cause, in place of one of these moves."""
    for moment in moments:
        if moment.game.turn is not None and not moment.stop:
            yield from (replace(moment, slip=slip) for slip in possible_slips(moment.game, rng))


def played_to_the_end(game: Game, seed: str) -> Game:
    game = game.copy()
    while game.turn is not None:
        game.play(casual_move(game, seed))
    return game


def every_pause(game: Game, seed: str) -> Iterator[list[Moment]]:
    """`until_the_next_pause`, again and again, for a reader who makes no mistake."""
    start = Moment(game, 0)
    while True:
        *_, pause = moments = until_the_next_pause(start, seed)
        if pause.game.turn is None:
            return
        yield moments
        if pause.stop:
            start = replace(pause, called=True).seen()
        else:
            start = pause.playing(casual_move(pause.game, seed)).seen()
