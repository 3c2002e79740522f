"""A set of drills, one at a time, and then its result. Any answer may be tried.

The page remembers how the course's drills went. A teacher's quiz keeps its own result.
"""

from dataclasses import dataclass, replace

from comet.activities.lessons import course, exercises, results
from comet.activities.lessons.detour import Detour
from comet.activities.lessons.drill_questions import Answer, Question, ask
from comet.activities.lessons.drill_spec import read_drill
from comet.engine.cards import PASS
from comet.engine.text.words import listed
from comet.errors import CometError, quoted, whole_number
from comet.json_type import Json
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.protocol import unknown


@dataclass(frozen=True, eq=False)
class Drills:
    by_course: dict[str, list[Question]]
    lesson: str = ""  # a key of `course.SETS`
    quiz: str = ""  # or a quiz's title. With neither, this is one drill by itself


@dataclass(frozen=True)
class State:
    drills: Drills
    course: str = course.BOTH
    number: int = 0  # one past the last question is the result
    first_tries: tuple[bool, ...] = ()  # in a quiz
    answer: Answer | None = None
    detour: Detour | None = None
    hinted: bool = False

    @property
    def questions(self) -> list[Question]:
        return self.drills.by_course[self.course]

    @property
    def question(self) -> Question | None:
        return self.questions[self.number] if self.number < len(self.questions) else None

    @property
    def solved(self) -> bool:
        return bool(self.answer and self.answer.right)

    @property
    def furthest(self) -> int:
        """The last screen that may be opened. A quiz skips no question."""
        if self.drills.lesson:
            return len(self.questions)
        return len(self.first_tries)

    @property
    def what(self) -> str:
        return "Question" if self.drills.quiz or self.drills.lesson == course.WARM_UP else "Drill"


def start(config: Json) -> State:
    """Config: `set`, a file in drills/; one `drill` with the same fields; or a `quiz` of them."""
    if "drill" in config:
        return State(Drills({course.BOTH: [ask(read_drill(config["drill"]))]}))
    if "quiz" in config:
        questions = [ask(read_drill(fields)) for fields in config["quiz"]]
        return State(Drills({course.BOTH: questions}, quiz=config["title"]))
    questions = [ask(drill) for drill in course.drills_of(config["set"])]
    by_course = {
        name: [asked for asked in questions if name in (course.BOTH, asked.variant.name)]
        for name in course.CHOICES
    }
    return State(Drills(by_course, lesson=config["set"]))


def step(state: State, action: Json) -> State:
    value, question = action.get("value"), state.question
    unanswered = replace(state, answer=None, detour=None, hinted=False)
    match action.get("do"):
        case "course" if state.drills.lesson:
            chosen = course.check_course(value)
            return state if chosen == state.course else State(state.drills, chosen)
        case "open":
            return replace(unanswered, number=whole_number(value, "The drill", 0, state.furthest))
        case "restart" if state.drills.quiz:
            return State(state.drills)
        case "move" | "answer" if question:
            return _answer(unanswered, question, value)
        case "advance" if state.detour:
            return replace(state, detour=state.detour.advanced())
        case "hint" if question and question.hint:
            return replace(unanswered, hinted=True)
    raise unknown(action)


def _answer(state: State, question: Question, key: object) -> State:
    if not isinstance(key, str) or key not in question.answers:
        options = listed([*question.answers], "or")
        raise CometError(f"{quoted(key)} is not an answer here. Choose {options}.")
    answer = question.answers[key]
    if state.drills.quiz and state.number == len(state.first_tries):
        state = replace(state, first_tries=(*state.first_tries, answer.right))
    return replace(state, answer=answer, detour=answer.detour)


