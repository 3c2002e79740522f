"""Gives each page its Binder and source links, if the repository's address is known."""

import os
import re
import subprocess
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from sphinx.application import Sphinx
from sphinx.errors import ConfigError

_GITHUB = re.compile(
    r"(?:\w+://)?(?:[^@/]+@)?(?:www\.)?github\.com[:/]([\w.-]+/[\w.-]+?)(?:\.git)?/?", re.IGNORECASE
)


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", partial(_add_links, address(Path(app.srcdir))))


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


def site_address(repository: str | None) -> str | None:
    """From COMET_SITE_URL, else the repository's GitHub Pages. It ends with a slash."""
    if given := os.environ.get("COMET_SITE_URL", "").strip():
        if not re.fullmatch(r"https?://[^\s\"<>?#]+", given):
            raise ConfigError("COMET_SITE_URL must look like https://example.org/comet/.")
        return f"{given.rstrip('/')}/"
    if not repository:
        return None
    owner, name = repository.split("/")[-2:]
    host = f"{owner.lower()}.github.io"
    return f"https://{host}/" if name.lower() == host else f"https://{host}/{name}/"


def _on_github(text: str) -> str | None:
    found = _GITHUB.fullmatch(text.strip())
    return f"https://github.com/{found[1]}" if found else None


def _add_links(
    url: str | None, app: Sphinx, page: str, template: str, context: dict[str, Any], *_: object
) -> None:
    context["site_url"] = app.config.html_baseurl
    if not url or page not in app.env.found_docs:
        return
    branch = os.environ.get("COMET_REPOSITORY_BRANCH") or "main"
    source = page + context["page_source_suffix"]
    context["source_url"] = f"{url}/blob/{quote(branch)}/{source}"
    if source.endswith(".ipynb"):
        launch = f"{url.removeprefix('https://github.com/')}/{quote(branch, safe='')}"
        context["binder_url"] = f"https://mybinder.org/v2/gh/{launch}?urlpath=lab/tree/{source}"
