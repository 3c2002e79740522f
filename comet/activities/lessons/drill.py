"""A set of drills, one at a time, and then its result. Any answer may be tried.

The page remembers how the course's drills went. A teacher's quiz keeps its own result.
"""

from dataclasses import dataclass, replace
from typing import Final

from comet.activities.lessons import course, exercises, results
from comet.activities.lessons.detour import Detour, refute
from comet.activities.lessons.drill_spec import Drill, read_drill
from comet.activities.questions.choice_questions import ChoiceQuestion, WhichMove
from comet.activities.questions.reader_table import narrator_of, table_of
from comet.engine.cards import MOVES
from comet.engine.variants import find_variant
from comet.errors import whole_number
from comet.json_type import Json
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.felt import without_scores
from comet.views.protocol import unknown

TITLE: Final = "Questions"


@dataclass(frozen=True, eq=False)
class Item:
    """A drill, with what is worked out from it once."""

    drill: Drill
    question: ChoiceQuestion
    story: str
    shows_scores: bool

    @staticmethod
    def of(drill: Drill, shows_scores: bool = True) -> "Item":
        return Item(drill, drill.question(), drill.story(), shows_scores)

    @property
    def variant(self) -> str:
        return find_variant(self.drill.variant).title

    @property
    def lesson_link(self) -> Json | None:
        return course.section(self.drill.taught) if self.drill.taught else None


@dataclass(frozen=True, eq=False)
class Drills:
    by_course: dict[str, list[Item]]
    lesson: str = ""  # a key of `course.SETS`
    quiz: str = ""  # or a quiz's title. With neither, this is one drill by itself


@dataclass(frozen=True)
class State:
    drills: Drills
    course: str = course.BOTH
    number: int = 0  # one past the last question is the result
    first_tries: tuple[bool, ...] = ()  # in a quiz
    answer: str | None = None
    detour: Detour | None = None
    hinted: bool = False

    @property
    def items(self) -> list[Item]:
        return self.drills.by_course[self.course]

    @property
    def item(self) -> Item | None:
        return self.items[self.number] if self.number < len(self.items) else None

    @property
    def solved(self) -> bool:
        return bool(self.item and self.answer and self.item.question.mark(self.answer).right)

    @property
    def furthest(self) -> int:
        """The last screen that may be opened. A quiz skips no question."""
        if self.drills.lesson:
            return len(self.items)
        return len(self.first_tries)


def start(config: Json) -> State:
    """Config: `set`, a file in drills/; one `drill` with the same fields; or a `quiz` of them."""
    if "drill" in config:
        return State(Drills({course.BOTH: [Item.of(read_drill(config["drill"]))]}))
    if "quiz" in config:
        items = [Item.of(read_drill(fields)) for fields in config["quiz"]]
        return State(Drills({course.BOTH: items}, quiz=config["title"]))
    drills = course.drills_of(config["set"])
    items = [Item.of(drill, course.knows_scoring(config["set"])) for drill in drills]
    by_course = {
        name: [item for item in items if name in (course.BOTH, item.drill.variant)]
        for name in course.CHOICES
    }
    return State(Drills(by_course, lesson=config["set"]))


def step(state: State, action: Json) -> State:
    value, item = action.get("value"), state.item
    unanswered = replace(state, answer=None, detour=None, hinted=False)
    match action.get("do"):
        case "course" if state.drills.lesson:
            chosen = course.check_course(value)
            return state if chosen == state.course else State(state.drills, chosen)
        case "open":
            number = whole_number(value, "The question", 0, state.furthest)
            return replace(unanswered, number=number)
        case "restart" if state.drills.quiz:
            return State(state.drills)
        case "move" | "answer" if item:
            return _answered(unanswered, item, str(value))
        case "advance" if state.detour:
            return replace(state, detour=state.detour.advanced())
        case "hint" if item and item.drill.hint:
            return replace(unanswered, hinted=True)
    raise unknown(action)


def _answered(state: State, item: Item, answer: str) -> State:
    right = item.question.mark(answer).right
    if state.drills.quiz and state.number == len(state.first_tries):
        state = replace(state, first_tries=(*state.first_tries, right))
    return replace(state, answer=answer, detour=None if right else _played_out(item, answer))


