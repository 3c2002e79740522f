from functools import partial

import pytest

import comet
from comet.strategy.bits import BIT, BY_SUIT, as_bits
from comet.strategy.bots.habits import BEGINNER, STEADY, Habits, by_habit
from comet.strategy.bots.playout import PASSING, Layout, play
from tests.strategy.positions import choices
from tests.support import RULE_SETS

KINDS = [BEGINNER, STEADY, Habits(BEGINNER.lead, lambda now: now.fewest < 3)]


def layout_of(game):
    view, hands = game.view(0), [as_bits(hand) for hand in game.hands]
    spare, barred = as_bits(view.live) & ~sum(hands), BY_SUIT.get(view.barred_suit, 0)
    return Layout(game.variant, hands, spare, barred)


def finish(game, habits):
    return play(game, [partial(by_habit, habits=own) for own in habits])


@pytest.mark.parametrize(("variant", "rules"), RULE_SETS)
def test_a_whole_hand_ends_as_in_the_engine(variant, rules):
    for seed in range(56):
        game = comet.deal(variant, 2 + seed % 7, seed, house_rules=rules)
        habits = [KINDS[(seed + seat) % 3] for seat in range(game.players)]
        fast = layout_of(game).play_out(habits)
        finish(game, habits)
        assert fast == (game.scores, game.winner)


@pytest.mark.parametrize(("variant", "rules"), RULE_SETS)
def test_every_choice_in_mid_hand_ends_as_in_the_engine(variant, rules):
    for seed in (0, 1, 3, 6):
        for game in choices(comet.deal(variant, 2 + seed, seed, house_rules=rules), seed):
            view, habits = game.view(game.turn), [STEADY] * game.players
            for move in view.legal_moves:
                needed, last = (
                    BIT.get(game.needed, 0),
                    view.played_last if game.needed else view.seat,
                )
                scores, winner = layout_of(game).play_out(
                    habits, last, needed, BIT.get(move, PASSING)
                )
                plain = game.copy()
                plain.play(move)
                finish(plain, habits)
                assert [a + b for a, b in zip(game.scores, scores, strict=True)] == plain.scores
                assert winner == plain.winner
