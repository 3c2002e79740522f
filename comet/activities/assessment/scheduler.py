"""How a reader stands in one variant, and so what practice should ask them next."""

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Final

from comet.activities.questions.question import Verdict
from comet.activities.questions.topics import skill_of

ROUND: Final = 10
AIMED: Final = 0.7  # the share of a round that goes to what has been missed
LEVELS: Final = ("Not tried", "Learning", "Getting there", "Sound", "Sure")
TOP_SCORE: Final = 9  # a right answer adds one, and every third is a new level
MISS_COSTS: Final = 3
AFTER_THE_TEST: Final = {"passed": 6, "mended": 3, "failed": 0}  # the least that a skill scores
STUBBORN, MOST_DUE = 3, 5  # right answers due: two for a miss, and one more for each further miss
BETWEEN: Final = 2  # questions between a miss and its return, where the round has room
FAIR_SHARE: Final = 0.4  # of a round on slips, in which there is none

# A newcomer meets these first. Between them they turn up each of the usual wrong beliefs.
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
class Standing:
    scores: Mapping[str, int] = field(default_factory=dict)  # for each skill that has been tried
    due: Mapping[str, int] = field(default_factory=dict)  # right answers wanted on each topic
    again: tuple[str, ...] = ()  # missed topics that are to return on the next visit
    seen: tuple[str, ...] = ()  # topics, with the one asked longest ago first

    def level(self, skill: str) -> int:
        """A place in `LEVELS`."""
        return self.scores[skill] // 3 + 1 if skill in self.scores else 0

    def owing(self, topics: Iterable[str], answers: int) -> "Standing":
        more = {topic: max(self.due.get(topic, 0), answers) for topic in topics}
        return replace(self, due={**self.due, **more})

    def tested(self, skill: str, outcome: str) -> "Standing":
        """The final test lifts a skill that was passed, and counts as a miss on one that failed."""
        score = self.scores.get(skill, 0)
        if outcome == "failed":
            score -= MISS_COSTS
        return replace(self, scores={**self.scores, skill: max(score, AFTER_THE_TEST[outcome])})

    def on_a_new_round(self, missed_this_visit: frozenset[str]) -> "Standing":
        """What was missed on an earlier visit is due once more."""
        returning = [topic for topic in self.again if topic not in missed_this_visit]
        waiting = tuple(topic for topic in self.again if topic in missed_this_visit)
        return replace(self.owing(returning, 1), again=waiting)

    def blamed(self, verdict: Verdict) -> list[str]:
        """Objecting to fair play may come of not knowing the topic, unless it is a habit."""
        if verdict.right:
            return []
        if not verdict.objected or verdict.topic == "fair-play":
            return [verdict.topic]
        return ["fair-play"] if "fair-play" in self.due else ["fair-play", verdict.topic]

    def after(self, topic: str, verdict: Verdict) -> "Standing":
        scores, due, blamed = dict(self.scores), dict(self.due), self.blamed(verdict)
        if verdict.right:
            scores[skill_of(topic)] = min(scores.get(skill_of(topic), 0) + 1, TOP_SCORE)
            due[topic] = due.get(topic, 0) - 1
        for missed in blamed:
            scores[skill_of(missed)] = max(scores.get(skill_of(missed), 0) - MISS_COSTS, 0)
            due[missed] = min(due.get(missed, 1) + 1, MOST_DUE)
        return Standing(
            scores,
            {each: answers for each, answers in due.items() if answers > 0},
            tuple(dict.fromkeys([*self.again, *blamed])),
            (*(each for each in self.seen if each != topic), topic),
        )


def next_up(
    standing: Standing, asked: Sequence[Asked], topics: list[str], rng: random.Random
) -> Asked:
    """Which of these topics comes after those `asked` in this round."""
    previous = asked[-1].topic if asked else ""
    if returning := _returning(asked, topics):
        return Asked(returning, aimed=True)
    if "fair-play" in topics and len(set(map(skill_of, topics))) == 1:  # or Object is always right
        if rng.random() < FAIR_SHARE:
            return Asked("fair-play")
        topics = [topic for topic in topics if topic != "fair-play"]
    behind = sum(each.aimed for each in asked) < round(AIMED * (len(asked) + 1))
    if behind and (aimed := _aimed(standing, topics, previous, rng)):
        return Asked(aimed, aimed=True)
    others = [topic for topic in topics if topic != previous] or topics
    return Asked(_least_known(standing, others, rng))


def _returning(asked: Sequence[Asked], topics: list[str]) -> str:
    """A miss of this round that has waited long enough, or can wait no longer."""
    waiting: dict[str, int] = {}
    for place, each in enumerate(asked):
        waiting.pop(each.topic, None)
        if each.missed in topics:
            waiting.setdefault(each.missed, place)
    for topic, place in waiting.items():
        if len(asked) - place > BETWEEN or ROUND - len(asked) <= len(waiting):
            return topic
    return ""


def _aimed(standing: Standing, topics: list[str], previous: str, rng: random.Random) -> str:
    """A topic alternates with the others of its skill.

    Of those that are missed again and again, the earliest skill's come first: whoever follows
    the wrong suit will also let a rival do so.
    """
    due = {topic: answers for topic, answers in standing.due.items() if topic in topics}
    if not due:
        return ""
    stubborn = [topic for topic in topics if due.get(topic, 0) >= STUBBORN]
    earliest = [topic for topic in stubborn if skill_of(topic) == skill_of(stubborn[0])]
    topic = rng.choice(earliest or list(due))
    if topic != previous:
        return topic
    kin = [other for other in topics if skill_of(other) == skill_of(topic) and other != topic]
    if kin:
        return rng.choice([other for other in kin if other in due] or kin)
    return topic if topic in stubborn else ""


def _least_known(standing: Standing, topics: list[str], rng: random.Random) -> str:
    unseen = [topic for topic in topics if topic not in standing.seen]
    oldest = [topic for topic in standing.seen if topic in topics][: len(topics) // 3 + 1]
    new_skills = [topic for topic in unseen if skill_of(topic) not in standing.scores]
    return rng.choice([t for t in unseen if t in FIRST] or new_skills or unseen or oldest)
