"""Builds the book, or a few of its pages, for the tests."""

import os
import subprocess
import sys

import pytest

from tests.support import ROOT

REPOSITORY = "https://github.com/OWNER/NAME"

# Found, not listed, so that every check covers a new page.
PAGES = sorted(path.stem for path in (ROOT / "book").iterdir() if path.suffix in (".ipynb", ".md"))
NOTEBOOKS = sorted((ROOT / "book").glob("*.ipynb"))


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
    env = {name: value for name, value in os.environ.items() if name not in known} | environment
    main = "from jupyter_book.cli.main import main; main()"
    options = ["--path-output", out, "-W", "--keep-going"]
    done = run(sys.executable, "-c", main, "build", ".", *options, cwd=source, env=env)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-6000:]
    return out / "_build" / "html", done.stdout
