"""Writes the rules reference from `comet.engine.rulebook`."""

from comet.engine.rulebook import SECTIONS, Rule
from comet.engine.variants import AMOUNTS, HOUSE_RULES, MAX_AMOUNT

_OPENING = """\
---
description: Every rule of Comet in both variants, with which are the sources' and which are ours.
---

<!-- Written by `make refresh` from comet/engine/rulebook.py. Edit the rules there. -->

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
a rule above, it wins. You can try them all when you [play](play.ipynb).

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
    return f"{entry}\n\n> {note}".rstrip() if note else entry
