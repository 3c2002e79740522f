"""Writes the rules reference from `comet.engine.text.rulebook`."""

from collections.abc import Iterator
from html import escape

from comet_site.figures.catalogue import PICTURES

from comet.engine.cards import labels
from comet.engine.text.rulebook import SECTIONS, Rule
from comet.engine.text.words import counted
from comet.engine.variants import (
    AMOUNTS,
    CHIPS,
    HOUSE_RULES,
    MAX_AMOUNT,
    MAX_PLAYERS,
    MIN_PLAYERS,
    POINTS,
    VARIANTS,
)

_OPENING = f"""\
---
description: The rules of Comet in six steps, then every rule of both variants, with pictures.
---

<!-- Written by `make refresh`. Edit book/_ext/reference.py or comet/engine/text/rulebook.py. -->

# The rules

## The short version

Be the first to play all your cards.
Comet is for {MIN_PLAYERS} to {MAX_PLAYERS} players with one pack, and Aces are low.
"""
# Each step: what holds in both variants, what Chips adds, and what Points adds.
_STEPS = [
    (
        "**Take out** a few cards. Deal the rest.",
        f"take out {labels(CHIPS.always_removed)}.",
        f"take out the {labels(POINTS.always_removed)}, then 8s or 7s until the hands are equal.",
    ),
    (
        "**Lead** a card. The player on the dealer's left starts.",
        "any card.",
        "your lowest.",
    ),
    (
        "**Follow** in turn with the next card up in that suit. If you hold it you must play it, "
        "and if not you pass. Call each card and each pass aloud.",
        "",
        "",
    ),
    (
        "**Stop** at a King, or when everyone has passed. Whoever played last leads again.",
        "",
        "",
    ),
    (
        "**The Comet,** the 9♦, can replace the card that is needed.",
        f"everyone pays you {counted(CHIPS.comet_bonus, CHIPS.unit)}, and the player on your left "
        "leads.",
        f"only if you lack that card. Score {POINTS.comet_bonus}, and play on.",
    ),
    (
        "**Go out** by playing your last card. That ends the hand.",
        "everyone pays you 1 chip for each card that they hold.",
        f"score {POINTS.out_bonus}, plus 1 for each card left and {POINTS.king_left_bonus} more "
        f"for each King left. A King played scores {POINTS.king_bonus}. An unplayed Comet gives "
        f"{POINTS.comet_unplayed_bonus} to all but its holder. Play to {POINTS.target}.",
    ),
]
_ONWARD = """\
That is enough to start. There are two variants, which you can see [side by side](variants.ipynb).
Every rule follows in full: for [both variants](#Both-variants), for [Chips](#Chips), for
[Points](#Points), and the [house rules](#House-rules). For a misdeal or a wrong card, see
[Mishaps](arguments.ipynb#Mishaps)."""
_INTRODUCTIONS = {
    "Both variants": """\
Comet comes to us from [two rule texts](history.md#The-two-sources), one for each variant. Where a
text is silent or contradicts itself, we had to decide. Each rule says whether it is from the source
or our ruling, and why.""",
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
    parts = [_OPENING.strip(), _picture("in-short"), _short_version(), _ONWARD]
    for section, rules in SECTIONS.items():
        parts += [f"## {section}", _INTRODUCTIONS.get(section, ""), *map(_entry, rules)]
    return "\n\n".join(filter(None, parts)) + "\n"


def _short_version() -> str:
    """The site leaves out the lines of a variant that the reader is not learning."""
    lines = []
    for number, (common, *additions) in enumerate(_STEPS, start=1):
        lines.append(f"{number}. {common}")
        for variant, words in zip((CHIPS, POINTS), additions, strict=True):
            if words:
                lines.append(
                    f'   <span class="for-{variant.name}">*{variant.title}:* {words}</span>'
                )
    return _within("steps", "\n".join(lines))


def _entry(rule: Rule) -> str:
    pictures = [_picture(name) for name in PICTURES if name.partition("/")[0] == rule.id]
    if len(pictures) > 1:
        pictures = [_within("pictures", *pictures)]
    parts = "\n\n".join(filter(None, [rule.text, *pictures, _note(rule)]))
    return f"### {rule.title}\n\n{_within('beside', parts) if pictures else parts}"


def _picture(name: str) -> str:
    return f'<p data-picture="{name}"><i>Example.</i> {escape(PICTURES[name].words, False)}</p>'


def _within(name: str, *parts: str) -> str:
    """Markdown is read inside HTML only between blank lines."""
    return "\n\n".join([f'<div class="{name}">', *parts, "</div>"])


def _note(rule: Rule) -> str:
    note = f"*{_BASIS[rule.basis]}* {rule.reason}" if rule.basis in _BASIS else rule.reason
    if rule.id in AMOUNTS:
        note = f"*For both variants: from 0 to {MAX_AMOUNT}.* {note}"
    elif rule.id in HOUSE_RULES:
        only = HOUSE_RULES[rule.id][0]
        note = f"*For {only.title if only else 'both variants'}.* {note}"
    if links := [f"[{other.title}](#{other.title.replace(' ', '-')})" for other in _changing(rule)]:
        note = f"{note.rstrip()} House rules: {', '.join(links)}."
    return f"> {note}".rstrip() if note else ""


def _changing(rule: Rule) -> Iterator[Rule]:
    """The house rules under which this one no longer holds as written."""
    for other in SECTIONS["House rules"]:
        only, _ = HOUSE_RULES.get(other.id, (None, {}))
        replaced = [f"{other.replaces}-in-{name}" for name in ([only.name] if only else VARIANTS)]
        if rule.id in (other.replaces, *replaced, *other.amends.split()):
            yield other
