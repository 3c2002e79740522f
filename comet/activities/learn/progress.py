"""The reader's course, for the page to tick off from what their browser remembers."""

from comet.activities.learn.course import BOTH, SETS, check_course, chooser, drills_of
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
    rows = [
        {"title": title, "page": name, "ids": [drill.id for drill in drills_of(name, course)]}
        for name, title in SETS.items()
    ]
    block = {"kind": "progress", "rows": rows, "start": "Start lesson 1", "resume": "Carry on"}
    return blocks.page("Your course", *chooser(course), block)
