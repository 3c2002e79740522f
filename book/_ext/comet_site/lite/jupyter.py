"""JupyterLite's application and three extensions, copied unchanged from their installed packages.

`jupyter lite build` would do the same in 17 seconds, and add any other extension that is installed.
"""

import json
import re
import tarfile
import zipfile
from functools import cache
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path

from comet.json_type import Json
from comet_site.files import Files

SOURCES = Path(__file__).parents[3] / "_lite"  # our own page, scripts and Python for the notebooks
APPS = ("notebooks", "tree", "edit", "consoles")  # the pages of Jupyter Notebook
EXTENSIONS = {  # by the distribution that installs each
    "anywidget": "anywidget",
    "jupyterlab-widgets": "@jupyter-widgets/jupyterlab-manager",
    "jupyterlite-pyodide-kernel": "@jupyterlite/pyodide-kernel-extension",
}
# Source maps, old font formats, wheels and the applications that we do not offer.
_UNUSED = re.compile(r"\.(map|eot|ttf|whl)$|/fa-[\w-]+\.svg$|^build/(lab|repl)/")


def application() -> Files:
    found = _everything()
    used = {name: file for name, file in found.items() if not _UNUSED.search(name)}
    return used | {"build/schemas/all_federated.json": json.dumps(_settings(found)).encode()}


def extensions() -> list[Json]:
    """What JupyterLite needs to load each one."""
    return [
        {"name": name, **_package(name)["jupyterlab"]["_build"]} for name in EXTENSIONS.values()
    ]


def kernel_sources() -> Files:
    """The Python half of the kernel, from the wheels inside its extension."""
    found: Files = {}
    for name, wheel in _everything().items():
        if re.search(r"/(pyodide_kernel|ipykernel)-[^/]+\.whl$", name):
            with zipfile.ZipFile(BytesIO(wheel)) as archive:
                found |= {inside: archive.read(inside) for inside in archive.namelist()}
    return found


def bundled_libraries() -> list[Json]:
    """Each library inside the scripts: its `name`, `versionInfo`, `licenseId` and text."""
    lists = [file for name, file in _everything().items() if name.endswith("party-licenses.json")]
    return [library for file in lists for library in json.loads(file)["packages"]]


@cache
def _everything() -> Files:
    found = {}
    (packed,) = (p for p in distribution("jupyterlite-core").files or () if p.suffix == ".tgz")
    with tarfile.open(str(packed.locate()), "r|gz") as archive:
        for member in archive:
            name = member.name.removeprefix("package/")
            wanted = name.startswith("build/") and not name.endswith(".map")
            if wanted and (file := archive.extractfile(member)):
                found[name] = file.read()
    for installed, extension in EXTENSIONS.items():
        for path in distribution(installed).files or ():
            if inside := path.as_posix().partition(f"/labextensions/{extension}/")[2]:
                found[f"extensions/{extension}/{inside}"] = path.read_binary()
    return found


def _package(extension: str) -> Json:
    package: Json = json.loads(_everything()[f"extensions/{extension}/package.json"])
    return package


def _settings(found: Files) -> list[Json]:
    """The extensions' settings, in the form that a Jupyter server lists them."""
    listed: list[Json] = []
    for name, schema in found.items():
        if match := re.fullmatch(r"extensions/(.+)/schemas/\1/([\w-]+)\.json", name):
            about = {"id": f"{match[1]}:{match[2]}", "version": _package(match[1])["version"]}
            listed.append(about | {"schema": json.loads(schema), "raw": "{}", "settings": {}})
    return listed
