"""Brings the mistakes from the lessons and from the final test into practice, once each."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Final

from comet.activities.assessment.practice_storage import SavedPractice
from comet.activities.assessment.scheduler import Levels
from comet.activities.assessment.test_storage import FinishedTest
from comet.activities.lessons import course
from comet.activities.lessons.drill_spec import Drill
from comet.records import reading

DUE_FOR_A_MISS, DUE_FOR_A_FAILURE = 1, 4  # right answers
_PROGRESS: Final = "saved progress"


def missed_drills(progress: str) -> tuple[str, ...]:
    """The ids of those that were wrong at first, from the text that the lessons store."""
    data = reading.read(progress, _PROGRESS, ["drills"], newest=1)
    results = reading.expect(data["drills"], _PROGRESS)
    return tuple(key for key, result in results.items() if str(result).lower() != "first")


def with_imported(
    saved: SavedPractice, drills: tuple[str, ...], tests: Mapping[str, FinishedTest]
) -> SavedPractice:
    new_drills = [key for key in drills if key not in saved.drills and key in _drills()]
    for drill in (_drills()[key] for key in new_drills):
        levels = saved.levels_in(drill.variant).owing([drill.topic], DUE_FOR_A_MISS)
        saved = saved.with_levels(drill.variant, levels)
    for slot, test in tests.items():
        if saved.tests.get(slot) != test.seed:
            variant = test.table.variant.name
            saved = saved.with_levels(variant, _after_a_test(saved.levels_in(variant), test))
    seeds = {**saved.tests, **{slot: test.seed for slot, test in tests.items()}}
    return replace(saved, drills=(*saved.drills, *new_drills), tests=seeds)


def _after_a_test(levels: Levels, result: FinishedTest) -> Levels:
    for skill in result.skills:
        levels = levels.tested(skill, result.outcome(skill))
    return levels.owing(result.missed, DUE_FOR_A_MISS).owing(result.failed, DUE_FOR_A_FAILURE)


@cache
def _drills() -> dict[str, Drill]:
    return {drill.id: drill for name in course.SETS for drill in course.drills_of(name)}
