"""What hosts and search engines look for: the site's own address, a sitemap and `.nojekyll`."""

from html import escape
from pathlib import Path
from urllib.parse import urlsplit

from sphinx.application import Sphinx
from sphinx.config import Config

from comet_site import repository


def setup(app: Sphinx) -> None:
    app.setup_extension("sphinx.ext.githubpages")  # without .nojekyll, Pages drops every `_` folder
    app.connect("config-inited", _set_address)
    app.connect("build-finished", _write)


def _set_address(app: Sphinx, config: Config) -> None:
    """From this, Sphinx gives each page its `pageurl`."""
    config.html_baseurl = repository.site_address(repository.address(Path(app.srcdir))) or ""


def _write(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    site, address = Path(app.outdir), app.config.html_baseurl
    if urlsplit(address).path != "/":  # Sphinx's CNAME would claim the whole domain for the book
        (site / "CNAME").unlink(missing_ok=True)
    if not address:  # a sitemap cannot hold relative addresses
        (site / "sitemap.xml").unlink(missing_ok=True)
        return
    pages = [address + app.builder.get_target_uri(page) for page in sorted(app.env.found_docs)]
    lines = ['<?xml version="1.0" encoding="UTF-8"?>']
    lines.append('<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">')
    lines += [f"<url><loc>{escape(page)}</loc></url>" for page in pages]
    (site / "sitemap.xml").write_text("\n".join([*lines, "</urlset>\n"]), encoding="utf-8")
