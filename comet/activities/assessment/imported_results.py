"""The lessons' misses and the final test's results, which practice takes in once each."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Final

from comet.activities.assessment.practice_storage import Logbook
from comet.activities.assessment.scheduler import Standing
from comet.activities.assessment.test_storage import Result
from comet.activities.lessons import course
from comet.activities.lessons.drill_spec import Drill
from comet.activities.questions.topics import OF_MISTAKE, TOPICS, skill_of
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
    new = [key for key in drills if key not in log.drills and key in _drills()]
    for drill in (_drills()[key] for key in new):
        standing = standings.get(drill.variant, Standing())
        standings[drill.variant] = standing.owing([topic_of(drill)], DUE_FOR_A_MISS)
    for slot, result in results.items():
        if log.tests.get(slot) != result.seed:
            variant = result.setting.variant.name
            standings[variant] = _after_a_test(standings.get(variant, Standing()), result)
    tests = {**log.tests, **{slot: result.seed for slot, result in results.items()}}
    return replace(log, standings=standings, drills=(*log.drills, *new), tests=tests)


def _after_a_test(standing: Standing, result: Result) -> Standing:
    for skill in result.skills:
        standing = standing.tested(skill, result.outcome(skill))
    return standing.owing(result.missed, DUE_FOR_A_MISS).owing(result.failed, DUE_FOR_A_FAILURE)


def topic_of(drill: Drill) -> str:
    """That of its mistake, or else the first of its skill that its lesson's section teaches."""
    topics = [topic for topic in TOPICS if skill_of(topic) == drill.skill]
    if (topic := OF_MISTAKE.get(drill.mistake)) in topics:
        return str(topic)
    return next((topic for topic in topics if TOPICS[topic].taught == drill.taught), topics[0])


@cache
def _drills() -> dict[str, Drill]:
    return {drill.id: drill for name in course.SETS for drill in course.drills_of(name)}
