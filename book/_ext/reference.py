"""Writes the rules reference from `comet.engine.text.rulebook`."""

from collections.abc import Iterator
from html import escape

from comet_site.figures.catalogue import PICTURES

from comet.activities.lessons.course import LESSONS, lesson_on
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
from comet.strategy.studies import advice

_OPENING = f"""\
---
description: The rules of Comet in six steps, then every rule of both variants, with pictures.
---

<!-- Written by `make refresh`. Edit book/_ext/reference.py or comet/engine/text/rulebook.py. -->

# The rules

## The short version

Be the first to play all your cards.
Comet is for {MIN_PLAYERS} to {MAX_PLAYERS} players, with one pack of cards.
The Ace is the lowest card.
"""
# Enough for a usual match with any number of players.
_CHIPS_EACH = max(advice(CHIPS, n).chips or 0 for n in range(MIN_PLAYERS, MAX_PLAYERS + 1))
# Each step: what holds in both variants, what Chips adds, and what Points adds.
_STEPS = [
    (
        "**Remove** a few cards, and deal all the rest.",
        f"Remove {labels(CHIPS.always_removed)}. Give each player {_CHIPS_EACH} chips.",
        f"Remove the {labels(POINTS.always_removed)}. Then remove 8s or 7s, until everyone can get "
        "the same number of cards.",
    ),
    (
        "The player on the dealer's left plays the first card. We say that this player **leads**.",
        "You may lead any card.",
        "You must lead your lowest card.",
    ),
    (
        "Take turns to play the **next card up in the same suit**. If you have that card, you must "
        "play it, and you go on playing while you can. If you do not have it, say “Pass”.",
        "",
        "",
    ),
    (
        "After a King, or when everyone has passed, the player who played last **leads again**.",
        "",
        "",
    ),
    (
        "The 9♦ is **the Comet**. You may play it in place of the next card.",
        f"The other players each pay you {counted(CHIPS.comet_bonus, CHIPS.unit)}. "
        "Then the player on your left leads.",
        f"You may do this only if you do not have that card. You get {POINTS.comet_bonus} points, "
        "and it is still your turn.",
    ),
    (
        "When you play your last card, you **win the hand**. Count the scores, and deal again.",
        "The other players each pay you 1 chip for each card that they have left. Play until each "
        "player has dealt once. The player with the most chips wins.",
        f"You get {POINTS.out_bonus} point, plus 1 for each card that the others have left, plus "
        f"{POINTS.king_left_bonus} more for each King left. Any player gets {POINTS.king_bonus} "
        "for playing a King. If a player still has the Comet, everyone else gets "
        f"{POINTS.comet_unplayed_bonus}. Play until somebody has {POINTS.target}.",
    ),
]
_ONWARD = """\
That is enough to start. You can print a rule card for [Chips](rule-card-chips.ipynb) or for
[Points](rule-card-points.ipynb). These are the two ways to play, and you can
[compare them](variants.ipynb).

**Did you learn Comet or Commit with any 6 after any 5?** In this book, the next card must have the
same suit. [See how the games differ](history.md#If-you-know-another-Comet).

Below are all the rules: for [both variants](#Both-variants), for [Chips](#Chips), for
[Points](#Points), and the [house rules](#House-rules). If somebody deals or plays wrongly, see
[what to do](arguments.ipynb#Mishaps)."""
_INTRODUCTIONS = {
    "Both variants": """\
Our rules come from [two published texts](history.md#The-two-sources), one for each variant. Where a
text is missing a rule or is not clear, we had to decide. We call that a ruling. The note under each
rule says whether it is from the text or is our ruling, and why.""",
    "House rules": """\
A house rule is a change that your group agrees on before the deal. You can use several together.
A house rule replaces any rule above that says something different. Choose yours on
[Game night](game-night.ipynb).

Strict Comet, Comet keeps lead, Free lead and Ten after Comet are other ways to read our two texts.
The rest come from other published rules of the game. We decided their details.""",
}
_BASIS = {
    "source": "From the text.",
    "ruling": "Our ruling.",
    "source and ruling": "From the text, with our ruling.",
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
    parts = "\n\n".join(filter(None, [rule.text, *pictures, _lesson(rule), _note(rule)]))
    return f"### {rule.title}\n\n{_within('beside', parts) if pictures else parts}"


def _lesson(rule: Rule) -> str:
    if rule.basis == "house rule":
        return ""
    page = lesson_on(rule.id)
    return f"Try it in the lesson [{LESSONS[page]}]({page}.ipynb)."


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
