"""The course: its lessons, their drills, and the reader's choice of Chips, Points or both."""

import tomllib
from importlib.resources import files
from typing import Final

from comet.activities.lessons.drill_spec import Drill, read_drill
from comet.engine.text.words import listed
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
RULES_TAUGHT: Final = {  # by lesson: the rulebook's ids, without "-in-chips" or "-in-points"
    "setup": "players-and-seats the-pack choosing-the-removed-cards cutting-for-the-deal the-deal "
    "hidden-hands leading",
    "forced-play": "card-order sequences forced-play keeping-the-turn passing calling-aloud",
    "stops": "stops kings",
    "the-comet": "the-comet playing-the-comet leading-the-comet after-the-comet bridging-a-gap "
    "the-comet-as-a-king",
    "scoring": "going-out scoring the-point-for-a-king the-unplayed-comet the-next-deal the-match",
}
FIRST_HAND: Final = "first-hand"  # its page
TEST: Final = "final-test"  # its page
WARM_UP: Final = "final-test"  # the name that `drills()` takes for the warm-up
SETS: Final = LESSONS | {WARM_UP: "Warm-up"}  # each file in drills/
BOTH: Final = "both"
CHOICES: Final = {
    "chips": "Players pay chips to the winner. If you are not sure, choose this.",
    "points": "You write down points, and play until somebody has 100.",
    BOTH: "Learn Chips and Points together.",
}


def drills_of(name: str, course: str = BOTH) -> list[Drill]:
    return [read_drill(fields) for fields in fields_of(name, course)]


def fields_of(name: str, course: str = BOTH) -> list[Json]:
    """Each drill of a set, as it is written in drills/."""
    if str(name) not in SETS:
        raise CometError(f"{quoted(name)} is not a set of drills. Choose {listed([*SETS], 'or')}.")
    text = (files("comet.activities.lessons") / "drills" / f"{name}.toml").read_text(
        encoding="utf-8"
    )
    return [drill for drill in tomllib.loads(text)["drill"] if course in (BOTH, drill["variant"])]


def lesson_on(rule_id: str) -> str:
    """The page that teaches a rule. No lesson teaches the house rules."""
    topic = rule_id.partition("-in-")[0]
    for page, topics in RULES_TAUGHT.items():
        if topic in topics.split():
            return page
    raise CometError(f"No lesson teaches the rule {quoted(rule_id)}. Add it to RULES_TAUGHT.")


def knows_scoring(name: str) -> bool:
    """Whether a reader who has come to this set of drills has read how to score."""
    sets = [*SETS]
    return sets.index(name) >= sets.index(lesson_on("scoring"))


def first_hand_id(variant: str) -> str:
    """What the reader's progress holds once they have played the first hand."""
    return f"{FIRST_HAND}-{variant}"


def passed_test_id(variant: str) -> str:
    """What the reader's progress holds once they have passed the final test."""
    return f"table-{variant}"


def check_course(name: object) -> str:
    if str(name) not in CHOICES:
        raise CometError(f"{quoted(name)} is not a course. Choose {listed([*CHOICES], 'or')}.")
    return str(name)


def chooser(course: str) -> Json:
    """For Jupyter. The site hides it, and sends its action for the course in the top bar."""
    options = [(name.capitalize(), name) for name in CHOICES]
    return blocks.choice("I am learning", "course", options, course)


def after(name: str) -> list[Json]:
    """The button to the next part of the course."""
    pages = [*LESSONS]
    page, title = FIRST_HAND, "Your first hand"
    if name in pages[:-1]:
        page = pages[pages.index(name) + 1]
        title = LESSONS[page]
    elif name == WARM_UP:
        page, title = TEST, "The final test"
    return [blocks.button(f"Next: {title}", None, primary=True, page=[page, ""])]


def section(address: str) -> Json:
    """A link to part of a lesson, from an address such as "stops#kings"."""
    page, _, anchor = address.partition("#")
    if page not in LESSONS:
        lessons = listed([*LESSONS], "or")
        raise CometError(f"{quoted(address)} is not in a lesson. Choose {lessons}.")
    return {"title": LESSONS[page], "page": [page, anchor]}
