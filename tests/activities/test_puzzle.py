import pytest

from comet import solve
from comet.activities import begin, explore
from tests.support import block

GRADES = ["easy", "medium", "hard"]


@pytest.mark.parametrize("number", range(4))
@pytest.mark.parametrize("grade", GRADES)
def test_best_play_solves_it_and_any_other_lead_ends_the_line(grade, number):
    session = begin({"activity": "puzzle", "grade": grade})
    session.act("open", number)
    game = session.state.game
    best = solve(game)
    for move in set(game.legal_moves()) - {best.move}:
        view = session.act("move", move)
        assert view["mark"]["right"] is False
        assert block(view, "status")["text"].startswith(f"Not the {move.label}: at best")
        assert not any("action" in card for card in block(view, "felt")["seats"][0]["cards"])
        session.act("open", number)
    while (game := session.state.game).turn is not None:
        view = (
            session.act("advance")
            if session.view["auto"]
            else session.act("move", solve(game).move)
        )
    assert view["mark"]["right"] is True
    assert game.scores[0] - game.scores[1] == best.margin
    assert f"finish {abs(best.margin) or 'level'}" in block(view, "heading")["text"]


@pytest.mark.parametrize("grade", GRADES)
def test_the_graph_is_small(grade):
    assert len(explore({"activity": "puzzle", "grade": grade})["views"]) <= 300
