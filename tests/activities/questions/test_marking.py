"""Marking positions from real deals, under house rules."""

import random

import pytest

import comet
from comet.activities.lessons import story
from comet.activities.lessons.drill_spec import read_drill
from comet.activities.lessons.script import follow
from comet.activities.questions.choice_questions import WhichMove, WhoLeads, mark_pack
from comet.activities.questions.reader_table import narrator_of
from comet.activities.questions.score_mistakes import mark_score
from comet.activities.questions.topics import TOPICS
from comet.engine.cards import PACK
from comet.engine.variants import AMOUNTS, CHIPS, POINTS, house_rules_of


def results(question):
    return {answer: question.mark(answer) for answer in question.labels}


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
            marked = results(WhichMove(game, offer_pass=True))
            assert {move for move in marked if marked[move].right} == set(game.legal_moves())
            answers += marked.values()
        if game.needed is None:
            marked = results(WhoLeads(game)).values()
            assert [n for n, answer in enumerate(marked) if answer.right] == [game.turn]
            answers += marked
        game.play(rng.choice(game.legal_moves()))
    for seat, score in enumerate(game.scores):
        marked = [mark_score(game, seat, score + off, narrator_of(game)) for off in range(-6, 7)]
        assert [answer.right for answer in marked] == [off == 0 for off in range(-6, 7)]
        answers += marked
    assert mark_pack(game.variant, game.players, game.removed).right
    answers.append(mark_pack(game.variant, game.players, rng.sample(PACK, 13)))
    for answer in answers:
        assert answer.right or (answer.topic in TOPICS and answer.rule.text and answer.words)


@pytest.mark.parametrize(
    ("game", "move", "mistake"),
    [
        (position("chips", ["5S 6H", "4H 2C"], "4H pass", 0), "5S", "suit"),
        (position("chips", ["5H 6H", "4H 2C"], "4H pass", 0), "6H", "rank"),
        (position("chips", ["5H 6H", "4H 2C"], "4H pass", 0), "pass", "needed"),
        (position("chips", ["9H 2S", "7H 2C"], "7H pass", 0), "9H", "gap"),
        (position("chips", ["AH 2S", "QH 2C"], "QH pass", 0), "AH", "ace"),
        (position("chips", ["AH", "2C"]), "pass", "lead"),
        (position("points", ["AH 2S", "2C"]), "2S", "ace"),
        (position("points", ["3H 2S", "2C"]), "3H", "lead"),
        (position("points", ["9D QS", "2C"]), "9D", "comet-lead"),
        (position("points", ["5H 9D", "4H KC"], "4H pass", 0), "9D", "comet-held"),
        (position("chips", ["KH 2H 3S", "2C"], "KH", rules=["new-suit"]), "2H", "new-suit"),
    ],
)
def test_a_wrong_move_has_its_kind_of_mistake(game, move, mistake):
    assert results(WhichMove(game, offer_pass=True))[move].topic == mistake


def test_the_words_follow_the_house_rules():
    kept = position("chips", ["9D 2H", "2C"], "9D", rules=["comet-keeps-lead"])
    wrong = results(WhoLeads(kept))["Ann"]
    assert wrong.words == "With your house rules, the next player does not lead after the Comet."
    assert (wrong.topic, wrong.rule.id) == ("after-comet", "comet-keeps-lead")


@pytest.mark.parametrize(
    ("answer", "words"), [(1, "gets nothing for it"), (-1, "Nobody ever loses")]
)
def test_whoever_keeps_the_comet_in_points_neither_gains_nor_loses(answer, words):
    game = position("points", ["JH", "9D 3S"], "JH")
    marked = mark_score(game, 1, answer, narrator_of(game))
    assert words in marked.words and marked.rule.id == "the-unplayed-comet"


def test_the_story_tells_what_a_question_needs():
    game = position("points", ["QH KH KS", "9D KC"], "QH KH KS")
    narrator = narrator_of(game)
    assert story.so_far(game, narrator) == (
        "You won the hand. In this hand, you played the K♥ and the K♠."
    )
    later = position("chips", ["QH KH 2S 5D", "3S KC"], "QH KH 2S")
    assert story.so_far(later, narrator) == (
        "The Q♥ and the K♥ were played earlier. You led the 2♠."
    )
    run = position("chips", ["2H KS", "3H 4H 5H 2C"], "2H 3H 4H 5H")
    assert story.so_far(run, narrator) == (
        "You led the 2♥. Ann played every card from the 3♥ to the 5♥."
    )


def test_a_drill_is_a_move_in_chips_unless_it_says_otherwise():
    question = read_drill({"hands": ["4H 5H", "KS"]}).question()
    assert (type(question), question.game.variant) == (WhichMove, CHIPS)
