"""One final test: the pack, the deal, a whole hand and its scores, and then short questions.

Only the seed and the answers are stored, so the order of the random calls in here is part of a
stored format.
"""

import random
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Final

from comet.activities.assessment.test_hand import HandSoFar, dealt, hand_after, question_in_hand
from comet.activities.questions.deal_questions import HowManyEach, MakeThePack, WhoStarts
from comet.activities.questions.question import Attempt, Question, Result
from comet.activities.questions.question_generator import find_question, topics_of_forbidden_cards
from comet.activities.questions.score_question import ScoreQuestion
from comet.activities.questions.table_config import TableConfig
from comet.activities.questions.topics import TOPICS, skill_of, topics_at
from comet.activities.questions.turn_question import TurnQuestion
from comet.engine.cards import CARDS
from comet.errors import CometError
from comet.json_type import Json

STEPS: Final = (
    "pack",
    "first-card",
    "hand-size",
    "first-lead",
    "hand",
    "settle",
    "closing",
    "over",
)
MOST_DRAWS: Final = 5  # to find a short question that differs from the one before it


@dataclass(frozen=True)
class Place:
    """Which question of a test this is. With the test's seed, it is enough to make it again."""

    step: str
    hand: HandSoFar = field(default_factory=HandSoFar)  # in the steps "hand" and "settle"
    topic: str = ""  # this and the rest are for a short question, in the step "closing"
    number: int = 0
    by_playing: bool = False  # see `find_question`


@dataclass(frozen=True)
class Retry:
    """One of the two questions that follow a mistake. A wrong answer to it fails the test.

    One is from a new deal. The other is the question at `place` in other suits, so that whatever
    habit caused the mistake will cause it again.
    """

    topic: str
    place: Place | None = None
    answer: str = ""  # the wrong answer that was given there


@dataclass(frozen=True)
class Failure:
    topic: str
    general_topic: str = ""  # see `Result`


