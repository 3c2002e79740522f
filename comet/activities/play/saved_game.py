"""One of the reader's games: a match, who plays it, and where it came from."""

from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Final, Literal

from comet.engine.game import Game
from comet.engine.match import Match, place_in_seed
from comet.json_type import Json
from comet.records.entries import new_id
from comet.records.games import match_from, write_match
from comet.records.terms import Terms
from comet.strategy.own_bots import OwnBot
from comet.views.felt import NAMES
from comet.views.narration import Narrator

READER: Final = 0
Source = Literal["offer", "dealt", "link", "file", "retry"]
SOURCES: Final[tuple[Source, ...]] = ("dealt", "link", "file", "retry")  # an offer is never stored


@dataclass(frozen=True)
class SavedGame:
    """The reader has seat 0, and the others are bots of one level."""

    match: Match
    level: str | OwnBot
    name: str = ""
    source: Source = "dealt"  # an "offer" is the page's own deal, until the reader touches it
    origin: str = ""  # the fingerprint of the link, or the id of the game that is being retried
    theirs: bool = False  # someone else played it to the end, so it is only to be read
    id: str = field(default_factory=new_id)

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def narrator(self) -> Narrator:
        bots = [name for name in NAMES if name.lower() != self.name.lower()]
        names = [self.name or ("Player" if self.theirs else "You"), *bots[: self.game.players - 1]]
        return Narrator(self.game.variant, names, you=None if self.theirs else READER)

    @property
    def single(self) -> bool:
        return self.match.length.hands == 1

    @property
    def terms(self) -> Terms:
        game = self.game
        usual = game.removed == game.variant.removed(game.players)
        return Terms(game.variant, game.players, self.match.length, None if usual else game.removed)

    @property
    def title(self) -> str:
        number, length = len(self.match.games), self.match.length
        if self.single:
            return "One hand"
        if length.hands:
            return f"Hand {number} of {length.hands}"
        return f"Hand {number}, to {length.target}"

    @cached_property
    def deal(self) -> str:
        """The deal number, and the hand that this game began on. Empty if no seed gives it."""
        place = place_in_seed(self.match.games[0], self.match.seed)
        if place is None:
            return ""
        return f"Deal {self.match.seed}, hand {place + 1}" if place else f"Deal {self.match.seed}"

    @property
    def opponents(self) -> str:
        level = self.level
        return f"{level.capitalize()} bots" if isinstance(level, str) else f"Against {level.name}"

    @property
    def players(self) -> Json:
        """What Play adds to a record. A bot of the reader's own cannot go into one."""
        level = {"level": self.level} if isinstance(self.level, str) else {}
        return {"seed": self.match.seed, **level, "name": self.name}

    @cached_property
    def record(self) -> Json:
        """Made once, since every game is saved after every move."""
        return write_match(self.match) | self.players

    def continues(self, other: "SavedGame") -> bool:
        """Whether this game is the other one, with the same moves and perhaps more."""
        *before, last = other.match.games
        mine = self.match.games[: len(before) + 1]
        if len(mine) <= len(before) or self.id != other.id:
            return False
        same_before = all(a.moves == b.moves for a, b in zip(mine[:-1], before, strict=True))
        return same_before and mine[-1].moves[: len(last.moves)] == last.moves

    def with_game(self, game: Game) -> "SavedGame":
        match = copy(self.match)
        match.games[-1] = game
        return replace(self, match=match, source="dealt" if self.source == "offer" else self.source)

    def retried(self, made: int, name: str) -> "SavedGame":
        """A game of this one hand, from the position after so many of its moves."""
        again = match_from(self.game.after(self.game.moves[:made]), self.match.seed, hands=1)
        origin = self.origin if self.source == "retry" else self.id
        return SavedGame(again, self.level, name, "retry", origin)
