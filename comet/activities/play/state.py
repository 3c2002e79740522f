"""What the Play page holds: the reader's games, their settings, and the screen on show."""

import json
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final, Literal

from comet.activities.learn import walkthrough
from comet.activities.unreadable import Unreadable
from comet.engine.game import Game
from comet.engine.match import Match
from comet.json_type import Json
from comet.records.games import match_from, write_match
from comet.records.terms import Terms
from comet.strategy.coach.review import Verdict
from comet.strategy.own_bots import OwnBot
from comet.views.felt import NAMES
from comet.views.forms import Refusal
from comet.views.narration import Narrator

READER: Final = 0
PACES: Final = {"slow": 1800, "normal": 900, "fast": 200}  # milliseconds between cards


@dataclass(frozen=True)
class Sitting:
    """A match and who plays it: the reader in seat 0, and bots of one level."""

    match: Match
    level: str | OwnBot
    name: str = ""
    moved: bool = False  # whether the reader has made a move in it

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def narrator(self) -> Narrator:
        bots = [name for name in NAMES if name.lower() != self.name.lower()]
        names = [self.name or "You", *bots[: self.game.players - 1]]
        return Narrator(self.game.variant, names, you=READER)

    @property
    def single(self) -> bool:
        return self.match.length.hands == 1

    @property
    def waits(self) -> bool:
        """Whether it belongs in Your games."""
        return self.moved and not self.match.over

    @property
    def title(self) -> str:
        number, length = len(self.match.games), self.match.length
        if self.single:
            return "One hand"
        return (
            f"Hand {number} of {length.hands}"
            if length.hands
            else f"Hand {number}, to {length.target}"
        )

    @property
    def rivals(self) -> str:
        level = self.level
        return f"{level.capitalize()} bots" if isinstance(level, str) else f"Against {level.name}"

    @property
    def players(self) -> Json:
        """What Play adds to a record. A bot of the reader's own cannot go into one."""
        level = {"level": self.level} if isinstance(self.level, str) else {}
        return {"seed": self.match.seed, **level, "name": self.name}

    @cached_property
    def record(self) -> str:
        return json.dumps(write_match(self.match) | self.players)

    def with_game(self, game: Game) -> "Sitting":
        match = copy(self.match)
        match.games[-1] = game
        return replace(self, match=match)

    def only(self, game: Game) -> "Sitting":
        """The same players, at a match of this one hand."""
        return replace(self, match=match_from(game, self.match.seed, hands=1), moved=False)


@dataclass(frozen=True)
class Form:
    """The choices for a new game."""

    terms: Terms
    level: str | OwnBot
    name: str
    length: str = "usual"
    seed: str = ""


@dataclass(frozen=True)
class Review:
    """The coach's work on a hand. A choice is known by the number of moves made before it."""

    choices: tuple[int, ...]
    judged: int = 0
    verdicts: tuple[tuple[int, Verdict], ...] = ()


@dataclass(frozen=True)
class State:
    sitting: Sitting
    waiting: tuple[Sitting, ...] = ()  # the latest first
    own_bot: OwnBot | None = None  # from a notebook
    pace: str = "normal"
    auto_forced: bool = False
    auto_pass: bool = True
    page: str = ""  # the address of the Play page, where there is one to link to
    unreadable: Unreadable | None = None
    screen: Form | Review | walkthrough.State | Literal["games"] | None = None  # None for the table
    since: int | None = None  # the first event that the narration covers

    # These last for one view.
    said: Json | None = None
    marked: str = ""
    refusal: Refusal | None = None
    deleted: Sitting | None = None
    link: str = ""
    download: Json | None = None

    @property
    def games(self) -> list[Sitting]:
        """Your games."""
        return [sitting for sitting in (self.sitting, *self.waiting) if sitting.waits]

    @property
    def name(self) -> str:
        """The reader's. A finished record that they have only opened has someone else's."""
        own = (each for each in (self.sitting, *self.waiting) if each.moved or not each.match.over)
        return next((each.name for each in own if each.name), "")

    def showing(self, sitting: Sitting) -> "State":
        return replace(self, sitting=sitting, screen=None, since=None)

    def opening(self, sitting: Sitting) -> "State":
        """Show another game. The one on the table waits, and none is listed twice."""
        same = next((other for other in self.games if other.record == sitting.record), None)
        others = tuple(other for other in self.games if other is not same)
        return replace(self.showing(same or sitting), waiting=others)
