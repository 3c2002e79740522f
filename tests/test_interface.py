"""What has been released stays, and the layers depend only inwards."""

import ast
import sys
import tomllib

import comet
import comet.widgets
from comet.rulebook import RULES
from comet.strategy.puzzles import PUZZLES
from tests.building import PAGES
from tests.support import DATA, ROOT

RELEASED = tomllib.loads((DATA / "stored" / "addresses.toml").read_text(encoding="utf-8"))


def test_released_names_and_addresses_remain():
    assert set(RELEASED["comet"]) == set(comet.__all__)
    assert set(RELEASED["widgets"]) == set(comet.widgets.__all__)
    assert set(RELEASED["pages"]) == set(PAGES)
    assert set(RELEASED["rules"]) == set(RULES)
    assert set(RELEASED["puzzles"]) == {puzzle.id for puzzle in PUZZLES}


def test_every_ruling_gives_its_reason():
    assert [rule.id for rule in RULES.values() if "ruling" in rule.basis and not rule.reason] == []


def test_inner_layers_import_no_outer_one_and_only_the_standard_library():
    layers = ["strategy", "activities", "widgets", "cli"]

    def depth(name):
        return layers.index(name) + 1 if name in layers else 0

    for path in (ROOT / "comet").rglob("*.py"):
        part = path.relative_to(ROOT / "comet").parts[0].removesuffix(".py")
        own = depth("strategy" if part == "__init__" else part)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                for top, inner, *_ in (f"{prefix}{a.name}.".split(".") for a in node.names):
                    if top == "comet":
                        assert depth(inner) <= own, path
                    else:
                        assert part == "widgets" or top in sys.stdlib_module_names, path
