"""The book's tables as ipywidgets. Needs the extra `[book]`."""

from comet.activities.script import follow
from comet.widgets.base import ActivityWidget
from comet.widgets.explorer import Explorer
from comet.widgets.guess import Guess
from comet.widgets.own_drill import drill
from comet.widgets.table import Table, walkthrough

__all__ = [
    "Explorer",
    "Guess",
    "Table",
    "drill",
    "drills",
    "follow",
    "our_rules",
    "picker",
    "play",
    "progress",
    "puzzles",
    "scorepad",
    "walkthrough",
]


def drills(lesson: str) -> ActivityWidget:
    """The drills of a lesson, such as "stops", or of the "final-test"."""
    return ActivityWidget({"activity": "drill", "set": lesson})


def progress() -> ActivityWidget:
    """How many drills the reader has solved in this browser."""
    return ActivityWidget({"activity": "progress"}, "comet-progress")


def puzzles(grade: str) -> ActivityWidget:
    """The "easy", "medium" or "hard" two-player puzzles."""
    return ActivityWidget({"activity": "puzzle", "grade": grade})


def play(
    variant: str = "chips", players: int = 4, seed: int | None = None, level: str = "steady"
) -> ActivityWidget:
    """A match against bots."""
    config = {"variant": variant, "players": players, "seed": seed, "level": level}
    return ActivityWidget({"activity": "play", **config})


def picker(variant: str = "chips", players: int = 4) -> ActivityWidget:
    """What to take out of the pack, deal and hand out, for any table."""
    config = {"activity": "picker", "variant": variant, "players": players}
    return ActivityWidget(config, "comet-picker")


def our_rules() -> ActivityWidget:
    """Asks how a table plays, and writes its rule card."""
    return ActivityWidget({"activity": "our_rules"}, "comet-rules")


def scorepad() -> ActivityWidget:
    """Scores a match. Only the site keeps it between visits; a notebook can export it as CSV."""
    return ActivityWidget({"activity": "scorepad"}, "comet-scorepad")
