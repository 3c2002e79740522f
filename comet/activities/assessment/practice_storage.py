"""What practice stores: a standing for each variant, the latest round, and what was on show."""

import json
import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Final

from comet.activities.assessment.scheduler import MOST_DUE, ROUND, TOP_SCORE, Asked, Standing
from comet.activities.assessment.table_choice import SLOTS
from comet.activities.assessment.test_storage import MAX_COUNT, read_topics
from comet.activities.questions.question import Attempt, Question, read_attempt, write_attempt
from comet.activities.questions.question_generator import find
from comet.activities.questions.table_config import Setting, read_setting, write_setting
from comet.activities.questions.topics import SKILLS, TOPICS, topics_at
from comet.engine.variants import VARIANTS
from comet.errors import CometError
from comet.json_type import Json
from comet.records import reading
from comet.records.fields import Fields

KEY: Final = "practice"
FORMAT: Final = 1
SAVED: Final = "saved practice"
REMEMBERED: Final = 1_000  # the latest positions, none of which is asked again
FINGERPRINTS: Final = 2**16  # a position is remembered as a number below this
MOST_DRAWS: Final = 30  # so that a table with few positions still gets a question


@dataclass(frozen=True)
class Round:
    slot: str
    setting: Setting
    seed: str
    skill: str  # empty for a mixed round
    asked: tuple[Asked, ...]  # the last is on show, until the round is over
    attempt: Attempt = field(default_factory=Attempt)
    over: bool = False
    draw: int = 0  # how many positions were passed over for this question

    @property
    def question(self) -> Question:
        seed = f"{self.seed} {len(self.asked)} {self.draw}"
        return find(self.asked[-1].topic, self.setting, seed, telling=not self.skill)

    @property
    def fingerprint(self) -> int | None:
        position = self.question.position
        return zlib.crc32(position.encode()) % FINGERPRINTS if position else None


@dataclass(frozen=True)
class Logbook:
    standings: Mapping[str, Standing] = field(default_factory=dict)  # by variant
    round: Round | None = None
    rounds: int = 0  # how many have been begun
    drills: tuple[str, ...] = ()  # the lessons' misses that have been taken in
    tests: Mapping[str, str] = field(default_factory=dict)  # likewise each slot's result, by seed
    met: tuple[int, ...] = ()  # the fingerprints of the latest positions

    def standing(self, variant: str) -> Standing:
        return self.standings.get(variant) or Standing()

    def asking(self, latest: Round) -> "Logbook":
        """With this round, whose last question is put on a position that the reader has not met."""
        for draw in range(MOST_DRAWS):
            latest = replace(latest, draw=draw)
            if latest.fingerprint not in self.met:
                break
        met = self.met if latest.fingerprint is None else (*self.met, latest.fingerprint)
        return replace(self, round=latest, met=met[-REMEMBERED:])


def dumps(log: Logbook) -> str:
    data = {
        "format": FORMAT,
        "standings": {variant: asdict(each) for variant, each in log.standings.items()},
        "round": log.round and _write_round(log.round),
        "rounds": log.rounds,
        "drills": log.drills,
        "tests": log.tests,
        "met": log.met,
    }
    return json.dumps(data, separators=(",", ":"), sort_keys=True)  # the same in every tab


def loads(text: str) -> Logbook:
    data = reading.read(text, SAVED, newest=FORMAT)
    with reading.blaming(SAVED):
        saved = Fields(data)
        standings, tests = saved.part("standings"), saved.part("tests")
        return Logbook(
            {
                name: _read_standing(standings.part(name))
                for name in VARIANTS
                if standings.has(name)
            },
            _read_round(saved.part("round")) if saved.has("round") else None,
            saved.number("rounds", MAX_COUNT),
            tuple(map(str, saved.items("drills"))),
            {slot: tests.text(slot) for slot in SLOTS if tests.has(slot)},
            saved.numbers("met", FINGERPRINTS),
        )


def _read_standing(saved: Fields) -> Standing:
    scores, due = saved.part("scores"), saved.part("due")
    wanted = {topic: due.number(topic, MOST_DUE) for topic in due.data if topic in TOPICS}
    return Standing(
        {skill: scores.number(skill, TOP_SCORE) for skill in scores.data if skill in SKILLS},
        {topic: answers for topic, answers in wanted.items() if answers},
        read_topics(saved.items("again")),
        read_topics(saved.items("seen")),
    )


def _write_round(latest: Round) -> Json:
    return {
        "slot": latest.slot,
        "table": write_setting(latest.setting),
        "seed": latest.seed,
        "skill": latest.skill,
        "asked": [asdict(each) for each in latest.asked],
        "attempt": write_attempt(latest.attempt),
        "over": latest.over,
        "draw": latest.draw,
    }


def _read_round(saved: Fields) -> Round:
    setting = read_setting(saved.part("table"))
    asked = tuple(_read_asked(Fields(each), setting) for each in saved.items("asked"))
    if not 1 <= len(asked) <= ROUND:
        raise CometError(f"A round has 1 to {ROUND} questions, not {len(asked)}.")
    return Round(
        slot=saved.word("slot", SLOTS),
        setting=setting,
        seed=saved.text("seed"),
        skill=saved.word("skill", ("", *SKILLS)),
        asked=asked,
        attempt=read_attempt(saved.part("attempt")),
        over=saved.flag("over"),
        draw=saved.number("draw", MOST_DRAWS),
    )


def _read_asked(saved: Fields, setting: Setting) -> Asked:
    topic = saved.word("topic", topics_at(setting))
    return Asked(topic, saved.word("missed", ("", *TOPICS)), saved.flag("aimed"))
