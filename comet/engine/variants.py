"""The two variants and the house rules, as values that configure one `Game`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Final

from comet.engine.cards import COMET, Card, Cards, in_order, labels, parse_cards
from comet.engine.text.words import counted, listed
from comet.errors import CometError, quoted, whole_number

MIN_PLAYERS, MAX_PLAYERS = 2, 8
MAX_REMOVED, MAX_AMOUNT = 12, 20  # under house rules


@dataclass(frozen=True, kw_only=True, slots=True)
class Variant:
    name: str
    unit: str  # what a score is counted in
    house_rules: tuple[str, ...] = ()  # such as "new-suit" and "comet-pays=5"

    always_removed: tuple[Card, ...]
    may_remove: tuple[Card, ...]  # removed in this order until all seats get equally many cards
    own_pack: bool = False  # the players choose which other cards to remove
    spare_hand: bool = False  # some cards are left undealt, and unseen

    lead_lowest: bool
    new_suit: bool = False  # a lead is not in the suit of the lead before it
    comet_may_lead: bool  # if not, it is led only as a last card
    comet_over_held: bool  # it may replace a needed card that its player holds
    comet_ends_sequence: bool  # if not, it stands for the needed card
    comet_keeps_lead: bool = False
    ten_after_comet: bool = False

    paid_by_players: bool  # scores pass from player to player, so they sum to zero
    comet_bonus: int
    king_bonus: int
    out_bonus: int
    king_left_bonus: int
    comet_unplayed_bonus: int
    target: int | None  # the total that ends a match; None for a number of hands

    @property
    def title(self) -> str:
        return self.name.capitalize()

    @property
    def agreed(self) -> list[str]:
        """The house rules that are on, without their amounts."""
        return [rule.partition("=")[0] for rule in self.house_rules]

    def amount(self, house_rule: str) -> int:
        """The number that one of the `AMOUNTS` sets, whether or not that rule is on."""
        return int(getattr(self, AMOUNTS[house_rule]))

    def unsupported_fields(self, known: str) -> list[str]:
        """The fields that are not named in `known` and do not have their default value.

        The solver and the fast playouts repeat the rules, and use this to find one that they lack.
        """
        names = set(known.split())
        others = (field for field in fields(self) if field.name not in names)
        return [field.name for field in others if getattr(self, field.name) != field.default]

    def removed(self, players: int, chosen: Cards | None = None) -> tuple[Card, ...]:
        """The cards to remove from the pack: the usual ones, or `chosen` if they are allowed."""
        players = check_players(players)
        extra = (52 - len(self.always_removed)) % players if self.may_remove else 0
        usual = self.always_removed + self.may_remove[:extra]
        if chosen is None:
            return tuple(in_order(usual))
        cards = parse_cards(chosen)
        refuse_repeats(cards)
        if self.own_pack:
            return self._own_pack(cards)
        allowed = {*self.always_removed, *self.may_remove}
        if len(cards) != len(usual) or not set(self.always_removed) <= set(cards) <= allowed:
            more = f" and {extra} of the other 7s and 8s" if extra else ", and nothing else"
            forbidden = next((card for card in cards if card not in allowed), None)
            missing = next((card for card in self.always_removed if card not in cards), None)
            cause = f"Choose {counted(len(usual), 'card')}, not {len(cards)}."
            if forbidden:
                cause = f"The {forbidden.label} cannot be removed."
            elif missing:
                cause = f"The {missing.label} must be removed."
            rule = f"In {self.title} with {players} players, remove {labels(self.always_removed)}"
            raise CometError(f"{rule}{more}. {cause}")
        return tuple(in_order(cards))

    def _own_pack(self, cards: list[Card]) -> tuple[Card, ...]:
        if COMET in cards:
            raise CometError("The 9♦ is the Comet, so it cannot be removed.")
        if not set(self.always_removed) <= set(cards):
            raise CometError("The 8♦ must be removed in every game of Comet.")
        if len(cards) > MAX_REMOVED:
            raise CometError(f"At most {MAX_REMOVED} cards can be removed, not {len(cards)}.")
        return tuple(in_order(cards))

    def cards_dealt(self, pack: int, players: int) -> int:
        """How many cards of a pack of this size go to the players. Any others are spare."""
        return pack // (players + 1) * players if self.spare_hand else pack


CHIPS: Final = Variant(
    name="chips",
    unit="chip",
    always_removed=tuple(parse_cards("8C 8D 8H 8S 9S")),
    may_remove=(),
    lead_lowest=False,
    comet_may_lead=True,
    comet_over_held=True,
    comet_ends_sequence=True,
    paid_by_players=True,
    comet_bonus=2,
    king_bonus=0,
    out_bonus=0,
    king_left_bonus=0,
    comet_unplayed_bonus=0,
    target=None,
)
POINTS: Final = Variant(
    name="points",
    unit="point",
    always_removed=tuple(parse_cards("8D")),
    may_remove=tuple(parse_cards("8C 8H 8S 7C 7D 7H 7S")),
    lead_lowest=True,
    comet_may_lead=False,
    comet_over_held=False,
    comet_ends_sequence=False,
    paid_by_players=False,
    comet_bonus=2,
    king_bonus=1,
    out_bonus=1,
    king_left_bonus=2,
    comet_unplayed_bonus=1,
    target=100,
)
VARIANTS: Final = {variant.name: variant for variant in (CHIPS, POINTS)}

# Each house rule: the variant that it belongs to (None for both), and the fields that it changes.
HOUSE_RULES: Final[dict[str, tuple[Variant | None, dict[str, Any]]]] = {
    "strict-comet": (CHIPS, {"comet_over_held": False}),
    "comet-keeps-lead": (CHIPS, {"comet_keeps_lead": True}),
    "lowest-lead": (CHIPS, {"lead_lowest": True}),
    "free-lead": (POINTS, {"lead_lowest": False}),
    "ten-after-comet": (POINTS, {"ten_after_comet": True}),
    "new-suit": (None, {"new_suit": True}),
    "spare-hand": (None, {"spare_hand": True, "may_remove": ()}),
    "own-pack": (None, {"own_pack": True, "always_removed": (Card("8D"),), "may_remove": ()}),
}
# These are for both variants, and set one field to a number: "comet-pays=5".
AMOUNTS: Final = {
    "comet-pays": "comet_bonus",
    "king-pays": "king_bonus",
    "comet-costs": "comet_unplayed_bonus",
}


def house_rules_of(variant: Variant) -> list[str]:
    """The variant's house rules that take no number. Every variant also has the `AMOUNTS`."""
    return [
        name for name, (only, _) in HOUSE_RULES.items() if (only or variant).name == variant.name
    ]


