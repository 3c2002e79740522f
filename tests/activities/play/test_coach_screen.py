"""Which of the reader's mistakes the coach lists, and in what order."""

import re

import pytest

import comet
from comet.activities import play
from comet.activities.play import coach
from comet.activities.play.saved_game import SavedGame
from comet.activities.play.state import Review
from comet.strategy.coach.review import BetterMove
from comet.views.plain import lines
from tests.activities.assessment.learners import Learner
from tests.activities.tabs import Tab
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
        verdicts.append((made, BetterMove(better, gain, error=0, exact=True, reason="Because.")))
    review = Review(choices, judged=len(choices), verdicts=tuple(verdicts))
    screen = coach.screen(play.start({}).playing(SavedGame(match, "steady")), review)
    return "\n".join(lines([part for part in screen if part]))


def gains_in(said):
    return [int(gain) for gain in re.findall(r"gains exactly (\d+) chip", said)]


def test_of_five_mistakes_it_lists_the_three_costliest_with_the_worst_first():
    said = said_of(2, 9, 1, 4, 6)
    assert gains_in(said) == [9, 6, 4]
    assert "found 5 better moves" in said and "Here are the 3 biggest mistakes." in said


def test_three_mistakes_are_all_listed():
    said = said_of(1, 8, 3)
    assert gains_in(said) == [8, 3, 1]
    assert "found 3 better moves" in said and "biggest" not in said


def mistake_with_the_comet(match):
    """The coach's card for the first time in this hand that the reader did not play the Comet."""
    game = match.game
    while not (game.turn == 0 and game.needed and "9D" in game.legal_moves()):
        game.play(next(move for move in game.legal_moves() if move != "9D"))
    made = len(game.moves)
    game.play(game.legal_moves()[-1])
    better = BetterMove(comet.Card("9D"), 1, error=0, exact=True, reason="Because.")
    state = play.start({}).playing(SavedGame(match, "steady"))
    card = coach.screen(state, Review((made,), 1, ((made, better),)))[2]
    return {block["kind"]: block for block in card["blocks"]}


def match_with_the_comet(variant, rules=()):
    matches = (comet.Match(variant, 2, seed=seed, house_rules=rules) for seed in range(9))
    return next(match for match in matches if "9D" in match.game.hands[0])


@pytest.mark.parametrize(
    ("variant", "rules"), [("points", ()), ("chips", ("comet-keeps-lead", "king-pays=1"))]
)
def test_its_link_opens_practice_on_that_mistake_under_that_games_rules(variant, rules):
    page, link = mistake_with_the_comet(match_with_the_comet(variant, rules))["buttons"]["buttons"][
        1
    ]["page"]
    tab = Tab(page, course="chips", preferred="chips", seed=1)
    tab.act("open-link", f"#{link}")
    for _ in Learner(variant.title()).finish(tab):
        game = tab.reload().state.round.question.game
        assert (game.variant.name, game.variant.house_rules) == (variant, rules)
        assert game.needed and "9D" in game.legal_moves()
    assert len(tab.state.round.asked) == 10


def test_it_has_no_link_where_the_solver_cannot_mark_the_questions():
    card = mistake_with_the_comet(match_with_the_comet("chips", ["new-suit"]))
    assert [button.get("page") for button in card["buttons"]["buttons"]] == [None]


def test_its_pictures_show_the_scores_of_the_match():
    match = comet.Match("chips", 2, seed=1)
    first = play_randomly(match.game, seed=1).scores
    assert "9D" in match.next_hand().hands[0]
    seats = mistake_with_the_comet(match)["felt"]["seats"]
    assert [int(seat["score"].replace("−", "-")) for seat in seats] == first != [0, 0]
