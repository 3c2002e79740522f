"""The Python that a notebook's kernel loads, as three zips. See docs/notebooks.md."""

import ast
import hashlib
import io
import tempfile
import zipfile
from importlib.metadata import distribution
from pathlib import Path

from comet_site import engine, files, npm
from comet_site.files import Files
from comet_site.lite import jupyter
from comet_site.pages import PACKAGE

# IPython, the widgets, and what they import. pyproject.toml pins each one.
DISTRIBUTIONS = (
    "anywidget",
    "asttokens",
    "comm",
    "executing",
    "ipython",
    "ipython-pygments-lexers",
    "ipywidgets",
    "prompt-toolkit",
    "psygnal",
    "pure-eval",
    "pygments",
    "stack-data",
    "traitlets",
    "typing-extensions",
    "wcwidth",
)
# Modules that no import statement of ours names, but that a notebook or an error message loads.
ALSO_IMPORTED = (
    "_ast_unparse",
    "encodings.cp437",
    "encodings.utf_8_sig",
    "fetch_on_import",
    "importlib.readers",
    "importlib.resources._adapters",
    "kernel_setup",
    "piplite.cli",
    "piplite.piplite",
    "pydoc",
    "pygments.styles.default",
)
_HERE = Path(__file__).parent
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")


def archives() -> Files:
    """`library` and `comet` start the kernel. `packages` is fetched if a cell imports from it."""
    package, others = _comet(), _other_packages()
    return {
        "library": _library(others, package),
        "comet": engine.zipped(package | _compiled(package)),
        "packages": engine.zipped(others),
    }


def _comet() -> Files:
    unused = ("_project/", "static/site/", "cli.py")
    kept = {name: file for name, file in files.read(PACKAGE).items() if not name.startswith(unused)}
    return {f"comet/{name}": file for name, file in kept.items() if "__pycache__" not in name}


def _other_packages() -> Files:
    """The sources of the installed versions, so a reader runs the versions that the tests ran."""
    found = files.read(jupyter.SOURCES / "python") | jupyter.kernel_sources()
    for name in DISTRIBUTIONS:
        for path in distribution(name).files or ():
            is_used = path.suffix == ".py" or path.match("IPython/utils/themes/*.json")
            if is_used and not {"..", "tests"} & {*path.parts}:
                found[path.as_posix()] = path.read_binary()
    return {name: file for name, file in found.items() if name.endswith((".py", ".json"))}


def _imported_by(package: Files, modules: set[str]) -> list[str]:
    """Those of `modules` that the package imports."""
    names = set(ALSO_IMPORTED)
    for source in (source for name, source in package.items() if name.endswith(".py")):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                names.update([node.module, *(f"{node.module}.{each.name}" for each in node.names)])
    return sorted(names & modules)


def _library(others: Files, package: Files) -> bytes:
    """The modules that a kernel loads, compiled. That is slow, so the result is kept on disk."""
    standard = engine.PYODIDE.read("python_stdlib.zip")["python_stdlib.zip"]
    with zipfile.ZipFile(io.BytesIO(standard)) as archive:
        modules = {"standard": _modules(archive.namelist()), "packages": _modules([*others])}
    lists = {f"{kind}.txt": "\n".join(sorted(names)).encode() for kind, names in modules.items()}
    imports = _imported_by(package, modules["standard"] | modules["packages"])
    versions = {
        f"{name.replace('-', '_')}-{version}.dist-info/METADATA": (
            f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode()
        )
        for name in DISTRIBUTIONS
        for version in [distribution(name).version]
    }
    recipe = [(_HERE / name).read_bytes() for name in ("python.py", "precompile.py")]
    inputs = repr((engine.PYODIDE, sorted((others | versions).items()), imports, recipe))
    kept = npm.cache() / f"notebook-library-{hashlib.sha256(inputs.encode()).hexdigest()[:16]}.zip"
    if not kept.exists():
        data = {name: file for name, file in others.items() if not name.endswith(".py")}
        library = engine.zipped(_compiled(others | versions, imports) | data | versions | lists)
        with tempfile.TemporaryDirectory(dir=kept.parent) as folder:  # another build may read it
            files.write(Path(folder), {kept.name: library})
            Path(folder, kept.name).replace(kept)
    return kept.read_bytes()


def _modules(paths: list[str]) -> set[str]:
    sources = [path.removesuffix(".py") for path in paths if path.endswith(".py")]
    return {name.removesuffix("/__init__").replace("/", ".") for name in sources}


def _compiled(sources: Files, imports: list[str] | None = None) -> Files:
    inputs = engine.PYODIDE.read(*_PYODIDE_FILES, "python_stdlib.zip")
    inputs["sources.zip"] = engine.zipped(sources, zipfile.ZIP_STORED)
    if imports:
        inputs["imports.txt"] = "\n".join(imports).encode()
    with tempfile.TemporaryDirectory() as folder:
        files.write(Path(folder), inputs)
        runner = _HERE.parent / "under_pyodide.mjs"
        npm.node(folder, str(runner), folder, str(_HERE / "precompile.py"))
        return files.read(Path(folder, "compiled"))
