"""Marking positions from real deals, under house rules."""

import random

import pytest

import comet
from comet.activities.lessons import drill_questions
from comet.activities.lessons.course import skills_by_drill
from comet.activities.lessons.drill_spec import read_drill
from comet.activities.lessons.exercises import narrator_of
from comet.activities.lessons.script import follow
from comet.activities.questions import story
from comet.activities.questions.mistakes import SKILL_OF
from comet.engine.cards import PACK
from comet.engine.variants import AMOUNTS, CHIPS, POINTS, house_rules_of


def position(variant, hands, moves="", dealer=None, rules=()):
    return follow(comet.Game(variant, hands, dealer=dealer, house_rules=rules), moves).game


@pytest.mark.parametrize("seed", range(24))
def test_any_position_is_marked_as_the_engine_would(seed):
    rng = random.Random(seed)
    variant = [CHIPS, POINTS][seed % 2]
    offered = [*house_rules_of(variant), *(f"{name}={rng.randrange(6)}" for name in AMOUNTS)]
    rules = [rule for rule in offered if rng.random() < 0.4]
    game = comet.deal(variant, rng.randint(2, 8), seed, house_rules=rules)
    answers = []
    while game.turn is not None:
        if game.turn == 0:
            marked = drill_questions.which_move(game, offer_pass=True).answers
            assert {move for move in marked if marked[move].right} == set(game.legal_moves())
            answers += marked.values()
        if game.needed is None:
            marked = drill_questions.who_leads(game).answers.values()
            assert [n for n, answer in enumerate(marked) if answer.right] == [game.turn]
            answers += marked
        game.play(rng.choice(game.legal_moves()))
    for seat, score in enumerate(game.scores):
        marked = [drill_questions.mark_score(game, seat, score + off) for off in range(-6, 7)]
        assert [answer.right for answer in marked] == [off == 0 for off in range(-6, 7)]
        answers += marked
    assert drill_questions.mark_pack(game.variant, game.players, game.removed).right
    answers.append(drill_questions.mark_pack(game.variant, game.players, rng.sample(PACK, 13)))
    for answer in answers:
        assert answer.right or (answer.mistake in SKILL_OF and answer.rule.text and answer.reason)


@pytest.mark.parametrize(
    ("game", "move", "mistake"),
    [
        (position("chips", ["5S 6H", "4H 2C"], "4H pass", 0), "5S", "wrong-suit"),
        (position("chips", ["5H 6H", "4H 2C"], "4H pass", 0), "6H", "skipping-a-rank"),
        (position("chips", ["5H 6H", "4H 2C"], "4H pass", 0), "pass", "missing-needed-card"),
        (position("chips", ["9H 2S", "7H 2C"], "7H pass", 0), "9H", "waiting-for-gone-card"),
        (position("chips", ["AH 2S", "QH 2C"], "QH pass", 0), "AH", "ace-high"),
        (position("chips", ["AH", "2C"]), "pass", "passing-a-lead"),
        (position("points", ["AH 2S", "2C"]), "2S", "ace-high"),
        (position("points", ["3H 2S", "2C"]), "3H", "not-lowest"),
        (position("points", ["9D QS", "2C"]), "9D", "leading-the-comet"),
        (position("points", ["5H 9D", "4H KC"], "4H pass", 0), "9D", "comet-over-held"),
        (position("chips", ["KH 2H 3S", "2C"], "KH", rules=["new-suit"]), "2H", "same-suit"),
    ],
)
def test_a_wrong_move_has_its_kind_of_mistake(game, move, mistake):
    assert drill_questions.which_move(game, offer_pass=True).answers[move].mistake == mistake


def test_the_words_follow_the_house_rules():
    kept = position("chips", ["9D 2H", "2C"], "9D", rules=["comet-keeps-lead"])
    wrong = drill_questions.who_leads(kept).answers["Ann"]
    assert wrong.reason == "At this table the Comet does not give the lead away."
    assert (wrong.mistake, wrong.rule.id) == ("leader-after-comet", "comet-keeps-lead")


@pytest.mark.parametrize(
    ("answer", "words"), [(1, "its holder nothing"), (-1, "is ever taken off")]
)
def test_whoever_keeps_the_comet_in_points_neither_gains_nor_loses(answer, words):
    marked = drill_questions.mark_score(position("points", ["JH", "9D 3S"], "JH"), 1, answer)
    assert words in marked.reason and marked.rule.id == "the-unplayed-comet"


def test_the_story_is_of_the_last_sequence_and_of_what_earned_before_it():
    game = position("points", ["QH KH KS", "9D KC"], "QH KH KS")
    narrator = narrator_of(game)
    assert (
        drill_questions.what_score(game, 0, [1]).story
        == "You led the K♠. Earlier, you played the K♥."
    )
    assert story.every_sequence(game.events, narrator) == (
        "You led the Q♥ and added the K♥. Next, you led the K♠."
    )
    run = position("chips", ["2H KS", "3H 4H 5H 2C"], "2H 3H 4H 5H")
    assert story.last_sequence(run.events, narrator) == (
        "You led the 2♥, then Ann played the 3♥ up to the 5♥."
    )


def test_the_comet_can_leave_the_next_lead_in_doubt():
    hands = ["7H 2C", "9D 3S", "4S 5C"]
    assert drill_questions.possible_leaders(position("chips", hands, "7H")) == {0, 2}
    assert drill_questions.possible_leaders(position("chips", ["7H 2C", "3S"], "7H")) == {0}


def test_a_drill_is_a_move_in_chips_unless_it_says_otherwise():
    question = drill_questions.ask(read_drill({"hands": ["4H 5H", "KS"]}))
    assert (question.kind, question.variant) == ("move", CHIPS)


def test_each_drill_of_the_course_has_a_skill():
    assert set(skills_by_drill().values()) <= {*SKILL_OF.values(), "slips"}
