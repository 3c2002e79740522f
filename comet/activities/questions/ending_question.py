"""Good play: the ending of a hand for two, face up, where the solver proves one move better."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final

from comet.activities.lessons.drill_questions import Answer, which_move
from comet.activities.lessons.exercises import passing, table_of
from comet.activities.questions.question import (
    Draft,
    Question,
    Shown,
    Verdict,
    not_an_answer,
    on_show,
)
from comet.engine.cards import MOVES
from comet.engine.game import Game
from comet.json_type import Json
from comet.strategy.coach.reasons import why_better
from comet.strategy.solver import margins
from comet.views import blocks

FEWEST_CARDS, MOST_CARDS = 6, 12  # in the two hands together
GOAL: Final = "Find the best move"


@dataclass(frozen=True, eq=False)
class Ending(Question):
    game: Game
    aim: str

    @property
    def position(self) -> str:
        return on_show(self.game, face_up=True)

    @cached_property
    def answers(self) -> dict[str, Answer]:
        return which_move(self.game, "best").answers

    def asked(self, draft: Draft) -> Shown:
        turn = "turn" if self.game.needed else "lead"
        said = blocks.status(f"It is your {turn}. Finish as far ahead as you can.")
        controls = (None, None, passing(offered=bool(self.game.needed), waiting=True))
        return Shown(GOAL, [table_of(self.game, face_up=True, waiting=True), said], controls)

    def answered(self, answer: str, said: Json) -> Shown:
        return Shown(GOAL, [table_of(self.game, face_up=True, waiting=False), said])

    def mark(self, answer: str) -> Verdict:
        if answer not in self.answers:
            raise not_an_answer(answer)
        marked = self.answers[answer]
        if marked.right:
            return Verdict(True, marked.reason, reached=frozenset([self.aim]))
        best = next(move for move, other in self.answers.items() if other.right)
        better = self.answers[best].reason
        if MOVES[answer] in self.game.legal_moves():
            better = why_better(self.game.view(0), best, answer)
        return Verdict(False, f"{marked.reason} {better}", marked.rule, self.aim)


def ending_at(game: Game, topic: str) -> Ending | None:
    """A question on this topic, if at least half of the legal moves are worse than the best."""
    if game.turn != 0 or (game.needed is None) != (topic == "best-lead"):
        return None
    cards = sum(map(len, game.hands))
    if not FEWEST_CARDS <= cards <= MOST_CARDS or not game.legal_moves()[1:]:
        return None
    worth = list(margins(game).values())
    return Ending(game, topic) if 2 * worth.count(max(worth)) <= len(worth) else None
