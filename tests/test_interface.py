"""What has been released stays, and the layers depend only inwards."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions

from comet_site import redirects

import comet
import comet.widgets
from comet.engine.text.rulebook import RULES
from comet.strategy.solver.puzzles import PUZZLES
from tests.building import PAGES, run
from tests.support import DATA, ROOT

RELEASED = tomllib.loads((DATA / "stored" / "addresses.toml").read_text(encoding="utf-8"))


def test_released_names_and_addresses_remain():
    assert set(RELEASED["comet"]) == set(comet.__all__)
    assert set(RELEASED["widgets"]) == set(comet.widgets.__all__)
    redirected = {page.removeprefix("book/") for page in redirects.MOVED}
    assert set(RELEASED["pages"]) == set(PAGES) | redirected
    assert set(RELEASED["rules"]) == set(RULES)
    assert set(RELEASED["puzzles"]) == {puzzle.id for puzzle in PUZZLES}


def test_every_ruling_gives_its_reason():
    assert [rule.id for rule in RULES.values() if "ruling" in rule.basis and not rule.reason] == []


LAYERS = ["errors", "json_type", "engine", "records", "strategy", "views", "activities"]
LAYERS += ["widgets", "cli", "__init__"]


def imports(tree):
    """Dotted names, less those by which an object draws itself when a notebook asks."""
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from (prefix + alias.name for alias in node.names)
        elif isinstance(node, ast.FunctionDef) and node.name.startswith("_repr_"):
            yield from (name for name in imports(node) if not name.startswith("comet.views"))
        else:
            yield from imports(node)


def test_imports_run_one_way_and_only_widgets_need_more_than_the_standard_library():
    for path in (ROOT / "comet").rglob("*.py"):
        layer = path.relative_to(ROOT / "comet").parts[0].removesuffix(".py")
        for name in imports(ast.parse(path.read_text(encoding="utf-8"))):
            top, inner, *_ = f"{name}.".split(".")
            if top == "comet":
                assert LAYERS.index(inner) <= LAYERS.index(layer), f"{path} imports {name}"
            else:
                assert layer == "widgets" or top in sys.stdlib_module_names, path


def test_only_hosting_imports_hosting_and_questions_import_no_activity():
    for folder in ("questions", "lessons", "assessment", "play"):
        paths = (ROOT / "comet" / "activities" / folder).rglob("*.py")
        names = [name for path in paths for name in imports(ast.parse(path.read_bytes()))]
        used = {name.split(".")[2] for name in names if name.startswith("comet.activities.")}
        assert "host" not in used and (folder != "questions" or used == {"questions"})


def test_every_package_that_we_import_is_pinned():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [each for extra in project["optional-dependencies"].values() for each in extra]
    assert [each for each in wanted if "==" not in each] == []
    pinned = {each.partition("==")[0] for each in wanted} | {project["name"]}
    assert "ipykernel" in pinned  # which we only run

    paths = [
        path for folder in ("comet", "book", "tests") for path in ROOT.glob(f"{folder}/**/*.py")
    ]
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in paths)
    imported = {name.partition(".")[0] for tree in trees for name in imports(tree)}
    installed = packages_distributions()
    used = {installed[name][0].lower().replace("_", "-") for name in imported if name in installed}
    assert "anywidget" in used and used <= pinned


def test_importing_comet_loads_no_widgets_and_no_views():
    loaded = run(sys.executable, "-c", "import sys, comet; print(*sys.modules)", cwd=ROOT).stdout
    assert "comet.engine.game" in loaded
    assert "widget" not in loaded and "comet.views" not in loaded


def test_what_the_manual_shows_can_be_imported():
    from comet.strategy.bots import RULES_OF_THUMB
    from comet.strategy.simulation import simulate
    from comet.strategy.solver import margins
    from comet.strategy.studies import PACE, STUDIES, advice, results

    assert simulate is comet.simulate and all([RULES_OF_THUMB, PACE, STUDIES])
    assert all(map(callable, [margins, advice, results]))
    usage = run(sys.executable, "-m", "comet.strategy.studies", "--help", cwd=ROOT).stdout
    assert all(flag in usage for flag in ("--only", "--players", "--workers"))
