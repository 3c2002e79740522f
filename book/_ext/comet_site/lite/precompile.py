"""Compiles the notebooks' Python. `python.py` runs this under Pyodide, whose `.pyc` files it needs.

It reads the zips in the folder that it runs in, and writes the folder `compiled`. With a file
`imports.txt`, it keeps only the modules that those imports and a first cell load.
"""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

UNCHECKED = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)  # the header of PEP 552, with no source to check


def loaded_by(imports: list[str]) -> set[str]:
    sys.path.append("sources.zip")
    kernel = import_module("pyodide_kernel")
    for name in imports:
        import_module(name)
    for cell in ("print(1); {1: [2]}", "1 / 0", "1 +"):  # an output and an error load more
        kernel.ipython_shell.run_cell(cell, store_history=True)
    kernel.kernel_instance.complete("pri", 3)
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    return {spec.origin.partition(".zip/")[2] for spec in specs if spec and spec.origin}


def compile_from(source: str, wanted: set[str] | None = None) -> None:
    with ZipFile(source) as archive:
        for name in archive.namelist():
            if name.endswith(".py") and (wanted is None or name in wanted):
                code = compile(archive.read(name), name, "exec", dont_inherit=True)
                target = Path("compiled", f"{name}c")
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(UNCHECKED + marshal.dumps(code))


if Path("imports.txt").exists():
    loaded = loaded_by(Path("imports.txt").read_text().split())
    compile_from("python_stdlib.zip", loaded)
    compile_from("sources.zip", loaded)
else:
    compile_from("sources.zip")
