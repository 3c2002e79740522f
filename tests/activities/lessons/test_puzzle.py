import pytest

from comet import solve
from comet.activities import begin
from comet.strategy.solver import margins
from tests.support import block

GRADES = ["easy", "medium", "hard"]


@pytest.mark.parametrize("number", range(4))
@pytest.mark.parametrize("grade", GRADES)
def test_best_play_solves_it_and_any_other_lead_is_played_out(grade, number):
    session = begin({"activity": "puzzle", "grade": grade})
    session.act("open", number)
    game = session.state.game
    best = solve(game)
    for move in set(game.legal_moves()) - {best.move}:
        view = session.act("move", move)
        assert view["mark"]["right"] is False
        assert block(view, "felt")["sequence"] == [move]
        while view["auto"]:
            assert not any("action" in card for card in block(view, "felt")["seats"][0]["cards"])
            view = session.act("advance")
        end, said = session.state.detour.frames[-1].game, block(view, "status")["text"]
        assert end.scores[0] - end.scores[1] == margins(game)[move] < best.margin
        name = "Comet" if move == "9D" else move.label
        assert f"After the {name}, the best" in said and block(view, "felt")["result"]
        assert best.move.label not in said.partition("Not the")[2]
        assert block(session.act("retry"), "felt")["sequence"] == []
    while (game := session.state.game).turn is not None:
        view = (
            session.act("advance")
            if session.view["auto"]
            else session.act("move", solve(game).move)
        )
    assert view["mark"]["right"] is True
    assert game.scores[0] - game.scores[1] == best.margin
    assert f"finish {abs(best.margin) or 'level'}" in block(view, "heading")["text"]


def test_a_refused_move_cites_its_rule_and_counts_for_nothing():
    session = begin({"activity": "puzzle", "grade": "easy"})
    session.act("open", 2)
    view = session.act("move", "10D")
    assert block(view, "status")["rule"]["id"] == "leading-in-points"
    assert view["mark"] is None
    assert block(session.act("move", "9C"), "felt")["sequence"] == ["9C"]


def test_only_another_puzzle_is_another_screen():
    session = begin({"activity": "puzzle", "grade": "easy"})
    first = session.view["screen"]
    assert session.act("move", "9H")["screen"] == session.act("retry")["screen"] == first
    assert session.act("open", 1)["screen"] != first
