"""What practice stores: the levels in each variant, the rounds, and the positions asked lately."""

import json
import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Final

from comet.activities.assessment.scheduler import MOST_DUE, ROUND, TOP_SCORE, Asked, Levels
from comet.activities.assessment.table_choice import SLOTS
from comet.activities.assessment.test_storage import MAX_COUNT, read_topics
from comet.activities.questions.question import Attempt, Question, read_attempt, write_attempt
from comet.activities.questions.question_generator import find_question
from comet.activities.questions.table_config import (
    TableConfig,
    read_players,
    read_table,
    write_table,
)
from comet.activities.questions.topics import SKILLS, TOPICS
from comet.activities.shell import Merged
from comet.engine.text.words import counted
from comet.engine.variants import VARIANTS
from comet.errors import CometError
from comet.json_type import Json
from comet.records import reading
from comet.records.entries import Damaged, read_each, write_each
from comet.records.fields import Fields

KEY: Final = "practice"
FORMAT: Final = 2
SAVED: Final = "saved practice"
FINGERPRINTS: Final = 2**16  # a position is remembered as a number below this
MOST_DRAWS: Final = 30  # so that a topic with few positions still gets a question


@dataclass(frozen=True)
class Round:
    slot: str
    table: TableConfig
    seed: str
    skill: str = ""  # empty for a mixed round
    topic: str = ""  # for a round on one topic
    asked: tuple[Asked, ...] = ()  # the last is on show, until the round is over
    attempt: Attempt = field(default_factory=Attempt)
    over: bool = False
    draw: int = 0  # how many positions were passed over for the question on show

    @property
    def id(self) -> str:
        return self.seed

    @property
    def question(self) -> Question | None:
        """None if no deal at this table has a position for the topic."""
        topic, table = self.asked[-1].topic, self.table
        if self.draw and topic in ("pack", "hand-size"):  # each table size has only one question
            table = replace(table, players=None)
        seed = f"{self.seed} {len(self.asked)} {self.draw}"
        return find_question(topic, table, seed, hard_pack=not self.skill)


def is_unfinished(entry: Round | Damaged) -> bool:
    return isinstance(entry, Damaged) or not entry.over


def fingerprint(question: Question) -> int:
    return zlib.crc32(question.position.encode()) % FINGERPRINTS


@dataclass(frozen=True)
class SavedPractice:
    levels: Mapping[str, Levels] = field(default_factory=dict)  # by variant
    rounds: tuple[Round | Damaged, ...] = ()  # the latest first. Only that one may be over
    players: int | None = None  # as the reader chose for the latest round
    begun: int = 0  # how many rounds
    drills: tuple[str, ...] = ()  # the ids of the lessons' drills that have been imported
    tests: Mapping[str, str] = field(default_factory=dict)  # the seed of each slot's imported test
    met: tuple[int, ...] = ()  # the fingerprints of the latest positions

    def levels_in(self, variant: str) -> Levels:
        return self.levels.get(variant) or Levels()

    def with_levels(self, variant: str, levels: Levels) -> "SavedPractice":
        return replace(self, levels={**self.levels, variant: levels})

    def with_round(self, latest: Round) -> "SavedPractice":
        """Every unfinished round is kept. The answers of a finished one are in the levels."""
        waiting = [each for each in self.rounds if each.id != latest.id and is_unfinished(each)]
        return replace(self, rounds=(latest, *waiting))


def dumps(saved: SavedPractice) -> str:
    data = vars(saved) | {
        "format": FORMAT,
        "levels": {variant: asdict(levels) for variant, levels in saved.levels.items()},
        "rounds": write_each(saved.rounds, _write_round),
    }
    return json.dumps(data, separators=(",", ":"), sort_keys=True)  # the same text in every tab


def loads(text: str) -> SavedPractice:
    data = reading.read(text, SAVED, newest=FORMAT)
    with reading.blaming(SAVED):
        stored = Fields(_from_format_1(Fields(data)) if data["format"] == 1 else data)
        levels, tests = stored.part("levels"), stored.part("tests")
        return SavedPractice(
            levels={name: _read_levels(levels.part(name)) for name in filter(levels.has, VARIANTS)},
            rounds=read_each(stored.items("rounds"), _read_round),
            players=read_players(stored),
            begun=stored.number("begun", MAX_COUNT),
            drills=tuple(map(str, stored.items("drills"))),
            tests={slot: tests.text(slot) for slot in filter(tests.has, SLOTS)},
            met=stored.numbers("met", FINGERPRINTS),
        )


def merge(own_text: str, backup_text: str) -> Merged:
    """Adds the backup's other rounds, and its levels in the skills not yet tried here."""
    backup = loads(backup_text)
    own = loads(own_text) if own_text else replace(backup, levels={}, rounds=())
    known = {each.id for each in own.rounds}
    rounds = [each for each in backup.rounds if each.id not in known and is_unfinished(each)]
    merged = replace(own, rounds=(*own.rounds, *rounds), begun=max(own.begun, backup.begun))
    added = [counted(len(rounds), "unfinished round") + " of practice"] if rounds else []
    for variant, levels in backup.levels.items():
        if (both := own.levels_in(variant).adding(levels)) != own.levels_in(variant):
            merged = merged.with_levels(variant, both)
            added.append(f"your practice levels in {VARIANTS[variant].title}")
    damaged = [each.cause for each in backup.rounds if isinstance(each, Damaged)]
    return Merged(dumps(merged), added, damaged)


def _from_format_1(old: Fields) -> Json:
    """Format 1 had one `round`, and its `rounds` was their number."""
    rounds = [old.part("round").data | {"topic": ""}] if old.has("round") else []
    return old.data | {
        "levels": old.value("standings"),
        "rounds": rounds,
        "begun": old.value("rounds"),
    }


def _read_levels(stored: Fields) -> Levels:
    scores, due = stored.part("scores"), stored.part("due")
    wanted = {topic: due.number(topic, MOST_DUE) for topic in due.data if topic in TOPICS}
    return Levels(
        {skill: scores.number(skill, TOP_SCORE) for skill in scores.data if skill in SKILLS},
        {topic: answers for topic, answers in wanted.items() if answers},
        read_topics(stored.items("again")),
        read_topics(stored.items("seen")),
    )


def _write_round(each: Round) -> Json:
    asked = [asdict(one) for one in each.asked]
    table, attempt = write_table(each.table), write_attempt(each.attempt)
    return vars(each) | {"table": table, "asked": asked, "attempt": attempt}


def _read_round(entry: object) -> Round:
    stored = Fields(entry)
    asked = tuple(_read_asked(Fields(each)) for each in stored.items("asked"))
    if not 1 <= len(asked) <= ROUND:
        raise CometError(f"A round has 1 to {ROUND} questions, not {len(asked)}.")
    return Round(
        slot=stored.word("slot", SLOTS),
        table=read_table(stored.part("table")),
        seed=stored.text("seed"),
        skill=stored.word("skill", ("", *SKILLS)),
        topic=stored.word("topic", ("", *TOPICS)),
        asked=asked,
        attempt=read_attempt(stored.part("attempt")),
        over=stored.flag("over"),
        draw=stored.number("draw", MOST_DRAWS),
    )


def _read_asked(stored: Fields) -> Asked:
    topic, missed = stored.word("topic", tuple(TOPICS)), stored.word("missed", ("", *TOPICS))
    return Asked(topic, missed, stored.flag("aimed"))
