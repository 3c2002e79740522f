from copy import copy

import pytest

from comet import CometError, Match
from comet.engine.match import Length, place_in_seed
from tests.support import play_randomly


def play_out(match):
    while play_randomly(match.game, len(match.games)) and not match.over:
        match.next_hand()
    return match


def test_chips_is_one_deal_each_and_the_deal_moves_left():
    match = play_out(Match("chips", players=5, seed=7))
    assert [game.dealer for game in match.games] == [4, 0, 1, 2, 3]
    assert len({str(game.dealt) for game in match.games}) == 5
    assert sum(match.totals) == 0
    assert {match.totals[seat] for seat in match.winners} == {max(match.totals)}
    with pytest.raises(CometError, match="match is over"):
        match.next_hand()


def test_points_ends_after_the_hand_that_reaches_100():
    match = play_out(Match("points", players=4, seed=7))
    before = [total - last for total, last in zip(match.totals, match.game.scores, strict=True)]
    assert max(before) < 100 <= max(match.totals)


def test_reaching_the_target_mid_hand_does_not_end_the_match():
    match = Match("points", players=3, seed=1, target=1)
    while not any(match.totals):
        play_randomly(match.game, 1, moves=1)
    assert match.game.winner is None and not match.over
    with pytest.raises(CometError, match="not finished"):
        match.next_hand()


@pytest.mark.parametrize(("best", "winners"), [(99, []), (100, [1]), (101, [1])])
def test_exactly_100_points_wins(best, winners):
    assert Match("points", players=3).length.winners(9, [98, best, 0]) == winners


def test_a_tie_is_shared():
    assert Length(hands=None, target=100).winners(9, [104, 101, 104]) == [0, 2]


def test_four_play_unless_told_and_any_seat_may_deal_first():
    match = Match("chips", seed=1, dealer=1)
    assert (match.game.players, match.game.dealer, match.game.turn) == (4, 1, 2)
    assert repr(match) == "<Match of Chips: hand 1, totals [0, 0, 0, 0]>"


def test_a_copy_has_the_same_seed_and_length():
    twin = copy(Match("points", seed=5, target=30))
    assert (twin.seed, twin.length) == (5, Length(hands=None, target=30))


def test_a_hand_is_found_among_the_deals_of_its_own_seed():
    games = play_out(Match("points", players=3, seed=7, hands=5, removed="8D")).games
    assert [place_in_seed(game, 7) for game in games] == [0, 1, 2, 3, 4]
    assert place_in_seed(games[0], 8) is None
    assert place_in_seed(Match("points", 2, seed=7, removed="8D 7H").game, 7) == 0
