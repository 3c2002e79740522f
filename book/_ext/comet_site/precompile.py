"""Compiles the package, and the part of the standard library that it needs.

Only the Python that will load a `.pyc` file can write it, so `engine.py` runs this under Pyodide.
It reads two zips from the folder that it runs in, and writes the folders `library` and `engine`.
"""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

# What the library imports only when a call needs it. A page fetches anything else on demand.
LAZY = ["_pylong", "importlib.readers", "importlib.resources._adapters"]
LAZY += [f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")]
LAZY += [f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8_sig")]
UNCHECKED = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)  # the header of PEP 552, with no source to check


def write(folder: str, name: str, content: bytes) -> None:
    if name.endswith(".py"):
        code = compile(content, name, "exec", dont_inherit=True, optimize=2)
        name, content = f"{name}c", UNCHECKED + marshal.dumps(code)
    target = Path(folder, name)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(content)


def compile_from(source: str, folder: str, wanted: set[str] | None = None) -> None:
    with ZipFile(source) as archive:
        for name in archive.namelist():
            if wanted is None or name in wanted:
                write(folder, name, archive.read(name))


compile_from("engine.zip", "engine")
sys.path.insert(0, "engine")  # an import from the sources would compile them all again
for name in [*import_module("comet.activities.worker").LIVE.values(), *LAZY]:
    import_module(name)

specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
loaded = {spec.origin.partition(".zip/")[2] for spec in specs if spec and spec.origin}
compile_from("python_stdlib.zip", "library", loaded)
