"""What holds for every variant, table size and house rule."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import comet
from comet.engine.cards import MOVES, PACK
from comet.engine.events import Played
from comet.views.narration import Narrator
from tests.support import RULE_SETS, play_randomly, redeal

SEEDS = st.integers(0, 2**64)
PLAYERS = st.integers(2, 8)
pytestmark = pytest.mark.parametrize(("variant", "house_rules"), RULE_SETS, ids=str)


def views(game):
    return [game.view(seat) for seat in range(game.players)]


@settings(max_examples=12)
@given(players=PLAYERS, seed=SEEDS)
def test_hands_end_with_cards_and_chips_conserved(variant, house_rules, players, seed):
    game = comet.deal(variant, players, seed, dealer=seed % players, house_rules=house_rules)
    for number in range(52 * (players + 1)):
        played = [event.card for event in game.events if isinstance(event, Played)]
        held = [card for hand in game.hands for card in hand]
        assert sorted([*held, *played, *game.removed, *game.spare]) == sorted(PACK)
        assert sum(game.scores) == 0 if variant == "chips" else min(game.scores) >= 0
        if game.turn is None:
            break
        play_randomly(game, seed + number, moves=1)
    assert [seat for seat, hand in enumerate(game.hands) if not hand] == [game.winner]
    assert " the hand, and scores " in Narrator(game.variant, "ABCDEFGH"[:players]).tell(
        game.events
    )


@settings(max_examples=4)
@given(players=PLAYERS, seed=SEEDS)
def test_undo_restores_everything(variant, house_rules, players, seed):
    game, history = comet.deal(variant, players, seed, house_rules=house_rules), []
    while game.turn is not None:
        history.append((game.hands, game.view(game.turn)))
        play_randomly(game, seed + len(history), moves=1)
    while history:
        game.undo()
        assert (game.hands, game.view(game.turn)) == history.pop()


@settings(max_examples=12)
@given(players=PLAYERS, seed=SEEDS, moves=st.integers(0, 250))
def test_records_round_trip(variant, house_rules, players, seed, moves):
    game = comet.deal(variant, players, seed, dealer=seed % players, house_rules=house_rules)
    text = comet.dumps(play_randomly(game, seed, moves))
    assert views(comet.loads(text)) == views(game)
    assert comet.dumps(comet.loads(text)) == text


@settings(max_examples=12)
@given(players=PLAYERS, seed=SEEDS, moves=st.integers(0, 40))
def test_a_view_leaks_nothing_and_legal_means_not_refused(
    variant, house_rules, players, seed, moves
):
    game = play_randomly(comet.deal(variant, players, seed, house_rules=house_rules), seed, moves)
    assert {move for move in MOVES if game.refusal(move) is None} == set(game.legal_moves())
    if game.turn is not None:
        twin = redeal(game, seed % players, seed)
        assert twin.view(seed % players) == game.view(seed % players)
        assert (players == 2 and not game.spare) or twin.hands != game.hands
