"""The whole hand in a final test, from pause to pause, with a few slips for the reader to catch."""

import random
from dataclasses import dataclass, replace
from typing import Final

from comet.activities.questions.moments import Moment, slips_among, until_the_next_pause
from comet.activities.questions.question import Question
from comet.activities.questions.score_question import ScoreQuestion
from comet.activities.questions.table_config import TableConfig
from comet.activities.questions.turn_question import TurnQuestion
from comet.engine.cards import PASS, Move
from comet.engine.game import Game

# A test has two or three slips. Each waits until so many cards are played: a number in its range.
SLIPS_AFTER: Final = (range(1, 9), range(11, 19), range(21, 29))
GUIDED_SLIP_AFTER: Final = 15  # the guided hand has only one


@dataclass(frozen=True)
class HandSoFar:
    """Up to the reader's last answer."""

    moves: tuple[Move, ...] = ()
    called: bool = False  # see `Moment`
    slips: tuple[str, ...] = ()  # the topics of those that have been shown
    slip_taken_back: bool = False  # just now, so the same moves come again without it


def dealt(table: TableConfig, seed: str) -> Game:
    return table.deal(random.Random(f"{seed} deal"), table.sizes[0])


def question_in_hand(deal: Game, seed: str, hand: HandSoFar, guided: bool) -> Question:
    """The next pause or, once the hand is over, its scores."""
    game = deal.after(hand.moves)
    moments = until_the_next_pause(Moment(game, len(game.events), hand.called), seed)
    slip_times = [GUIDED_SLIP_AFTER] if guided else _slip_times(seed)
    pause = _slip_if_due(moments, hand, seed, slip_times) or moments[-1]
    if pause.game.turn is None:
        return ScoreQuestion(pause.game, (0,) if guided else tuple(range(game.players)))
    return TurnQuestion(pause)


def _slip_times(seed: str) -> list[int]:
    rng = random.Random(f"{seed} slips")
    return [rng.choice(cards) for cards in SLIPS_AFTER[: rng.choice((2, 3))]]


def _slip_if_due(
    moments: list[Moment], hand: HandSoFar, seed: str, times: list[int]
) -> Moment | None:
    """Only a kind of slip that this hand has not had yet."""
    to_come, cards_played = times[len(hand.slips) :], len(hand.moves) - hand.moves.count(PASS)
    if hand.slip_taken_back or not to_come or cards_played < to_come[0]:
        return None
    rng = random.Random(f"{seed} slip {len(hand.moves)}")
    by_topic = {each.slip.topic: each for each in slips_among(moments, rng) if each.slip}
    new = [moment for topic, moment in by_topic.items() if topic not in hand.slips]
    return rng.choice(new) if new else None


def hand_after(hand: HandSoFar, question: TurnQuestion, answer: str) -> HandSoFar:
    if slip := question.moment.slip:
        return replace(hand, slips=(*hand.slips, slip.topic), slip_taken_back=True)
    moment = question.moment_after(answer)
    return HandSoFar(tuple(moment.game.moves), moment.called, hand.slips)
