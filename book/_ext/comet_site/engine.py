"""The browser's copy of the package."""

import io
import zipfile
from modulefinder import ModuleFinder

from comet.activities import LIVE
from comet_site.pages import PACKAGE

ENTRIES = [f"comet.activities.{name}" for name in ("worker", *LIVE)]


def sources() -> dict[str, bytes]:
    """The modules that the live activities can import, and the studies' figures."""
    finder = ModuleFinder([str(PACKAGE.parent)])
    for name in ENTRIES:
        finder.import_hook(name)
    found = {vars(module)["__file__"] for module in finder.modules.values()}
    files = [path for path in PACKAGE.rglob("*.py") if str(path) in found]
    files += PACKAGE.glob("strategy/studies/data/*.json")
    return {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in files}


def zipped(files: dict[str, bytes]) -> bytes:
    """With no dates in it, so that the same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
