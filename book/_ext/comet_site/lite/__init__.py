"""JupyterLite, in the site's folder `lite/`, so that each notebook runs in the reader's browser."""

import hashlib
import json
import os
from pathlib import Path
from string import Template

from comet.json_type import Json
from comet_site import files
from comet_site.engine import Runtime
from comet_site.files import Files
from comet_site.lite import jupyter, python

FOLDER = "lite"
DOWNLOAD_MB = 10  # what a reader is told. tests/browser/test_lite.py measures it.
_NO_DATE = "2000-01-01T00:00:00Z"  # older than any edit, and the same in every build


def is_wanted() -> bool:
    """COMET_LITE=0 leaves the folder and its links out, for a quicker build."""
    return os.environ.get("COMET_LITE") != "0"


def address(page: str) -> str:
    """Where a page's notebook runs, from the site's root."""
    return f"{FOLDER}/notebooks/index.html?path={Path(page).name}.ipynb"


def contents(notebooks: list[Path], runtime: Runtime) -> Files:
    """The folder's files. Pyodide itself is not among them: the kernel loads Play's `runtime`.

    Scripts and zips have addresses named by their bytes, so no cache can mix two releases.
    """
    own = {name: text for name, text in files.read(jupyter.SOURCES).items() if "/" not in name}
    page = Template(own.pop("page.html").decode())
    application = jupyter.application()
    own_folder, jupyter_folder = _named("comet", own), _named("jupyter", application)
    found = {f"{own_folder}/{name}": file for name, file in own.items()}
    found |= {f"{jupyter_folder}/{name}": file for name, file in application.items()}

    pyodide = runtime.addresses
    addresses = {part: f"../../{pyodide[part]}" for part in ("loader", "glue", "wasm", "lock")}
    addresses["standard"] = f"../../{pyodide['whole_library']}"
    size = len(runtime.files[pyodide["wasm"]])
    for part, archive in python.archives().items():
        name = f"{_named(part, {part: archive})}.zip"
        found[name], addresses[part] = archive, f"../{name}"
        size += 0 if part == "packages" else len(archive)

    settings: Json = {"jupyter": jupyter_folder, "extensions": jupyter.extensions()}
    settings |= {"python": addresses, "bytes": size, "megabytes": DOWNLOAD_MB}
    settings |= {"book": [path.name for path in notebooks]}
    for app in jupyter.APPS:
        fields = {"app": app, "own": own_folder, "jupyter": jupyter_folder}
        found[f"{app}/index.html"] = page.substitute(fields, settings=json.dumps(settings)).encode()
    found |= {f"files/{path.name}": path.read_bytes() for path in notebooks}
    found["api/contents/all.json"] = json.dumps({"content": [*map(_listed, notebooks)]}).encode()
    english = {"en": {"displayName": "English", "nativeName": "English"}}
    for name, data in {"all": english, "en": {}}.items():
        found[f"api/translations/{name}.json"] = json.dumps({"data": data, "message": ""}).encode()
    return found


def _named(kind: str, held: Files) -> str:
    digest = hashlib.sha256()
    for name in sorted(held):
        digest.update(name.encode() + held[name])
    return f"{kind}-{digest.hexdigest()[:12]}"


def _listed(notebook: Path) -> Json:
    """A file, as a Jupyter server lists it."""
    about: Json = {"name": notebook.name, "path": notebook.name, "size": notebook.stat().st_size}
    about |= {"type": "notebook", "writable": True, "created": _NO_DATE, "last_modified": _NO_DATE}
    return about | {"content": None, "format": None, "mimetype": None}
