"""After the last card: the reader gives every player's score, and the winner's last."""

from dataclasses import dataclass, replace

from comet.activities.lessons import story
from comet.activities.lessons.frames import Frame
from comet.activities.lessons.walkthrough.state import Scene, State
from comet.activities.questions.score_mistakes import mark_score
from comet.engine.game import Game
from comet.json_type import Json
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.felt import felt
from comet.views.narration import Narrator, score_text
from comet.views.score_sheet import score_items


@dataclass(frozen=True, eq=False, kw_only=True)
class Counting(Frame):
    """Its note asks for one seat's score, and its words give the last one's."""

    seat: int
    answered: list[int]  # the seats before it


def at_the_end(last: Frame, narrator: Narrator) -> list[Frame]:
    """A question for each seat, and then the last frame of the hand."""
    game, winner = last.game, last.game.winner or 0
    order = [(winner + n) % game.players for n in range(1, game.players + 1)]
    frames: list[Frame] = []
    words = story.so_far(game, narrator)
    for place, seat in enumerate(order):
        question = f"What {narrator.verb(seat, 'do')} {narrator.name(seat)} score?"
        frames.append(
            Counting(game, words, last.since, question, seat=seat, answered=order[:place])
        )
        words = mark_score(game, seat, game.scores[seat], narrator).words
    return [*frames, replace(last, words=words)]


def counting(state: State, frame: Counting) -> Scene:
    game = frame.game
    table = felt(game.view(0), state.story.names, hands=game.hands, conceal=True, still=True)
    for seat in frame.answered:
        table["seats"][seat]["score"] = score_text(game.variant, game.scores[seat])
    table["seats"][frame.seat]["active"] = True

    def answer(score: int) -> Json:
        result = mark_score(game, frame.seat, score, state.narrator)
        label = score_text(game.variant, score)
        if result.right:
            return button(label, action("next", once=True))
        return button(label, None, reply=result.status(frame.note))

    answers = blocks.buttons(*map(answer, _options(game, frame.seat)), style="answers")
    return Scene(table, frame.status, None, answers, screen=f"score-{frame.seat}", waits=True)


def _options(game: Game, seat: int) -> list[int]:
    """The score, and three tempting ones: with an item left out, or a little too much or less."""
    score = game.scores[seat]
    items = score_items(game.payments, seat, game.players)
    left_out = [score - amount for amount in items.values()]
    tempting = [*left_out[:2], score + 1, score - 1, score + 2]
    return sorted([score, *[*dict.fromkeys(tempting)][:3]])
