"""The set-up picker: what to remove, deal and hand out, for a variant and a number of players."""

from dataclasses import dataclass, replace

from comet.activities.host import terms as agreeing
from comet.engine.cards import labels
from comet.engine.text.words import counted
from comet.engine.variants import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    VARIANTS,
    Variant,
    check_players,
    find_variant,
)
from comet.json_type import Json
from comet.records.terms import Terms, link_to
from comet.strategy.studies import PACE, advice, minutes_a_hand, results
from comet.views import blocks
from comet.views.forms import figure, figures
from comet.views.protocol import unknown

_LENGTHS = {"half-hour": "Half an hour", "usual": "The usual"}


@dataclass(frozen=True)
class State:
    variant: Variant
    players: int
    length: str = "half-hour"

    @property
    def terms(self) -> Terms:
        usual = Terms.usual(self.variant, self.players)
        return usual if self.length == "usual" else agreeing.half_hour(usual)

    @property
    def match(self) -> str:
        return counted(self.terms.goal, "point" if self.variant.target else "hand")


def start(config: Json) -> State:
    """Config: `variant` and `players`."""
    return State(find_variant(config["variant"]), check_players(config["players"]))


def step(state: State, action: Json) -> State:
    match action.get("do"), action.get("value", ""):
        case "variant", name:
            return replace(state, variant=find_variant(name))
        case "players", players:
            return replace(state, players=check_players(players))
        case "length", str(length) if length in _LENGTHS:
            return replace(state, length=length)
    raise unknown(action)


def view(state: State) -> Json:
    """Its `save` brings this view back after a reload, and tells the scorepad what was picked."""
    terms, chips = state.terms, advice(state.variant, state.players).chips
    lengths = [(label, length) for length, label in _LENGTHS.items()]
    onward = blocks.button("Keep score", None, primary=True, page=("scorepad", link_to(terms)))
    return blocks.page(
        "Set-up picker",
        *agreeing.table(terms),
        blocks.choice("Length", "length", lengths, state.length),
        blocks.cards("Take out of the pack", terms.removed),
        figures(
            "The set-up",
            figure("Cards each", terms.cards_each),
            figure("Chips each", str(chips)) if chips else None,
            figure("Play to" if terms.length.target else "Play", state.match),
        ),
        blocks.status(f"{_deal(terms)} {_time(terms)}"),
        blocks.buttons(onward),
        blocks.group("How we timed it", blocks.text(PACE), folded=True),
        save=f"{link_to(terms)}&{state.length}",
    )


def transcript(state: State) -> list[Json]:
    """Every table, for readers and tests that cannot press the buttons."""
    sheets = []
    for variant in VARIANTS.values():
        rows = []
        for players in range(MIN_PLAYERS, MAX_PLAYERS + 1):
            table, chips = State(variant, players), advice(variant, players).chips
            match = f"{table.match}, {chips} chips each" if chips else table.match
            rows.append([str(players), labels(table.terms.removed), table.terms.cards_each, match])
        head = ["Players", "Take out", "Cards each", "Match"]
        sheets.append(blocks.sheet(variant.title, head, rows))
    return sheets


def _time(terms: Terms) -> str:
    hands, lasts = float(terms.goal), ""
    if terms.length.target:
        hands = results("match-length", terms.variant, terms.players, f"to {terms.goal}")[0].mean
        lasts = f"{counted(round(hands), 'hand')} and "
    minutes = round(hands * minutes_a_hand(terms.variant, terms.players))
    return f"The match takes about {lasts}{minutes} minutes."


def _deal(terms: Terms) -> str:
    sizes = terms.hand_sizes
    most, whole = max(sizes), f"Deal all {sum(sizes)} cards"
    if min(sizes) == most:
        return f"{whole}: {most} each."
    extra = sizes.count(most)
    who = "The player" if extra == 1 else f"The first {extra} players"
    rest = "the dealer" if extra == terms.players - 1 else "the rest"
    gets = "gets" if extra == 1 else "get"
    return f"{whole}. {who} on the dealer's left {gets} {most}, and {rest} {min(sizes)}."
