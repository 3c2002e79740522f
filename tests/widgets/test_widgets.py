import dataclasses
import re

import pytest

import comet
from comet.engine.variants import CHIPS
from comet.widgets import Explorer, Guess, Table, walkthrough
from comet.widgets.base import SITE_BUILD
from tests.support import block


@pytest.fixture
def table():
    hands = {"Ann": "4H 5H KS", "<b>Bo</b></script>": "2C 6H", "Cy": "3C 7H"}
    return walkthrough("Title", hands, both="4H\ntry pass\n5H 6H: A note.\n7H stop 3C")


def test_traits_and_clicks_move_each_other(table):
    table.step = 2
    assert "You have the 5♥, so you cannot pass" in block(table.view, "status")["text"]
    table.act("next")
    assert (table.step, table.game.needed) == (3, "6H")
    table.variant = "POINTS"
    assert (table.variant, table.step, table.game.variant.name) == ("points", 0, "points")
    table.step = table.steps
    assert (table.view["state"], table.game.scores) == ("over", table.games["points"].scores)


def test_bad_traits_and_arguments_are_refused(table):
    with pytest.raises(comet.CometError, match="step must be a whole number from 0 to 9"):
        table.step = 10
    with pytest.raises(comet.CometError, match="no game of Points"):
        Table(comet.deal("chips")).variant = "points"
    with pytest.raises(comet.CometError, match="needs a game"):
        Table("chips")
    with pytest.raises(comet.CometError, match="Name each hand"):
        walkthrough("Title", ["4H", "5H"], both="4H")
    with pytest.raises(comet.CometError, match="names as a list"):
        Table(comet.deal("chips", 3), names="Ann")
    with pytest.raises(comet.CometError, match="2 names"):
        Table(comet.deal("chips", 3), names=["Ann", "Bo"])


def test_passes_fold_unless_they_are_the_lesson():
    game = comet.Game("chips", ["7H 2C", "3S", "4S"]).after(["7H", "pass", "pass", "pass"])
    assert (Table(game).steps, Table(game, fold=False).steps) == (2, 4)


def test_the_three_forms_of_output(table, monkeypatch):
    bundle, _ = table._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in bundle
    assert "Ann: K♠ 4♥ 5♥" in bundle["text/plain"] and "A note." in bundle["text/plain"]
    assert "Run All Cells" in bundle["text/html"] and "<comet-table" not in bundle["text/html"]
    monkeypatch.setenv(SITE_BUILD, "1")
    site = table._repr_mimebundle_()[0]["text/html"]
    assert site.startswith("<comet-table") and site.count("</script>") == 1
    assert "<b>" not in site + bundle["text/html"]


def test_stock_controls_drive_the_table():
    explorer = Explorer("chips", players=8, seed=1)
    explorer.step.value = explorer.step.max
    assert explorer.table.game.winner is not None
    explorer.variant.value, explorer.players.value, explorer.seed.value = "points", 2, 5
    assert explorer.table.game.hands == comet.deal("points", 2, seed=5).hands
    explorer.table.act("next")
    assert (explorer.step.value, explorer.step.max) == (1, explorer.table.steps)


def test_odd_arguments_work_or_are_a_comet_error():
    assert repr(Table(comet.deal("chips"), title=2024)).startswith("2024")
    with pytest.raises(comet.CometError, match="changes comet_bonus"):
        Table(comet.deal(dataclasses.replace(CHIPS, comet_bonus=5)))
    words = {"study": "stops", "measure": "", "verdict": ""}
    good = {"at": ("Points", 4), "series": {"King": "king"}}
    assert repr(Guess(1, **words, **good)).startswith("1")
    for bad in [{"series": {}}, {"series": 1}, {"at": "chips"}, {"at": ("x", 4)}, {"options": "a"}]:
        with pytest.raises(comet.CometError):
            Guess("?", **words, **good | bad)


def test_a_widget_carries_none_of_the_sites_scripts(table):
    assert "element.js" in table._esm
    assert not re.search("serviceWorker|pyodide|new Worker", table._esm)
