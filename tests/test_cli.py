"""The command line, also from a wheel outside the checkout. tests/release has the full installs."""

import json
import os
import re
import socket
import subprocess
import sys
import sysconfig
from pathlib import Path
from urllib.request import urlopen

import pytest

from comet import cli
from tests.building import NOTEBOOKS, new_environment, run, small_book
from tests.support import ROOT


@pytest.mark.parametrize("command", [["book"], ["lab", "unused"]])
def test_a_busy_port_gets_one_line(command, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert cli.main([*command, "--port", str(port)]) == 1
    message = f"comet: Port {port} is in use or not allowed. Choose another with --port.\n"
    assert capsys.readouterr() == ("", message)


def test_a_file_in_place_of_the_folder_gets_one_line(tmp_path, capsys):
    (tmp_path / "file").write_text("mine")
    assert cli.main(["book", "--out", str(tmp_path / "file")]) == 1
    assert capsys.readouterr().err.count("\n") == 1
    assert (tmp_path / "file").read_text() == "mine"


def test_copying_never_overwrites_an_edit(tmp_path):
    copied, _ = cli.copy_notebooks(tmp_path)
    (tmp_path / "stops.ipynb").write_text("mine")
    (tmp_path / "setup.ipynb").unlink()
    assert cli.copy_notebooks(tmp_path) == (1, copied - 1)
    assert (tmp_path / "stops.ipynb").read_text() == "mine"


def test_copies_from_an_older_release_are_named_and_kept(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: subprocess.CompletedProcess([], 0))

    def change(name, how):
        notebook = json.loads((tmp_path / name).read_bytes())
        how(notebook)
        (tmp_path / name).write_text(json.dumps(notebook))

    cli.copy_notebooks(tmp_path)
    change("setup.ipynb", lambda edited: edited["cells"].pop())
    (tmp_path / "scoring.ipynb").write_text("[]")
    assert cli.main(["lab", str(tmp_path)]) == 0
    assert "older" not in capsys.readouterr().out.replace(str(tmp_path), "")

    change("contents.ipynb", lambda first_release: first_release["metadata"].pop(cli.EDITION))
    change("stops.ipynb", lambda later: later["metadata"].update({cli.EDITION: "0123456789ab"}))
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert cli.main(["lab", str(tmp_path)]) == 0
    said = capsys.readouterr().out
    assert "older release: contents.ipynb, stops.ipynb.\nTo get a new one, rename" in said
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before

    for name in ("contents.ipynb", "stops.ipynb"):
        (tmp_path / name).rename(tmp_path / f"my-{name}")
    cli.copy_notebooks(tmp_path)
    assert cli.older_copies(tmp_path) == []


@pytest.mark.slow
def test_the_wheel_needs_nothing_and_carries_the_book(tmp_path, monkeypatch):
    assert run(sys.executable, "-m", "pip", "wheel", ROOT, "-w", tmp_path).returncode == 0
    (wheel,) = tmp_path.glob("*.whl")
    python, comet = new_environment(tmp_path / "env", "--no-index", wheel, with_pip=False)

    code = "import comet; print(comet.deal('chips').turn, comet.__file__)"
    turn, file = run(python, "-c", code, cwd=tmp_path).stdout.split(maxsplit=1)
    package = Path(file.strip()).parent
    assert turn == "0" and package.is_relative_to(tmp_path)
    assert len(list(package.glob("_project/book/*.ipynb"))) == len(NOTEBOOKS)
    assert (package / "_project/.jupyter/labconfig/default_setting_overrides.json").is_file()
    for command in (["book"], ["lab", "notebooks"]):
        done = run(comet, *command, cwd=tmp_path)
        assert (done.returncode, done.stderr.count("\n")) == (1, 1) and "[book]" in done.stderr

    # Borrow this environment's copy of the extra, and keep the build short.
    (package.parent / "extra.pth").write_text(sysconfig.get_path("purelib"))
    small_book(package / "_project", pages_only=True)
    monkeypatch.setenv("COMET_LITE", "0")
    assert run(comet, "book", "--out", "site", cwd=tmp_path).returncode == 0
    assert "<comet-table" in (tmp_path / "site/book/index.html").read_text(encoding="utf-8")

    command = [comet, "book", "--port", "0", "--no-browser"]
    env = os.environ | {"TMPDIR": str(tmp_path), "PATH": ""}  # with no Node.js, the build is quick
    with subprocess.Popen(command, cwd=tmp_path, env=env, stdout=subprocess.PIPE) as server:
        try:
            found = (re.search(rb"The book is at (http://127\S+)", line) for line in server.stdout)
            url = next(filter(None, found))[1].decode()
            assert b"<comet-table" in urlopen(f"{url}book/index.html").read()
        finally:
            server.terminate()
