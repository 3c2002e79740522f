"""What an owner relies on when publishing, checked on the last commit. `make test-release`."""

import os
import re
import shlex
import shutil
import sys
from importlib.resources import files
from zipfile import ZipFile

import pytest
from comet_site import redirects, wheel

from comet.widgets.checks import STRICT
from tests.building import PAGES, missing, new_environment, run
from tests.support import ROOT

pytestmark = pytest.mark.release


@pytest.fixture
def clone(tmp_path):
    assert run("git", "clone", ROOT, tmp_path / "clone").returncode == 0
    return tmp_path / "clone"


def from_conda_forge(folder, *packages):
    if not (micromamba := shutil.which("micromamba")):
        missing("This test gets its tools from conda-forge: install micromamba.")
    channel = ["--override-channels", "-c", "conda-forge"]
    done = run(micromamba, "create", "-y", "-p", folder, *channel, *packages)
    assert done.returncode == 0, done.stderr
    return folder / "bin"


def test_actionlint_accepts_the_workflows(tmp_path):
    workflows = sorted(ROOT.glob(".github/workflows/*.yml"))
    done = run(from_conda_forge(tmp_path / "tools", "actionlint") / "actionlint", *workflows)
    assert (len(workflows), done.returncode, done.stdout) == (2, 0, "")


def test_repo2docker_makes_a_recipe_from_our_requirements(clone):
    user = ["--user-id", "1000", "--user-name", "jovyan"]
    done = run(sys.executable, "-m", "repo2docker", "--no-build", *user, clone)
    assert done.returncode == 0, done.stderr
    recipe = done.stdout
    assert "environment-2epy-2d3-2e12" in recipe  # environment.py-3.12, as repo2docker escapes it
    # `-e .` works only if the repository is copied in before the install.
    assert recipe.index("src/ ${REPO_DIR}/") < recipe.index('-r "requirements.txt"')


def binders_own():
    """What Binder has before it reads our requirements, and must not keep."""
    lock = files("repo2docker") / "buildpacks/conda/environment.py-3.12-linux-64.lock"
    found = re.findall(r"/(ipykernel|jupyterlab|notebook)-([\d.]+)-", lock.read_text("utf-8"))
    assert len(found) == 3
    return [f"{name}=={version}" for name, version in found]


def test_our_requirements_replace_binders_own_and_run_the_notebooks(tmp_path, clone):
    runtime = (clone / "runtime.txt").read_text().strip().replace("-", "=")
    base = from_conda_forge(tmp_path / "base", runtime) / "python"
    python, _ = new_environment(tmp_path / "env", *binders_own(), python=base)
    done = run(python, "-m", "pip", "install", "-r", "requirements.txt", cwd=clone)
    assert done.returncode == 0, done.stderr[-3000:]
    frozen = run(python, "-m", "pip", "freeze").stdout.lower().split()
    assert set(frozen).isdisjoint(binders_own())
    done = run(python, "-m", "pytest", "book", "tests/engine/test_dealing.py", cwd=clone)
    assert done.returncode == 0 and "Python 3.12" in done.stdout, done.stdout[-3000:]
    assert run(python, "-m", "pip", "check").returncode == 0


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_builds_the_whole_book_anywhere(tmp_path, clone, source):
    url = f"git+file://localhost{clone.as_posix()}"  # older versions of pip insist on a host
    if source == "wheel":
        assert run(sys.executable, "-m", "pip", "wheel", clone, "-w", tmp_path).returncode == 0
        url = next(tmp_path.glob("*.whl")).as_uri()
    _, comet = new_environment(tmp_path / "env", f"comet-cards[book] @ {url}")
    shutil.rmtree(clone)
    done = run(comet, "book", "--out", "site", cwd=tmp_path)
    assert done.returncode == 0, done.stderr[-3000:]
    built = {f"book/{page.stem}" for page in tmp_path.glob("site/book/*.html")}
    assert built == {f"book/{page}" for page in PAGES} | set(redirects.MOVED)


def test_a_downloaded_notebook_runs_after_the_install_that_the_site_gives(tmp_path, site):
    shutil.copy(site / wheel.NAME, tmp_path)
    shutil.copy(site / "_sources/book/teaching.ipynb", tmp_path)
    python, _ = new_environment(tmp_path / "env", "nbclient", "ipykernel")  # the reader's Jupyter
    assert run(python, "-m", *shlex.split(wheel.INSTALL), cwd=tmp_path).returncode == 0
    strict = os.environ | {STRICT: "1", "PYTHONPATH": ""}
    done = run(python.with_name("jupyter-execute"), "teaching.ipynb", cwd=tmp_path, env=strict)
    assert done.returncode == 0, done.stderr[-3000:]


def test_the_sites_wheel_holds_what_a_built_one_does(tmp_path, clone, site):
    command = [sys.executable, "-m", "pip", "wheel", "--no-deps", clone, "-w", tmp_path]
    assert run(*command).returncode == 0
    built, served = (ZipFile(folder / wheel.NAME).namelist() for folder in (tmp_path, site))
    assert sorted(served) == sorted(built)
