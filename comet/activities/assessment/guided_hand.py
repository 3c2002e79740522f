"""The reader's first whole hand: the final test's hand, with help that fades and no marks.

At first the table shows the needed card, and a note says what to do. Later the needed card is only
called aloud. A note still explains each kind of position the first time, and after a wrong answer.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import Final

from comet.activities.assessment.test_hand import dealt
from comet.activities.assessment.test_session import Place, RunningTest
from comet.activities.questions.moments import Moment
from comet.activities.questions.question import Attempt, Question
from comet.activities.questions.reader_table import narrator_of
from comet.activities.questions.score_mistakes import mark_score
from comet.activities.questions.score_question import ScoreQuestion
from comet.activities.questions.slips import REASONS, Slip
from comet.activities.questions.table_config import TableConfig
from comet.activities.questions.turn_marking import NOTHING_FOLLOWS
from comet.activities.questions.turn_question import OBJECT_LABEL, STOP_LABEL, TurnQuestion
from comet.engine.cards import COMET
from comet.engine.events import Stopped
from comet.engine.game import Game
from comet.engine.text.words import counted, named
from comet.views.prompts import lead_prompt

PLAYERS: Final = 4
FULL_HELP_UNTIL: Final = 12  # cards have been played


def begun(table: TableConfig, seed: str) -> RunningTest:
    """On a real deal in which the reader leads first, and has the Comet."""
    table = replace(table, players=table.players or PLAYERS)
    seeds = (f"{seed}.{number}" for number in count())
    seed = next(each for each in seeds if _suits_a_beginner(dealt(table, each)))
    return RunningTest(table, seed, Place("hand"), guided=True)


def _suits_a_beginner(game: Game) -> bool:
    return game.turn == 0 and COMET in game.hands[0]


def must_try_again(test: RunningTest) -> bool:
    """No move is ever made for the reader."""
    result = test.result
    return test.place.step == "hand" and result is not None and not result.right


def onward(test: RunningTest) -> RunningTest:
    if must_try_again(test):
        return replace(test, attempt=Attempt(), second_try=True)
    if test.place.step == "settle" and test.result:
        return replace(test, place=Place("over"), attempt=Attempt())
    return test.onward()


def question_with_help(test: RunningTest) -> Question:
    question = test.question
    if isinstance(question, ScoreQuestion):
        return replace(question, help=f"{_who_won(question.game)} {_how_to_score(question.game)}")
    assert isinstance(question, TurnQuestion)
    moment = question.moment
    is_early = len(moment.game.plays) < FULL_HELP_UNTIL
    if is_early or test.second_try or _is_the_first_of_its_kind(moment):
        shows_needed = (is_early or test.second_try) and not moment.slip
        question = replace(question, shows_needed=shows_needed)
        advice, choice = _what_to_do(moment), _what_to_choose(moment)
    else:
        advice, choice = _call(moment), "Choose the player who leads next."
    return replace(question, help=f"{_reward(moment)} {advice}".strip(), help_to_choose=choice)


def _reward(moment: Moment) -> str:
    """Words for the pause that comes straight after the reader's Comet."""
    game = moment.game
    if moment.new_moves or moment.called or game.moves[-1:] != [COMET]:
        return ""
    bonus = counted(game.variant.comet_bonus, game.variant.unit)
    if game.variant.paid_by_players:
        return f"The other players each pay you {bonus}."
    replaced = game.plays[-1].needed
    if game.needed and game.needed is not COMET and replaced:
        return f"You get {bonus}. The Comet counts as the {replaced.label}."
    return f"You get {bonus} for the Comet."


def winners_score(test: RunningTest) -> str:
    """For when the reader has given their own score."""
    question = test.question
    if not isinstance(question, ScoreQuestion) or not (winner := question.game.winner):
        return ""
    game = question.game
    return mark_score(game, winner, game.scores[winner], narrator_of(game)).words