def _played_out(item: Item, wrong_answer: str) -> Detour | None:
    """A legal move that is not the best is played to the end, to show why."""
    question = item.question
    if not isinstance(question, WhichMove) or question.aim != "best":
        return None
    game, move = question.game, MOVES[wrong_answer]
    narrator = replace(narrator_of(game), scores=item.shows_scores)
    return refute(game, move, narrator) if move in question.worth else None


def view(state: State) -> Json:
    item, detour = state.item, state.detour
    if item is None:
        return _result(state)
    is_marked = state.answer and state.drills.lesson
    return blocks.page(
        TITLE,
        *blocks.stage(
            exercises.heading(
                item.drill.goal, item.variant, "Question", state.number, len(state.items)
            ),
            _table(state, item),
            _status(state, item),
            item.question.answer_buttons(state.answer),
            _controls(state, item),
        ),
        *_below(state),
        over=state.solved and state.furthest == state.number,
        auto=detour.auto if detour else None,
        mark={"id": item.drill.id, "right": state.solved} if is_marked else None,
        screen=f"{'detour' if detour else 'question'}-{state.number}",
    )


def _table(state: State, item: Item) -> Json | None:
    table = item.question.table(state.answer if state.solved else None)
    if state.detour:
        frame = state.detour.frame
        table = table_of(frame.game, face_up=True, waiting=False, since=frame.since)
    return without_scores(table) if table and not item.shows_scores else table


def _status(state: State, item: Item) -> Json:
    if state.answer:
        status = _feedback(item, state.answer)
    else:
        status = blocks.status(f"Hint: {item.drill.hint}" if state.hinted else item.question.prompt)
    if state.detour:
        verdict = status | {"note": f"{status['note']} Press “Try again”.".strip()}
        return state.detour.status(verdict) | {"story": ""}
    return status | {"story": "" if state.solved else item.story}


def _feedback(item: Item, answer: str) -> Json:
    result = item.question.mark(answer)
    if result.right or result.rule:
        return result.status()
    if not item.shows_scores:  # the usual words say how much less this move scores
        result = replace(result, words="That move is allowed, but there is a better one.")
    return result.status(item.drill.hint, item.lesson_link)


def _controls(state: State, item: Item) -> Json:
    """There is one button that goes forward: Skip until the answer is right, and then Next."""
    has_more = state.number < state.furthest
    forward = action("open", state.number + 1, once=True)
    if state.solved:
        return blocks.controls(
            None, None, button("Next", forward, primary=True) if has_more else None
        )
    hint = (
        button("Hint", None if state.detour else action("hint"), tone="quiet")
        if item.drill.hint
        else None
    )
    last = item.question.last_button(waiting=True)
    if state.detour:
        last = state.detour.way_back(action("open", state.number, once=True))
    return blocks.controls(button("Skip", forward, tone="quiet") if has_more else None, hint, last)


def _result(state: State) -> Json:
    lesson, quiz = state.drills.lesson, state.drills.quiz
    if lesson:
        rows = [
            {
                "id": item.drill.id,
                "label": item.drill.goal,
                "action": action("open", number),
                "see": item.lesson_link,
            }
            for number, item in enumerate(state.items)
        ]
        onward = course.after(lesson)
    else:
        rows = [
            {"label": item.drill.goal, "went": "first" if right else "missed"}
            for item, right in zip(state.items, state.first_tries, strict=True)
        ]
        onward = [button("Take it again", action("restart", once=True))]
    title = blocks.heading(f"{quiz or course.SETS[lesson]}: your result")
    stage = blocks.stage(title, results.result(rows), blocks.buttons(*onward))
    return blocks.page(TITLE, *stage, *_below(state), over=True, screen="result")


def _below(state: State) -> list[Json]:
    if not state.drills.lesson:
        return []
    ids = [item.drill.id for item in state.items]
    return [exercises.numbers("Question", ids, state.number, True), course.chooser(state.course)]


def transcript(state: State) -> list[Json]:
    parts = []
    for number, item in enumerate(state.items, start=1):
        marked = []
        for answer, label in item.question.labels.items():
            status = _feedback(item, answer)
            marked.append(status | {"text": f"{label}? {status['text']}"})
        title = f"{number}. {item.variant}: {item.drill.goal}"
        parts.append(blocks.group(title, item.question.table(), blocks.text(item.story), *marked))
    return parts
