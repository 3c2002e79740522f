"""Misses from the lessons and the final test, which practice takes in once each."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Final

from comet.activities.learn import course
from comet.activities.learn.skills.logbook import Logbook
from comet.activities.learn.skills.papers import Result
from comet.activities.learn.skills.topics import OF_MISTAKE, TOPICS, skill_of
from comet.activities.learn.written import Drill
from comet.records import reading

DUE_FOR_A_MISS, DUE_FOR_A_FAILURE = 1, 4  # right answers
_PROGRESS: Final = "saved progress"


def missed_drills(progress: str) -> tuple[str, ...]:
    """The ids of those that were wrong at first, from the text that the lessons store."""
    data = reading.read(progress, _PROGRESS, ["drills"], newest=1)
    results = reading.expect(data["drills"], _PROGRESS)
    return tuple(key for key, result in results.items() if str(result).lower() != "first")


def taking_in(log: Logbook, drills: tuple[str, ...], results: Mapping[str, Result]) -> Logbook:
    standings = dict(log.standings)

    def owe(variant: str, topics: tuple[str, ...], answers: int) -> None:
        standings[variant] = (standings.get(variant) or log.standing(variant)).owing(
            topics, answers
        )

    new = [key for key in drills if key not in log.drills and key in _drills()]
    for key in new:
        owe(_drills()[key].variant, (topic_of(_drills()[key]),), DUE_FOR_A_MISS)
    for slot, result in results.items():
        if log.tests.get(slot) != result.seed:
            owe(result.setting.variant.name, result.missed, DUE_FOR_A_MISS)
            owe(result.setting.variant.name, result.failed, DUE_FOR_A_FAILURE)
    tests = {**log.tests, **{slot: result.seed for slot, result in results.items()}}
    return replace(log, standings=standings, drills=(*log.drills, *new), tests=tests)


def topic_of(drill: Drill) -> str:
    """That of its mistake, or else the first of its skill that its lesson's section teaches."""
    topics = [topic for topic in TOPICS if skill_of(topic) == drill.skill]
    if (topic := OF_MISTAKE.get(drill.mistake)) in topics:
        return str(topic)
    return next((topic for topic in topics if TOPICS[topic].taught == drill.taught), topics[0])


@cache
def _drills() -> dict[str, Drill]:
    return {drill.id: drill for name in course.SETS for drill in course.drills_of(name)}
