"""The book's drills, and those written in a cell."""

from collections.abc import Sequence

from comet.activities.learn.questions import KINDS
from comet.engine.cards import Cards
from comet.engine.text.words import listed
from comet.errors import CometError, quoted
from comet.widgets.base import ActivityWidget

_NEEDS = {"removed": ("players", "options"), "score": ("hands", "wrong")}
_AIMS = ("legal", "score", "best")
_IGNORED = ("id", "mistake", "taught")  # these place a drill in the course


def drills(lesson: str) -> ActivityWidget:
    """The drills of a lesson, such as "stops", or of the "final-test"."""
    return ActivityWidget({"activity": "drill", "set": lesson})


def drill(
    goal: str = "Your turn",
    hands: Sequence[Cards] | None = None,
    *,
    variant: str = "chips",
    kind: str = "move",
    aim: str = "legal",
    hint: str = "",
    **more: object,
) -> ActivityWidget:
    """A question on a position, which the engine marks. docs/lessons.md lists the fields."""
    known = (
        "moves",
        "dealer",
        "removed",
        "offer_pass",
        "rule",
        "seat",
        "wrong",
        "players",
        "options",
    )
    fields = {"hands": hands} | {
        name: value for name, value in more.items() if name not in _IGNORED
    }
    for name in more.keys() - {*known, *_IGNORED}:
        raise CometError(f"A drill has no field {quoted(name)}.")
    for what, value, options in (("kind", kind, [*KINDS]), ("aim", aim, [*_AIMS])):
        if value not in options:
            raise CometError(f"A drill's {what} is {listed(options, 'or')}, not {quoted(value)}.")
    for name in _NEEDS.get(kind, ("hands",)):
        if name != "players" and not isinstance(fields.get(name), list | tuple):
            raise CometError(f'A drill of the kind "{kind}" needs a list of {name}.')
    fields |= {"id": "own", "goal": str(goal), "hint": str(hint), "kind": kind, "aim": aim}
    return ActivityWidget({"activity": "drill", "drill": fields | {"variant": variant}})
