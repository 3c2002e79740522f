"""nbval runs the notebooks. These tests see that nothing escapes it, and that it catches faults."""

import ast
import json
import os
import re
import shutil
import sys
from importlib import import_module

import contents
import ipywidgets
import nbformat
import pytest
import reference
import refresh

from comet.cli import EDITION
from tests.building import LESSONS, NEEDS_NO_PORT, NOTEBOOKS, PAGES, run
from tests.support import ROOT

BOOK = ROOT / "book"
ESCAPES = re.compile(r"nbval|skip-execution|raises-exception|pytest_validate", re.IGNORECASE)
PUBLIC = ("comet", "comet.widgets", "comet.strategy")
MAX_OPEN_LINES = 30

every_chapter = pytest.mark.parametrize(
    "path", [path for path in NOTEBOOKS if path != contents.CONTENTS], ids=lambda path: path.stem
)


def cells(path, kind):
    notebook = json.loads(path.read_text(encoding="utf-8"))
    return [cell for cell in notebook["cells"] if cell["cell_type"] == kind]


def folded(cell):
    return cell["metadata"].get("jupyter", {}).get("source_hidden", False)


def prose(path):
    if path.suffix == ".md":
        return path.read_text(encoding="utf-8")
    return "\n".join("".join(cell["source"]) for cell in cells(path, "markdown"))


def test_the_contents_list_every_page():
    listed = re.findall(r"book/([\w-]+)", (ROOT / "_toc.yml").read_text(encoding="utf-8"))
    assert sorted(listed) == PAGES
    assert [p for p in BOOK.glob("*/**/*.ipynb") if ".ipynb_checkpoints" not in p.parts] == []


@every_chapter
def test_a_notebook_is_executed_small_plain_and_never_skipped(path):
    code = cells(path, "code")
    assert [cell["execution_count"] for cell in code] == list(range(1, len(code) + 1))
    for cell in code:
        comments = re.findall("#.*", "".join(cell["source"]))
        assert not ESCAPES.search(" ".join([*cell["metadata"].get("tags", []), *comments]))
        assert all(output["output_type"] != "error" for output in cell["outputs"])
    assert any("assert " in line for cell in code for line in cell["source"])
    assert path.stat().st_size < 100_000
    assert not re.search(r"\{[a-z:]+\}`|```\{|:::", prose(path)), "MyST shows raw in JupyterLab"


@every_chapter
def test_checks_are_folded_and_open_cells_are_short_and_public(path):
    for cell in cells(path, "code"):
        source = "".join(cell["source"])
        assert folded(cell) == bool(re.match(r"# (Check|Set-up): \S", source)), source
        if folded(cell):
            assert "remove-cell" in cell["metadata"]["tags"], source
            for statement in ast.parse(source).body:
                if any(isinstance(node, ast.Assert) for node in ast.walk(statement)):
                    assert ast.unparse(statement).startswith("with check():"), source
            continue
        assert len(source.splitlines()) <= MAX_OPEN_LINES, source
        for node in ast.walk(ast.parse(source)):
            assert not isinstance(node, ast.Assert), source
            if isinstance(node, ast.Import):
                assert all(name.name in PUBLIC for name in node.names), source
            elif isinstance(node, ast.ImportFrom) and node.module not in sys.stdlib_module_names:
                assert node.module in PUBLIC, source
                assert {name.name for name in node.names} <= {*import_module(node.module).__all__}


def changes_to(widget, log):
    widget.observe(lambda change: log.append(f"{type(widget).__name__}.{change.name}"))
    for child in getattr(widget, "children", ()):
        changes_to(child, log)


def shows_a_named_widget(cell):
    """A check can reach a widget only by its name."""
    return "Run All Cells" in str(cell["outputs"]) and cell["source"][-1].isidentifier()


def has_a_check_after_a_widget(path):
    code = cells(path, "code")
    widgets = [n for n, cell in enumerate(code) if shows_a_named_widget(cell)]
    return any(map(folded, code[min(widgets, default=len(code)) :]))


@pytest.mark.slow
@pytest.mark.parametrize(
    "path", [*filter(has_a_check_after_a_widget, NOTEBOOKS)], ids=lambda path: path.stem
)
def test_no_check_touches_a_widget_that_the_reader_sees(path):
    names, touched = {"display": print}, []
    for cell in cells(path, "code"):
        tree = ast.parse(source := "".join(cell["source"]))
        last = tree.body.pop() if isinstance(tree.body[-1], ast.Expr) else None
        touched.clear()
        exec(compile(tree, path.name, "exec"), names)
        shown = last and eval(compile(ast.Expression(last.value), path.name, "eval"), names)
        if folded(cell):
            assert touched == [], source
        if isinstance(shown, ipywidgets.Widget):
            changes_to(shown, touched)


