"""The licence of each part of the notebooks' folder, from the package that it is copied from."""

import re
from collections import defaultdict
from importlib.metadata import distribution

from comet_site.lite import jupyter, python


def of_packages() -> dict[str, list[str]]:
    """The names and versions of the Python packages, under the text of their licence."""
    found = defaultdict(list)
    for name in sorted({*python.DISTRIBUTIONS, *jupyter.EXTENSIONS, "jupyterlite-core"}):
        installed = distribution(name)
        texts = [
            path.read_text(encoding="utf-8")
            for path in installed.files or ()
            if ".dist-info" in path.parts[0] and re.match("LICEN[CS]E|COPYING", path.name)
        ]
        found["\n\n".join(texts)].append(f"{name} {installed.version}")
    return found


def of_scripts() -> dict[str, list[str]]:
    """The same for the libraries inside Jupyter's scripts. A few bring no text."""
    found = defaultdict(set)
    for library in jupyter.bundled_libraries():
        text = library["extractedText"].strip() or f"Under the licence {library['licenseId']}."
        found[text].add(f"{library['name']} {library['versionInfo']}")
    return {text: sorted(names) for text, names in found.items()}
