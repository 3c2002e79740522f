"""Writes the rules reference from `comet.engine.rulebook`."""

from comet.engine.rulebook import SECTIONS, Rule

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
    "House rules": "These are other fair readings of the sources. Each is off unless you agree on "
    "it before the deal, and you can try them all when you [play](play.ipynb).",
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
    return f"{entry}\n\n> {note}".rstrip() if note else entry
