"""The questions that settle a table's `Terms`. Our rules, Play and the scorepad all ask them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Final

from comet.engine.cards import PACK, SUITS, Card, labels
from comet.engine.match import MAX_HANDS, MAX_TARGET, Length
from comet.engine.text.in_force import house_rules_in
from comet.engine.text.rulebook import RULES
from comet.engine.text.words import counted, listed
from comet.engine.variants import (
    AMOUNTS,
    HOUSE_RULES,
    MAX_AMOUNT,
    MAX_PLAYERS,
    MIN_PLAYERS,
    Variant,
    check_players,
    find_variant,
    house_rules_of,
)
from comet.errors import CometError, whole_number
from comet.json_type import Json
from comet.records.terms import Terms
from comet.strategy.studies import advice
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.forms import counter, counters, keypad, styled

ACTIONS: Final = (
    *("variant", "players", "length", "goal"),
    *("house-rule", "rule-on", "rule-off", "amount", "remove"),
)
TARGET_STEP: Final = 5

# For each house rule, a question, its answer without the rule, and its answer with it.
QUESTIONS: Final = {
    "spare-hand": ("Is every card dealt?", "Yes", "No: a spare hand"),
    "own-pack": ("Which cards come out?", "The usual", "Our own"),
    "lowest-lead": ("What may you lead?", "Any card", "Your lowest"),
    "free-lead": ("What may you lead?", "Your lowest", "Any card"),
    "new-suit": ("Must a lead change suit?", "No", "Yes"),
    "strict-comet": ("May the Comet replace a card that you hold?", "Yes", "No"),
    "comet-keeps-lead": ("Who leads after the Comet?", "The next player", "Its player"),
    "ten-after-comet": ("Does the 10♦ follow the 7♦ and the Comet?", "No", "Yes"),
}
AMOUNT_LABELS: Final = {
    "comet-pays": "Playing the Comet",
    "king-pays": "Playing a King",
    "comet-costs": "Caught with the Comet",
}


def after(terms: Terms, do: str, value: object) -> Terms:
    """The terms after one of the `ACTIONS`, or an error that says why they would not work."""
    variant, rules = terms.variant, set(terms.variant.house_rules)
    match do, value:
        case "variant", _:
            if (plain := find_variant(str(value))).name == variant.name:
                return terms
            shared = [
                rule for rule in rules if rule not in HOUSE_RULES.keys() - house_rules_of(plain)
            ]
            other = _with_rules(Terms.usual(plain, terms.players), shared)
            return replace(other, chosen=terms.removed) if other.variant.own_pack else other
        case "players", _:
            return _for_players(terms, check_players(value))
        case "length", _:
            goals = _goals(terms)
            goal = terms.goal + whole_number(value, "A step", -1, 1) * goals.step
            return with_goal(terms, max(goals[0], min(goal, goals[-1])))
        case "goal", _:
            return with_goal(terms, value)
        case "house-rule", _:
            return _with_rules(terms, rules ^ {str(value)})
        case "rule-on", _:
            return _with_rules(terms, rules | {str(value)})
        case "rule-off", _:
            return _with_rules(terms, rules - {str(value)})
        case "amount", [str(rule), step] if rule in AMOUNTS:
            number = variant.amount(rule) + whole_number(step, "A step", -1, 1)
            others = [other for other in rules if not other.startswith(f"{rule}=")]
            return _with_rules(terms, [*others, f"{rule}={max(0, min(number, MAX_AMOUNT))}"])
        case "remove", _:
            cards = {*terms.removed} ^ {Card(str(value))}
            return replace(terms, chosen=variant.removed(terms.players, cards))
    raise CometError(f'"{do}" cannot be done with that value.')


def with_goal(terms: Terms, goal: object) -> Terms:
    hands, target = (None, goal) if terms.variant.target else (goal, None)
    return replace(terms, length=Length.agreed(terms.variant, terms.players, hands, target))


def half_hour(terms: Terms) -> Terms:
    """At the length that takes about half an hour without house rules."""
    tip = advice(terms.variant.name, terms.players)
    return with_goal(terms, tip.target or tip.hands)


def _for_players(terms: Terms, players: int) -> Terms:
    """A length that followed from the number of players follows the new number."""
    other = replace(terms, players=players)
    if terms == with_goal(terms, None):
        return with_goal(other, None)
    if terms.length.hands and terms == half_hour(terms):
        return half_hour(other)
    if terms.length.hands and terms.goal % terms.players == 0:
        return with_goal(other, min(terms.goal // terms.players * players, MAX_HANDS))
    return other


def _with_rules(terms: Terms, rules: Iterable[str]) -> Terms:
    """An amount that is the variant's own is no house rule."""
    plain = find_variant(terms.variant.name)
    usual = {f"{rule}={plain.amount(rule)}" for rule in AMOUNTS}
    variant = find_variant(plain, {*rules} - usual)
    # A pack of one's own starts from the cards that were out before.
    return replace(terms, variant=variant, chosen=terms.removed if variant.own_pack else None)


