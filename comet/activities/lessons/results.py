"""The words for a reader's results. Their page knows how each drill went, and picks among them.

Only an answer that was right at the first try counts.
"""

from typing import Final

from comet.json_type import Json

_LEFT_ALONE = (
    "It is left as it is, and new results are not saved until you reset it on the welcome page."
)
WORDS: Final = {
    "went": {
        "first": "right",
        "solved": "right after a miss",
        "missed": "missed",
        "untried": "not tried",
    },
    "done": "done",
    "cleared": "These results are cleared.",
    "reset": "Your progress is cleared.",
    "problems": {
        "newer": f"Your saved progress is from a newer release. {_LEFT_ALONE}",
        "no-drills": f"Your saved progress is damaged: it has no list of drills. {_LEFT_ALONE}",
        "not-json": f"Your saved progress is damaged: it is not valid JSON. {_LEFT_ALONE}",
    },
}


def tallies(count: int) -> list[str]:
    """For each number of right answers."""
    return [f"{right} of {count} right first time" for right in range(count + 1)]


def result(rows: list[Json]) -> Json:
    """A row has a `label`, and either an `id` to look up or how it `went`."""
    verdicts = [_verdict(right, len(rows)) for right in range(len(rows) + 1)]
    return {"kind": "result", "rows": rows, "verdicts": verdicts, "words": WORDS}


def _verdict(right: int, count: int) -> list[str]:
    words = "Practice makes it stick." if 3 * right < 2 * count else "Well played."
    return [f"{right} of {count}", f"right first time. {'Perfect!' if right == count else words}"]
