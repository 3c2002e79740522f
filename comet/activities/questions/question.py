"""What all questions share: how one is marked, an attempt at it, and its place on the stage."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Final

from comet.engine.game import Game
from comet.engine.text.rulebook import Rule
from comet.errors import CometError, quoted
from comet.json_type import Json
from comet.records.fields import Fields
from comet.views import blocks
from comet.views.protocol import unknown

ACTIONS: Final = ("tap", "check", "answer", "move")
Draft = tuple[str, ...]  # what the reader has tapped so far, before they give an answer


@dataclass(frozen=True)
class Result:
    """How one answer was marked."""

    right: bool
    words: str
    rule: Rule | None = None
    topic: str = ""  # for a wrong answer: the key in `TOPICS` of the mistake
    # A more general mistake that would give the same answer. A reader who passes after the Comet
    # while they hold the needed card may not know the Comet's rule, or may never see that card.
    general_topic: str = ""
    proves: frozenset[str] = frozenset()  # the topics that this answer shows the reader to know
    routine: bool = False  # an ordinary right move, after which a hand goes on at once
    excused: bool = False  # not the right move, but the reader could not have known that

    def status(self, note: str = "", see: Json | None = None) -> Json:
        if self.excused:
            return blocks.status(self.words, note=note, rule=self.rule)
        if self.right:
            return blocks.status(f"Right. {self.words}", "good", note=note, rule=self.rule)
        return blocks.status(f"No. {self.words}", "bad", note=note, rule=self.rule, see=see)


def right(words: str, proves: Iterable[str] = ()) -> Result:
    return Result(True, words, proves=frozenset(proves))


def wrong(topic: str, words: str, rule: Rule | None, general_topic: str = "") -> Result:
    return Result(False, words, rule, topic, "" if general_topic == topic else general_topic)


@dataclass(frozen=True)
class Layout:
    """The parts of the screen that a question fills."""

    goal: str
    parts: Sequence[Json | None]
    controls: tuple[Json | None, Json | None, Json | str | None] = (None, None, None)
    below: Sequence[Json | None] = ()  # under the stage


class Question:
    """Answers are text, such as "4H", "stop 2" or "8C 8D", so that an attempt can be stored."""

    has_few_positions = False  # if so, practice must ask the same one again from time to time

    @property
    def position(self) -> str:
        """Text that is equal for two questions which look the same to the reader."""
        raise NotImplementedError

    def mark(self, answer: str) -> Result:
        """Raises `CometError` for text that is not one of the possible answers."""
        raise NotImplementedError

    def asked(self, draft: Draft) -> Layout:
        raise NotImplementedError

    def answered(self, answer: str, status: Json) -> Layout:
        raise NotImplementedError

    def tapped(self, draft: Draft, key: str) -> Draft:
        raise not_an_answer(key)

    def answer_in(self, draft: Draft) -> str:
        return " ".join(draft)

    def similar(self, wrong_answer: str) -> "Question":
        """A question on which the habit behind this answer would lead to the same mistake."""
        return self


@dataclass(frozen=True)
class Attempt:
    draft: Draft = ()
    answer: str | None = None

    def result(self, question: Question) -> Result | None:
        """None until there is an answer. A stored answer that does not fit is asked for again."""
        with suppress(CometError):
            return None if self.answer is None else question.mark(self.answer)
        return None

    def after(self, question: Question, action: Json) -> "Attempt":
        do, value = action.get("do"), str(action.get("value"))
        if self.result(question):
            raise CometError("You have already answered this question.")
        if do == "tap":
            return replace(self, draft=question.tapped(self.draft, value))
        if do not in ACTIONS:
            raise unknown(action)
        answer = question.answer_in(self.draft) if do == "check" else value
        question.mark(answer)
        return Attempt(answer=answer)


def stage(
    question: Question, attempt: Attempt, detail: str, note: str = "", onward: str = "Next"
) -> list[Json | None]:
    """`detail` goes under the heading. Once there is an answer, `note` goes under its result."""
    if (result := attempt.result(question)) and attempt.answer is not None:
        layout = question.answered(attempt.answer, result.status(note))
        forward = blocks.button(onward, blocks.action("next", once=True), primary=True)
        controls = blocks.controls(None, None, forward)
    else:
        layout = question.asked(attempt.draft)
        controls = blocks.controls(*layout.controls)
    heading = blocks.heading(layout.goal, None, detail)
    return [*blocks.stage(heading, *layout.parts, controls), *layout.below]


def cards_on_show(game: Game, face_up: bool = False) -> str:
    """For `Question.position`: the cards that are face up, and the sequence."""
    sequence = [play.card for play in game.last_sequence]
    return repr((game.hands if face_up else game.hands[0], sequence))


def tap(key: str) -> Json:
    return blocks.action("tap", key)


def answer_button(label: str, answer: str) -> Json:
    return blocks.button(label, blocks.action("answer", answer, once=True))


def check_button(ready: bool) -> Json:
    does = blocks.action("check", once=True) if ready else None
    return blocks.button("Check", does, primary=ready)


def toggled(draft: Draft, key: str, keys: Sequence[str]) -> Draft:
    """The draft with this key added or taken away, in the order of `keys`."""
    if key not in keys:
        raise not_an_answer(key)
    return tuple(each for each in keys if (each in draft) != (each == key))


def options(buttons: Iterable[Json]) -> Json:
    return blocks.buttons(*buttons, style="answers")


def not_an_answer(answer: object) -> CometError:
    return CometError(f"{quoted(answer)} is not an answer here.")


def write_attempt(attempt: Attempt) -> Json:
    return {"draft": list(attempt.draft), "answer": attempt.answer}


def read_attempt(saved: Fields) -> Attempt:
    answer = saved.text("answer") if saved.has("answer") else None
    return Attempt(tuple(map(str, saved.items("draft"))), answer)
