"""The list of drills, for the page to tick off from what the reader's browser remembers."""

from comet.activities.questions import SETS, drills_of
from comet.json_type import Json
from comet.views import blocks
from comet.views.protocol import unknown


def start(config: Json) -> None:
    return None


def step(state: None, action: Json) -> None:
    raise unknown(action)


def view(state: None) -> Json:
    rows = [
        {"title": title, "page": name, "ids": [drill["id"] for drill in drills_of(name)]}
        for name, title in SETS.items()
    ]
    return blocks.page("Your progress", {"kind": "progress", "rows": rows})