def _is_the_first_of_its_kind(moment: Moment) -> bool:
    """The slip, or a way of ending a sequence that the reader has not met yet."""
    if moment.slip or not (stop := moment.stop):
        return moment.slip is not None
    earlier = [event for event in moment.game.events[:-1] if isinstance(event, Stopped)]
    return all(other.cause != stop.cause for other in earlier)


def _what_to_do(moment: Moment) -> str:
    game = moment.game
    if moment.slip:
        reason = _reason_label(moment.slip, game)
        return f"{moment.slip.explanation(game)} Press “{OBJECT_LABEL}”, and then “{reason}”."
    if stop := moment.stop:
        why = (
            "Nothing comes after a King." if stop.cause == "king" else "The Comet ends a sequence."
        )
        if stop.needed is COMET:
            why = "Nobody has another 9♦, so this is a stop."
        elif stop.needed:
            why = f"Nobody has the {stop.needed.label}, so this is a stop."
        leader = "“You”" if stop.seat == 0 else narrator_of(game).name(stop.seat)
        return f"{why} Press “{STOP_LABEL}”, and then choose {leader}."
    if game.needed is None:
        return lead_prompt(game.view(0))
    if game.needed is COMET:
        return NOTHING_FOLLOWS
    has_a_choice, needed = COMET in game.legal_moves(), game.needed.label
    if game.needed in game.hands[0]:
        advice = ". Play it, or play the Comet." if has_a_choice else ", so play it."
        return f"You have the {needed}{advice}"
    advice = ". Pass, or play the Comet in its place." if has_a_choice else ", so pass."
    return f"You do not have the {needed}{advice}"


def _what_to_choose(moment: Moment) -> str:
    if moment.slip:
        return f"Choose “{_reason_label(moment.slip, moment.game)}”."
    return f"Choose “{narrator_of(moment.game).names[moment.stop.seat]}”." if moment.stop else ""


def _reason_label(slip: Slip, game: Game) -> str:
    return REASONS[slip.reasons(game)[0]]


def _call(moment: Moment) -> str:
    """What friendly players would say aloud to a beginner."""
    if moment.stop:
        return f"The sequence has ended, so press “{STOP_LABEL}”."
    if moment.game.needed is COMET:
        return NOTHING_FOLLOWS
    if needed := moment.game.needed:
        return f"The others say: “The {needed.label} is needed.” What do you do?"
    return lead_prompt(moment.game.view(0))


def _who_won(game: Game) -> str:
    winner = narrator_of(game).subject(game.winner or 0)
    return f"{winner} won the hand. The last card was {named(game.plays[-1].card)}."


def _how_to_score(game: Game) -> str:
    """The reader was dealt the Comet, so nobody else can have played it."""
    steps = _chips_to_count(game) if game.variant.paid_by_players else _points_to_count(game)
    return " ".join(steps)


def _chips_to_count(game: Game) -> Iterator[str]:
    won = game.winner == 0
    if won:
        yield "You get 1 chip for each card that the others have."
    else:
        yield "You lose 1 chip for each card that you have."
    if COMET not in game.hands[0]:
        bonus = counted(game.variant.comet_bonus * (game.players - 1), game.variant.unit)
        yield f"Add the {bonus} that you got for the Comet."
    yield "Type your total." if won else "Type your total. If it is below 0, use the minus key."


def _points_to_count(game: Game) -> Iterator[str]:
    variant = game.variant
    if game.winner == 0:
        yield (
            f"You get {counted(variant.out_bonus, variant.unit)} for winning, 1 for each card "
            f"that the others have, and {variant.king_left_bonus} more for each of their Kings."
        )
    else:
        yield "You did not win, so you get nothing for the other players' cards."
    played = f"{counted(variant.king_bonus, variant.unit)} for each King that you played"
    if COMET not in game.hands[0]:
        played += f", and {variant.comet_bonus} for the Comet"
    yield f"Add {played}." if game.winner == 0 else f"You get {played}."
    yield "Type your total."
