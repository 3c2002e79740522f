"""What drills and puzzles share: the heading and the numbered buttons of a set."""

from collections.abc import Sequence

from comet.activities.lessons import results
from comet.activities.lessons.frames import Frame
from comet.json_type import Json
from comet.views import blocks
from comet.views.blocks import action, button


def playing_on(frame: Frame) -> Json:
    """For a view's `auto`."""
    return {"action": action("advance"), "delay": frame.pause * 3 // 4}


def heading(goal: str, variant: str, what: str, number: int, count: int) -> Json:
    detail = f"{what} {number + 1} of {count}" if count > 1 else ""
    return blocks.heading(goal, blocks.text(variant, "quiet"), detail)


def numbers(what: str, ids: Sequence[str], number: int, result: bool = False) -> Json:
    """A button for each one. The page marks those that the reader has solved or missed."""
    dots = [
        button(f"{n + 1}", action("open", n), pressed=n == number, name=f"{what} {n + 1}", id=key)
        for n, key in enumerate(ids)
    ]
    last = button("Result", action("open", len(ids)), pressed=number == len(ids))
    block = {"kind": "numbers", "label": f"{what}s", "buttons": dots, "result": result and last}
    return block | {"tallies": results.tallies(len(ids)), "words": results.WORDS}
