"""The reader's course, for the page to tick off from what their browser remembers."""

from comet.activities.lessons import results
from comet.activities.lessons.course import (
    BOTH,
    FIRST_HAND,
    LESSONS,
    TEST,
    check_course,
    chooser,
    drills_of,
    first_hand_id,
    passed_test_id,
)
from comet.engine.variants import VARIANTS
from comet.json_type import Json
from comet.views import blocks
from comet.views.protocol import unknown


def start(config: Json) -> str:
    return BOTH


def step(course: str, action: Json) -> str:
    if action.get("do") != "course":
        raise unknown(action)
    return check_course(action.get("value"))


def view(course: str) -> Json:
    rows = [_lesson(name, title, course) for name, title in LESSONS.items()]
    block = {
        "kind": "progress",
        "rows": [*rows, _first_hand(course), _test(course)],
        "start": "Start lesson 1",
        "finished": {
            "text": "You have finished the course. You can play now.",
            "links": [
                {"label": "Play", "page": "play"},
                {"label": "Game night", "page": "game-night"},
            ],
        },
        "words": results.WORDS,
    }
    return blocks.page("Your course", chooser(course), block)


def _lesson(name: str, title: str, course: str) -> Json:
    """`tallies` has the words for each number of drills that were right at the first try."""
    ids = [drill.id for drill in drills_of(name, course)]
    row = {"title": title, "page": name, "ids": ids, "resume": f"Continue: {title}"}
    return row | {"untried": f"{len(ids)} questions", "tallies": results.tallies(len(ids))}


def _variants_in(course: str) -> list[str]:
    return [name for name in VARIANTS if course in (BOTH, name)]


def _first_hand(course: str) -> Json:
    ids = [first_hand_id(name) for name in _variants_in(course)]
    tallies = ["", *["Played in one variant"] * (len(ids) - 1), "Played"]
    row = {"title": "First hand", "page": FIRST_HAND, "ids": ids, "resume": "Play your first hand"}
    return row | {"untried": "With help", "tallies": tallies, "test": True}


def _test(course: str) -> Json:
    """Passing it leaves a mark for its variant, at whichever attempt."""
    ids = [passed_test_id(name) for name in _variants_in(course)]
    tallies = ["Not passed yet", *["Passed in one variant"] * (len(ids) - 1), "Passed"]
    row = {"title": "Final test", "page": TEST, "ids": ids, "resume": "Take the final test"}
    return row | {"untried": "If you will teach the game", "tallies": tallies, "test": True}
