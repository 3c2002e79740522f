"""Fetches a pinned npm package once and checks its hash. Also runs scripts under Node.js."""

import base64
import hashlib
import os
import shutil
import subprocess
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path


class Unavailable(Exception):
    """There is no npm here, or it could not fetch the package."""


def cache() -> Path:
    """The folder that keeps downloads and slow results from one build to the next."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "comet-cards"


def node(folder: str, *arguments: str, optimise: bool = True) -> None:
    """Run a script in this folder. `optimise` lets Node recompile its WebAssembly for speed."""
    if not (program := shutil.which("node")):
        raise Unavailable("Node.js is not installed")
    options = [] if optimise else ["--liftoff-only"]
    done = subprocess.run([program, *options, *arguments], cwd=folder, capture_output=True)
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip()[-1000:]
        raise RuntimeError(f"Node.js could not run {arguments[0]}. It needs 18 or later.\n{said}")


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    sha512: str

    def read(self, *names: str) -> dict[str, bytes]:
        """These files from the package."""
        archive = cache() / f"{self.name}-{self.version}.tgz"
        if not (archive.exists() and self._is_intact(archive)):
            self._fetch(archive)
        with tarfile.open(archive) as tar:
            members = {name: tar.extractfile(f"package/{name}") for name in names}
            return {name: file.read() for name, file in members.items() if file}

    def _is_intact(self, archive: Path) -> bool:
        digest = hashlib.sha512(archive.read_bytes()).digest()
        return base64.b64encode(digest).decode() == self.sha512

    def _fetch(self, archive: Path) -> None:
        if not (npm := shutil.which("npm")):
            raise Unavailable("npm is not installed")
        archive.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=archive.parent) as folder:
            command = [npm, "pack", f"{self.name}@{self.version}", "--ignore-scripts"]
            if subprocess.run(command, cwd=folder, capture_output=True).returncode:
                raise Unavailable(f"npm could not fetch {self.name} {self.version}")
            fetched = Path(folder, archive.name)
            if not self._is_intact(fetched):
                raise RuntimeError(f"{archive.name} does not have the hash that we expect.")
            fetched.replace(archive)