@every_chapter
def test_a_notebook_links_onwards_and_is_marked_with_its_edition(path):
    notebook = nbformat.read(path, as_version=4)
    assert notebook.cells[-1].source == contents.onwards(path), "run `make refresh`"
    assert notebook.metadata[EDITION] == refresh.edition(notebook), "run `make refresh`"


def test_the_contents_and_the_links_onwards_follow_the_reading_order():
    assert prose(contents.CONTENTS) == contents.page(), "run `make refresh`"
    order = re.findall(r"book/([\w-]+)", (ROOT / "_toc.yml").read_text(encoding="utf-8"))
    assert re.findall(r"\]\(([\w-]+)\.", contents.page()) == order
    assert "(forced-play.ipynb)" in contents.onwards(BOOK / "setup.ipynb")
    assert "Next" not in contents.onwards(BOOK / "teaching.ipynb")


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_has_its_parts(lesson):
    path = BOOK / f"{lesson}.ipynb"
    source = "".join(line for cell in cells(path, "code") for line in cell["source"])
    assert re.search(r"\b(?:walkthrough|Table)\(", source)
    assert f'drills("{lesson}")' in source and "Explorer(" in source

    every = nbformat.read(path, as_version=4).cells
    headed = [n for n, cell in enumerate(every) if re.search("(?m)^#+ Change it", cell.source)]
    assert headed, "no heading Change it"
    exercise, *after = every[headed[0] + 1 :]
    assert exercise.cell_type == "code" and not folded(exercise)
    assert "<details>" in next(cell.source for cell in after if cell.cell_type == "markdown")


@pytest.mark.slow
def test_a_plain_pytest_run_checks_every_cell():
    command = ["-m", "pytest", "--collect-only", "-q", "--ignore=tests"]
    collected = run(sys.executable, *command, cwd=ROOT).stdout
    for path in NOTEBOOKS:
        assert collected.count(f"book/{path.name}::Cell") == len(cells(path, "code"))


def test_links_resolve_as_jupyterlab_reads_them():
    pages = {path.name: prose(path) for path in [*NOTEBOOKS, *BOOK.glob("*.md")]}
    for name, text in pages.items():
        for target in re.findall(r"\]\((?!https?:)([^)]+)\)", text):
            page, _, anchor = target.partition("#")
            assert (page or name) in pages, f"{name} links to {target}"
            headings = re.findall(r"(?m)^#+ (.+)$", pages[page or name])
            anchors = ["", *(heading.replace(" ", "-") for heading in headings)]
            assert anchor in anchors, f"{name} links to {target}"


def test_the_rules_page_is_what_the_rulebook_says():
    assert prose(BOOK / "rules.md") == reference.page(), "run `make refresh`"


@pytest.mark.parametrize("variant", ["chips", "points"])
def test_a_rule_card_has_todays_teaching_script(variant):
    cells = nbformat.read(BOOK / f"rule-card-{variant}.ipynb", as_version=4).cells
    assert refresh.teaching_script(variant) in [cell.source for cell in cells], "run `make refresh`"


def nbval_on(notebook, folder):
    nbformat.write(notebook, folder / "lesson.ipynb")
    shutil.copy(BOOK / "conftest.py", folder)
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [folder, ROOT, BOOK / "_ext"]))}
    done = run(sys.executable, "-m", "pytest", "--nbval", "lesson.ipynb", cwd=folder, env=env)
    assert done.returncode == 1, done.stdout[-2000:]
    return done.stdout


@pytest.mark.slow
def test_a_wrong_rule_fails_a_lessons_folded_checks(tmp_path):
    shutil.copytree(ROOT / "comet", tmp_path / "comet")
    variants = tmp_path / "comet/engine/variants.py"
    right = variants.read_text(encoding="utf-8")
    assert "comet_bonus=2" in right
    variants.write_text(right.replace("comet_bonus=2", "comet_bonus=3"), encoding="utf-8")
    assert "AssertionError" in nbval_on(nbformat.read(BOOK / "the-comet.ipynb", 4), tmp_path)


@pytest.mark.slow
def test_a_table_that_no_longer_says_what_was_stored_fails_its_lesson(tmp_path):
    lesson = nbformat.read(BOOK / "stops.ipynb", 4)
    table = next(output for cell in lesson.cells for output in cell.get("outputs", ()))
    table.data["text/plain"] = table.data["text/plain"].replace("♣", "♠", 1)
    lesson.cells.append(nbformat.v4.new_code_cell(NEEDS_NO_PORT, execution_count=99))
    report = nbval_on(lesson, tmp_path)
    assert "Cell outputs differ" in report and "1 failed" in report
