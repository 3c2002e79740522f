"""The rulebook as it stands at one table, with its house rules and their amounts."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from comet.engine.cards import Card
from comet.engine.match import Length
from comet.engine.text.rulebook import RULES, Rule, rule_for
from comet.engine.text.wording import amounts, wording
from comet.engine.text.words import counted
from comet.engine.variants import AMOUNTS, Variant

_TOPICS: Final = {
    "Set up": "the-pack the-deal card-order",
    "Play": "leading sequences forced-play keeping-the-turn passing calling-aloud stops kings",
    "The Comet": "the-comet playing-the-comet leading-the-comet after-the-comet bridging-a-gap "
    "the-comet-as-a-king",
    "Scoring": "the-point-for-a-king going-out scoring the-unplayed-comet the-next-deal the-match",
}


def rules_in_force(
    variant: Variant, removed: Sequence[Card] = (), length: Length | None = None
) -> dict[str, list[Rule]]:
    """All that a table needs to play, under four headings.

    Given `removed` it names those cards, and given `length` it states that match.
    """
    texts = wording(variant, removed)
    if length:
        texts["the-match"] = _agreed_match(variant, length)

    def worded(topic: str) -> Rule:
        rule = rule_for(variant, topic)
        return replace(rule, text=texts.get(topic, rule.text))

    return {
        heading: [worded(topic) for topic in topics.split() if texts.get(topic) != ""]
        for heading, topics in _TOPICS.items()
    }


def _agreed_match(variant: Variant, length: Length) -> str:
    match = f"We play a match of {counted(length.hands or 0, 'hand')}."
    if length.target:
        match = (
            f"We play until somebody has {counted(length.target, variant.unit)}, and we finish "
            "that hand."
        )
    if variant.paid_by_players:
        match += f" Your score is the {variant.unit}s that you won, minus those that you paid."
    return f"{match} The highest score wins. Players with the same score win together."


def house_rules_in(variant: Variant) -> list[Rule]:
    """Those that are on, in the rulebook's order, each with its amount: "Comet pays 5"."""
    return [cited(variant, name) for name in RULES if name in variant.agreed]


def cited(variant: Variant, name: str) -> Rule:
    """The rule with this id, such as a refusal's, in words that are true at this table."""
    rule = RULES[name]
    if name in AMOUNTS:
        title, text = f"{rule.title} {variant.amount(name)}", amounts(variant)[name]
        return replace(rule, title=title, text=text)
    topics = (topic for topic, text in wording(variant).items() if text)
    return next((r for t in topics if (r := rule_for(variant, t)).id == name), rule)
