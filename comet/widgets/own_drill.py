"""The book's questions, and questions that a teacher writes in a cell."""

from collections.abc import Sequence
from typing import Final

from comet.engine.cards import Cards
from comet.errors import CometError, quoted
from comet.widgets.base import ActivityWidget

MAX_QUIZ: Final = 100  # drills


class _Drill(ActivityWidget):
    """One question of a teacher's own."""


class _Quiz(ActivityWidget):
    @property
    def result(self) -> list[bool | None]:
        """For each drill, whether it was right at the first try. None until it has been tried."""
        state = self._session.state
        return [*state.first_tries, *[None] * (len(state.items) - len(state.first_tries))]


def drills(lesson: str | Sequence[ActivityWidget], title: str = "Quiz") -> ActivityWidget:
    """The drills of a lesson, or a quiz of your own.

    A lesson is "setup", "forced-play", "stops", "the-comet" or "scoring", and "final-test" gives
    the warm-up's questions.

    A quiz is a list of up to 100 drills: `drills([drill(...), drill(...)], title="Week 1")`. It
    asks them in order and ends with a result, which is also in the widget's `result`.
    """
    if isinstance(lesson, str):
        return ActivityWidget({"activity": "drill", "set": lesson})
    given = lesson if isinstance(lesson, Sequence) else [None]
    quiz = [each._config["drill"] for each in given if isinstance(each, _Drill)]
    if len(quiz) < len(given):
        raise CometError(
            f'Give a lesson like "stops", or a list like [drill(...)], not {quoted(lesson)}.'
        )
    if not 0 < len(quiz) <= MAX_QUIZ:
        raise CometError(f"A quiz has from 1 to {MAX_QUIZ} drills, not {len(quiz)}.")
    return _Quiz({"activity": "drill", "quiz": quiz, "title": str(title) or "Quiz"})


def drill(
    goal: str = "Your turn",
    hands: Sequence[Cards] | None = None,
    *,
    variant: str = "chips",
    kind: str = "move",
    aim: str = "legal",
    hint: str = "",
    **more: object,
) -> ActivityWidget:
    """A question on a position. You never give the answer: the engine marks it.

        drill("Find the best lead", ["3H 4H 5H", "6H KS"], aim="best")

    The reader holds the first hand, with Ann on their left. The position may also have `moves`
    (the cards played so far, as in a script for `walkthrough`), `dealer` (a seat from 0, by
    default the last), `removed` and `house_rules`. The `kind` says what the reader does:

    "move"      Plays a card or passes, when it is the reader's turn. With `aim="legal"` any legal
                move is right; with "score", the one that earns most at once (`rule` is the topic
                to cite, such as "playing-the-comet"); with "best", the best for two players.
                `offer_pass=True` offers a pass on a lead.
    "leader"    Says who leads after this sequence, or first if there are no moves.
    "score"     Picks the score of `seat` in a finished hand. `wrong` lists the wrong choices.
    "removed"   Picks the cards to remove for so many `players`, from a list of `options`.
    """
    fields = {"goal": str(goal), "hands": hands, "variant": variant, "kind": kind, "aim": aim}
    return _Drill({"activity": "drill", "drill": fields | {"hint": str(hint)} | more})
