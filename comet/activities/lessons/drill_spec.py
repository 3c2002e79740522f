"""A drill as its author writes it: a position and a goal, and never the answer."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Final, Literal, get_args

from comet.activities.lessons.script import follow
from comet.engine.cards import PASS, Cards
from comet.engine.game import Game
from comet.engine.text.words import listed
from comet.errors import CometError, quoted
from comet.json_type import Json

Kind = Literal["move", "leader", "removed", "score"]
Aim = Literal["legal", "score", "best"]

_LISTS: Final = {"removed": ("options",), "score": ("hands", "wrong")}  # the others need hands


@dataclass(frozen=True, kw_only=True)
class Drill:
    """The reader is seat 0. `comet.widgets.drill` says what each field means."""

    goal: str = "Your turn"
    kind: Kind = "move"
    variant: str = "chips"
    house_rules: Sequence[str] = ()
    hint: str = ""

    hands: Sequence[Cards] = ()
    moves: str = ""
    dealer: int | None = None
    removed: Cards | None = None

    aim: Aim = "legal"  # this and the next two are for a move
    rule: str = "scoring"
    offer_pass: bool = False
    seat: int = 0  # this and the next are for a score
    wrong: Sequence[int] = ()
    players: int | None = None  # this and the next are for the removed cards
    options: Sequence[Cards] = ()

    id: str = ""  # the rest place it in the course
    skill: str = ""
    mistake: str = ""
    taught: str = ""

    def position(self) -> Game:
        """The hands after the moves. In a move drill, the turn has come round to the reader."""
        game = Game(self.variant, self.hands, self.removed, self.dealer, self.house_rules)
        follow(game, self.moves)
        while self.kind == "move" and game.turn != 0:
            if PASS not in game.legal_moves():
                raise CometError("After these moves the turn does not come round to seat 0.")
            game.play(PASS)
        return game


def read_drill(given: Json) -> Drill:
    """From a table in drills/, or a teacher's arguments."""
    known = {field.name for field in fields(Drill)}
    for name in given:
        if name not in known:
            raise CometError(f"A drill has no field {quoted(name)}.")
    drill = Drill(**given)
    _check_choice("kind", drill.kind, get_args(Kind))
    _check_choice("aim", drill.aim, get_args(Aim))
    for name in _LISTS.get(drill.kind, ("hands",)):
        if not isinstance(given.get(name), list | tuple):
            raise CometError(f'A drill of the kind "{drill.kind}" needs a list of {name}.')
    return drill


def _check_choice(what: str, value: object, options: Sequence[str]) -> None:
    if value not in options:
        raise CometError(f"A drill's {what} is {listed(options, 'or')}, not {quoted(value)}.")
