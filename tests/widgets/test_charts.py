"""The histogram and the ranking, and the solutions of the class that uses them."""

import re
from urllib.parse import unquote
from xml.etree import ElementTree

import nbformat
import pytest

import comet
from comet.widgets import histogram, ranking
from tests.support import ROOT


def drawn(thing):
    return ElementTree.fromstring(unquote(re.search('svg\\+xml,(.*)">', thing._repr_html_())[1]))


def test_a_histogram_has_a_bar_for_every_number_between_and_its_height_is_the_count():
    chart = histogram([-1, 2, 2, 2, 2], "<b>Mine</b>", exact={2: 0.4, 3: 0.6})
    assert chart.counts == {-1: 1, 0: 0, 1: 0, 2: 4, 3: 0} and chart.expected == {2: 2, 3: 3}
    assert "<b>" not in chart._repr_html_()
    bars = [re.match(r"M\S+ (\d+)V([\d.]+)", shape.get("d", "")) for shape in drawn(chart)]
    heights = [float(bar[1]) - float(bar[2]) for bar in bars if bar]
    assert [4 * height / max(heights) for height in heights] == [1, 0, 0, 0, 0, 0, 4, 2, 0, 3]


@pytest.mark.parametrize(
    ("values", "exact", "cause"),
    [
        ([], None, "empty"),
        ("123", None, "list of whole numbers"),
        ([1.5], None, "whole number"),
        ([0, 100], None, "over 100 bars"),
        ([1], [0.5], "probabilities like"),
        ([1], {1: 29.4}, "from 0 to 1"),
    ],
)
def test_a_histogram_names_what_it_cannot_draw(values, exact, cause):
    with pytest.raises(comet.CometError, match=cause):
        histogram(values, exact=exact)


def test_a_broken_bot_gets_its_reason_and_the_others_are_ranked():
    bots = {"Same": "beginner", "<Broken>": lambda view: "pass", "Good & steady": "steady"}
    ranks = ranking(bots, deals=40)
    assert list(ranks.margins) == ["Good & steady", "Same"] and ranks.margins["Same"] == (0, 0)
    assert "<Broken> is not ranked. Deal 1 of seed 1" in repr(ranks)
    assert "<Broken>" not in ranks._repr_html_()
    assert "Good & steady" in [text.text for text in drawn(ranks)]


@pytest.mark.parametrize("bots", [{}, ["steady"], {"Team": 3}])
def test_a_ranking_needs_named_bots(bots):
    with pytest.raises(comet.CometError, match="bot"):
        ranking(bots)


@pytest.mark.slow
def test_each_solution_of_the_class_scores_what_it_says():
    text = "\n".join(cell.source for cell in nbformat.read(ROOT / "book/teaching.ipynb", 4).cells)
    solutions = re.findall(r"(?s)This bot scores (\S+ ± [\d.]+\d).*?```python\n(.*?)```", text)
    assert len(solutions) == 3
    for figure, code in solutions:
        exec(code, names := {})
        assert repr(ranking({"Bot": names["my_bot"]}).margins["Bot"]) == figure
