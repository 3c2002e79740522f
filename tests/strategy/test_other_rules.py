"""A rule that the fast positions do not know must not be played as if it were not there."""

import random
from dataclasses import asdict, dataclass

import pytest

import comet
from comet.engine.variants import CHIPS, Variant
from comet.strategy.bots import expert
from comet.strategy.bots.playout import Layout


@dataclass(frozen=True, kw_only=True, slots=True)
class Later(Variant):
    jokers: bool = False


UNKNOWN = Later(**asdict(CHIPS), jokers=True)


def test_the_solver_refuses_it_by_name_but_only_when_it_is_on():
    with pytest.raises(comet.CometError, match='rule "jokers"'):
        comet.solve(comet.Game(UNKNOWN, ["2H", "3H"]))
    assert comet.solve(comet.Game(Later(**asdict(CHIPS)), ["2H", "3H"])).margin == 2


def test_simulations_and_the_expert_play_it_through_game(monkeypatch):
    def play(variant):
        view = comet.Game(variant, ["2H KS 9D", "3H AC", "AD 5C"]).view(0)
        result = comet.simulate(variant, ["steady", "beginner"], 20, seed=1, workers=1)
        return result.margins, expert.decide(view, random.Random(1))

    fast = play(CHIPS)
    monkeypatch.delattr(Layout, "play_out")
    assert play(UNKNOWN) == fast
    assert expert.decide(comet.Game(UNKNOWN, ["2H KS", "3H"]).view(0), random.Random(1))[1] is None
