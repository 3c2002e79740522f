"""The two variants and the house rules, as values that configure one `Game`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Final

from comet.engine.cards import Card, Cards, in_order, labels, parse_cards
from comet.errors import CometError, quoted, whole_number

MIN_PLAYERS, MAX_PLAYERS = 2, 8


@dataclass(frozen=True, kw_only=True, slots=True)
class Variant:
    name: str
    unit: str  # what a score is counted in
    house_rules: tuple[str, ...] = ()

    always_removed: tuple[Card, ...]
    may_remove: tuple[Card, ...]  # these come out too, first choice first, until the deal is even

    lead_lowest: bool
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

    def beyond(self, known: str) -> list[str]:
        """The fields in use that are not among these: for code that has its own copy of a rule."""
        names = set(known.split())
        others = (field for field in fields(self) if field.name not in names)
        return [field.name for field in others if getattr(self, field.name) != field.default]

    def removed(self, players: int, chosen: Cards | None = None) -> tuple[Card, ...]:
        """The cards that come out of the pack: the usual ones, or `chosen` if they are allowed."""
        players = check_players(players)
        extra = (52 - len(self.always_removed)) % players if self.may_remove else 0
        usual = self.always_removed + self.may_remove[:extra]
        if chosen is None:
            return tuple(in_order(usual))
        cards = parse_cards(chosen)
        refuse_repeats(cards)
        allowed = {*self.always_removed, *self.may_remove}
        if len(cards) != len(usual) or not set(self.always_removed) <= set(cards) <= allowed:
            more = f" and {extra} of the other 7s and 8s" if extra else ", and nothing else"
            stays = next((card for card in cards if card not in allowed), None)
            goes = next((card for card in self.always_removed if card not in cards), None)
            cause = f"That is {len(usual)} in all, not {len(cards)}."
            if stays:
                cause = f"The {stays.label} cannot be removed."
            elif goes:
                cause = f"The {goes.label} must be removed."
            rule = f"With {players} players, {self.title} removes {labels(self.always_removed)}"
            raise CometError(f"{rule}{more}. {cause}")
        return tuple(in_order(cards))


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

# Each house rule: the variant that it belongs to, and the fields that it changes.
HOUSE_RULES: Final[dict[str, tuple[Variant, dict[str, Any]]]] = {
    "strict-comet": (CHIPS, {"comet_over_held": False}),
    "comet-keeps-lead": (CHIPS, {"comet_keeps_lead": True}),
    "free-lead": (POINTS, {"lead_lowest": False}),
    "ten-after-comet": (POINTS, {"ten_after_comet": True}),
}


def house_rules_of(variant: Variant) -> list[str]:
    return [name for name, (owner, _) in HOUSE_RULES.items() if owner.name == variant.name]


def find_variant(name: str | Variant, house_rules: str | Iterable[str] | None = ()) -> Variant:
    """The variant of that name, in any letter case, with the house rules applied."""
    variant = VARIANTS.get(name.strip().lower()) if isinstance(name, str) else name
    if not isinstance(variant, Variant):
        raise CometError(f'{quoted(name)} is not a variant. Choose "chips" or "points".')
    if isinstance(house_rules, str):
        house_rules = [rule for rule in re.split("[,;\n]", house_rules) if rule.strip()]
    if isinstance(house_rules, Mapping) or not isinstance(house_rules, Iterable | None):
        raise CometError(f"House rules are a list of names, not {quoted(house_rules)}.")
    for rule in {_house_rule(variant, rule): None for rule in house_rules or ()}:
        names = tuple(sorted({*variant.house_rules, rule}))
        variant = replace(variant, house_rules=names, **HOUSE_RULES[rule][1])
    return variant


def _house_rule(variant: Variant, text: object) -> str:
    name = re.sub(r"[\s_]+", "-", text.strip().lower()) if isinstance(text, str) else ""
    offered = house_rules_of(variant)
    if name in offered:
        return name
    if name in HOUSE_RULES:
        owner = HOUSE_RULES[name][0]
        raise CometError(f'"{name}" is a house rule of {owner.title}, not of {variant.title}.')
    raise CometError(
        f"{quoted(text)} is not a house rule. {variant.title} has {' and '.join(offered)}."
    )


def check_players(players: object) -> int:
    return whole_number(players, "The number of players", MIN_PLAYERS, MAX_PLAYERS)


def refuse_repeats(cards: list[Card]) -> None:
    if len(set(cards)) < len(cards):
        twice = next(card for place, card in enumerate(cards) if card in cards[:place])
        raise CometError(f"The {twice.label} appears twice, but a pack has only one.")
