"""Downloads a module's source when a notebook imports one that the first download left out."""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter

Download = Callable[[str, str], None]  # takes the path to write, and the module that is wanted


class Finder:
    """The last finder in `sys.meta_path`. `modules` lists what one zip of sources holds."""

    def __init__(self, name: str, modules: list[str], download: Download) -> None:
        self.archive, self.modules, self.download = f"/lib/{name}.zip", set(modules), download

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        if not Path(self.archive).exists():
            try:
                self.download(self.archive, name)
            except Exception:
                message = f"{name} could not be downloaded. Check your connection, and try again."
                raise ImportError(message, name=name) from None
        *packages, _module = name.split(".")
        return zipimporter("/".join([self.archive, *packages])).find_spec(name)


def install(name: str, download: Download) -> None:
    """Serves imports from the zip of this name. The build lists its modules in NAME.txt."""
    library = zipimporter(str(Path(__file__).parent))
    sys.meta_path.append(Finder(name, library.get_data(f"{name}.txt").decode().split(), download))
