import pytest

import comet
from comet.strategy.bots import bot, expert
from comet.strategy.coach.review import judge
from comet.strategy.solver import margins
from tests.strategy.positions import choices, view_after


def test_a_forced_move_is_not_judged():
    assert judge(view_after("points", ["2H KS", "3H"]), "2H") is None


def test_a_blunder_among_three_is_estimated():
    verdict = judge(view_after("chips", ["2H KS", "3H AC", "AD 5C 9D"]), "2H")
    assert (verdict.better, verdict.exact) == ("KS", False)
    assert verdict.gain > verdict.error > 0
    assert "K♠" in verdict.reason


def test_the_gain_is_in_the_score_less_the_mean_of_the_others():
    # From the K♠ seat 0 goes out: +2, -1, -1. From the 2♥ another does: -1, and +2, -1 for them.
    assert judge(view_after("chips", ["2H KS", "3H", "4C"]), "2H").gain == 3 - -1.5


@pytest.mark.parametrize("variant", ["chips", "points"])
def test_two_player_endings_are_judged_exactly(variant):
    faulted = 0
    for seed in range(4):
        for game in choices(comet.deal(variant, 2, seed), seed):
            if sum(map(len, game.hands)) > 20:
                continue
            exact = margins(game)
            best = max(exact.values())
            for move, margin in exact.items():
                verdict = judge(game.view(game.turn), move)
                assert (verdict is None) == (margin == best)
                if verdict:
                    faulted += 1
                    assert (verdict.gain, verdict.error, verdict.exact) == (best - margin, 0, True)
                    assert exact[verdict.better] == best
    assert faulted


def test_a_position_too_large_to_solve_is_not_called_exact(monkeypatch):
    monkeypatch.setattr(expert, "NODES", 1)
    view = view_after("chips", ["2H 3H 4H 5H KS AC QD", "6H QS 2C 3C JD KD"])
    verdicts = [verdict for move in view.legal_moves if (verdict := judge(view, move))]
    assert verdicts
    assert not any(verdict.exact for verdict in verdicts)


def test_moves_that_mirror_each_other_are_never_faulted():
    view = view_after("chips", ["2H 2S 2C", "3H 4S 5C", "3S 4C 5H", "3C 4H 5S"])
    assert [judge(view, "2H", seed) for seed in range(12)] == [None] * 12


def test_following_the_hint_is_never_faulted():
    for game in list(choices(comet.deal("chips", 6, 4), 4))[:4]:
        view = game.view(game.turn)
        assert judge(view, bot("expert", 7).choose(view), seed=7) is None


def test_an_illegal_move_is_refused():
    with pytest.raises(comet.CometError, match="pass is not allowed"):
        judge(view_after("chips", ["2H KS", "3H"]), "pass")


@pytest.mark.parametrize("rule", ["spare-hand", "new-suit"])
def test_what_the_solver_cannot_solve_is_not_called_exact(rule):
    spare = "QS 5C" if rule == "spare-hand" else None
    verdict = judge(view_after("chips", ["2H KS", "3H"], house_rules=rule, spare=spare), "2H")
    assert (verdict.better, verdict.exact) == ("KS", False)
