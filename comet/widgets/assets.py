"""The scripts and style sheets in `comet/static/`, for widgets and for the site's build.

Files are found by their endings, so a new one needs no entry in a list.
"""

import json
from importlib.resources import files

_STATIC = files("comet") / "static"

PALETTE = (_STATIC / "palette.css").read_text(encoding="utf-8")


def _texts(folder: str, ending: str) -> dict[str, str]:
    found = sorted((_STATIC / folder).iterdir(), key=lambda file: file.name)
    return {file.name: file.read_text("utf-8") for file in found if file.name.endswith(ending)}


def sheets(folder: str) -> dict[str, str]:
    """A folder's style sheets by name, in the order in which they apply."""
    return _texts(folder, ".css")


def modules(folder: str) -> dict[str, str]:
    """A folder's JavaScript modules by name.

    The browsers that we support cannot all import data. So for each data file, such as
    `card-art.xml`, there is also a module `card-art.xml.js` that exports its text.
    """
    data = _texts(folder, ".xml")
    exports = {f"{name}.js": f"export default {json.dumps(text)};" for name, text in data.items()}
    return _texts(folder, ".js") | exports
