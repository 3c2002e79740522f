"""A one-page rule card for any `Terms`, in the rulebook's words."""

from dataclasses import replace
from typing import Final

from comet.activities.host.setting_up import chips_each
from comet.engine.cards import labels
from comet.engine.text.in_force import house_rules_in, rules_in_force
from comet.engine.text.words import listed
from comet.engine.variants import MAX_PLAYERS, MIN_PLAYERS, VARIANTS
from comet.json_type import Json
from comet.records.terms import Terms
from comet.views import blocks
from comet.views.forms import paper

MARK: Final = "★"  # before each rule that a house rule changes


def rule_card(terms: Terms) -> Json:
    variant = terms.variant
    tables = [replace(terms, players=players) for players in range(MIN_PLAYERS, MAX_PLAYERS + 1)]
    one_pack = len({table.removed for table in tables}) == 1
    in_force = rules_in_force(variant, terms.removed if one_pack else (), length=terms.length)
    usual = _usual_texts(terms, one_pack)
    sections = {
        name: [
            blocks.text(rule.text if rule.text in usual else f"{MARK} {rule.text}")
            for rule in rules
        ]
        for name, rules in in_force.items()
    }
    set_up = next(iter(sections.values()))
    if stack := chips_each(terms):
        words = f"For {terms.players} players, give each player {stack.chips} chips. {stack.why}"
        set_up.append(blocks.text(words))
    set_up.append(_deal(tables, one_pack))
    if titles := [rule.title for rule in house_rules_in(variant)]:
        words = f"{listed(titles)}. On this card, {MARK} marks each rule that we have changed."
        sections = {"Our house rules": [blocks.text(words)]} | sections
    return paper(f"Our rules for {variant.title}", sections)


def _usual_texts(terms: Terms, one_pack: bool) -> set[str]:
    """What the card would say with no house rules."""
    plain = VARIANTS[terms.variant.name]
    same_pack = plain.removed(terms.players) == terms.removed and not plain.may_remove
    removed = terms.removed if one_pack and same_pack else ()
    in_force = rules_in_force(plain, removed, length=terms.length)
    return {rule.text for rules in in_force.values() for rule in rules}


def _deal(tables: list[Terms], one_pack: bool) -> Json:
    columns = {"Players": [str(table.players) for table in tables]}
    if not one_pack:
        columns["Remove"] = [labels(table.removed) for table in tables]
    columns["Cards each"] = [table.cards_each for table in tables]
    if tables[0].spare:
        columns["Spare cards"] = [str(table.spare) for table in tables]
    return blocks.sheet("The deal", [*columns], zip(*columns.values(), strict=True))
