"""Where the reader stands in a recorded hand, and what a step of it shows."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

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
    all_frames: dict[str, list[Frame]]  # by variant
    fold: bool
    face_up: bool
    scores: bool
    aids: bool  # there are none where the reader has a slip to catch

    @cached_property
    def frames(self) -> dict[str, list[Frame]]:
        """The steps. A wrong move of the reader's is not one: it shows only if they make it."""
        reader_has_a_seat = self.names[0].casefold() == "you"
        return {
            variant: [f for f in frames if not (f.tried and f.game.turn == 0 and reader_has_a_seat)]
            for variant, frames in self.all_frames.items()
        }


@dataclass(frozen=True)
class State:
    story: Story
    variant: str
    step: int = 0

    # What has been done within this step
    tapped: Move | None = None  # a move that is not the script's, and only gets a reply
    detour: Detour | None = None  # a move that is not the script's, and is played to see its result
    removed: frozenset[Card] = frozenset()  # from the pack, so far
    deal_step: int = 0
    objected: bool = False  # to the slip in the step before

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
        return Narrator(self.game.variant, self.story.names, scores=self.story.scores)


@dataclass(frozen=True)
class Scene:
    """The parts of the stage that change from step to step."""

    table: Json
    said: Json
    third: Json | str | None  # the control beside Back and Next
    answers: Json | None = None
    auto: Json | None = None
    screen: str = ""  # names a new question, so that a double tap does not answer it
    waits: bool = False  # for the reader to do something, so Next is only a small arrow
    next: str = "next"  # what Next does, or "" for no Next. "go-on" plays on by itself


def is_whole(game: Game) -> bool:
    """Whether the whole pack was dealt, or only the few cards of an example."""
    return len(game.removed) + len(game.spare) + sum(map(len, game.dealt)) == len(PACK)
