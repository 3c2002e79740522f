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
class OpenMatch:
    """The scorepad's unfinished match. See `activities.host.open_match`."""

    id: str
    terms: Terms
    change_is_for_next: bool = False  # the reader's answer, if tonight's terms are different


@dataclass(frozen=True)
class Tonight:
    """Each variant remembers its own house rules and length, if they are not the usual ones."""

    variant: str
    players: int = 4
    rules: Mapping[str, HouseRules] = field(default_factory=dict)
    lengths: Mapping[str, Length] = field(default_factory=dict)
    earlier: tuple[Terms | Damaged, ...] = ()  # what other rules have replaced, the latest first
    stored: bool = False  # until the reader chooses, it is only the page's suggestion
    match: OpenMatch | None = None

    @staticmethod
    def first(config: Json) -> "Tonight":
        """The suggestion: the reader's `preferred` variant, or else the config's own."""
        preferred = str(config.get("preferred"))
        name = preferred if preferred in VARIANTS else config.get("variant", CHIPS)
        return Tonight(find_variant(name).name, check_players(config.get("players", 4)))

    @staticmethod
    def of(terms: Terms) -> "Tonight":
        return Tonight(terms.variant.name).with_terms(terms)

    @property
    def terms(self) -> Terms:
        rules = self.rules.get(self.variant) or HouseRules(VARIANTS[self.variant])
        length = self.lengths.get(self.variant) or Terms.usual(rules.variant, self.players).length
        return Terms(rules.variant, self.players, length, rules.chosen)

    @property
    def is_undecided(self) -> bool:
        """Whether it differs from the unfinished match, and the reader has yet to say why."""
        match = self.match
        return bool(match and match.terms.id != self.terms.id and not match.change_is_for_next)

    @property
    def every_set(self) -> list[Terms | Damaged]:
        """Tonight's terms, any that were chosen for the other variant, and the earlier ones."""
        chosen = (name for name in VARIANTS if name in {self.variant, *self.rules, *self.lengths})
        sets = (*(replace(self, variant=name).terms for name in chosen), *self.earlier)
        return [*{each.id: each for each in sets}.values()]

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

    def switching_to(self, terms: Terms) -> "Tonight":
        """With these terms. House rules or a length that they replace go to the earlier rules."""
        after, name = replace(self.with_terms(terms), stored=True), terms.variant.name
        keeps_rules = self.rules.get(name) in (None, after.rules.get(name))
        keeps_length = self.lengths.get(name) in (None, terms.length)
        return after if keeps_rules and keeps_length else self.opening(terms)

    def opening(self, terms: Terms) -> "Tonight":
        """With these terms. Whatever they replace goes to the list of earlier rules."""
        name, replaced = terms.variant.name, []
        if self.stored:
            replaced.append(self.terms)
        if name in self.rules or name in self.lengths:
            replaced.append(replace(self, variant=name).terms)
        after = replace(self.with_terms(terms), stored=True).remembering(replaced)
        earlier = tuple(each for each in after.earlier if each.id != terms.id)
        if len(earlier) > max(MAX_EARLIER, len(self.earlier)):
            raise CometError(
                f"Game night can keep {MAX_EARLIER} earlier sets of rules, and that list is full. "
                "Delete some there, and then try again."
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
        "rules": {name: write_rules(rules) for name, rules in tonight.rules.items()},
        "lengths": {name: asdict(length) for name, length in tonight.lengths.items()},
        "earlier": write_each(tonight.earlier, write_terms),
        **({"match": _write_match(tonight.match)} if tonight.match else {}),
    }


def read_tonight(entry: object) -> Tonight:
    """Only the variant and the players must be there."""
    data = reading.expect(entry, SAVED, newest=FORMAT)
    with reading.blaming(SAVED):
        saved = Fields({"rules": {}, "lengths": {}, "earlier": []} | data)
        players = check_players(saved.value("players"))
        rules, lengths = saved.part("rules"), saved.part("lengths")
        return Tonight(
            variant=find_variant(saved.value("variant")).name,
            players=players,
            rules={name: read_rules(name, rules, players) for name in VARIANTS if rules.has(name)},
            lengths={name: _read_length(name, lengths) for name in VARIANTS if lengths.has(name)},
            earlier=read_earlier(saved.items("earlier")),
            stored=True,
            match=_read_match(saved.part("match")) if saved.has("match") else None,
        )


def dumps(tonight: Tonight) -> str:
    return json.dumps(write_tonight(tonight))


def loads(text: str) -> Tonight:
    return read_tonight(reading.read(text, SAVED))


def read_earlier(entries: Iterable[object]) -> tuple[Terms | Damaged, ...]:
    return read_each(entries, lambda entry: read_terms(entry, "set of rules"))


def _write_match(match: OpenMatch) -> Json:
    return vars(match) | {"terms": write_terms(match.terms)}


def _read_match(match: Fields) -> OpenMatch:
    terms = read_terms(match.value("terms"), "match")
    return OpenMatch(match.text("id"), terms, match.flag("change_is_for_next"))


def write_rules(rules: HouseRules) -> Json:
    removed = None if rules.chosen is None else " ".join(rules.chosen)
    return {"house_rules": list(rules.variant.house_rules), "removed": removed}


def read_rules(name: str, every: Fields, players: int) -> HouseRules:
    """Without `own-pack`, the chosen cards may suit another number of players. They are kept."""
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
