import sys
from concurrent.futures import ThreadPoolExecutor

import comet
from comet.widgets import Explorer, Table
from tests.support import play_randomly


def test_the_slider_follows_a_longer_or_shorter_game_put_on_the_table():
    explorer = Explorer("chips", players=8, seed=1)
    short = comet.Game("chips", [f"{rank}H" for rank in "2345679K"]).after("2H")
    long = play_randomly(comet.deal("chips", 8, seed=2), seed=1)
    for game in (short, long, short):
        explorer.table.show(game)
        assert (explorer.step.value, explorer.step.max) == (0, explorer.table.steps)
        explorer.table.step = explorer.table.steps
        assert explorer.step.value == explorer.table.steps


def test_a_cell_and_a_reader_may_act_at_once():
    table = Table(play_randomly(comet.deal("chips", seed=1), seed=1))
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(2) as threads:
            list(threads.map(table.act, ["next", "back"] * 100))
    finally:
        sys.setswitchinterval(usual)
    assert table.view["revision"] == 200 and table._line.view == table.view


def test_closing_a_table_closes_its_line():
    table = Table(comet.deal("chips", seed=1))
    table.close()
    assert table._line.comm is None
