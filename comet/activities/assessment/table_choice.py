"""Which game the questions are about. The test and practice choose it, and read links, alike."""

from dataclasses import dataclass, replace
from typing import Final
from urllib.parse import parse_qsl, unquote

from comet.activities.questions.table_config import EVERY_SIZE, TableConfig
from comet.activities.tonight import after_link
from comet.engine.cards import labels
from comet.engine.dealing import check_seed
from comet.engine.text.in_force import house_rules_in
from comet.engine.variants import VARIANTS, check_players, find_variant
from comet.json_type import Json
from comet.records import links, terms
from comet.records.tonight import Tonight
from comet.views import blocks
from comet.views.forms import styled

TONIGHT: Final = "tonight"
SLOTS: Final = (*VARIANTS, TONIGHT)  # each has a test and a result of its own
ACTIONS: Final = ("variant", "players", TONIGHT)


@dataclass(frozen=True)
class TableChoice:
    given: TableConfig  # by a notebook or a link
    variant: str
    players: int | None
    seed: int | None
    offers_both_variants: bool  # not if the reader has chosen one course
    for_tonight: bool = False

    @staticmethod
    def of(config: Json) -> "TableChoice":
        given, preferred = TableConfig.of(config), str(config.get("preferred"))
        return TableChoice(
            given=given,
            variant=preferred if preferred in VARIANTS else given.variant.name,
            players=given.players,
            seed=None if config.get("seed") is None else check_seed(config["seed"]),
            offers_both_variants=str(config.get("course")) not in VARIANTS,
        )

    @property
    def slot(self) -> str:
        return TONIGHT if self.for_tonight else self.variant

    def table(self, tonight: Tonight) -> TableConfig:
        if self.for_tonight:
            game = tonight.terms
            return TableConfig(game.variant, game.players, game.chosen)
        if self.variant == self.given.variant.name:
            return replace(self.given, players=self.players)
        return TableConfig(VARIANTS[self.variant], self.players)

    def seed_after(self, earlier: int) -> str:
        """For a new test or round. A notebook's seed gives the same ones in the same order."""
        return f"{check_seed(self.seed)}-{earlier}"

    def after(self, do: object, value: object) -> "TableChoice":
        """After one of the `ACTIONS`."""
        if do == "variant":
            return replace(self, variant=find_variant(str(value)).name, for_tonight=False)
        if do == "players":
            return replace(self, players=None if value is None else check_players(value))
        return replace(self, for_tonight=bool(value))

    def as_stored(self, slot: str, players: int | None) -> "TableChoice":
        """As the reader left it, except that their course decides the variant."""
        choice = replace(self, players=self.players or players, for_tonight=slot == TONIGHT)
        return (
            choice.after("variant", slot)
            if self.offers_both_variants and slot in VARIANTS
            else choice
        )

    def at_table(self, table: TableConfig) -> "TableChoice":
        """On this game, even if the reader's course is the other variant."""
        both = self.offers_both_variants or table.variant.name != self.variant
        choice = self.after("variant", table.variant.name)
        return replace(choice, given=table, offers_both_variants=both)

    def form(self, tonight: Tonight) -> list[Json | None]:
        parts: list[Json | None] = []
        if not self.for_tonight:
            sizes = [("Any", None), *((str(size), size) for size in EVERY_SIZE)]
            parts.append(self.variant_buttons())
            parts.append(styled(blocks.choice("Players", "players", sizes, self.players), "sizes"))
        if self.for_tonight or tonight.stored:
            game = described(TableConfig(tonight.terms.variant, tonight.terms.players))
            flip = blocks.action(TONIGHT, not self.for_tonight)
            parts.append(blocks.switch("Use tonight's game", self.for_tonight, flip, game))
        return parts

    def variant_buttons(self) -> Json | None:
        return blocks.variant_choice(VARIANTS[self.variant]) if self.offers_both_variants else None


@dataclass(frozen=True)
class OpenedLink:
    choice: TableChoice
    tonight: Tonight
    skill: str | None = None  # this and the topic are for practice
    topic: str | None = None


def open_link(link: str, choice: TableChoice, tonight: Tonight) -> OpenedLink:
    """A link to rules, or an address such as "#skill=stops&points": see docs/formats.md."""
    if links.kind_of(link) == terms.LINK:
        return OpenedLink(choice.after(TONIGHT, True), after_link(tonight, link))
    words = dict(parse_qsl(unquote(link).rpartition("#")[2].lower(), keep_blank_values=True))
    if TONIGHT in words:
        choice = choice.after(TONIGHT, True)
    elif variant := next((name for name in VARIANTS if name in words), None):
        rules = {"house_rules": words.get("house"), "removed": words.get("removed")}
        choice = choice.at_table(TableConfig.of({"variant": variant, **rules}))
    return OpenedLink(choice, tonight, words.get("skill"), words.get("topic"))


def described(table: TableConfig) -> str:
    words = table.variant.title + (f" for {table.players} players" if table.players else "")
    return f"{words}, with house rules" if table.variant.house_rules else words


def house_rules(table: TableConfig, *, folded: bool) -> Json | None:
    """All that differs from the lessons."""
    if not (rules := house_rules_in(table.variant)):
        return None
    texts = [blocks.text(f"{rule.title}. {rule.text}") for rule in rules]
    if table.variant.own_pack:
        texts.append(blocks.text(f"Removed cards: {labels(table.removed(table.sizes[0]))}."))
    titles = ", ".join(rule.title for rule in rules)
    return blocks.group(
        f"House rules: {titles}" if folded else "House rules", *texts, folded=folded
    )
