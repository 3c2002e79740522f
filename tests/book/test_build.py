"""The build itself, on a book of one small page."""

import json
import os
import shutil

import pytest
from comet_site import npm, repository
from sphinx.errors import ConfigError

from tests.browser.driving import require_browser
from tests.building import build, run, small_book
from tests.support import ROOT


@pytest.mark.slow
def test_with_no_address_no_npm_and_no_utf8_it_builds_and_follows_the_package(tmp_path):
    project = tmp_path / "project"
    small_book(project)
    shutil.copytree(ROOT / "comet", project / "comet")
    stray = project / ".venv" / "stray.ipynb"
    stray.parent.mkdir()
    stray.write_text("not even JSON")
    (long := tmp_path / ("long" * 30)).mkdir()  # too long for a socket's path
    bare = {
        "TMPDIR": str(long),
        "PYTHONPATH": str(project),
        "PATH": str(tmp_path),
        "XDG_CACHE_HOME": str(tmp_path),
        **{"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
    }
    site, log = build(project, project, **bare)
    page = (site / "book" / "index.html").read_text(encoding="utf-8")
    assert "4♥\ufe0e" in page
    assert "github.com" not in page.split("<body")[1] and "mybinder" not in page
    assert log.count("npm is not installed, so pages will load Pyodide from its own CDN.") == 1
    assert "Run this notebook" not in page and not (site / "lite").exists()
    assert not (site / "sitemap.xml").exists() and "canonical" not in page
    assert json.loads((site / "offline.json").read_bytes())["python"] is False

    narration = project / "comet" / "views" / "narration.py"
    narration.write_bytes(narration.read_bytes().replace(b"is needed", b"is called for"))
    build(project, project, **bare)
    assert "is called for" in (site / "book" / "index.html").read_text(encoding="utf-8")
    assert len(list(site.glob("_release-*"))) == 1


@pytest.mark.parametrize(
    ("given", "actions", "origin", "name"),
    [
        ("https://github.com/OWNER/GIVEN.git/", "OWNER/ACTIONS", "", "GIVEN"),
        ("", "OWNER/ACTIONS", "git@github.com:OWNER/ORIGIN.git", "ACTIONS"),
        ("", "", "git@github.com:OWNER/ORIGIN.git", "ORIGIN"),
        ("", "", "https://user:secret@github.com/OWNER/ORIGIN", "ORIGIN"),
        ("", "", "https://example.org/OWNER/ORIGIN", None),
        ("", "", "", None),
    ],
)
def test_the_repository_address(tmp_path, monkeypatch, given, actions, origin, name):
    monkeypatch.setenv("COMET_REPOSITORY_URL", given)
    monkeypatch.setenv("GITHUB_REPOSITORY", actions)
    run("git", "init", cwd=tmp_path)
    if origin:
        run("git", "remote", "add", "origin", origin, cwd=tmp_path)
    assert repository.address(tmp_path) == (name and f"https://github.com/OWNER/{name}")


@pytest.mark.parametrize(
    ("given", "name", "site"),
    [
        ("", "OWNER/NAME", "https://owner.github.io/NAME/"),
        ("", "OWNER/owner.github.io", "https://owner.github.io/"),
        ("https://example.org/comet", "OWNER/NAME", "https://example.org/comet/"),
        ("", None, None),
    ],
)
def test_the_sites_address(monkeypatch, given, name, site):
    monkeypatch.setenv("COMET_SITE_URL", given)
    assert repository.site_address(name and f"https://github.com/{name}") == site


def test_an_address_that_binder_cannot_use_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("COMET_REPOSITORY_URL", "my repository")
    with pytest.raises(ConfigError, match="must look like"):
        repository.address(tmp_path)
    monkeypatch.setenv("COMET_SITE_URL", "my site")
    with pytest.raises(ConfigError, match="must look like"):
        repository.site_address(None)


@pytest.mark.skipif(os.name == "nt", reason="the stand-in for npm is a shell script")
def test_a_download_with_the_wrong_hash_is_refused(tmp_path, monkeypatch):
    (tmp_path / "npm").write_text("#!/bin/sh\necho tampered > thing-1.tgz\n")
    (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with pytest.raises(RuntimeError, match="hash"):
        npm.Package("thing", "1", "right").read("file")
    assert not list(tmp_path.rglob("*.tgz"))


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip), ("true", pytest.fail)])
def test_a_missing_browser_is_a_notice_but_in_ci_a_failure(monkeypatch, ci, outcome):
    monkeypatch.setenv("CI", ci)
    monkeypatch.setenv("COMET_BROWSER", "no-such-browser")
    with pytest.raises(outcome.Exception, match="apt-get install chromium"):
        require_browser()
