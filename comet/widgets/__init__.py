"""The book's tables as ipywidgets. Needs the extra `[widgets]` or `[book]`."""

from collections.abc import Iterable
from copy import copy

from comet.engine.cards import Cards, parse_cards
from comet.engine.match import Match
from comet.engine.variants import find_variant
from comet.json_type import Json
from comet.strategy.own_bots import AnyBot
from comet.widgets.base import ActivityWidget
from comet.widgets.charts import histogram, ranking
from comet.widgets.checks import check
from comet.widgets.explorer import Explorer
from comet.widgets.guess import Guess
from comet.widgets.own_drill import drill, drills
from comet.widgets.scripts import follow
from comet.widgets.table import Table, gaps, walkthrough

__all__ = [
    "Explorer",
    "Guess",
    "Table",
    "backup",
    "check",
    "drill",
    "drills",
    "final_test",
    "follow",
    "game_night",
    "gaps",
    "histogram",
    "our_rules",
    "picker",
    "play",
    "practice",
    "progress",
    "puzzles",
    "ranking",
    "scorepad",
    "walkthrough",
]


def progress() -> ActivityWidget:
    """The lessons that the reader has finished in this browser."""
    return ActivityWidget({"activity": "progress"}, "comet-progress")


def puzzles(grade: str) -> ActivityWidget:
    """The "easy", "medium" or "hard" two-player puzzles."""
    return ActivityWidget({"activity": "puzzle", "grade": grade})


class _Play(ActivityWidget):
    @property
    def match(self) -> Match:
        """A copy of the match so far."""
        match: Match = self._session.state.inner.sitting.match
        return copy(match)


def play(
    variant: str = "chips",
    players: int = 4,
    seed: int | None = None,
    level: AnyBot = "steady",
    *,
    house_rules: str | Iterable[str] | None = (),
    removed: Cards | None = None,
) -> _Play:
    """A match against our bots, by name, or your own. The widget's `match` is a copy of it."""
    config: Json = {"variant": variant, "players": players, "seed": seed, "level": level}
    return _Play({"activity": "play", **config, **_rules(variant, house_rules, removed)})


def _rules(variant: str, house_rules: str | Iterable[str] | None, removed: Cards | None) -> Json:
    return {
        "house_rules": find_variant(variant, house_rules).house_rules,
        "removed": None if removed is None else parse_cards(removed),
    }


class _FinalTest(ActivityWidget):
    @property
    def passed(self) -> bool | None:
        """None until the test ends."""
        passed: bool | None = self._session.state.inner.passed
        return passed


def final_test(
    variant: str = "chips",
    players: int | None = None,
    seed: int | None = None,
    *,
    house_rules: str | Iterable[str] | None = (),
    removed: Cards | None = None,
    guided: bool = False,
) -> _FinalTest:
    """The test, for three to six players unless you give a number.

    With `guided`, it is one hand with help and no marks.
    """
    config: Json = {"variant": variant, "players": players, "seed": seed, "guided": guided}
    return _FinalTest({"activity": "final_test", **config, **_rules(variant, house_rules, removed)})


def practice(
    variant: str = "chips",
    seed: int | None = None,
    skill: str | None = None,
    *,
    house_rules: str | Iterable[str] | None = (),
    removed: Cards | None = None,
) -> ActivityWidget:
    """Rounds of ten questions, on your weakest skills or on one, such as "stops"."""
    config: Json = {"activity": "practice", "variant": variant, "seed": seed, "skill": skill}
    return ActivityWidget(config | _rules(variant, house_rules, removed))


def game_night(variant: str = "chips", players: int = 4) -> ActivityWidget:
    """Game night for any table: house rules, the pack and the deal, a script and a rule card."""
    config = {"activity": "tonight", "variant": variant, "players": players}
    return ActivityWidget(config, "comet-picker")


picker = game_night  # docs/python.md shows both names


def our_rules() -> ActivityWidget:
    """Game night, with its questions on house rules unfolded."""
    return ActivityWidget({"activity": "tonight", "unfolded": "our-rules"}, "comet-picker")


def backup() -> ActivityWidget:
    """Backs up and restores what the site has stored in a browser. A notebook stores nothing."""
    return ActivityWidget({"activity": "backup"})


def scorepad() -> ActivityWidget:
    """Scores a match. Only the site keeps it between visits; a notebook can export it as CSV."""
    return ActivityWidget({"activity": "scorepad"}, "comet-scorepad")
