"""Builds the book, or a few of its pages, for the tests."""

import os
import re
import shutil
import subprocess
import sys

import nbformat
import pytest

from comet.activities.lessons import course
from tests.support import ROOT

REPOSITORY = "https://github.com/OWNER/NAME"

# Found, not listed, so that every check covers a new page.
PAGES = sorted(path.stem for path in (ROOT / "book").iterdir() if path.suffix in (".ipynb", ".md"))
PAGES = [name for name in PAGES if name != "contents"]  # which is for Jupyter alone
LESSONS = list(course.LESSONS)
NOTEBOOKS = sorted((ROOT / "book").glob("*.ipynb"))


# A cell that fails in a kernel that another program could have robbed of a port.
NEEDS_NO_PORT = """import os, ipykernel
assert os.name != "posix" or ipykernel.get_connection_info(unpack=True)["transport"] == "ipc"
"""


def missing(what):
    """Skip for want of a tool, saying how to get it. In CI that is a failure."""
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(what, pytrace=False)
    pytest.skip(what)


def run(*command, **options):
    options = {"capture_output": True, "encoding": "utf-8", "errors": "replace"} | options
    return subprocess.run([str(part) for part in command], **options)


def build(source, out, **environment):
    """Run `jupyter-book build` with warnings as errors. Returns the site's folder and the log."""
    known = {"COMET_REPOSITORY_URL", "COMET_REPOSITORY_BRANCH", "GITHUB_REPOSITORY"}
    known |= {"COMET_SITE_URL", "COMET_LITE"}
    env = {name: value for name, value in os.environ.items() if name not in known} | environment
    main = "from jupyter_book.cli.main import main; main()"
    options = ["--path-output", out, "-W", "--keep-going"]
    done = run(sys.executable, "-c", main, "build", ".", *options, cwd=source, env=env)
    causes = re.findall(r"(?m)^.*(?:\w*Error|WARNING|ERROR): \S.*", done.stdout + done.stderr)
    assert done.returncode == 0, "\n".join([done.stderr[-3000:], "In short:", *causes[:10]])
    return out / "_build" / "html", done.stdout


def small_book(folder, pages_only=False):
    """Make `folder` a book of one notebook, built as ours is."""
    if not pages_only:
        for part in ("_ext", "_lite", "_static", "_theme"):
            shutil.copytree(ROOT / "book" / part, folder / "book" / part)
        shutil.copy(ROOT / "_config.yml", folder)
    (folder / "_toc.yml").write_text("format: jb-book\nroot: book/index\n")
    code = "walkthrough('Small', {'Ann': '4H KS', 'Bo': '5H'}, chips='4H 5H')"
    write_notebook(
        folder / "book" / "index.ipynb", NEEDS_NO_PORT, f"from comet.widgets import *\n{code}"
    )


def write_notebook(path, *code):
    cells = [nbformat.v4.new_markdown_cell("# ♠♥♦♣"), *map(nbformat.v4.new_code_cell, code)]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)


def new_environment(folder, *install, python=sys.executable, with_pip=True):
    """A virtual environment with these pip arguments installed: its `python` and its `comet`."""
    scripts = folder / ("Scripts" if os.name == "nt" else "bin")
    options = [] if with_pip else ["--without-pip"]
    assert run(python, "-m", "venv", *options, folder).returncode == 0
    done = run(sys.executable, "-m", "pip", "--python", scripts / "python", "install", *install)
    assert done.returncode == 0, done.stderr[-3000:]
    return scripts / "python", scripts / "comet"
