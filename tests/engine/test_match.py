import pytest

from comet import CometError, Match
from comet.engine.match import Length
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


@pytest.mark.parametrize(
    ("variant", "terms", "cause"),
    [
        ("chips", {"target": 50}, "no target"),
        ("points", {"target": 50, "hands": 2}, "not both"),
        ("points", {"target": 0}, "from 1 to 1000"),
        ("chips", {"hands": 201}, "from 1 to 200"),
    ],
)
def test_bad_terms(variant, terms, cause):
    with pytest.raises(CometError, match=cause):
        Match(variant, **terms)
