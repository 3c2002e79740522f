"""A one-page rule card for any `Terms`, in the rulebook's words."""

from dataclasses import replace

from comet.engine.cards import labels
from comet.engine.text.in_force import rules_in_force
from comet.engine.variants import MAX_PLAYERS, MIN_PLAYERS
from comet.json_type import Json
from comet.records.terms import Terms
from comet.views import blocks
from comet.views.forms import paper


def rule_card(terms: Terms) -> Json:
    tables = [replace(terms, players=players) for players in range(MIN_PLAYERS, MAX_PLAYERS + 1)]
    one_pack = len({table.removed for table in tables}) == 1
    in_force = rules_in_force(terms.variant, terms.removed if one_pack else (), length=terms.length)
    sections = {
        name: [blocks.text(rule.text) for rule in rules] for name, rules in in_force.items()
    }
    columns = {"Players": [str(table.players) for table in tables]}
    if not one_pack:
        columns["Take out"] = [labels(table.removed) for table in tables]
    columns["Cards each"] = [table.cards_each for table in tables]
    if terms.spare:
        columns["Spare"] = [str(table.spare) for table in tables]
    set_up = next(iter(sections.values()))
    set_up.append(blocks.sheet("The deal", [*columns], zip(*columns.values(), strict=True)))
    return paper("Our rules", sections)