def _goals(terms: Terms) -> range:
    if terms.variant.target:
        return range(TARGET_STEP, MAX_TARGET + 1, TARGET_STEP)
    return range(1, MAX_HANDS + 1)


def match_words(terms: Terms) -> str:
    return f"to {terms.goal} points" if terms.length.target else f"of {counted(terms.goal, 'hand')}"


def summary(terms: Terms) -> str:
    variant = terms.variant
    house = f" {_title(variant)}." if variant.house_rules else ""
    return f"{variant.title} for {terms.players} players: a match {match_words(terms)}.{house}"


def table(terms: Terms) -> list[Json]:
    sizes = [(str(n), n) for n in range(MIN_PLAYERS, MAX_PLAYERS + 1)]
    players = keypad(blocks.choice("Players", "players", sizes, terms.players))
    return [blocks.variant_choice(terms.variant), players]


def length(terms: Terms) -> Iterator[Json]:
    name, goal = "Points to win" if terms.variant.target else "Hands to play", terms.goal
    less = action("length", -1) if goal > _goals(terms)[0] else None
    more = action("length", 1) if goal < _goals(terms)[-1] else None
    yield counters("", [], [(name, [counter(name, goal, less, more)])]) | {"key": "length"}
    usual, quick = with_goal(terms, None).goal, half_hour(terms).goal
    offers = [(f"{usual} (usual)", usual)]
    if quick != usual and not terms.variant.house_rules:
        minutes = advice(terms.variant, terms.players).minutes
        offers.append((f"{quick} (about {minutes} min)", quick))
    if offers[1:] or goal != usual:
        yield styled(blocks.choice("Match length", "goal", offers, goal), "bare")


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
            if rule == "own-pack":
                yield blocks.text(f"Out of the pack: {labels(terms.removed)}", "quiet")
                yield from _pack(terms) if on else ()
            elif on:
                yield blocks.text(RULES[rule].text, "quiet") | {"key": rule}
    rows = []
    for rule, label in AMOUNT_LABELS.items():
        number = variant.amount(rule)
        less = action("amount", [rule, -1]) if number else None
        more = action("amount", [rule, 1]) if number < MAX_AMOUNT else None
        rows.append((label, [counter(label, number, less, more)]))
    unit = "Chips each" if variant.paid_by_players else "Points"
    yield counters("What is paid?", ["What is paid?", unit], rows)


def _pack(terms: Terms) -> Iterator[Json]:
    removed = terms.removed
    for suit, name in SUITS.items():
        keys = [
            button(card.label, action("remove", card), pressed=card in removed)
            for card in PACK
            if card.suit == suit
        ]
        yield keypad({"kind": "choice", "label": f"Take out {name}", "buttons": keys})


def house_rules(terms: Terms) -> Json:
    """The `questions`, folded away."""
    return blocks.group(_title(terms.variant), *questions(terms), folded=True) | {"key": "rules"}


def reminder(variant: Variant) -> Json | None:
    texts = [blocks.text(rule.text) for rule in house_rules_in(variant)]
    return blocks.group(_title(variant), *texts, folded=True) if texts else None


def _title(variant: Variant) -> str:
    return f"House rules: {listed([rule.title for rule in house_rules_in(variant)]) or 'none'}"
