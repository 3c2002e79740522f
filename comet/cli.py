"""`comet book` builds and serves the site. `comet lab` opens the notebooks."""

import argparse
import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import webbrowser
from collections.abc import Sequence
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path

from comet.errors import CometError, whole_number

_PACKAGE = Path(__file__).parent
IN_CHECKOUT = not (_PACKAGE / "_project").is_dir()
PROJECT = _PACKAGE.parent if IN_CHECKOUT else _PACKAGE / "_project"  # a wheel carries its own book
EDITION = "comet_edition"  # a hash of a notebook's cells as published, kept in its metadata


class SiteHandler(SimpleHTTPRequestHandler):
    # Some systems know no type for these, and a browser refuses a module or WebAssembly without it.
    extensions_map = SimpleHTTPRequestHandler.extensions_map | {
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Readers need no log of requests."""


class _Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # on Windows this would share a busy port
    request_queue_size = 64  # a page asks for many files at once


def book(out: Path | None, port: int, browser: bool) -> None:
    _require("jupyter_book", "anywidget")
    with tempfile.TemporaryDirectory() as scratch:
        work = PROJECT if IN_CHECKOUT else Path(scratch)
        site = work / "_build" / "html"
        if out:
            out.mkdir(parents=True, exist_ok=True)
            _build(work)
            if out.resolve() != site.resolve():
                shutil.copytree(site, out, dirs_exist_ok=True)
            print(f"The site is in {out}")
            print(f'Its tables need a server: python -m http.server -b 127.0.0.1 -d "{out}"')
            return
        with _listen(port, site) as server:  # first, to find a busy port before the long build
            _build(work)
            url = f"http://127.0.0.1:{server.server_port}/"
            print(f"The book is at {url} (Ctrl+C stops it)", flush=True)
            if browser:
                webbrowser.open(url)
            server.serve_forever()


def lab(folder: Path, port: int | None, browser: bool) -> None:
    _require("jupyterlab", "anywidget")
    options = [] if browser else ["--no-browser"]
    if port is not None:
        _listen(port, folder).server_close()
        options += [f"--port={port}", "--ServerApp.port_retries=0"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--allow-root")
    copied, kept = copy_notebooks(folder)
    print(f"Copied {copied} files to {folder}, and left {kept} as they were.", flush=True)
    if older := older_copies(folder):
        print(
            f"\nThese copies are from an older release: {', '.join(older)}.\n"
            "To get a new one, rename or delete your copy and run this again. For a whole new "
            "set, run `comet lab` with the name of a new folder.\n",
            flush=True,
        )
    options += ["--ip=127.0.0.1", "--LabApp.default_url=/lab/tree/contents.ipynb"]
    settings = [os.environ.get("JUPYTER_CONFIG_PATH"), str(PROJECT / ".jupyter")]  # as on Binder
    env = os.environ | {"JUPYTER_CONFIG_PATH": os.pathsep.join(filter(None, settings))}
    command = [sys.executable, "-m", "jupyterlab", *options]
    if subprocess.run(command, cwd=folder, env=env).returncode:
        raise CometError("JupyterLab stopped with an error: see the messages above.")


def copy_notebooks(folder: Path) -> tuple[int, int]:
    """Copy the pages that `folder` lacks. Returns how many were copied and how many left alone."""
    folder.mkdir(parents=True, exist_ok=True)
    pages = [page for page in (PROJECT / "book").iterdir() if page.suffix in (".ipynb", ".md")]
    missing = [page for page in pages if not os.path.lexists(folder / page.name)]
    for page in missing:
        shutil.copyfile(page, folder / page.name)
    return len(missing), len(pages) - len(missing)


def older_copies(folder: Path) -> list[str]:
    """The notebooks in `folder` that were copied from another version of the book."""
    older = []
    for page in sorted((PROJECT / "book").glob("*.ipynb")):
        with contextlib.suppress(OSError, ValueError, LookupError, TypeError):  # not a notebook
            if _edition(folder / page.name) != _edition(page):
                older.append(page.name)
    return older


def _edition(notebook: Path) -> object:
    return dict(json.loads(notebook.read_bytes())["metadata"]).get(EDITION)


def _require(*modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise CometError(
            "This needs the [book] extra. Install Comet again with [book] after the name of its "
            'wheel file, or run pip install ".[book]" in a clone.'
        )


def _listen(port: int, folder: Path) -> ThreadingHTTPServer:
    address = ("127.0.0.1", whole_number(port, "The port", 0, 65535))
    try:
        return _Server(address, partial(SiteHandler, directory=str(folder)))
    except OSError:
        raise CometError(
            f"Port {port} is in use or not allowed. Choose another with --port."
        ) from None


def _build(work: Path) -> None:
    print("Building the book. This runs its notebooks, and can take a few minutes.", flush=True)
    command = [sys.executable, "-X", "utf8", "-c", "from jupyter_book.cli.main import main; main()"]
    command += ["build", str(PROJECT), "--path-output", str(work), "-W", "--keep-going"]
    if subprocess.run(command).returncode:
        raise CometError("The build failed: see the messages above.")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="comet", description="Learn the card game Comet.")
    commands = parser.add_subparsers(dest="command", required=True)
    for_book = commands.add_parser("book", help="build the site and serve it on 127.0.0.1")
    for_book.add_argument("--out", type=Path, metavar="DIR", help="write the site here instead")
    for_book.add_argument("--port", type=int, default=8000, help="default 8000; 0 for any free one")
    for_lab = commands.add_parser("lab", help="copy the notebooks and open them in JupyterLab")
    for_lab.add_argument("dir", type=Path, metavar="DIR", help="files already here are kept")
    for_lab.add_argument("--port", type=int, help="default: the first free one from 8888")
    for command in (for_book, for_lab):
        command.add_argument("--no-browser", action="store_true", help="do not open a browser")
    options = parser.parse_args(arguments)
    try:
        with contextlib.suppress(KeyboardInterrupt):
            if options.command == "book":
                book(options.out, options.port, not options.no_browser)
            else:
                lab(options.dir, options.port, not options.no_browser)
    except (CometError, OSError) as error:
        print(f"comet: {error}", file=sys.stderr)
        return 1
    return 0
