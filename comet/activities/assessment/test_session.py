"""One sitting of the final test: a whole deal, and then short questions on whatever it missed."""

import random
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Final

from comet.activities.questions.deal_questions import HowManyEach, MakeThePack, WhoStarts
from comet.activities.questions.moments import Moment, rivals_moves, slips_among
from comet.activities.questions.question import Attempt, Question, Verdict
from comet.activities.questions.question_generator import find
from comet.activities.questions.score_question import Settle
from comet.activities.questions.table_config import Setting
from comet.activities.questions.topics import TOPICS, skill_of, topics_at
from comet.activities.questions.turn_question import Pause
from comet.engine.cards import PASS, Move
from comet.engine.game import Game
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
SECOND_CHANCES: Final = 2
# A hand has two or three slips. Each waits until so many cards are down: a number from its range.
SLIPS_AFTER: Final = (range(1, 9), range(11, 19), range(21, 29))


@dataclass(frozen=True)
class Marks:
    reached: frozenset[str] = frozenset()  # topics that the reader has shown they know
    missed: tuple[str, ...] = ()
    owed: tuple[str, ...] = ()  # a topic for each second chance still to come
    failed: tuple[str, ...] = ()  # missed on a second chance

    def after(self, verdict: Verdict, aim: str) -> "Marks":
        """`aim` is the topic of a short question, and empty within the deal."""
        owed, second_chance = list(self.owed), aim in self.owed
        if second_chance:
            owed.remove(aim)
        reached = self.reached | verdict.reached | ({aim} if aim else set())
        marks, topic = replace(self, reached=reached, owed=tuple(owed)), verdict.topic
        if verdict.right:
            return marks
        if second_chance and topic == aim:
            return replace(marks, failed=(*self.failed, topic))
        if topic in self.missed:
            return marks
        return replace(marks, missed=(*self.missed, topic), owed=(*owed, *[topic] * SECOND_CHANCES))


@dataclass(frozen=True)
class Progress:
    """How far the hand has gone, up to the reader's last word."""

    moves: tuple[Move, ...] = ()
    called: bool = False
    slips: tuple[str, ...] = ()  # the topics of those shown so far
    mended: bool = False  # a slip has just been taken back, so the same moves come again fairly


@dataclass(frozen=True)
class Sitting:
    setting: Setting  # with its number of players, and from the first step on its pack
    seed: str
    step: str
    hand: Progress = field(default_factory=Progress)
    marks: Marks = field(default_factory=Marks)
    aim: str = ""  # the topic of the closing question on show
    closing: int = 0  # how many of those have been asked
    attempt: Attempt = field(default_factory=Attempt)

    @staticmethod
    def begun(setting: Setting, seed: str) -> "Sitting":
        step = "first-card" if setting.variant.own_pack else "pack"
        return Sitting(setting.seating(random.Random(f"{seed} seats")), seed, step)

    @property
    def question(self) -> Question:
        if self.step == "closing":
            return find(self.aim, self.setting, f"{self.seed} {self.closing}", telling=True)
        return _in_the_deal(self.setting, self.seed, self.step, self.hand)

    @property
    def to_come(self) -> list[str]:
        """The closing questions. There are no more on a skill once it is failed."""
        marks, possible = self.marks, topics_at(self.setting)
        met = {*marks.reached, *marks.missed}
        topics = [topic for topic in possible if TOPICS[topic].tested and topic not in met]
        if not any(topic.startswith("slip-") for topic in met):
            topics.append("slip-suit")
        topics += [topic for topic in marks.owed if topic in possible]
        failed = set(map(skill_of, marks.failed))
        return [topic for topic in topics if skill_of(topic) not in failed]

    def trying(self, action: Json) -> "Sitting":
        attempt = self.attempt.after(self.question, action)
        if not (verdict := attempt.verdict(self.question)):
            return replace(self, attempt=attempt)
        marked = replace(self, attempt=attempt, marks=self.marks.after(verdict, self.aim))
        return marked.onward() if self.step == "hand" and verdict.routine else marked

    def onward(self) -> "Sitting":
        question, answer = self.question, self.attempt.answer
        if answer is None or not self.attempt.verdict(question):
            raise CometError("Answer this question first.")
        after = replace(self, attempt=Attempt())
        if self.step in ("settle", "closing"):
            return after._closing()
        if isinstance(question, MakeThePack):
            setting = replace(self.setting, chosen=question.removed_after(answer))
            after = replace(after, setting=setting)
        if isinstance(question, Pause):
            after = replace(after, hand=_further(self.hand, question, answer))
        else:
            after = replace(after, step=STEPS[STEPS.index(self.step) + 1])
        if after.step == "hand" and isinstance(after.question, Settle):
            return replace(after, step="settle")
        return after

    def _closing(self) -> "Sitting":
        if not (topics := self.to_come):
            return replace(self, step="over", aim="")
        others = [topic for topic in topics if topic != self.aim]
        aim = random.Random(f"{self.seed} aim {self.closing}").choice(others or topics)
        return replace(self, step="closing", aim=aim, closing=self.closing + 1)


def dealt(setting: Setting, seed: str) -> Game:
    return setting.deal(random.Random(f"{seed} deal"), setting.sizes[0])


@lru_cache(maxsize=4)
def _in_the_deal(setting: Setting, seed: str, step: str, hand: Progress) -> Question:
    game = dealt(setting, seed)
    match step:
        case "pack":
            return MakeThePack(game.variant, game.players, game.removed)
        case "first-card" | "first-lead":
            return WhoStarts(game, step)
        case "hand-size":
            return HowManyEach.of(game, random.Random(f"{seed} sizes"))
    game = game.after(hand.moves)
    moments = rivals_moves(Moment(game, len(game.events), hand.called), seed)
    pause = _slip(moments, hand, seed) or moments[-1]
    if pause.game.turn is None:
        return Settle(pause.game, tuple(range(game.players)))
    return Pause(pause)


def _slip(moments: list[Moment], hand: Progress, seed: str) -> Moment | None:
    """The slip that is due, if these moves have room for one of a new kind."""
    plan = random.Random(f"{seed} slips")
    times = [plan.choice(cards) for cards in SLIPS_AFTER[: plan.choice((2, 3))]]
    to_come, cards_down = times[len(hand.slips) :], len(hand.moves) - hand.moves.count(PASS)
    if hand.mended or not to_come or cards_down < to_come[0]:
        return None
    rng = random.Random(f"{seed} slip {len(hand.moves)}")
    by_topic = {each.slip.topic: each for each in slips_among(moments, rng) if each.slip}
    new = [moment for topic, moment in by_topic.items() if topic not in hand.slips]
    return rng.choice(new) if new else None


def _further(hand: Progress, pause: Pause, answer: str) -> Progress:
    if slip := pause.moment.slip:
        return replace(hand, slips=(*hand.slips, slip.topic), mended=True)
    moment = pause.after(answer)
    return Progress(tuple(moment.game.moves), moment.called, hand.slips)
