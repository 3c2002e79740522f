"""nbval runs the notebooks. These tests see that nothing escapes it, and that it catches faults."""

import json
import os
import re
import shutil
import sys

import pytest
import reference

from tests.building import LESSONS, NOTEBOOKS, PAGES, run
from tests.support import ROOT

BOOK = ROOT / "book"
ESCAPES = re.compile(r"nbval|skip|raises-exception|pytest_validate", re.IGNORECASE)


def cells(path, kind):
    notebook = json.loads(path.read_text(encoding="utf-8"))
    return [cell for cell in notebook["cells"] if cell["cell_type"] == kind]


def prose(path):
    if path.suffix == ".md":
        return path.read_text(encoding="utf-8")
    return "\n".join("".join(cell["source"]) for cell in cells(path, "markdown"))


def test_the_contents_list_every_page():
    listed = re.findall(r"book/([\w-]+)", (ROOT / "_toc.yml").read_text(encoding="utf-8"))
    assert sorted(listed) == PAGES
    assert [p for p in BOOK.glob("*/**/*.ipynb") if ".ipynb_checkpoints" not in p.parts] == []


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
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


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_has_its_parts(lesson):
    path = BOOK / f"{lesson}.ipynb"
    source = "".join(line for cell in cells(path, "code") for line in cell["source"])
    assert len(re.findall(r"\b(?:walkthrough|Table)\(", source)) >= 2
    assert f'drills("{lesson}")' in source and "Explorer(" in source
    assert "## Recap" in prose(path)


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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lesson", "file", "right", "wrong", "sign"),
    [
        ("the-comet", "engine/variants.py", "comet_bonus=2", "comet_bonus=3", "AssertionError"),
        ("scoring", "engine/variants.py", "king_bonus=1", "king_bonus=2", "AssertionError"),
        (
            "forced-play",
            "engine/variants.py",
            "lead_lowest=True",
            "lead_lowest=False",
            "move is legal",
        ),
        ("stops", "views/narration.py", "Everyone passes", "All pass", "Cell outputs differ"),
    ],
)
def test_a_planted_fault_fails_its_lesson(tmp_path, lesson, file, right, wrong, sign):
    shutil.copytree(ROOT / "comet", tmp_path / "comet")
    for name in (f"{lesson}.ipynb", "conftest.py"):
        shutil.copy(BOOK / name, tmp_path)
    source = (ROOT / "comet" / file).read_text(encoding="utf-8")
    assert right in source
    (tmp_path / "comet" / file).write_text(source.replace(right, wrong), encoding="utf-8")
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    done = run(sys.executable, "-m", "pytest", "--nbval", f"{lesson}.ipynb", cwd=tmp_path, env=env)
    assert done.returncode == 1 and sign in done.stdout, done.stdout[-2000:]
