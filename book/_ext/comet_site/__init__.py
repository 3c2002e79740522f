"""The Sphinx extension that turns the notebooks into a site that works with no kernel."""

from typing import Any

import socket_files
from sphinx.application import Sphinx

from comet_site import (
    credits,
    figures,
    glossary_links,
    hosting,
    house_rules,
    navigation,
    pages,
    redirects,
    release,
    repository,
    rule_anchors,
    search,
    translator,
    wheel,
)


def setup(app: Sphinx) -> dict[str, Any]:
    socket_files.use_for_kernels()
    parts = [repository, hosting, navigation, translator, pages, glossary_links, credits, figures]
    for part in [*parts, rule_anchors, redirects, release, wheel, search, house_rules]:
        part.setup(app)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
