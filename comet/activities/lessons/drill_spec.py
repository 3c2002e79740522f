"""A drill as its author writes it: a position and a goal, and never the answer."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Final, Literal, get_args

from comet.activities.lessons import story
from comet.activities.lessons.script import follow
from comet.activities.questions.choice_questions import (
    Aim,
    ChoiceQuestion,
    WhichMove,
    WhichPack,
    WhichScore,
    WhoLeads,
)
from comet.activities.questions.reader_table import narrator_of
from comet.engine.cards import PASS, Cards, parse_cards
from comet.engine.events import Stopped
from comet.engine.game import Game
from comet.engine.text.words import listed
from comet.engine.variants import check_players, find_variant
from comet.errors import CometError, quoted, whole_number
from comet.json_type import Json

Kind = Literal["move", "leader", "removed", "score"]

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

    id: str = ""  # the last three are only for the course's drills
    topic: str = ""  # the key in `TOPICS` that practice asks about after a wrong answer
    taught: str = ""

    def question(self) -> ChoiceQuestion:
        if self.kind == "removed":
            variant = find_variant(self.variant, self.house_rules)
            choices = [parse_cards(option) for option in self.options]
            return WhichPack(variant, check_players(self.players), choices)
        game = self.position()
        if self.kind == "move":
            return WhichMove(game, self.aim, self.offer_pass, self.rule)
        if self.kind == "leader":
            return WhoLeads(game)
        seat = whole_number(self.seat, "The seat", 0, game.players - 1)
        wrong = [whole_number(score, "A wrong score", -999, 999) for score in self.wrong]
        return WhichScore(game, seat, wrong)

    def story(self) -> str:
        """What has been played so far, in words."""
        if self.kind == "removed":
            return ""
        game = self.position()
        told = story.so_far(game, narrator_of(game))
        if self.kind == "leader" and game.needed:
            return f"{told} Look at everyone's cards, and find where the sequence will end."
        last = game.events[-1] if game.events else None
        if self.kind == "move" and isinstance(last, Stopped) and last.needed:
            return f"{told} Nobody has the {last.needed.label}."
        return told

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
