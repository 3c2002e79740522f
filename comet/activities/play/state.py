"""What the Play page holds: the reader's match, their settings, and the screen on show."""

from copy import copy
from dataclasses import dataclass, replace
from typing import Final

from comet.activities import walkthrough
from comet.activities.felt import NAMES
from comet.errors import CometError, quoted
from comet.game import Game
from comet.match import Match
from comet.narration import Narrator
from comet.record import match_from
from comet.rules import Variant
from comet.stored import Json
from comet.strategy.review import Verdict

READER: Final = 0
MAX_NAME: Final = 40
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
        names = [self.name or "You", *NAMES[: self.game.players - 1]]
        return Narrator(self.game.variant, names, you=READER)

    def with_games(self, *games: Game) -> "Sitting":
        match = copy(self.match)
        match.games = list(games)
        return replace(self, match=match)

    def with_game(self, game: Game) -> "Sitting":
        return self.with_games(*self.match.games[:-1], game)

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
    parked: Sitting | None = None  # the reader's own match, while a shared or retried hand shows
    pace: str = "normal"
    auto_forced: bool = False
    page: str = ""  # the address of the Play page, where there is one to link to
    unreadable: str | None = None  # saved text that would not open; nothing is saved over it
    trouble: str = ""  # why it would not
    screen: Form | Review | walkthrough.State | None = None  # None for the table
    since: int | None = None  # the first event that the narration covers

    # These last for one view.
    said: Json | None = None
    marked: str = ""
    notice: str = ""
    link: str = ""
    download: Json | None = None

    def showing(self, sitting: Sitting) -> "State":
        return replace(self, sitting=sitting, screen=None, since=None)

    def visiting(self, sitting: Sitting) -> "State":
        """Show another game, and keep the reader's own match to come back to."""
        return replace(self.showing(sitting), parked=self.parked or self.sitting)


def check_name(name: object) -> str:
    if not isinstance(name, str) or len(name) > MAX_NAME:
        raise CometError(f"A name is text of up to {MAX_NAME} characters, not {quoted(name)}.")
    return " ".join(name.encode(errors="replace").decode().split())
