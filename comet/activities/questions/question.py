"""What every question has in common: an attempt at it, a verdict, and its place on the stage."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Final

from comet.engine.game import Game
from comet.engine.text.rulebook import Rule
from comet.errors import CometError, quoted
from comet.json_type import Json
from comet.records.fields import Fields
from comet.views import blocks
from comet.views.felt import current_sequence
from comet.views.forms import command
from comet.views.protocol import unknown

ACTIONS: Final = ("tap", "check", "answer", "move")
Draft = tuple[str, ...]  # what has been tapped on the way to an answer


@dataclass(frozen=True)
class Verdict:
    right: bool
    words: str
    rule: Rule | None = None
    topic: str = ""  # what a wrong answer got wrong
    reached: frozenset[str] = field(default_factory=frozenset)  # what the answer got right
    routine: bool = False  # so that a hand can go on without a word
    objected: bool = False  # to fair play, in a question on another topic


@dataclass(frozen=True)
class Shown:
    goal: str
    parts: Sequence[Json | None]
    controls: tuple[Json | None, Json | None, Json | str | None] = (None, None, None)
    below: Sequence[Json | None] = ()  # the stage


class Question:
    """Answers are text, such as "4H", "stop 2" or "8C 8D", so that an attempt can be stored."""

    @property
    def position(self) -> str:
        """The cards on show. Questions on the pack and the deal have none, so they may repeat."""
        return ""

    def mark(self, answer: str) -> Verdict:
        """Raises `CometError` for what is no answer to this question."""
        raise NotImplementedError

    def asked(self, draft: Draft) -> Shown:
        raise NotImplementedError

    def answered(self, answer: str, said: Json) -> Shown:
        """With `said`, the status that gives the verdict."""
        raise NotImplementedError

    def tapped(self, draft: Draft, key: str) -> Draft:
        raise not_an_answer(key)

    def answer_in(self, draft: Draft) -> str:
        return " ".join(draft)


@dataclass(frozen=True)
class Attempt:
    draft: Draft = ()
    answer: str | None = None

    def verdict(self, question: Question) -> Verdict | None:
        """None too for a stored answer that does not fit the question, which is asked again."""
        with suppress(CometError):
            return None if self.answer is None else question.mark(self.answer)
        return None

    def after(self, question: Question, action: Json) -> "Attempt":
        do, value = action.get("do"), str(action.get("value"))
        if self.verdict(question):
            raise CometError("This question has been answered.")
        if do == "tap":
            return replace(self, draft=question.tapped(self.draft, value))
        if do not in ACTIONS:
            raise unknown(action)
        answer = question.answer_in(self.draft) if do == "check" else value
        question.mark(answer)
        return Attempt(answer=answer)


def stage(question: Question, attempt: Attempt, detail: str, note: str = "") -> list[Json | None]:
    """`detail` goes under the goal, and `note` under a verdict."""
    if (verdict := attempt.verdict(question)) and attempt.answer is not None:
        words = f"{'Right' if verdict.right else 'Not quite'}. {verdict.words}"
        tone: blocks.Tone = "good" if verdict.right else "bad"
        said = blocks.status(words, tone, rule=verdict.rule, note=note)
        shown = question.answered(attempt.answer, said)
        controls = blocks.controls(None, None, command("Next", "next", primary=True))
    else:
        shown = question.asked(attempt.draft)
        controls = blocks.controls(*shown.controls)
    heading = blocks.heading(shown.goal, None, detail)
    return [*blocks.stage(heading, *shown.parts, controls), *shown.below]


def on_show(game: Game, face_up: bool = False) -> str:
    """A position as the reader would know it again: the open hands, and the sequence."""
    sequence = [play.card for play in current_sequence(game.view(0))]
    return repr((game.hands if face_up else game.hands[0], sequence))


def tap(key: str) -> Json:
    return blocks.action("tap", key)


def check_button(ready: bool) -> Json:
    does = blocks.action("check", once=True) if ready else None
    return blocks.button("Check", does, primary=ready)


def toggled(draft: Draft, key: str, keys: Sequence[str]) -> Draft:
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
