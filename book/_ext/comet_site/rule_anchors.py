"""Makes each rule's id its anchor on the rules page, even where its title has other words."""

from docutils import nodes
from sphinx.application import Sphinx

from comet.engine.text.rulebook import RULES

RULES_PAGE = "book/rules"
RULE_BY_TITLE = {rule.title: rule for rule in RULES.values()}


def setup(app: Sphinx) -> None:
    app.connect("doctree-resolved", _add_ids)


def _add_ids(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    if docname == RULES_PAGE:
        for section in doctree.findall(nodes.section):
            rule = RULE_BY_TITLE.get(section[0].astext())
            if rule and rule.id not in section["ids"]:
                section["ids"].insert(0, rule.id)
