"""The book's drills, and those written in a cell."""

from collections.abc import Sequence

from comet.engine.cards import Cards
from comet.widgets.base import ActivityWidget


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
    fields = {"goal": str(goal), "hands": hands, "variant": variant, "kind": kind, "aim": aim}
    return ActivityWidget({"activity": "drill", "drill": fields | {"hint": str(hint)} | more})
