"""The model-labelled cases in tests/data: single rulings, and whole hands."""

import pytest

from tests.support import cases, load


@pytest.mark.parametrize(
    "case", cases("rulings") + cases("whole-hands") + cases("house-rules"), ids=lambda c: c["about"]
)
def test_case(case):
    game = load(case["record"])
    expect = case["expect"]
    assert game.scores == expect["scores"]
    assert game.winner == expect.get("winner")
    assert game.turn == expect.get("turn")
    assert sorted(map(str, game.legal_moves())) == sorted(expect.get("legal_moves", []))
