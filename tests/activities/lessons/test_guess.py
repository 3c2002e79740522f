from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from comet.strategy.studies import results
from comet.views import chart
from comet.widgets.guess import Chart, Guess
from tests.support import block


def ask(**terms):
    series = {"Stop": "at a stop", "<Last>": "as the last card"}
    words = {"measure": "Gain", "verdict": "So."}
    return Guess("When?", study="comet-timing", at=("points", 4), series=series, **words, **terms)


@pytest.mark.parametrize(
    ("options", "guess", "said"),
    [([], 0, "Right. So."), ([], 1, "The answer is “Stop”. So."), ([-9, 0, 9], 1, "Right. So.")],
)
def test_the_result_is_hidden_until_the_guess_and_the_data_mark_it(options, guess, said):
    widget = ask(options=options)
    assert "±" not in str(widget.view) and "So." not in str(widget.view)
    widget.act("guess", guess)
    assert block(widget.view, "status")["text"] == said


def figures(widget):
    return {
        row["label"]: row["figure"] + row["error"] for row in block(widget.view, "chart")["rows"]
    }


def test_the_options_carry_the_variants_unit():
    options = block(ask(options=[-0.5, 1, 2]).view, "buttons")["buttons"]
    assert [option["label"] for option in options] == ["−0.5 points", "1 point", "2 points"]


def test_the_chart_follows_the_chosen_table():
    widget = ask()
    for action in [("guess", 0), ("chart-variant", "chips"), ("chart-players", 8)]:
        widget.act(*action)
    (row,) = results("comet-timing", "chips", 8, "as the last card")
    figure = f"−{-row.mean:.1f} ± {row.error:.1f}"
    assert figures(widget)["<Last>"] == figure
    still = BeautifulSoup(widget._repr_mimebundle_()[0]["text/html"], "html.parser").img
    assert f"<Last>: {figure}" in still["alt"]
    drawn = ElementTree.fromstring(unquote(still["src"].partition(",")[2]))
    assert f"<Last>{figure}" in "".join(drawn.itertext())


def test_a_chart_without_a_question_is_on_show_at_once():
    widget = Chart("Hands", study="match-length", at=("points", 4), series={"To 50": "to 50"})
    assert [part["kind"] for part in widget.view["blocks"]] == ["chart", "group"]
    (row,) = results("match-length", "points", 4, "to 50")
    assert figures(widget)["4 players"] == f"{row.mean:.1f} ± {row.error:.1f}"
    assert repr(widget).startswith("Points. Hands")


def test_bars_and_intervals_are_to_scale():
    bars = [chart.Bar("a", 3, 1, ""), chart.Bar("b", -3, 1, "")]
    live, drawn = chart.block("", bars), chart.svg(bars)
    places = [(row["low"], row["mean"], row["high"], row["loss"]) for row in live["rows"]]
    assert (live["zero"], places) == (50, [(75, 87.5, 100, False), (0, 12.5, 25, True)])
    # From −4 to 4 across 298 units, starting at 16: zero is at 165, and 1 is 37.25 wide.
    assert 'd="M165.0 40H276.8"' in drawn and "M239.5 48v4H314.0" in drawn
    assert 'd="M165.0 90H53.2"' in drawn and "M16.0 98v4H90.5" in drawn
