"""The reader's level in each skill, and the choice of the next topic to practise."""

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Final

from comet.activities.questions.question import Result
from comet.activities.questions.topics import skill_of

ROUND: Final = 10
AIMED: Final = 0.7  # the share of a round that goes to what has been missed
LEVELS: Final = ("Not tried", "Learning", "Better", "Good", "Very good")
TOP_SCORE: Final = 9  # a right answer adds 1, and a skill goes up one level for every 3
MISS_COSTS: Final = 3
AFTER_THE_TEST: Final = {"passed": 6, "mended": 3, "failed": 0}  # the lowest score after it
# After a mistake, two right answers are due on its topic, and one more for each further mistake.
MOST_DUE: Final = 5
OFTEN_MISSED: Final = 3  # a topic with so many due comes before the others
BETWEEN: Final = 2  # questions between a miss and its return, where the round has room
FAIR_SHARE: Final = 0.4  # of the questions in a round on slips, which have no slip

# A new reader gets these topics first, because they find all the usual wrong beliefs.
FIRST: Final = (
    *("pack", "first-lead", "suit", "ace", "wrap", "gap", "gone", "leader", "slip-rank"),
    *("comet-lead", "comet-held", "after-comet", "comet-played", "comet-kept", "kings-left"),
)


@dataclass(frozen=True)
class Asked:
    topic: str
    missed: str = ""  # the topic that a wrong answer got wrong
    aimed: bool = False


@dataclass(frozen=True)
class Levels:
    """For one variant."""

    scores: Mapping[str, int] = field(default_factory=dict)  # for each skill that has been tried
    due: Mapping[str, int] = field(default_factory=dict)  # right answers wanted on each topic
    again: tuple[str, ...] = ()  # missed topics that are to return on the next visit
    seen: tuple[str, ...] = ()  # topics, with the one asked longest ago first

    def level(self, skill: str) -> int:
        """A place in `LEVELS`."""
        return self.scores[skill] // 3 + 1 if skill in self.scores else 0

    def owing(self, topics: Iterable[str], answers: int) -> "Levels":
        more = {topic: max(self.due.get(topic, 0), answers) for topic in topics}
        return replace(self, due={**self.due, **more})

    def adding(self, other: "Levels") -> "Levels":
        """With what another device knows about the skills that have not been tried on this one."""
        if self == Levels():
            return other
        due = {topic: n for topic, n in other.due.items() if skill_of(topic) not in self.scores}
        return replace(self, scores={**other.scores, **self.scores}, due={**due, **self.due})

    def tested(self, skill: str, outcome: str) -> "Levels":
        """The final test lifts a skill that was passed, and counts as a miss on one that failed."""
        score = self.scores.get(skill, 0)
        if outcome == "failed":
            score -= MISS_COSTS
        return replace(self, scores={**self.scores, skill: max(score, AFTER_THE_TEST[outcome])})

    def on_a_new_round(self, missed_this_visit: frozenset[str]) -> "Levels":
        """What was missed on an earlier visit is due once more."""
        returning = [topic for topic in self.again if topic not in missed_this_visit]
        waiting = tuple(topic for topic in self.again if topic in missed_this_visit)
        return replace(self.owing(returning, 1), again=waiting)

    def blamed(self, topic: str, result: Result) -> list[str]:
        """The topics to ask again, after this result of a question on `topic`.

        A reader who calls a right move wrong may not know the rule that the question was about.
        """
        if result.right:
            return []
        if result.topic == "fair-play" != topic and "fair-play" not in self.due:
            return ["fair-play", topic]
        return [result.topic]

    def after(self, topic: str, result: Result) -> "Levels":
        scores, due, blamed = dict(self.scores), dict(self.due), self.blamed(topic, result)
        if result.right:
            scores[skill_of(topic)] = min(scores.get(skill_of(topic), 0) + 1, TOP_SCORE)
            due[topic] = due.get(topic, 0) - 1
        for missed in blamed:
            scores[skill_of(missed)] = max(scores.get(skill_of(missed), 0) - MISS_COSTS, 0)
            due[missed] = min(due.get(missed, 1) + 1, MOST_DUE)
        return Levels(
            scores,
            {each: answers for each, answers in due.items() if answers > 0},
            tuple(dict.fromkeys([*self.again, *blamed])),
            (*(each for each in self.seen if each != topic), topic),
        )


def next_up(levels: Levels, asked: Sequence[Asked], topics: list[str], rng: random.Random) -> Asked:
    """Which of these topics comes after those `asked` in this round."""
    just_met = {asked[-1].topic, asked[-1].missed} if asked else set()
    if returning := _returning(asked, topics):
        return Asked(returning, aimed=True)
    if "fair-play" in topics and len(set(map(skill_of, topics))) == 1:  # or every answer is "wrong"
        if rng.random() < FAIR_SHARE:
            return Asked("fair-play")
        topics = [topic for topic in topics if topic != "fair-play"]
    behind = sum(each.aimed for each in asked) < round(AIMED * (len(asked) + 1))
    if behind and (aimed := _aimed(levels, topics, just_met, rng)):
        return Asked(aimed, aimed=True)
    others = [topic for topic in topics if topic not in just_met] or topics
    return Asked(_least_known(levels, others, rng))


def _returning(asked: Sequence[Asked], topics: list[str]) -> str:
    """A topic that was missed a few questions ago, or just now if the round is about to end."""
    waiting: dict[str, int] = {}
    for place, each in enumerate(asked):
        waiting.pop(each.topic, None)
        if each.missed in topics:
            waiting.setdefault(each.missed, place)
    for topic, place in waiting.items():
        if len(asked) - place > BETWEEN or ROUND - len(asked) <= len(waiting):
            return topic
    return ""


def _aimed(levels: Levels, topics: list[str], just_met: set[str], rng: random.Random) -> str:
    """A topic that is due. If that was just asked, another topic of its skill.

    Among topics that are often missed, the earliest skill comes first. A reader who plays the
    wrong suit will not see that mistake in others either.
    """
    due = {topic: answers for topic, answers in levels.due.items() if topic in topics}
    if not due:
        return ""
    often_missed = [topic for topic in topics if due.get(topic, 0) >= OFTEN_MISSED]
    earliest = [topic for topic in often_missed if skill_of(topic) == skill_of(often_missed[0])]
    topic = rng.choice(earliest or list(due))
    if topic not in just_met:
        return topic
    same_skill = [
        other for other in topics if skill_of(other) == skill_of(topic) and other not in just_met
    ]
    if same_skill:
        return rng.choice([other for other in same_skill if other in due] or same_skill)
    return topic if topic in often_missed else ""


def _least_known(levels: Levels, topics: list[str], rng: random.Random) -> str:
    unseen = [topic for topic in topics if topic not in levels.seen]
    oldest = [topic for topic in levels.seen if topic in topics][: len(topics) // 3 + 1]
    new_skills = [topic for topic in unseen if skill_of(topic) not in levels.scores]
    return rng.choice([t for t in unseen if t in FIRST] or new_skills or unseen or oldest)
