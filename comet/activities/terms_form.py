"""The questions that choose a game's terms. Game night, the scorepad and Play all ask them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Final

from comet.engine.cards import PACK, Card, labels
from comet.engine.match import MAX_HANDS, MAX_TARGET, Length
from comet.engine.text.in_force import house_rules_in
from comet.engine.text.rulebook import RULES
from comet.engine.text.words import counted, listed
from comet.engine.variants import (
    AMOUNTS,
    MAX_AMOUNT,
    MAX_PLAYERS,
    MIN_PLAYERS,
    VARIANTS,
    Variant,
    check_players,
    find_variant,
    house_rules_of,
)
from comet.errors import CometError, whole_number
from comet.json_type import Json
from comet.records.terms import Terms
from comet.records.tonight import Tonight
from comet.strategy.studies import advice
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.forms import counter, counters, keypad, needing, styled
from comet.views.pack import pack

LENGTH_ACTIONS: Final = ("length", "goal")
RULE_ACTIONS: Final = ("house-rule", "rule-on", "rule-off", "amount", "remove")
ACTIONS: Final = ("variant", "players", *LENGTH_ACTIONS, *RULE_ACTIONS)
TARGET_STEP: Final = 5

# For each house rule, a question, its answer without the rule, and its answer with it.
QUESTIONS: Final = {
    "spare-hand": ("Do you deal every card?", "Yes", "No: keep spare cards"),
    "own-pack": ("Which cards do you remove?", "The usual cards", "We choose"),
    "lowest-lead": ("What may you lead?", "Any card", "Your lowest card"),
    "free-lead": ("What may you lead?", "Your lowest card", "Any card"),
    "new-suit": ("Must each lead be in a new suit?", "No", "Yes"),
    "strict-comet": ("May you play the Comet if you have the needed card?", "Yes", "No"),
    "comet-keeps-lead": ("Who leads after the Comet?", "The next player", "The same player"),
    "ten-after-comet": ("Does the 10♦ follow the 7♦ and the Comet?", "No", "Yes"),
}
AMOUNT_LABELS: Final = {
    "comet-pays": "Playing the Comet",
    "king-pays": "Playing a King",
    "comet-costs": "Not playing the Comet",
}


def after(tonight: Tonight, do: str, value: object) -> Tonight:
    """After one of the `ACTIONS`, or an error that says why it would not work."""
    tonight = replace(tonight, stored=True)
    if do == "variant":
        return replace(tonight, variant=find_variant(str(value)).name)
    if do == "players":
        return replace(tonight, players=check_players(value))
    terms = tonight.terms
    if do in LENGTH_ACTIONS:
        return tonight.with_length(length_after(terms, do, value))
    if do == "remove":
        cards = {*terms.removed} ^ {Card(str(value))}
        return tonight.with_rules(terms.variant, terms.variant.removed(terms.players, cards))
    variant = _with_rules(terms.variant, _rules_after(terms.variant, do, value))
    # A pack of one's own starts from the cards that were removed before.
    return tonight.with_rules(variant, terms.removed if variant.own_pack else None)


def _rules_after(variant: Variant, do: str, value: object) -> set[str]:
    rules = set(variant.house_rules)
    match do, value:
        case "house-rule", _:
            return rules ^ {str(value)}
        case "rule-on", _:
            return rules | {str(value)}
        case "rule-off", _:
            return rules - {str(value)}
        case "amount", [str(rule), step] if rule in AMOUNTS:
            number = variant.amount(rule) + whole_number(step, "A step", -1, 1)
            others = {other for other in rules if not other.startswith(f"{rule}=")}
            return others | {f"{rule}={max(0, min(number, MAX_AMOUNT))}"}
    raise CometError(f'"{do}" cannot be done with that value.')


def _with_rules(variant: Variant, rules: Iterable[str]) -> Variant:
    """An amount that equals the variant's usual amount does not count as a house rule."""
    plain = VARIANTS[variant.name]
    usual = {f"{rule}={plain.amount(rule)}" for rule in AMOUNTS}
    return find_variant(plain, {*rules} - usual)


def length_after(terms: Terms, do: str, value: object) -> Length:
    """A "goal" is a number. A "length" is a step up or down, or one of the `named_lengths`."""
    if do == "goal":
        return _length_of(terms, value, to_target=terms.variant.target is not None)
    if named := named_lengths(terms).get(str(value)):
        return named
    goals = _goals(terms)
    goal = terms.goal + whole_number(value, "A step", -1, 1) * goals.step
    goal = max(goals[0], min(goal, goals[-1]))
    return _length_of(terms, goal, to_target=terms.length.target is not None)


