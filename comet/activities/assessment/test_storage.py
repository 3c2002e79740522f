"""What the final test stores. Each slot has at most one running test, and its latest result."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Final, Literal

from comet.activities.assessment import table_choice
from comet.activities.assessment.test_hand import HandSoFar
from comet.activities.assessment.test_session import (
    STEPS,
    Failure,
    Marks,
    Place,
    Retry,
    RunningTest,
)
from comet.activities.questions.question import read_attempt, write_attempt
from comet.activities.questions.table_config import (
    TableConfig,
    read_players,
    read_table,
    write_table,
)
from comet.activities.questions.topics import TOPICS, skill_of, skills_at
from comet.activities.shell import Merged
from comet.engine.cards import parse_moves
from comet.engine.text.words import counted
from comet.engine.variants import VARIANTS
from comet.errors import CometError
from comet.json_type import Json
from comet.records import reading
from comet.records.fields import Fields, one_of

KEY: Final = "final_test"
FORMAT: Final = 2
SAVED: Final = "saved final test"
MAX_COUNT: Final = 10**9
GUIDED_SLOTS: Final = {variant: f"guided-{variant}" for variant in VARIANTS}
SLOTS: Final = (*table_choice.SLOTS, *GUIDED_SLOTS.values())
Outcome = Literal["passed", "mended", "failed"]  # "mended" is passed after a mistake


@dataclass(frozen=True)
class FinishedTest:
    table: TableConfig
    seed: str
    missed: tuple[str, ...]  # topics
    failed: tuple[str, ...]

    @property
    def passed(self) -> bool:
        return not self.failed

    @property
    def skills(self) -> list[str]:
        """Those that were tested."""
        return [skill for skill in skills_at(self.table) if skill != "good-play"]

    def outcome(self, skill: str) -> Outcome:
        if skill in map(skill_of, self.failed):
            return "failed"
        return "mended" if skill in map(skill_of, self.missed) else "passed"


@dataclass(frozen=True)
class SavedTests:
    running: Mapping[str, RunningTest] = field(default_factory=dict)  # by slot
    finished: Mapping[str, FinishedTest] = field(default_factory=dict)
    latest: str = ""  # the slot of the test that the reader was in last
    players: int | None = None  # as the reader chose for that test
    begun: int = 0  # how many tests

    def keeping(self, slot: str, test: RunningTest | None) -> "SavedTests":
        """With this test in the slot. A test that is over becomes the slot's result."""
        running = {key: each for key, each in self.running.items() if key != slot}
        if test is None:
            return replace(self, running=running)
        if test.place.step != "over":
            return replace(self, running={**running, slot: test})
        result = FinishedTest(test.table, test.seed, *test.marks.final())
        return replace(self, running=running, finished={**self.finished, slot: result})


def dumps(saved: SavedTests) -> str:
    data = {
        "format": FORMAT,
        "running": {slot: _write_running(test) for slot, test in saved.running.items()},
        "results": {slot: _write_finished(test) for slot, test in saved.finished.items()},
        "latest": saved.latest,
        "players": saved.players,
        "begun": saved.begun,
    }
    return json.dumps(data, separators=(",", ":"), sort_keys=True)  # the same text in every tab


def loads(text: str) -> SavedTests:
    data = reading.read(text, SAVED, newest=FORMAT)
    with reading.blaming(SAVED):
        stored = Fields(_from_format_1(data) if data["format"] == 1 else data)
        running, results = stored.part("running"), stored.part("results")
        saved = SavedTests(
            finished={
                slot: _read_finished(results.part(slot)) for slot in SLOTS if results.has(slot)
            },
            latest=stored.word("latest", ("", *table_choice.SLOTS)),
            players=read_players(stored),
            begun=stored.number("begun", MAX_COUNT),
        )
        for slot in filter(running.has, SLOTS):
            test = _read_running(running.part(slot), guided=slot in GUIDED_SLOTS.values())
            saved = saved.keeping(slot, test)
        return saved


def merge(own_text: str, backup_text: str) -> Merged:
    """A slot has room for one test and one result, so the backup fills only the empty ones."""
    backup = loads(backup_text)
    own = loads(own_text) if own_text else replace(backup, running={}, finished={})
    done = {test.seed for test in own.finished.values()}
    results = {slot: test for slot, test in backup.finished.items() if slot not in own.finished}
    running = {
        slot: test
        for slot, test in backup.running.items()
        if slot not in own.running and test.seed not in done
    }
    added = []
    for tests, kind, first_hand in (
        (results, "test result", "finished first hand"),
        (running, "unfinished test", "unfinished first hand"),
    ):
        guided = len(tests.keys() & GUIDED_SLOTS.values())
        counts = ((len(tests) - guided, kind), (guided, first_hand))
        added += [counted(count, name) for count, name in counts if count]
    merged = replace(
        own,
        running={**own.running, **running},
        finished={**own.finished, **results},
        begun=max(own.begun, backup.begun),
    )
    return Merged(dumps(merged), added)


