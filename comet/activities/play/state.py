"""What the Play page holds: the reader's games, their settings, and the screen on show."""

from dataclasses import dataclass, field, replace
from typing import Final, Literal

from comet.activities.lessons import walkthrough
from comet.activities.lists import Bin
from comet.activities.play.saved_game import SavedGame
from comet.json_type import Json
from comet.records.entries import Damaged
from comet.records.tonight import Tonight
from comet.strategy.coach.review import BetterMove
from comet.strategy.own_bots import OwnBot

PACES: Final = {"slow": 1800, "normal": 900, "fast": 200}  # milliseconds between cards


@dataclass(frozen=True)
class Settings:
    pace: str = "normal"
    auto_forced: bool = False
    auto_pass: bool = True
    aids: bool = True


@dataclass(frozen=True)
class Form:
    """The choices for a new game. They start as a copy of tonight's game, and never change it."""

    choices: Tonight
    basis: str  # the id of tonight's terms when they were copied
    level: str | OwnBot
    seed: str = ""


@dataclass(frozen=True)
class Review:
    """The coach's work on a hand. A choice is known by the number of moves made before it."""

    choices: tuple[int, ...]
    judged: int = 0
    verdicts: tuple[tuple[int, BetterMove], ...] = ()


@dataclass(frozen=True)
class State:
    # Every tab shares these.
    tonight: Tonight
    games: tuple[SavedGame | Damaged, ...]  # Your games, the latest first
    name: str  # the reader's
    settings: Settings
    form: Form | None  # once the reader has changed it, until they deal

    # These are this tab's own.
    sitting: SavedGame  # on the table: one of the games, or else `offer`
    offer: SavedGame  # the deal that the page suggests. It is not saved until the reader plays.
    page: str = ""  # the address of the Play page, where there is one to link to
    touched: bool = False  # until then there is nothing to save
    screen: Review | walkthrough.State | Literal["table", "new", "games"] = "table"
    since: int | None = None  # the first event that the narration covers
    bin: Bin[SavedGame] = field(default_factory=Bin)

    # These last for one view.
    said: Json | None = None
    marked: str = ""
    link: str = ""

    @property
    def sittings(self) -> list[SavedGame]:
        return [each for each in self.games if isinstance(each, SavedGame)]

    @property
    def own_bot(self) -> OwnBot | None:
        """The bot that the reader gave to `play()` in a notebook, if any."""
        return self.offer.level if isinstance(self.offer.level, OwnBot) else None

    def playing(self, sitting: SavedGame) -> "State":
        """With this game on the table, and first among Your games."""
        others = (each for each in self.games if each.id != sitting.id)
        return replace(self, sitting=sitting, games=(sitting, *others))

    def opening(self, sitting: SavedGame) -> "State":
        """Show another game. If Your games already has the same game, show that one."""
        twins = (each for each in self.sittings if each.record == sitting.record)
        same = sitting if sitting in self.sittings else next(twins, sitting)
        return replace(self.playing(same), screen="table", since=None)

    def with_games(self, games: tuple[SavedGame | Damaged, ...]) -> "State":
        """The table keeps its game if that is among them, and otherwise takes the latest."""
        state = replace(self, games=games)
        same = (each for each in state.sittings if each.id == self.sitting.id)
        sitting = next(same, None) or next(iter(state.sittings), self.offer)
        if sitting.record == self.sitting.record:
            return replace(state, sitting=sitting)
        screen = self.screen if isinstance(self.screen, str) else "table"
        return replace(state, sitting=sitting, screen=screen, since=None)
