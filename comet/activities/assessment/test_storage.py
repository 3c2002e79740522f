"""What the final test stores: for each slot, a test under way and the latest result."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Final, Literal

from comet.activities.assessment.table_choice import SLOTS
from comet.activities.assessment.test_session import STEPS, Marks, Progress, Sitting
from comet.activities.questions.question import read_attempt, write_attempt
from comet.activities.questions.table_config import Setting, read_setting, write_setting
from comet.activities.questions.topics import TOPICS, skill_of, skills_at
from comet.engine.cards import parse_moves
from comet.json_type import Json
from comet.records import reading
from comet.records.fields import Fields, one_of

KEY: Final = "final_test"
FORMAT: Final = 1
SAVED: Final = "saved final test"
MAX_COUNT: Final = 10**9
Outcome = Literal["passed", "mended", "failed"]


@dataclass(frozen=True)
class Result:
    setting: Setting
    seed: str
    missed: tuple[str, ...]
    failed: tuple[str, ...]

    @property
    def passed(self) -> bool:
        return not self.failed

    @property
    def skills(self) -> list[str]:
        """Those that were tested."""
        return [skill for skill in skills_at(self.setting) if skill != "good-play"]

    def outcome(self, skill: str) -> Outcome:
        if skill in map(skill_of, self.failed):
            return "failed"
        return "mended" if skill in map(skill_of, self.missed) else "passed"


@dataclass(frozen=True)
class Papers:
    sittings: Mapping[str, Sitting] = field(default_factory=dict)
    results: Mapping[str, Result] = field(default_factory=dict)
    latest: str = ""  # the slot that was used last
    begun: int = 0


def dumps(papers: Papers) -> str:
    data = {
        "format": FORMAT,
        "sittings": {slot: _write_sitting(each) for slot, each in papers.sittings.items()},
        "results": {slot: _write_result(each) for slot, each in papers.results.items()},
        "latest": papers.latest,
        "begun": papers.begun,
    }
    return json.dumps(data, separators=(",", ":"), sort_keys=True)  # the same in every tab


def loads(text: str) -> Papers:
    data = reading.read(text, SAVED, newest=FORMAT)
    with reading.blaming(SAVED):
        saved = Fields(data)
        sittings, results = saved.part("sittings"), saved.part("results")
        return Papers(
            {slot: _read_sitting(sittings.part(slot)) for slot in SLOTS if sittings.has(slot)},
            {slot: _read_result(results.part(slot)) for slot in SLOTS if results.has(slot)},
            saved.word("latest", ("", *SLOTS)),
            saved.number("begun", MAX_COUNT),
        )


def read_topics(items: Iterable[object]) -> tuple[str, ...]:
    return tuple(one_of(item, "topic", tuple(TOPICS)) for item in items)


def _write_result(result: Result) -> Json:
    marks = {"missed": result.missed, "failed": result.failed}
    return {"table": write_setting(result.setting), "seed": result.seed, **marks}


def _read_result(saved: Fields) -> Result:
    missed, failed = (read_topics(saved.items(name)) for name in ("missed", "failed"))
    return Result(read_setting(saved.part("table")), saved.text("seed"), missed, failed)


def _write_sitting(sitting: Sitting) -> Json:
    hand, marks = sitting.hand, sitting.marks
    return {
        "table": write_setting(sitting.setting),
        "seed": sitting.seed,
        "step": sitting.step,
        "hand": vars(hand) | {"moves": " ".join(hand.moves)},
        "marks": vars(marks) | {"reached": sorted(marks.reached)},
        "aim": sitting.aim,
        "closing": sitting.closing,
        "attempt": write_attempt(sitting.attempt),
    }


def _read_sitting(saved: Fields) -> Sitting:
    hand, marks, step = saved.part("hand"), saved.part("marks"), saved.word("step", STEPS[:-1])
    reached, missed, owed, failed = (
        read_topics(marks.items(name)) for name in ("reached", "missed", "owed", "failed")
    )
    sitting = Sitting(
        setting=read_setting(saved.part("table")),
        seed=saved.text("seed"),
        step=step,
        hand=Progress(
            tuple(parse_moves(hand.text("moves"))),
            hand.flag("called"),
            read_topics(hand.items("slips")),
            hand.flag("mended"),
        ),
        marks=Marks(frozenset(reached), missed, owed, failed),
        aim=saved.word("aim", tuple(TOPICS)) if step == "closing" else "",
        closing=saved.number("closing", MAX_COUNT),
        attempt=read_attempt(saved.part("attempt")),
    )
    sitting.attempt.verdict(sitting.question)  # which refuses moves that this deal does not allow
    return sitting
