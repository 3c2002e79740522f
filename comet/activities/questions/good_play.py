"""Questions on good play: the end of a hand for two, where the solver proves one move best."""

from dataclasses import dataclass, replace
from typing import Final

from comet.activities.questions.choice_questions import WhichMove
from comet.activities.questions.mistakes import poor_move_topic
from comet.activities.questions.question import Draft, Layout, Result
from comet.activities.questions.reader_table import table_of
from comet.engine.cards import MOVES
from comet.engine.game import Game
from comet.json_type import Json
from comet.strategy.coach.reasons import explain, why_better
from comet.views import blocks

FEWEST_CARDS, MOST_CARDS = 6, 12  # of both players together
GOAL: Final = "Find the best move"


@dataclass(frozen=True, eq=False)
class BestMove(WhichMove):
    """There is only one try, so a wrong answer's reason goes on to name the best move."""

    def asked(self, draft: Draft) -> Layout:
        turn = "It is your turn." if self.game.needed else "You lead."
        unit = self.game.variant.unit
        status = blocks.status(f"{turn} Try to finish as many {unit}s ahead of Ann as you can.")
        return Layout(GOAL, [self.table(), status], (None, None, self.last_button(waiting=True)))

    def answered(self, answer: str, status: Json) -> Layout:
        return Layout(GOAL, [table_of(self.game, face_up=True, waiting=False), status])

    def _mark(self, answer: str) -> Result:
        result, view, best = super()._mark(answer), self.game.view(0), self.best_moves[0]
        if result.right:
            return result
        is_legal = MOVES[answer] in self.worth
        better = why_better(view, best, answer) if is_legal else explain(view, best)
        return replace(result, words=f"{result.words} {better}")


def best_move_question(game: Game, topic: str) -> BestMove | None:
    """A question on this topic, if at least half of the legal moves are worse than the best."""
    leading, cards = game.needed is None, sum(map(len, game.hands))
    if game.turn != 0 or leading == (topic == "comet-timing"):
        return None
    if not FEWEST_CARDS <= cards <= MOST_CARDS or len(game.legal_moves()) == 1:
        return None
    question = BestMove(game, "best")
    best = question.best_moves
    worse = [move for move in question.worth if move not in best]
    on_the_topic = any(poor_move_topic(move, best, leading=leading) == topic for move in worse)
    return question if on_the_topic and len(worse) >= len(best) else None
