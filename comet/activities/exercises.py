"""What drills and puzzles share: a numbered set, shown one at a time."""

from collections.abc import Sequence

from comet.json_type import Json
from comet.views import blocks
from comet.views.blocks import action, button


def opening(what: str, ids: Sequence[str], number: int, goal: str, variant: str) -> list[Json]:
    """A button for each one, and the goal. The page ticks those that the reader has solved."""
    dots = [
        button(f"{n + 1}", action("open", n), pressed=n == number, name=f"{what} {n + 1}", id=key)
        for n, key in enumerate(ids)
    ]
    numbers = {"kind": "numbers", "label": f"{what}s", "buttons": dots}
    return [numbers, blocks.heading(goal, blocks.text(variant, "quiet"))]


def onward(number: int, count: int, solved: bool) -> Json:
    does = action("open", number + 1, once=True) if number + 1 < count else None
    return button("Next", does, primary=solved)
