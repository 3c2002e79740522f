"""Gives a page the words for every house rule, so that it can show tonight's with no Python.

A page asks for them with `<div data-house-rules="..."></div>`. `site/house-rules.js` fills it in.
"""

import json

from docutils import nodes
from sphinx.application import Sphinx

from comet.engine.text.in_force import house_rules_in
from comet.engine.variants import (
    AMOUNTS,
    MAX_AMOUNT,
    VARIANTS,
    Variant,
    find_variant,
    house_rules_of,
)
from comet.json_type import Json
from comet_site.pages import written_html


def setup(app: Sphinx) -> None:
    app.connect("doctree-resolved", _add_words)


def words() -> Json:
    return {
        "changed": "Tonight's house rules may change this answer.",
        "tonight": {name: f"Tonight you play {each.title}." for name, each in VARIANTS.items()},
        "rules": {name: _sentences(variant) for name, variant in VARIANTS.items()},
    }


def _sentences(variant: Variant) -> dict[str, str]:
    """By the house rule's stored name, such as "comet-pays=5"."""
    amounts = [f"{name}={number}" for name in AMOUNTS for number in range(MAX_AMOUNT + 1)]
    return {
        name: f"{rule.title}: {rule.text}"
        for name in (*house_rules_of(variant), *amounts)
        for rule in house_rules_in(find_variant(variant, [name]))
    }


def _add_words(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    places = [node for node in written_html(doctree) if "data-house-rules" in node.astext()]
    if places:
        data = json.dumps(words()).replace("<", "\\u003c")
        script = f'<script type="application/json" data-house-rule-words>{data}</script>'
        places[0].append(nodes.Text(script))
