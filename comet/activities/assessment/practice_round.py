"""One round of practice: the next question, and what an answer does to the reader's levels."""

import random
from dataclasses import replace
from typing import Final

from comet.activities.assessment.practice_storage import (
    MOST_DRAWS,
    Round,
    SavedPractice,
    fingerprint,
)
from comet.activities.assessment.scheduler import next_up
from comet.activities.questions.question import Attempt, Question
from comet.activities.questions.topics import skill_of, topics_at
from comet.errors import CometError
from comet.json_type import Json

REMEMBERED: Final = 1_000  # the latest positions, none of which is asked again


def with_next_question(saved: SavedPractice, current: Round) -> SavedPractice:
    """A topic for which this table has no question is passed over."""
    levels = saved.levels_in(current.table.variant.name)
    rng = random.Random(f"{current.seed} topic {len(current.asked)}")
    everything = topics_at(current.table)
    in_skill = [topic for topic in everything if skill_of(topic) == current.skill]
    for topics in ([current.topic] if current.topic else [], in_skill, list(everything)):
        while topics:
            asked = next_up(levels, current.asked, topics, rng)
            onward = replace(current, asked=(*current.asked, asked), attempt=Attempt())
            if found := _on_a_new_position(onward, saved.met):
                onward, question = found
                met = (*saved.met, fingerprint(question))[-REMEMBERED:]
                return replace(saved.with_round(onward), met=met)
            topics.remove(asked.topic)
    raise CometError("There are no questions for these house rules.")


def _on_a_new_position(current: Round, met: tuple[int, ...]) -> tuple[Round, Question] | None:
    for draw in range(MOST_DRAWS):
        current = replace(current, draw=draw)
        if (question := current.question) is None:
            return None
        to_avoid = met[-1:] if question.has_few_positions else met
        if fingerprint(question) not in to_avoid:
            return current, question
    return (current, question) if question and fingerprint(question) not in met[-1:] else None


def with_a_question(saved: SavedPractice, current: Round) -> SavedPractice:
    """A stored round gets another question, if its own cannot be made at this table."""
    if current.over or current.question:
        return saved
    return with_next_question(saved, replace(current, asked=current.asked[:-1]))


def after_trying(saved: SavedPractice, current: Round, action: Json) -> SavedPractice:
    question, variant = current.question, current.table.variant.name
    assert question is not None
    current = replace(current, attempt=current.attempt.after(question, action))
    if result := current.attempt.result(question):
        levels, (*earlier, this) = saved.levels_in(variant), current.asked
        blamed = levels.blamed(this.topic, result)
        current = replace(
            current, asked=(*earlier, replace(this, missed=blamed[-1] if blamed else ""))
        )
        saved = saved.with_levels(variant, levels.after(this.topic, result))
    return saved.with_round(current)
