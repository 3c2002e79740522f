"""The course: its lessons, their drills, and the reader's choice of Chips, Points or both."""

import tomllib
from importlib.resources import files
from typing import Final

from comet.activities.lessons.drill_spec import Drill, read_drill
from comet.engine.text.words import listed
from comet.engine.variants import CHIPS, VARIANTS
from comet.errors import CometError, quoted
from comet.json_type import Json
from comet.views import blocks

LESSONS: Final = {  # by page, in order
    "setup": "Setting up",
    "forced-play": "Forced play",
    "stops": "Stops",
    "the-comet": "The Comet",
    "scoring": "Scoring",
}
TEST: Final = "final-test"  # its page
WARM_UP: Final = "final-test"  # the name that `drills()` takes for the warm-up
SETS: Final = LESSONS | {WARM_UP: "Warm-up"}  # each file in drills/
BOTH: Final = "both"
CHOICES: Final = {
    "chips": "Lead any card, and win chips from the others. Not sure? Start here.",
    "points": "Lead your lowest card, and race to 100. Nobody's score goes down.",
    BOTH: "Learn the two side by side, with twice the drills.",
}


def drills_of(name: str, course: str = BOTH) -> list[Drill]:
    return [read_drill(fields) for fields in fields_of(name, course)]


def skills_by_drill() -> dict[str, str]:
    """The skill behind each id that a reader's progress may hold."""
    return {drill.id: drill.skill for name in SETS for drill in drills_of(name)}


def fields_of(name: str, course: str = BOTH) -> list[Json]:
    """Each drill of a set, as it is written in drills/."""
    if str(name) not in SETS:
        raise CometError(f"{quoted(name)} is not a set of drills. Choose {listed([*SETS], 'or')}.")
    text = (files("comet.activities.lessons") / "drills" / f"{name}.toml").read_text(
        encoding="utf-8"
    )
    return [drill for drill in tomllib.loads(text)["drill"] if course in (BOTH, drill["variant"])]


def check_course(name: object) -> str:
    if str(name) not in CHOICES:
        raise CometError(f"{quoted(name)} is not a course. Choose {listed([*CHOICES], 'or')}.")
    return str(name)


def chooser(course: str) -> Json:
    """For Jupyter. The site hides it, and sends its action for the course in the top bar."""
    options = [(name.capitalize(), name) for name in CHOICES]
    return blocks.choice("I am learning", "course", options, course)


def after(name: str, course: str) -> list[Json]:
    """The buttons to what comes next. A whole hand and the warm-up are optional."""
    pages = [*LESSONS]
    if name in pages[:-1]:
        page = pages[pages.index(name) + 1]
        return [blocks.button(f"Next: {LESSONS[page]}", None, primary=True, page=[page, ""])]
    test = blocks.button("Next: The final test", None, primary=True, page=[TEST, ""])
    if name == WARM_UP:
        return [test]
    variant = VARIANTS.get(course, CHIPS)
    whole = blocks.button("A whole hand", None, page=[f"whole-hand-{variant.name}", ""])
    return [whole, blocks.button("Warm-up", None, page=["warm-up", ""]), test]


def section(address: str) -> Json:
    """A link to part of a lesson, from an address such as "stops#kings"."""
    page, _, anchor = address.partition("#")
    if page not in LESSONS:
        lessons = listed([*LESSONS], "or")
        raise CometError(f"{quoted(address)} is not in a lesson. Choose {lessons}.")
    return {"title": LESSONS[page], "page": [page, anchor]}
