"""The stored studies behind the strategy page and Game night's suggestions.

`python -m comet.strategy.studies` runs them again. Unless a study says otherwise, every seat is
the steady bot; in the "matches" experiment, every second seat is a beginner. A margin is a seat's
score in one hand less the mean of the others' scores.
"""

import json
from functools import cache
from importlib.resources import files
from itertools import product
from typing import Any, Final, NamedTuple

from comet.engine.variants import Variant, check_players, find_variant
from comet.errors import CometError, quoted

# Each study: the experiment that measures it, and what its figures are.
STUDIES: Final = {
    "comet-timing": ("comet", "the holder's gain in margin over playing it when first stuck"),
    "comet-caught": ("comet", "the share of hands that end with the Comet unplayed"),
    "comet-worth": ("comet", "the margin of the seat that is dealt the Comet"),
    "comet-wins": ("comet", "the share of hands that this seat wins"),
    "leads": ("leads", "one seat's gain in margin over leading at random"),
    "tracking": ("leads", "one seat's gain in margin from remembering the played cards"),
    "seats": ("seats", "the margin that comes with a seat"),
    "swing": ("seats", "the size of a margin, up or down, between equal players"),
    "ladder": ("ladder", "the margin of one bot at a table of weaker ones"),
    "ladder-wins": ("ladder", "the share of hands that this bot wins"),
    "luck": ("luck", "the share of matches that one steady bot wins at a table of beginners"),
    "stops": ("hands", "the share of ended sequences, by cause"),
    "hand-length": ("hands", "how many of each there are in a hand"),
    "house-rules": ("house-rules", "the change that a house rule makes, in chips or points"),
    "house-rule-hands": ("house-rules", "the share of hands that a house rule affects"),
    "spare-stops": ("spare-hand", "the share of ended sequences, by cause, with a spare hand"),
    "spare-sequences": ("spare-hand", "the cards in a sequence, with and without a spare hand"),
    "spare-skill": ("spare-hand", "a steady bot's margin among beginners, with and without one"),
    "match-length": ("matches", "the hands that it takes for someone to reach a target"),
    "running-out": ("matches", "the share of players who run out of chips in a match"),
}

# An assumption, not a measurement: nobody has timed a real table.
SECONDS: Final = {"cards": 3, "passes": 1, "sequences": 5}
SECONDS_BETWEEN_HANDS: Final = 60
PACE: Final = (
    f"Times assume {SECONDS['cards']} seconds to play a card, {SECONDS['passes']} to pass, "
    f"{SECONDS['sequences']} more to choose a lead, and {SECONDS_BETWEEN_HANDS} to score, shuffle "
    "and deal."
)
MINUTES: Final = 30
RISK: Final = 0.01  # of running out of chips
# What the "matches" experiment tries, each with the name of its series.
TARGETS: Final = {target: f"to {target}" for target in range(20, 151, 5)}
STACKS: Final = {
    (hands, chips): f"{hands} hands, {chips} chips"
    for hands, chips in product(range(4, 10), range(30, 131, 10))
}


class Row(NamedTuple):
    variant: str
    players: int
    series: str
    mean: float
    error: float  # half the width of the 95% interval
    count: int  # type: ignore[assignment]  # the independent deals or matches behind it


class MatchAdvice(NamedTuple):
    chips: int | None  # for each player; None where scores are written down
    hands: int | None  # the match is this many hands,
    target: int | None  # or is played to this total
    typical_hands: int
    minutes: int  # at the assumed `PACE`


def results(
    study: str,
    variant: str | Variant | None = None,
    players: int | None = None,
    series: str | None = None,
) -> list[Row]:
    """A study's figures: all of them, or those for one variant, table size or series."""
    if not isinstance(study, str) or study not in STUDIES:
        raise CometError(f"{quoted(study)} is not a study. Choose from {', '.join(STUDIES)}.")
    name = None if variant is None else find_variant(variant).name
    players = None if players is None else check_players(players)
    return [
        Row(run["variant"], run["players"], *row)
        for run in stored(STUDIES[study][0])
        if name in (None, run["variant"]) and players in (None, run["players"])
        for row in run["studies"].get(study, ())
        if series in (None, row[0])
    ]


def minutes_a_hand(variant: str | Variant, players: int) -> float:
    """At the assumed `PACE`."""
    counts = {row.series: row.mean for row in results("hand-length", variant, players)}
    return (SECONDS_BETWEEN_HANDS + sum(each * counts[what] for what, each in SECONDS.items())) / 60


def advice(variant: str | Variant, players: int) -> MatchAdvice:
    """A match of about half an hour, with so many chips that only 1 player in 100 runs out."""
    rules = find_variant(variant)
    pace = minutes_a_hand(rules, check_players(players))
    if rules.target:
        lasts = {row.series: row.mean for row in results("match-length", rules, players)}
        target = min(TARGETS, key=lambda target: abs(lasts[TARGETS[target]] * pace - MINUTES))
        typical = lasts[TARGETS[target]]
        return MatchAdvice(None, None, target, round(typical), round(typical * pace))
    safe = {r.series for r in results("running-out", rules, players) if r.mean + r.error <= RISK}
    enough = [stack for stack, series in STACKS.items() if series in safe]
    hands, chips = min(enough, key=lambda stack: abs(stack[0] * pace - MINUTES))
    return MatchAdvice(chips, hands, None, hands, round(hands * pace))


@cache
def stored(experiment: str) -> list[dict[str, Any]]:
    file = files("comet.strategy.studies") / "data" / f"{experiment}.json"
    runs: list[dict[str, Any]] = json.loads(file.read_text(encoding="utf-8"))
    return runs
