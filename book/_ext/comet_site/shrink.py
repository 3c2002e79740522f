"""Joins and minifies scripts and styles with esbuild. Without npm they stay as they are."""

import tempfile
from pathlib import Path

from comet_site import files, npm
from comet_site.files import Files

ESBUILD = npm.Package(
    "esbuild-wasm",
    "0.28.2",
    "GccVwhv3mmOUVQHCQm2Ox/rby8n/EqUwvZxE6Pjfikrq/lWw9g9WX/u9EykWnpot3Ko6j426DgQdea2xWKIAQA==",
)
_PARTS = ("bin/esbuild", "esbuild.wasm", "wasm_exec.js", "wasm_exec_node.js")
_OPTIONS = ["--minify", "--charset=utf8", "--target=safari16.4,chrome112,firefox121"]
_OPTIONS += ["--outbase=in", "--outdir=out", "--log-level=error"]

# A page may start python.js by itself, so that one is never copied into another.
_ENTRIES = ("site", "site-with-python", "search", "python", "worker")
_MODULES = [f"in/comet/site/{name}.js" for name in _ENTRIES]
_JOIN = ["--bundle", "--format=esm", "--external:./python.js"]


def shrunk(assets: Files) -> Files:
    others = [name for name in assets if name.endswith((".js", ".css")) and "comet/" not in name]
    try:
        with tempfile.TemporaryDirectory() as folder:
            inputs = {f"in/{name}": content for name, content in assets.items()}
            files.write(Path(folder), ESBUILD.read(*_PARTS) | inputs)
            for arguments in ([*_JOIN, *_MODULES], [f"in/{name}" for name in others]):
                # Optimising esbuild would take much longer than running it.
                npm.node(folder, "bin/esbuild", *_OPTIONS, *arguments, optimise=False)
            return assets | files.read(Path(folder, "out"))
    except npm.Unavailable:
        return assets
