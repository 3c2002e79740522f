"""Tonight's game: the one set of `Terms` that every page starts from."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Final

from comet.engine.cards import Card, parse_cards
from comet.engine.match import Length
from comet.engine.variants import CHIPS, VARIANTS, Variant, check_players, find_variant
from comet.errors import CometError
from comet.json_type import Json
from comet.records import reading
from comet.records.entries import Damaged, read_each, write_each
from comet.records.fields import Fields
from comet.records.terms import Terms, read_terms, write_terms

FORMAT: Final = 1
MAX_EARLIER: Final = 100
SAVED: Final = "saved choice of tonight's game"


@dataclass(frozen=True)
class HouseRules:
    variant: Variant
    chosen: tuple[Card, ...] | None = None  # the cards to remove, if not the usual ones


@dataclass(frozen=True)
class Tonight:
    """Each variant remembers its own house rules and length, if they are not the usual ones."""

    variant: str
    players: int = 4
    rules: Mapping[str, HouseRules] = field(default_factory=dict)
    lengths: Mapping[str, Length] = field(default_factory=dict)
    earlier: tuple[Terms | Damaged, ...] = ()  # what other rules have replaced, the latest first
    stored: bool = False  # until the reader chooses, it is only the page's suggestion

    @staticmethod
    def first(config: Json) -> "Tonight":
        """The suggestion: the reader's `preferred` variant, or else the config's own."""
        preferred = str(config.get("preferred"))
        name = preferred if preferred in VARIANTS else config.get("variant", CHIPS)
        return Tonight(find_variant(name).name, check_players(config.get("players", 4)))

    @property
    def terms(self) -> Terms:
        rules = self.rules.get(self.variant) or HouseRules(VARIANTS[self.variant])
        length = self.lengths.get(self.variant) or Terms.usual(rules.variant, self.players).length
        return Terms(rules.variant, self.players, length, rules.chosen)

    def with_rules(self, variant: Variant, chosen: tuple[Card, ...] | None) -> "Tonight":
        rules = {**self.rules, variant.name: HouseRules(variant, chosen)}
        if not variant.house_rules and chosen is None:
            del rules[variant.name]
        return replace(self, rules=rules)

    def with_length(self, length: Length) -> "Tonight":
        """The usual length is not kept as a number, so it follows the number of players."""
        lengths = {**self.lengths, self.variant: length}
        if length == Terms.usual(self.terms.variant, self.players).length:
            del lengths[self.variant]
        return replace(self, lengths=lengths)

    def with_terms(self, terms: Terms) -> "Tonight":
        table = replace(self, variant=terms.variant.name, players=terms.players)
        return table.with_rules(terms.variant, terms.chosen).with_length(terms.length)

    def opening(self, terms: Terms) -> "Tonight":
        """On these terms. Whatever they replace goes to the list of earlier rules."""
        name, replaced = terms.variant.name, []
        if self.stored:
            replaced.append(self.terms)
        if name in self.rules or name in self.lengths:
            replaced.append(replace(self, variant=name).terms)
        after = replace(self.with_terms(terms), stored=True).remembering(replaced)
        earlier = tuple(each for each in after.earlier if each.id != terms.id)
        if len(earlier) > max(MAX_EARLIER, len(self.earlier)):
            raise CometError(
                f"Game night holds {MAX_EARLIER} earlier sets of rules, and has no room for the "
                "ones that these would replace. Delete some there, then open these again."
            )
        return replace(after, earlier=earlier)

    def remembering(self, more: Iterable[Terms | Damaged]) -> "Tonight":
        """With these at the head of the earlier rules, and none of them twice."""
        by_id = {each.id: each for each in (*more, *self.earlier)}
        return replace(self, earlier=tuple(by_id.values()))


def write_tonight(tonight: Tonight) -> Json:
    return {
        "format": FORMAT,
        "variant": tonight.variant,
        "players": tonight.players,
        "rules": {name: _write_rules(rules) for name, rules in tonight.rules.items()},
        "lengths": {name: asdict(length) for name, length in tonight.lengths.items()},
        "earlier": write_each(tonight.earlier, write_terms),
    }


def read_tonight(entry: object) -> Tonight:
    """A page that has no Python yet stores only the variant and the players."""
    data = reading.expect(entry, SAVED, newest=FORMAT)
    with reading.blaming(SAVED):
        saved = Fields({"rules": {}, "lengths": {}, "earlier": []} | data)
        players = check_players(saved.value("players"))
        rules, lengths = saved.part("rules"), saved.part("lengths")
        return Tonight(
            variant=find_variant(saved.value("variant")).name,
            players=players,
            rules={name: _read_rules(name, rules, players) for name in VARIANTS if rules.has(name)},
            lengths={name: _read_length(name, lengths) for name in VARIANTS if lengths.has(name)},
            earlier=read_earlier(saved.items("earlier")),
            stored=True,
        )


def dumps(tonight: Tonight) -> str:
    return json.dumps(write_tonight(tonight))


def loads(text: str) -> Tonight:
    return read_tonight(reading.read(text, SAVED))


def read_earlier(entries: Iterable[object]) -> tuple[Terms | Damaged, ...]:
    return read_each(entries, lambda entry: read_terms(entry, "set of rules"))


def _write_rules(rules: HouseRules) -> Json:
    removed = None if rules.chosen is None else " ".join(rules.chosen)
    return {"house_rules": list(rules.variant.house_rules), "removed": removed}


def _read_rules(name: str, every: Fields, players: int) -> HouseRules:
    """Without `own-pack`, cards that were chosen for another table wait until it comes again."""
    rules = every.part(name)
    variant = find_variant(name, rules.items("house_rules"))
    if not rules.has("removed"):
        return HouseRules(variant)
    chosen = tuple(parse_cards(rules.value("removed")))
    return HouseRules(variant, variant.removed(players, chosen) if variant.own_pack else chosen)


def _read_length(name: str, every: Fields) -> Length:
    length = every.part(name)
    if not (length.has("hands") or length.has("target")):
        raise CometError('A length needs "hands" or a "target".')
    return Length.agreed(VARIANTS[name], 0, length.value("hands"), length.value("target"))
