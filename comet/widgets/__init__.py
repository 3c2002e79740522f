"""The book's tables as ipywidgets. Needs the extra `[book]`."""

from comet.widgets.base import ActivityWidget
from comet.widgets.guess import Guess
from comet.widgets.hosting import picker, scorepad
from comet.widgets.table import Explorer, Table, walkthrough

__all__ = [
    "Explorer",
    "Guess",
    "Table",
    "drills",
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
