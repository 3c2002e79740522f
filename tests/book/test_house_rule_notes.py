"""Settle an argument marks the answers that tonight's house rules change."""

import re

import nbformat
from comet_site import house_rules

from comet.engine.variants import AMOUNTS, HOUSE_RULES
from tests.support import ROOT


def test_every_house_rule_marks_an_answer_and_has_its_words():
    cells = nbformat.read(ROOT / "book" / "arguments.ipynb", as_version=4).cells
    places = re.findall(r'data-house-rules="(.*?)"', " ".join(cell.source for cell in cells))
    assert {*" ".join(places).split()} == {*HOUSE_RULES, *AMOUNTS}
    words = house_rules.words()["rules"]
    assert {*HOUSE_RULES} <= {*words["chips"], *words["points"]}
    assert "5 chips" in words["chips"]["comet-pays=5"]
