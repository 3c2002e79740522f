"""Where the reader stands in a recorded hand, and what a step of it shows."""

from __future__ import annotations

from dataclasses import dataclass

from comet.activities.lessons.detour import Detour
from comet.activities.lessons.frames import Frame
from comet.engine.cards import PACK, Card, Move
from comet.engine.game import Game
from comet.json_type import Json
from comet.views.narration import Narrator


@dataclass(frozen=True, eq=False, kw_only=True)
class Story:
    title: str
    names: list[str]
    frames: dict[str, list[Frame]]  # by variant
    fold: bool
    face_up: bool
    aids: bool  # none where there is a slip to catch


@dataclass(frozen=True)
class State:
    story: Story
    variant: str
    step: int = 0

    # What has been done within this step
    tapped: Move | None = None  # a move that the hand does not go on with, and gets a reply
    detour: Detour | None = None  # or one that is played out
    taken: frozenset[Card] = frozenset()  # out of the pack
    beat: int = 0  # of the deal
    objected: bool = False  # to the slip before it

    def at(self, step: int) -> State:
        return State(self.story, self.variant, step)

    @property
    def frames(self) -> list[Frame]:
        return self.story.frames[self.variant]

    @property
    def last(self) -> int:
        return len(self.frames) - 1

    @property
    def frame(self) -> Frame:
        return self.frames[self.step]

    @property
    def game(self) -> Game:
        return self.frame.game

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.game.variant, self.story.names)


@dataclass(frozen=True)
class Scene:
    """The parts of the stage that change from step to step."""

    table: Json
    said: Json
    third: Json | str | None  # the control beside Back and Next
    answers: Json | None = None
    auto: Json | None = None
    screen: str = ""  # a question of its own, which the second half of a double tap must not answer
    next: str = "next"  # what Next does. With "go-on", the steps after it follow by themselves


def is_whole(game: Game) -> bool:
    """Whether the whole pack was dealt, or only the few cards of an example."""
    return len(game.removed) + len(game.spare) + sum(map(len, game.dealt)) == len(PACK)