def view(state: State) -> Json:
    question, detour = state.question, state.detour
    if question is None:
        return _result(state)
    is_marked = state.answer and state.drills.lesson
    return blocks.page(
        "Drills",
        *blocks.stage(
            _heading(state, question),
            _table(state, question),
            _status(state, question),
            None if question.kind == "move" else _answers(question, state.answer),
            _controls(state, question),
        ),
        *_below(state),
        over=state.solved and state.furthest == state.number,
        auto=detour.auto if detour else None,
        mark={"id": question.id, "right": state.solved} if is_marked else None,
        screen=f"{'detour' if detour else 'question'}-{state.number}",
    )


def _heading(state: State, question: Question) -> Json:
    count, variant = len(state.questions), question.variant.title
    return exercises.heading(question.goal, variant, state.what, state.number, count)


def _table(state: State, question: Question) -> Json | None:
    if state.detour:
        frame = state.detour.frame
        return exercises.table_of(frame.game, face_up=True, waiting=False, since=frame.since)
    return (state.answer and state.answer.table) or question.table


def _status(state: State, question: Question) -> Json:
    if state.answer:
        said = _feedback(question, state.answer)
    elif state.hinted:
        said = blocks.status(f"Hint: {question.hint}")
    else:
        said = blocks.status("Your move." if question.kind == "move" else "Choose your answer.")
    if state.detour:
        return state.detour.status(said) | {"story": ""}
    return said | {"story": "" if state.solved else question.story}


def _feedback(question: Question, answer: Answer) -> Json:
    if answer.right:
        return blocks.status(f"Right. {answer.reason}", "good")
    words = f"Not quite. {answer.reason}"
    if answer.rule:
        return blocks.status(words, "bad", rule=answer.rule)
    return blocks.status(words, "bad", note=question.hint, see=question.taught)  # legal, but poor


def _answers(question: Question, given: Answer | None) -> Json:
    options = []
    for key, answer in question.answers.items():
        does = None if given and given.right else action("answer", key, once=True)
        tone = ("good" if answer.right else "bad") if answer is given else None
        options.append(button(answer.label, does, cards=list(answer.cards) or None, tone=tone))
    return blocks.buttons(*options, style="answers")


def _controls(state: State, question: Question) -> Json:
    """Next moves to the right once the drill is solved."""
    hint = button("Hint", None if state.solved or state.detour else action("hint"))
    skip = None
    if state.number < state.furthest:
        skip = button("Next", action("open", state.number + 1, once=True))
    is_to_move = question.kind == "move" and not state.solved
    third = exercises.passing(PASS in question.answers, is_to_move)
    if state.detour:
        third = state.detour.way_back(action("open", state.number, once=True))
    elif state.solved and skip:
        third = skip | {"primary": True}
        skip = None
    return blocks.controls(hint if question.hint else None, skip, third)


def _result(state: State) -> Json:
    lesson, quiz = state.drills.lesson, state.drills.quiz
    if lesson:
        rows = [
            {"id": asked.id, "label": asked.goal, "action": action("open", n), "see": asked.taught}
            for n, asked in enumerate(state.questions)
        ]
        onward = course.after(lesson, state.course)
    else:
        rows = [
            {"label": asked.goal, "went": "first" if right else "missed"}
            for asked, right in zip(state.questions, state.first_tries, strict=True)
        ]
        onward = [button("Take it again", action("restart", once=True))]
    title = blocks.heading(f"{quiz or course.SETS[lesson]}: your result")
    stage = blocks.stage(title, results.result(rows), blocks.buttons(*onward))
    return blocks.page("Drills", *stage, *_below(state), over=True, screen="result")


def _below(state: State) -> list[Json]:
    if not state.drills.lesson:
        return []
    ids = [question.id for question in state.questions]
    return [exercises.numbers(state.what, ids, state.number, True), course.chooser(state.course)]


def transcript(state: State) -> list[Json]:
    parts = []
    for number, question in enumerate(state.questions, start=1):
        marked = []
        for answer in question.answers.values():
            said = _feedback(question, answer)
            marked.append(said | {"text": f"{answer.label}? {said['text']}"})
        title = f"{number}. {question.variant.title}: {question.goal}"
        parts.append(blocks.group(title, question.table, blocks.text(question.story), *marked))
    return parts