def named_lengths(terms: Terms) -> dict[str, Length]:
    """ "half-hour" comes from a study with no house rules. Only notebooks ask for "other"."""
    usual = Terms.usual(terms.variant, terms.players).length
    tip = advice(terms.variant.name, terms.players)
    other = Length(None, usual.target // 2) if usual.target else Length(2 * terms.players, None)
    half_hour = Length(tip.hands, tip.target)
    return {"single": Length(1, None), "half-hour": half_hour, "usual": usual, "other": other}


def _length_of(terms: Terms, goal: object, to_target: bool) -> Length:
    hands, target = (None, goal) if to_target else (goal, None)
    return Length.agreed(terms.variant, terms.players, hands, target)


def _goals(terms: Terms) -> range:
    if terms.length.target:
        return range(TARGET_STEP, MAX_TARGET + 1, TARGET_STEP)
    return range(1, MAX_HANDS + 1)


def length_words(length: Length) -> str:
    return counted(length.hands, "hand") if length.hands else f"to {length.target} points"


def title(terms: Terms) -> str:
    return f"{terms.variant.title} for {terms.players} players, {length_words(terms.length)}"


def summary(terms: Terms) -> str:
    """The terms in one line."""
    variant, line = terms.variant, f"{title(terms)}."
    return f"{line} {house_rules_title(variant)}." if variant.house_rules else line


def house_rules_title(variant: Variant) -> str:
    return f"House rules: {listed([rule.title for rule in house_rules_in(variant)]) or 'none'}"


def form(terms: Terms) -> list[Json]:
    """What a new match asks: who plays what, the terms in one line, and the rest folded away."""
    rest = blocks.group("Length and house rules", *length(terms), *questions(terms), folded=True)
    line = styled(blocks.status(summary(terms)), "line")
    return [*table(terms), *needing("rules lengths", line, rest)]


def table(terms: Terms) -> list[Json]:
    variants = [(variant.title, variant.name) for variant in VARIANTS.values()]
    sizes = [(str(n), n) for n in range(MIN_PLAYERS, MAX_PLAYERS + 1)]
    return [
        blocks.choice("Variant", "variant", variants, terms.variant.name),
        keypad(blocks.choice("Players", "players", sizes, terms.players)),
    ]


def length(terms: Terms) -> list[Json]:
    """Buttons for the likely lengths of a match, and a counter for any other length."""
    name, goal = "Points to win" if terms.length.target else "Hands to play", terms.goal
    less = action("length", -1) if goal > _goals(terms)[0] else None
    more = action("length", 1) if goal < _goals(terms)[-1] else None
    named = named_lengths(terms)
    offers = {"single": "One hand", "half-hour": "Half an hour", "usual": "Usual length"}
    if named["half-hour"] == named["usual"] or terms.variant.house_rules:
        del offers["half-hour"]
    keys = [
        button(label, action("length", key), pressed=named[key] == terms.length)
        for key, label in offers.items()
    ]
    return [
        {"kind": "choice", "label": "Match length", "buttons": keys},
        counters("", [], [(name, [counter(name, goal, less, more)])]) | {"key": "length"},
    ]


def questions(terms: Terms) -> Iterator[Json]:
    variant = terms.variant
    for rule, (question, without, with_it) in QUESTIONS.items():
        if rule in house_rules_of(variant):
            on = rule in variant.house_rules
            answers = [
                button(without, action("rule-off", rule), pressed=not on),
                button(with_it, action("rule-on", rule), pressed=on),
            ]
            yield {"kind": "choice", "label": question, "buttons": answers}
            if on and rule == "own-pack":
                taps: dict[str, Json] = {card: {"action": action("remove", card)} for card in PACK}
                yield pack("Choose the cards to remove", removed=terms.removed, taps=taps)
            elif rule == "own-pack":
                yield blocks.text(f"Removed cards: {labels(terms.removed)}", "quiet")
            elif on:
                yield blocks.text(RULES[rule].text, "quiet") | {"key": rule}
    rows = []
    for rule, label in AMOUNT_LABELS.items():
        number = variant.amount(rule)
        less = action("amount", [rule, -1]) if number else None
        more = action("amount", [rule, 1]) if number < MAX_AMOUNT else None
        rows.append((label, [counter(label, number, less, more)]))
    unit = "Chips each" if variant.paid_by_players else "Points"
    yield counters("Amounts", ["How much for…", unit], rows)


def reminder(variant: Variant) -> Json | None:
    texts = [blocks.text(rule.text) for rule in house_rules_in(variant)]
    return blocks.group(house_rules_title(variant), *texts, folded=True) if texts else None
