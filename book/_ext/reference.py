"""Writes the rules reference from `comet.engine.text.rulebook`."""

from collections.abc import Iterator

from comet.engine.text.rulebook import SECTIONS, Rule
from comet.engine.variants import AMOUNTS, HOUSE_RULES, MAX_AMOUNT, VARIANTS

_OPENING = """\
---
description: Every rule of Comet in both variants, with which are the sources' and which are ours.
---

<!-- Written by `make refresh` from comet/engine/text/rulebook.py. Edit the rules there. -->

# The rules

Comet comes to us from [two rule texts](history.md#The-two-sources), one for each variant.
Where a text is silent or contradicts itself, we had to decide. Each rule says which it is: **from
the source**, or **our ruling**, with the reason.

Go to the rules for [both variants](#Both-variants), [Chips](#Chips) or [Points](#Points), or to the
[house rules](#House-rules).
"""
_INTRODUCTIONS = {
    "House rules": """\
Each is off unless you agree on it before the deal, and they combine freely. Where one differs from
a rule above, it wins. Put yours together on [Game night](game-night.ipynb).

Strict Comet, Comet keeps lead, Free lead and Ten after Comet are other fair readings of our two
sources. The rest follow other published accounts of the game, with details that are our own.

Does your Comet ignore suits, so that any 6 follows any 5? Several accounts do, as did the old
French game. That is a different game, and this book does not cover it.""",
}
_BASIS = {
    "source": "From the source.",
    "ruling": "Our ruling.",
    "source and ruling": "From the source, with our ruling.",
}


def page() -> str:
    parts = [_OPENING.strip()]
    for section, rules in SECTIONS.items():
        parts += [f"## {section}", _INTRODUCTIONS.get(section, ""), *map(_entry, rules)]
    return "\n\n".join(filter(None, parts)) + "\n"


def _entry(rule: Rule) -> str:
    entry = f"### {rule.title}\n\n{rule.text}"
    note = f"*{_BASIS[rule.basis]}* {rule.reason}" if rule.basis in _BASIS else rule.reason
    if rule.id in AMOUNTS:
        note = f"*For both variants: from 0 to {MAX_AMOUNT}.* {note}"
    elif rule.id in HOUSE_RULES:
        only = HOUSE_RULES[rule.id][0]
        note = f"*For {only.title if only else 'both variants'}.* {note}"
    if links := [f"[{other.title}](#{other.title.replace(' ', '-')})" for other in _changing(rule)]:
        note = f"{note.rstrip()} House rules: {', '.join(links)}."
    return f"{entry}\n\n> {note}".rstrip() if note else entry


def _changing(rule: Rule) -> Iterator[Rule]:
    """The house rules under which this one no longer holds as written."""
    for other in SECTIONS["House rules"]:
        only, _ = HOUSE_RULES.get(other.id, (None, {}))
        replaced = [f"{other.replaces}-in-{name}" for name in ([only.name] if only else VARIANTS)]
        if rule.id in (other.replaces, *replaced, *other.amends.split()):
            yield other
