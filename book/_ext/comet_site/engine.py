"""Python for the browser: Pyodide, the standard modules that we need, and our package."""

import hashlib
import io
import json
import tempfile
import zipfile
from modulefinder import ModuleFinder
from pathlib import Path
from typing import NamedTuple

from sphinx.util import logging

from comet.activities import LIVE
from comet_site import files, npm
from comet_site.files import Files
from comet_site.pages import PACKAGE

# 314.0.8 dropped the guard that keeps wasm-gc off iOS, where it crashes (pyodide/pyodide#5428).
# tests/browser/test_ios.py tells whether another version has it.
PYODIDE = npm.Package(
    "pyodide",
    "314.0.7",
    "0YvXxEhfEdpLfb/XkM2BFAeMROq0iMUX2bzzH9pOttyMcWkwq+HbE5uyuGD82LN7y2q+SNvi/6V5JEsOlD2R1A==",
)
_PARTS = {
    "loader": "pyodide.mjs",
    "glue": "pyodide.asm.mjs",
    "wasm": "pyodide.asm.wasm",
    "lock": "pyodide-lock.json",
    "whole_library": "python_stdlib.zip",
}
_ROUGH_BYTES = 12_400_000  # for the progress bar, when there is no copy to measure

# Pyodide starts an event loop that we never use, and it is a third of all that it imports.
# book/credits.md has to state every change that we make.
REPLACED = {
    "asyncio/__init__.py": b"",
    "pyodide/webloop.py": b"from pyodide_js._api import scheduleCallback  # a snapshot expects it\n"
    b"def _initialize_event_loop(): pass",
}


class Runtime(NamedTuple):
    addresses: dict[str, str]  # of each part that `static/site/worker.js` loads
    files: Files  # for the site, by address. The bytes at an address never change.
    size: int  # in bytes, of the parts that the progress bar counts

    @property
    def is_local(self) -> bool:
        return self.addresses["wasm"] in self.files


def runtime() -> Runtime:
    """Without npm, pages load Pyodide from its CDN, and compile the sources as they start."""
    package = zipped(sources())
    try:
        originals = PYODIDE.read(*_PARTS.values())
        library, package = _compiled(originals, package)
    except npm.Unavailable as cause:
        logging.getLogger(__name__).info(f"{cause}, so pages will load Pyodide from its own CDN.")
        cdn = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE.version}/full/"
        addresses = {part: cdn + name for part, name in _PARTS.items()}
        addresses |= {"library": addresses["whole_library"], "engine": _address("engine", package)}
        return Runtime(addresses, {addresses["engine"]: package}, _ROUGH_BYTES)

    parts = {part: originals[name] for part, name in _PARTS.items()}
    parts["lock"] = json.dumps(json.loads(parts["lock"]) | {"packages": {}}).encode()
    parts |= {"library": library, "engine": package}
    folder = f"_python/{PYODIDE.version}/"  # with .js for .mjs, which not every host knows
    addresses = {part: folder + name.replace(".mjs", ".js") for part, name in _PARTS.items()}
    addresses |= {part: _address(part, parts[part]) for part in ("library", "engine")}
    size = sum(len(parts[part]) for part in ("wasm", "library", "engine"))
    return Runtime(addresses, {addresses[part]: parts[part] for part in parts}, size)


def sources() -> Files:
    """The modules that the live activities can import, the studies' figures and the drills."""
    finder = ModuleFinder([str(PACKAGE.parent)])
    for name in ("comet.activities.worker", *LIVE.values()):
        finder.import_hook(name)
    found = {vars(module)["__file__"] for module in finder.modules.values()}
    paths = [path for path in PACKAGE.rglob("*.py") if str(path) in found]
    paths += PACKAGE.glob("strategy/studies/data/*.json")
    paths += PACKAGE.glob("activities/lessons/drills/*.toml")
    return {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in paths}


def zipped(contents: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """With no dates in it, so that the same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(contents):
            archive.writestr(zipfile.ZipInfo(name), contents[name], method, 9)
    return buffer.getvalue()


def _address(name: str, archive: bytes) -> str:
    return f"_python/{name}-{hashlib.sha256(archive).hexdigest()[:12]}.zip"


def _compiled(pyodide: Files, package: bytes) -> tuple[bytes, bytes]:
    """The library and the package as zips of `.pyc` files."""
    with zipfile.ZipFile(io.BytesIO(pyodide["python_stdlib.zip"])) as archive:
        library = {name: archive.read(name) for name in archive.namelist()} | REPLACED
    inputs = {"python_stdlib.zip": zipped(library, zipfile.ZIP_STORED), "engine.zip": package}
    here = Path(__file__).parent
    with tempfile.TemporaryDirectory() as folder:
        files.write(Path(folder), pyodide | inputs)
        npm.node(folder, str(here / "under_pyodide.mjs"), folder, str(here / "precompile.py"))
        compiled = [files.read(Path(folder, part)) for part in ("library", "engine")]
    return zipped(compiled[0]), zipped(compiled[1])
