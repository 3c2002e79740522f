"""The stored studies behind the strategy chapter and the set-up picker.

`python -m comet.strategy.studies` runs them again. Unless a study says otherwise, every seat is
the steady bot; in the "matches" experiment, every other seat is a beginner. A margin is a seat's
score in one hand less the mean of the others' scores.
"""

import json
from functools import cache
from importlib.resources import files
from typing import Any, Final, NamedTuple

from comet.engine.variants import Variant, check_players, find_variant
from comet.errors import CometError, quoted

# Each study: the experiment that measures it, and what its figures are.
STUDIES: Final = {
    "comet-timing": ("comet", "the holder's gain in margin over playing it when first stuck"),
    "comet-caught": ("comet", "the share of hands that end with the Comet unplayed"),
    "comet-worth": ("comet", "the margin of the seat that is dealt the Comet"),
    "comet-wins": ("comet", "the share of hands in which that seat goes out"),
    "leads": ("leads", "one seat's gain in margin over leading at random"),
    "tracking": ("leads", "one seat's gain in margin from remembering the played cards"),
    "seats": ("seats", "the margin that comes with a seat"),
    "swing": ("seats", "the size of a margin, up or down, between equal players"),
    "ladder": ("ladder", "the margin of one bot at a table of weaker ones"),
    "ladder-wins": ("ladder", "the share of hands in which that bot goes out"),
    "luck": ("luck", "the share of matches that one steady bot wins at a table of beginners"),
    "stops": ("hands", "the share of ended sequences, by cause"),
    "hand-length": ("hands", "how many of each there are in a hand"),
    "house-rules": ("house-rules", "the change that a house rule makes, in chips or points"),
    "house-rule-hands": ("house-rules", "the share of hands that a house rule affects"),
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
    seconds: float = SECONDS_BETWEEN_HANDS
    for what, each in SECONDS.items():
        seconds += each * counts[what]
    return seconds / 60


def advice(variant: str | Variant, players: int) -> MatchAdvice:
    """A match of about half an hour, and chips enough for 99 players in 100 to last it."""
    rules = find_variant(variant)
    pace = minutes_a_hand(rules, check_players(players))
    if rules.target:
        rows = results("match-length", rules, players)
        row = min(rows, key=lambda row: abs(row.mean * pace - MINUTES))
        target = int(row.series.removeprefix("to "))
        return MatchAdvice(None, None, target, round(row.mean), round(row.mean * pace))
    enough: dict[int, list[int]] = {}
    for row in results("running-out", rules, players):
        hands, chips = (int(word) for word in row.series.split() if word.isdigit())
        if row.mean + row.error <= RISK:
            enough.setdefault(hands, []).append(chips)
    hands = min(enough, key=lambda hands: abs(hands * pace - MINUTES))
    return MatchAdvice(min(enough[hands]), hands, None, hands, round(hands * pace))


@cache
def stored(experiment: str) -> list[dict[str, Any]]:
    file = files("comet.strategy.studies") / "data" / f"{experiment}.json"
    runs: list[dict[str, Any]] = json.loads(file.read_text(encoding="utf-8"))
    return runs