def read_topics(items: Iterable[object]) -> tuple[str, ...]:
    return tuple(one_of(item, "topic", tuple(TOPICS)) for item in items)


def _write_finished(test: FinishedTest) -> Json:
    return vars(test) | {"table": write_table(test.table)}


def _read_finished(stored: Fields) -> FinishedTest:
    missed, failed = (read_topics(stored.items(name)) for name in ("missed", "failed"))
    return FinishedTest(read_table(stored.part("table")), stored.text("seed"), missed, failed)


def _write_running(test: RunningTest) -> Json:
    marks = test.marks
    return {
        "table": write_table(test.table),
        "seed": test.seed,
        "place": _write_place(test.place),
        "done": sorted(marks.done),
        "done_by_playing": sorted(marks.done_by_playing),
        "missed": marks.missed,
        "retries": [_write_retry(retry) for retry in marks.retries],
        "failures": [asdict(failure) for failure in marks.failures],
        "retry": test.retry and _write_retry(test.retry),
        "attempt": write_attempt(test.attempt),
        "second_try": test.second_try,
    }


def _read_running(stored: Fields, guided: bool) -> RunningTest:
    marks = Marks(
        done=frozenset(read_topics(stored.items("done"))),
        done_by_playing=frozenset(read_topics(stored.items("done_by_playing"))),
        missed=read_topics(stored.items("missed")),
        retries=tuple(_read_retry(Fields(each)) for each in stored.items("retries")),
        failures=tuple(_read_failure(Fields(each)) for each in stored.items("failures")),
    )
    test = RunningTest(
        table=read_table(stored.part("table")),
        seed=stored.text("seed"),
        place=_read_place(stored.part("place")),
        marks=marks,
        retry=_read_retry(stored.part("retry")) if stored.has("retry") else None,
        attempt=read_attempt(stored.part("attempt")),
        guided=guided,
        second_try=stored.flag("second_try"),
    )
    if guided and test.place.step not in ("hand", "settle"):
        raise CometError(f'A first hand has no step "{test.place.step}".')
    return test.with_a_question()  # which raises for moves that this deal does not allow


def _write_place(place: Place) -> Json:
    return vars(place) | {"hand": vars(place.hand) | {"moves": " ".join(place.hand.moves)}}


def _read_place(stored: Fields) -> Place:
    hand, step = stored.part("hand"), stored.word("step", STEPS[:-1])
    return Place(
        step=step,
        hand=HandSoFar(
            tuple(parse_moves(hand.text("moves"))),
            hand.flag("called"),
            read_topics(hand.items("slips")),
            hand.flag("slip_taken_back"),
        ),
        topic=stored.word("topic", tuple(TOPICS)) if step == "closing" else "",
        number=stored.number("number", MAX_COUNT),
        by_playing=stored.flag("by_playing"),
    )


def _write_retry(retry: Retry) -> Json:
    return vars(retry) | {"place": retry.place and _write_place(retry.place)}


def _read_retry(stored: Fields) -> Retry:
    place = _read_place(stored.part("place")) if stored.has("place") else None
    return Retry(stored.word("topic", tuple(TOPICS)), place, stored.text("answer"))


def _read_failure(stored: Fields) -> Failure:
    return Failure(stored.word("topic", tuple(TOPICS)), stored.word("general_topic", ("", *TOPICS)))


def _from_format_1(data: Json) -> Json:
    tests = Fields(data).part("sittings")
    running = {slot: _test_from_format_1(tests.part(slot)) for slot in filter(tests.has, SLOTS)}
    return data | {"running": running}


def _test_from_format_1(old: Fields) -> Json:
    """Format 1 did not store where a mistake was made, so both of its retries use new deals."""
    hand, marks, topic = old.part("hand"), old.part("marks"), old.value("aim")
    retries = [{"topic": each, "answer": ""} for each in marks.items("owed")]
    is_retry = topic in marks.items("owed") and not old.part("attempt").has("answer")
    place = {
        "step": old.value("step"),
        "hand": hand.data | {"slip_taken_back": hand.flag("mended")},
        "topic": topic,
        "number": old.value("closing"),
        "by_playing": False,
    }
    return old.data | {
        "place": place,
        "done": marks.items("reached"),
        "done_by_playing": [],
        "missed": marks.items("missed"),
        "retries": retries,
        "failures": [{"topic": each, "general_topic": ""} for each in marks.items("failed")],
        "retry": {"topic": topic, "answer": ""} if is_retry else None,
        "second_try": False,
    }