@dataclass(frozen=True)
class Marks:
    done: frozenset[str] = frozenset()  # topics that need no short question
    done_by_playing: frozenset[str] = frozenset()
    missed: tuple[str, ...] = ()  # the topic of each mistake
    retries: tuple[Retry, ...] = ()  # still to be asked
    failures: tuple[Failure, ...] = ()

    @property
    def failed_skills(self) -> set[str]:
        return {skill_of(failure.topic) for failure in self.failures}

    def final(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The topics that were missed, and those that were failed.

        If a reader fails on a general rule, the same answer in a special case is not counted as a
        failure in a second skill.
        """
        failed, explained = [], set()
        for failure in self.failures:
            topic, general = failure.topic, failure.general_topic
            if not general or skill_of(general) not in self.failed_skills:
                failed.append(topic)
            elif skill_of(general) == skill_of(topic):
                failed += [topic, general]
            else:
                failed.append(general)
                explained.add(topic)
        missed = [topic for topic in self.missed if topic not in explained]
        return tuple(dict.fromkeys([*missed, *failed])), tuple(dict.fromkeys(failed))


@dataclass(frozen=True)
class RunningTest:
    table: TableConfig  # with one number of players and, after the first step, the reader's pack
    seed: str
    place: Place
    marks: Marks = field(default_factory=Marks)
    retry: Retry | None = None  # if the question on show is one
    attempt: Attempt = field(default_factory=Attempt)
    guided: bool = False  # see `guided_hand`
    second_try: bool = False  # in a guided hand, after a wrong answer

    @staticmethod
    def begun(table: TableConfig, seed: str) -> "RunningTest":
        first = Place("first-card" if table.variant.own_pack else "pack")
        return RunningTest(table.with_one_size(random.Random(f"{seed} seats")), seed, first)

    @property
    def question(self) -> Question:
        question = self._question()
        assert question is not None  # `_next_short_question` passes over topics that have none
        return question

    def _question(self) -> Question | None:
        retry = self.retry
        if retry and retry.place:
            missed = _question_at(retry.place, self.table, self.seed, self.guided)
            return missed and _similar(missed, retry.answer)
        return _question_at(self.place, self.table, self.seed, self.guided)

    @property
    def result(self) -> Result | None:
        """Of the question on show."""
        return self.attempt.result(self.question)

    @property
    def has_just_earned_retries(self) -> bool:
        return any(retry.place == self.place for retry in self.marks.retries)

    @property
    def to_come(self) -> list[Place | Retry]:
        """The short questions. There are no more on a skill once the reader has failed it."""
        marks, variant, possible = self.marks, self.table.variant, topics_at(self.table)
        met = {*marks.done, *marks.missed}
        topics = [topic for topic in possible if TOPICS[topic].tested and topic not in met]
        if not any(topic.startswith("slip-") for topic in met):
            topics.append("slip-suit")
        questions: list[Place | Retry] = [Place("closing", topic=topic) for topic in topics]
        # Knowing a rule when asked is not the same as keeping to it when a card tempts.
        forbids_a_card = {
            "lead": variant.lead_lowest,
            "comet-held": not variant.comet_over_held,
            "comet-lead": not variant.comet_may_lead,
        }
        for topic, applies in forbids_a_card.items():
            if applies and topic not in (*marks.done_by_playing, *marks.missed):
                questions.append(Place("closing", topic=topic, by_playing=True))
        questions += marks.retries
        return [each for each in questions if skill_of(each.topic) not in marks.failed_skills]

    def trying(self, action: Json) -> "RunningTest":
        test = replace(self, attempt=self.attempt.after(self.question, action))
        if not (result := test.result):
            return test
        if not self.guided:
            test = replace(test, marks=test._marks_after(result))
        return test.onward() if self.place.step == "hand" and result.routine else test

    def _marks_after(self, result: Result) -> Marks:
        marks, topic, question = self._marks_without_this_question(), result.topic, self.question
        marks = replace(marks, done=marks.done | result.proves)
        if result.right and isinstance(question, TurnQuestion) and self.attempt.answer in CARDS:
            resisted = topics_of_forbidden_cards(question.moment)
            marks = replace(marks, done_by_playing=marks.done_by_playing | resisted)
        if result.right:
            return marks
        if self.retry:
            marks = replace(marks, failures=(*marks.failures, Failure(topic, result.general_topic)))
        elif topic not in marks.missed and skill_of(topic) not in marks.failed_skills:
            similar = Retry(topic, self.place, self.attempt.answer or "")
            new = Retry(topic) if topic in topics_at(self.table) else similar
            marks = replace(marks, retries=(*marks.retries, new, similar))
        return replace(marks, missed=tuple(dict.fromkeys([*marks.missed, topic])))

    def _marks_without_this_question(self) -> Marks:
        """So that a short question is not asked twice."""
        marks, place = self.marks, self.place
        if self.retry:
            retries = list(marks.retries)
            with suppress(ValueError):  # a stored test may have been answered already
                retries.remove(self.retry)
            return replace(marks, retries=tuple(retries))
        if place.by_playing:
            return replace(marks, done_by_playing=marks.done_by_playing | {place.topic})
        return replace(marks, done=marks.done | {place.topic}) if place.topic else marks

    def onward(self) -> "RunningTest":
        """To the next question."""
        question, answer, place = self.question, self.attempt.answer, self.place
        if answer is None or not self.result:
            raise CometError("Answer this question first.")
        test = replace(self, attempt=Attempt(), second_try=False)
        if place.step in ("settle", "closing"):
            return test._next_short_question(question.position)
        if isinstance(question, MakeThePack):
            test = replace(test, table=replace(self.table, chosen=question.removed_after(answer)))
        if isinstance(question, TurnQuestion):
            test = replace(test, place=Place("hand", hand_after(place.hand, question, answer)))
        else:
            test = replace(test, place=Place(STEPS[STEPS.index(place.step) + 1]))
        if isinstance(test.question, ScoreQuestion):
            return replace(test, place=replace(test.place, step="settle"))
        return test

    def with_a_question(self) -> "RunningTest":
        """A stored test goes on to another topic, if its own has no question at this table."""
        return self if self._question() else self._skipped()._next_short_question("")

    def _skipped(self) -> "RunningTest":
        return replace(self, marks=self._marks_without_this_question(), attempt=Attempt())

    def _next_short_question(self, previous_position: str) -> "RunningTest":
        test, repeats = self, 0
        while to_come := test.to_come:
            number = test.place.number + 1
            other_topics = [each for each in to_come if each.topic != self.place.topic]
            chosen = random.Random(f"{self.seed} aim {number}").choice(other_topics or to_come)
            if isinstance(chosen, Retry):
                place = Place("closing", topic=chosen.topic, number=number)
                test = replace(test, place=place, retry=chosen)
            else:
                test = replace(test, place=replace(chosen, number=number), retry=None)
            if (question := test._question()) is None:
                test = test._skipped()
            elif question.position != previous_position or repeats == MOST_DRAWS:
                return test
            else:
                repeats += 1
        return replace(test, place=Place("over"), retry=None)


@lru_cache(maxsize=8)
def _question_at(place: Place, table: TableConfig, seed: str, guided: bool) -> Question | None:
    if place.step == "closing":
        seed = f"{seed} {place.number}"
        return find_question(place.topic, table, seed, hard_pack=True, by_playing=place.by_playing)
    game = dealt(table, seed)
    match place.step:
        case "pack":
            return MakeThePack(game.variant, game.players, game.removed)
        case "first-card" | "first-lead":
            return WhoStarts(game, place.step)
        case "hand-size":
            return HowManyEach.of(game, random.Random(f"{seed} sizes"))
    return question_in_hand(game, seed, place.hand, guided)


@lru_cache(maxsize=2)
def _similar(question: Question, wrong_answer: str) -> Question:
    return question.similar(wrong_answer)