def find_variant(name: str | Variant, house_rules: str | Iterable[str] | None = ()) -> Variant:
    """The variant of that name, in any letter case, with the house rules applied."""
    variant = VARIANTS.get(name.strip().lower()) if isinstance(name, str) else name
    if not isinstance(variant, Variant):
        raise CometError(f'{quoted(name)} is not a variant. Choose "chips" or "points".')
    if isinstance(house_rules, str):
        house_rules = [rule for rule in re.split("[,;\n]", house_rules) if rule.strip()]
    if isinstance(house_rules, Mapping) or not isinstance(house_rules, Iterable | None):
        raise CometError(f"House rules are a list of names, not {quoted(house_rules)}.")
    for text in house_rules or ():
        rule, changes = _house_rule(variant, text)
        if rule not in variant.house_rules:
            variant = replace(
                variant, house_rules=tuple(sorted([*variant.house_rules, rule])), **changes
            )
    return variant


def _house_rule(variant: Variant, text: object) -> tuple[str, dict[str, Any]]:
    """The house rule's standard name, and the fields that it changes."""
    words, _, number = text.partition("=") if isinstance(text, str) else ("", "", "")
    name, number = "-".join(words.lower().replace("_", " ").split()), number.strip()
    if name in AMOUNTS:
        if not number.isdecimal() or len(number) > 9 or (amount := int(number)) > MAX_AMOUNT:
            raise CometError(
                f'"{name}" takes a whole number from 0 to {MAX_AMOUNT}, as in "{name}=3", '
                f"not {quoted(number)}."
            )
        if name in variant.agreed and variant.amount(name) != amount:
            raise CometError(f'"{name}" cannot be both {variant.amount(name)} and {amount}.')
        return f"{name}={amount}", {AMOUNTS[name]: amount}
    if name not in HOUSE_RULES:
        offered = listed([*house_rules_of(variant), *(f"{name}=N" for name in AMOUNTS)])
        raise CometError(f"{quoted(text)} is not a house rule. {variant.title} has {offered}.")
    only, changes = HOUSE_RULES[name]
    if only and only.name != variant.name:
        raise CometError(f'"{name}" is a house rule of {only.title}, not of {variant.title}.')
    if number:
        raise CometError(f'"{name}" is simply on or off, so leave out {quoted("=" + number)}.')
    return name, changes


def check_players(players: object) -> int:
    return whole_number(players, "The number of players", MIN_PLAYERS, MAX_PLAYERS)


def refuse_repeats(cards: list[Card]) -> None:
    if len(set(cards)) < len(cards):
        twice = next(card for place, card in enumerate(cards) if card in cards[:place])
        raise CometError(f"The {twice.label} appears twice, but a pack has only one.")
