"""The words for a reader's results. The page knows how each drill went, and chooses the words.

Only an answer that was right at the first try counts.
"""

from typing import Final

from comet.json_type import Json

_LEFT_ALONE = "Your new results will be saved when you press “Reset progress” on the home page."
WORDS: Final = {
    "went": {
        "first": "right",
        "solved": "right at a later try",
        "missed": "wrong",
        "untried": "not tried",
    },
    "done": "done",
    "cleared": "These results are cleared.",
    "reset": "Your progress is cleared.",
    "problems": {
        "newer": f"Your saved progress comes from a newer version of this site. {_LEFT_ALONE}",
        "no-drills": f"Your saved progress is damaged: it has no list of questions. {_LEFT_ALONE}",
        "not-json": f"Your saved progress is damaged: it is not valid JSON. {_LEFT_ALONE}",
    },
}


def tallies(count: int) -> list[str]:
    """For each number of right answers."""
    return [f"{right} of {count} right at the first try" for right in range(count + 1)]


def result(rows: list[Json]) -> Json:
    """A row has a `label`, and either an `id` to look up or how it `went`."""
    verdicts = [_verdict(right, len(rows)) for right in range(len(rows) + 1)]
    return {"kind": "result", "rows": rows, "verdicts": verdicts, "words": WORDS}


def _verdict(right: int, count: int) -> list[str]:
    words = "You can do these questions again." if 3 * right < 2 * count else "Well done."
    return [
        f"{right} of {count}",
        f"right at the first try. {'Perfect!' if right == count else words}",
    ]
