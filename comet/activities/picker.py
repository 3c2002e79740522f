"""The set-up picker: what to remove, deal and hand out, for a variant and a number of players."""

from dataclasses import dataclass, replace

from comet.engine.cards import labels
from comet.engine.dealing import deal
from comet.engine.variants import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    VARIANTS,
    Variant,
    check_players,
    find_variant,
)
from comet.engine.words import counted
from comet.json_type import Json
from comet.strategy.studies import PACE, advice
from comet.views import blocks
from comet.views.forms import figure, figures, keypad
from comet.views.protocol import unknown

_SIZES = range(MIN_PLAYERS, MAX_PLAYERS + 1)


@dataclass(frozen=True)
class State:
    variant: Variant
    players: int

    @property
    def hand_sizes(self) -> list[int]:
        """From the dealer's left."""
        return [len(hand) for hand in deal(self.variant, self.players, 0).hands]

    @property
    def cards_each(self) -> str:
        return " or ".join(map(str, sorted(set(self.hand_sizes))))

    @property
    def match(self) -> str:
        tip = advice(self.variant, self.players)
        return f"{tip.target} points" if tip.target else counted(tip.typical_hands, "hand")


def start(config: Json) -> State:
    """Config: `variant` and `players`."""
    return State(find_variant(config["variant"]), check_players(config["players"]))


def step(state: State, action: Json) -> State:
    match action.get("do"):
        case "variant":
            return replace(state, variant=find_variant(action.get("value", "")))
        case "players":
            return replace(state, players=check_players(action.get("value")))
    raise unknown(action)


def view(state: State) -> Json:
    variant, players = state.variant, state.players
    tip = advice(variant, players)
    lasts = f"about {counted(tip.typical_hands, 'hand')} and " if tip.target else "about "
    return blocks.page(
        "Set-up picker",
        blocks.variant_choice(variant),
        keypad(blocks.choice("Players", "players", [(str(n), n) for n in _SIZES], players)),
        blocks.cards("Take out of the pack", variant.removed(players)),
        figures(
            "The set-up",
            figure("Cards each", state.cards_each),
            figure("Chips each", str(tip.chips)) if tip.chips else None,
            figure("Play to" if tip.target else "Play", state.match),
        ),
        blocks.status(f"{_deal(state)} The match takes {lasts}{tip.minutes} minutes."),
        blocks.group("How we timed it", blocks.text(PACE), folded=True),
    )


def transcript(state: State) -> list[Json]:
    """Every table, for readers and tests that cannot press the buttons."""
    sheets = []
    for variant in VARIANTS.values():
        rows = []
        for table in (State(variant, players) for players in _SIZES):
            chips = advice(variant, table.players).chips
            match = f"{table.match}, {chips} chips each" if chips else table.match
            removed = labels(variant.removed(table.players))
            rows.append([str(table.players), removed, table.cards_each, match])
        head = ["Players", "Take out", "Cards each", "Match"]
        sheets.append(blocks.sheet(variant.title, head, rows))
    return sheets


def _deal(state: State) -> str:
    sizes = state.hand_sizes
    most, whole = max(sizes), f"Deal all {sum(sizes)} cards"
    if min(sizes) == most:
        return f"{whole}: {most} each."
    extra = sizes.count(most)
    who = "The player" if extra == 1 else f"The first {extra} players"
    rest = "the dealer" if extra == state.players - 1 else "the rest"
    gets = "gets" if extra == 1 else "get"
    return f"{whole}. {who} on the dealer's left {gets} {most}, and {rest} {min(sizes)}."
