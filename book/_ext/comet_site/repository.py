"""Adds the Binder and source buttons, if the repository's address is known."""

import os
import re
import subprocess
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import ConfigError

_GITHUB = re.compile(
    r"(?:\w+://)?(?:[^@/]+@)?(?:www\.)?github\.com[:/]([\w.-]+/[\w.-]+?)(?:\.git)?/?", re.IGNORECASE
)


def setup(app: Sphinx) -> None:
    # The theme reads its options when the builder starts, so they must be ready before that.
    app.connect("config-inited", _add_buttons, priority=100)


def address(root: Path) -> str | None:
    """From COMET_REPOSITORY_URL, else GITHUB_REPOSITORY, else a GitHub `origin`."""
    if given := os.environ.get("COMET_REPOSITORY_URL", "").strip():
        if not (url := _on_github(given)):
            raise ConfigError("COMET_REPOSITORY_URL must look like https://github.com/OWNER/NAME.")
        return url
    if name := os.environ.get("GITHUB_REPOSITORY"):
        return _on_github(f"github.com/{name}")
    if not (root / ".git").exists():  # an installed copy may lie inside someone else's repository
        return None
    try:
        command = ["git", "remote", "get-url", "origin"]
        return _on_github(subprocess.run(command, cwd=root, capture_output=True, text=True).stdout)
    except OSError:
        return None


def _on_github(text: str) -> str | None:
    found = _GITHUB.fullmatch(text.strip())
    return f"https://github.com/{found[1]}" if found else None


def _add_buttons(app: Sphinx, config: Config) -> None:
    url = address(Path(app.srcdir))
    binder = {"binderhub_url": "https://mybinder.org", "notebook_interface": "jupyterlab"}
    config.html_theme_options.update(
        repository_url=url or "",
        use_repository_button=bool(url),
        use_source_button=bool(url),
        launch_buttons=binder if url else {},
    )
    if branch := os.environ.get("COMET_REPOSITORY_BRANCH"):
        config.html_theme_options["repository_branch"] = branch
