"""The reader's choice of table, which the test and practice offer in the same way."""

from dataclasses import dataclass, replace
from typing import Final
from urllib.parse import unquote

from comet.activities.questions.table_config import EVERY_SIZE, Setting
from comet.engine.cards import labels
from comet.engine.dealing import check_seed
from comet.engine.text.in_force import house_rules_in
from comet.engine.variants import VARIANTS, check_players, find_variant
from comet.json_type import Json
from comet.records.tonight import Tonight
from comet.views import blocks
from comet.views.forms import styled

TONIGHT: Final = "tonight"
SLOTS: Final = (*VARIANTS, TONIGHT)  # each has a test and a result of its own
ACTIONS: Final = ("variant", "players", TONIGHT)


@dataclass(frozen=True)
class Choice:
    given: Setting  # by the notebook
    variant: str
    players: int | None
    seed: int | None
    compares: bool  # whether to offer the other variant, which the site's top bar may have settled
    for_tonight: bool = False

    @staticmethod
    def of(config: Json) -> "Choice":
        given, preferred, seed = (
            Setting.of(config),
            str(config.get("preferred")),
            config.get("seed"),
        )
        return Choice(
            given=given,
            variant=preferred if preferred in VARIANTS else given.variant.name,
            players=given.players,
            seed=None if seed is None else check_seed(seed),
            compares=str(config.get("course")) not in VARIANTS,
        )

    @property
    def slot(self) -> str:
        return TONIGHT if self.for_tonight else self.variant

    def setting(self, tonight: Tonight) -> Setting:
        if self.for_tonight:
            terms = tonight.terms
            return Setting(terms.variant, terms.players, terms.chosen)
        if self.variant == self.given.variant.name:
            return replace(self.given, players=self.players)
        return Setting(VARIANTS[self.variant], self.players)

    def seed_after(self, earlier: int) -> str:
        """For a new test or round. A notebook's seed gives the same ones in the same order."""
        return f"{check_seed(self.seed)}-{earlier}"

    def after(self, do: object, value: object) -> "Choice":
        if do == "variant":
            return replace(self, variant=find_variant(str(value)).name, for_tonight=False)
        if do == "players":
            return replace(self, players=None if value is None else check_players(value))
        return replace(self, for_tonight=bool(value))

    def in_slot(self, slot: str) -> "Choice":
        """As far as the reader's course allows."""
        if slot == TONIGHT:
            return replace(self, for_tonight=True)
        return self.after("variant", slot) if self.compares else replace(self, for_tonight=False)

    def form(self, tonight: Tonight) -> list[Json | None]:
        setting, parts = self.setting(tonight), list[Json | None]()
        if not self.for_tonight:
            sizes = [("Any", None), *((str(size), size) for size in EVERY_SIZE)]
            parts.append(blocks.variant_choice(setting.variant) if self.compares else None)
            parts.append(styled(blocks.choice("Players", "players", sizes, self.players), "sizes"))
        if self.for_tonight or tonight.stored:
            terms = tonight.terms
            game = described(Setting(terms.variant, terms.players))
            flip = blocks.action(TONIGHT, not self.for_tonight)
            parts.append(blocks.switch("Use tonight's game", self.for_tonight, flip, game))
        return parts


def link_words(link: object) -> list[str]:
    """Of an address's "#skill=stops&tonight"."""
    return unquote(str(link)[:200]).rpartition("#")[2].lower().split("&")


def described(setting: Setting) -> str:
    words = setting.variant.title + (f" for {setting.players}" if setting.players else "")
    return f"{words}, with house rules" if setting.variant.house_rules else words


def house_rules(setting: Setting, *, folded: bool) -> Json | None:
    """All that differs from the lessons."""
    if not (rules := house_rules_in(setting.variant)):
        return None
    texts = [blocks.text(f"{rule.title}. {rule.text}") for rule in rules]
    if setting.variant.own_pack:
        texts.append(blocks.text(f"Out of the pack: {labels(setting.removed(setting.sizes[0]))}."))
    titles = ", ".join(rule.title for rule in rules)
    title = f"House rules: {titles}" if folded else "House rules"
    return blocks.group(title, *texts, folded=folded)
