"""Which of the reader's mistakes the coach lists, and in what order."""

import re

import comet
from comet.activities import play
from comet.activities.play import coach
from comet.activities.play.saved_game import SavedGame
from comet.activities.play.state import Review
from comet.strategy.coach.review import Verdict
from comet.views.plain import lines
from tests.support import play_randomly


def said_of(*gains):
    """The coach's screen, for a hand in which the reader's first choices cost this much."""
    match = comet.Match("chips", 2, seed=1)
    game = play_randomly(match.game, seed=1)
    choices = coach.review_of(game).choices
    verdicts = []
    for made, gain in zip(choices[: len(gains)], gains, strict=True):
        legal = game.after(game.moves[:made]).legal_moves()
        better = next(move for move in legal if move != game.moves[made])
        verdicts.append((made, Verdict(better, gain, error=0, exact=True, reason="Because.")))
    review = Review(choices, judged=len(choices), verdicts=tuple(verdicts))
    screen = coach.screen(play.start({}).playing(SavedGame(match, "steady")), review)
    return "\n".join(lines([part for part in screen if part]))


def gains_in(said):
    return [int(gain) for gain in re.findall(r"gains exactly (\d+) chip", said)]


def test_of_five_mistakes_it_lists_the_three_costliest_with_the_worst_first():
    said = said_of(2, 9, 1, 4, 6)
    assert gains_in(said) == [9, 6, 4]
    assert "would change 5 of them, and these 3 cost most" in said


def test_three_mistakes_are_all_listed():
    said = said_of(1, 8, 3)
    assert gains_in(said) == [8, 3, 1]
    assert "would change 3 of them." in said
