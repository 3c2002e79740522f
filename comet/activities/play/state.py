"""What the Play page holds: the reader's match, their settings, and the screen on show."""

from copy import copy
from dataclasses import dataclass, replace
from typing import Final

from comet.activities import walkthrough
from comet.activities.unreadable import Unreadable
from comet.engine.game import Game
from comet.engine.match import Match
from comet.engine.variants import Variant
from comet.errors import CometError
from comet.json_type import Json
from comet.records.games import match_from
from comet.strategy.coach.review import Verdict
from comet.views.felt import NAMES
from comet.views.narration import Narrator

READER: Final = 0
MAX_PARKED: Final = 5
PACES: Final = {"slow": 1800, "normal": 900, "fast": 200}  # milliseconds between cards


@dataclass(frozen=True)
class Sitting:
    """A match and who plays it: the reader in seat 0, and bots of one level."""

    match: Match
    level: str
    name: str = ""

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
    def begun(self) -> bool:
        return bool(self.match.games[0].events)

    def with_game(self, game: Game) -> "Sitting":
        match = copy(self.match)
        match.games[-1] = game
        return replace(self, match=match)

    def only(self, game: Game) -> "Sitting":
        """The same players, at a match of this one hand."""
        return replace(self, match=match_from(game, self.match.seed, hands=1))


@dataclass(frozen=True)
class Form:
    """The choices for a new game."""

    variant: Variant
    players: int
    level: str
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
    parked: tuple[Sitting, ...] = ()  # matches that wait while something else is played
    pace: str = "normal"
    auto_forced: bool = False
    auto_pass: bool = True
    page: str = ""  # the address of the Play page, where there is one to link to
    unreadable: Unreadable | None = None
    screen: Form | Review | walkthrough.State | None = None  # None for the table
    since: int | None = None  # the first event that the narration covers

    # These last for one view.
    said: Json | None = None
    marked: str = ""
    notice: str = ""
    link: str = ""
    download: Json | None = None

    @property
    def on_the_side(self) -> bool:
        """Whether the table shows a shared or retried hand, which goes when the reader leaves."""
        return bool(self.parked) and self.sitting.single

    @property
    def own(self) -> Sitting:
        return self.parked[0] if self.on_the_side else self.sitting

    def showing(self, sitting: Sitting) -> "State":
        return replace(self, sitting=sitting, screen=None, since=None)

    def visiting(self, sitting: Sitting) -> "State":
        """Show another game, and keep the match on the table to come back to."""
        if self.on_the_side or not (self.sitting.begun or sitting.single):
            parked = self.parked
        else:
            parked = (self.sitting, *self.parked)
        if len(parked) > MAX_PARKED + sitting.single:
            raise CometError(f"{MAX_PARKED} other matches are waiting already. Finish one first.")
        return replace(self.showing(sitting), parked=parked)

    def leaving(self) -> "State":
        """Go back to a waiting match. One that is under way here waits in its turn."""
        here = self.sitting
        waits = [here] if here.begun and not (here.single or here.match.over) else []
        return replace(self.showing(self.parked[0]), parked=(*self.parked[1:], *waits))
