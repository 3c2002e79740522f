"""A legal move that is a mistake, or off the script, played out on the table and taken back."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from comet.activities.lessons.frames import Frame, frames_of
from comet.engine.cards import Move
from comet.engine.game import Game
from comet.json_type import Json
from comet.strategy.solver import solve
from comet.views.blocks import action, button
from comet.views.narration import Narrator


@dataclass(frozen=True)
class Detour:
    """Part of an activity's state. On the action "advance", replace it with `advanced()`."""

    move: Move
    frames: Sequence[Frame] = field(compare=False)  # they follow from the move
    along: int = 0

    @property
    def frame(self) -> Frame:
        """The one on show."""
        return self.frames[self.along]

    @property
    def over(self) -> bool:
        return self.along == len(self.frames) - 1

    def advanced(self) -> Detour:
        return self if self.over else replace(self, along=self.along + 1)

    @property
    def auto(self) -> Json | None:
        """For the view's `auto`: it plays by itself, up to the last frame."""
        if self.over:
            return None
        return {"action": action("advance"), "delay": self.frame.pause * 3 // 4}

    def status(self, verdict: Json) -> Json:
        """The narration on the way, and this status at the end."""
        return verdict if self.over else self.frame.status

    def way_back(self, does: Json) -> Json:
        return button("Try again", does, primary=self.over)


def play_out(
    game: Game, move: Move, narrator: Narrator, choose: Callable[[Game], Move | None]
) -> Detour:
    """From this move on, until the hand ends or `choose` gives no move."""
    line = game.copy()
    line.play(move)
    while line.turn is not None and (chosen := choose(line)):
        line.play(chosen)
    return Detour(move, frames_of(line, narrator, len(game.moves) + 1))


def refute(game: Game, move: Move, narrator: Narrator) -> Detour:
    """The rest of a two-player hand after this move, with best play on both sides."""
    return play_out(game, move, narrator, lambda line: solve(line).move)
