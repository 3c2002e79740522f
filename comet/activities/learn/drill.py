"""A set of drills, one at a time, and then its result. Any answer may be tried."""

from dataclasses import dataclass, replace

from comet.activities.learn import course, exercises
from comet.activities.learn.detour import Detour
from comet.activities.learn.questions import Answer, Question, ask
from comet.activities.learn.written import read_drill
from comet.engine.cards import PASS
from comet.engine.text.words import listed
from comet.errors import CometError, quoted, whole_number
from comet.json_type import Json
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.protocol import unknown


@dataclass(frozen=True, eq=False)
class Drills:
    name: str  # of the lesson; empty for a drill that is no part of the course
    by_course: dict[str, list[Question]]


@dataclass(frozen=True)
class State:
    drills: Drills
    course: str = course.BOTH
    number: int = 0  # one past the last question is the result
    answer: Answer | None = None
    detour: Detour | None = None
    hinted: bool = False

    @property
    def questions(self) -> list[Question]:
        return self.drills.by_course[self.course]

    @property
    def what(self) -> str:
        return "Question" if self.drills.name == course.TEST else "Drill"


def start(config: Json) -> State:
    """Config: `set`, the name of a file in drills/, or one `drill` with the same fields."""
    if "drill" in config:
        return State(Drills("", {course.BOTH: [ask(read_drill(config["drill"]))]}))
    name = config["set"]
    asked = {drill.id: ask(drill) for drill in course.drills_of(name)}
    by_course = {c: [asked[d.id] for d in course.drills_of(name, c)] for c in course.CHOICES}
    return State(Drills(name, by_course))


def step(state: State, action: Json) -> State:
    value, fresh = action.get("value"), State(state.drills, state.course, state.number)
    question = next(iter(state.questions[state.number :]), None)
    match action.get("do"):
        case "course" if state.drills.name:
            chosen = course.check_course(value)
            return state if chosen == state.course else State(state.drills, chosen)
        case "open":
            last = len(state.questions) - (not state.drills.name)
            return replace(fresh, number=whole_number(value, "The drill", 0, last))
        case "move" | "answer" if question:
            if not isinstance(value, str) or value not in question.answers:
                options = listed([*question.answers], "or")
                raise CometError(f"{quoted(value)} is not an answer here. Choose {options}.")
            answer = question.answers[value]
            return replace(fresh, answer=answer, detour=answer.detour)
        case "advance" if state.detour:
            return replace(state, detour=state.detour.advanced())
        case "hint" if question and question.hint:
            return replace(fresh, hinted=True)
    raise unknown(action)


def view(state: State) -> Json:
    if state.number == len(state.questions):
        return _result(state)
    question, answer, count = state.questions[state.number], state.answer, len(state.questions)
    solved, line = bool(answer and answer.right), state.detour
    table, auto = (answer and answer.table) or question.table, None
    prompt = "Tap your move." if question.kind == "move" else "Tap your answer."
    said = blocks.status(f"Hint: {question.hint}" if state.hinted else prompt)
    said = _feedback(question, answer) if answer else said
    third = exercises.passing(PASS in question.answers, question.kind == "move" and not solved)
    if line:
        frame = line.frame
        table = exercises.table_of(frame.game, face_up=True, waiting=False, since=frame.since)
        said, auto = line.status(said), line.auto
        third = line.way_back(action("open", state.number, once=True))
    onward = action("open", state.number + 1, once=True) if state.drills.name else None
    rule = ". First try counts." if state.drills.name == course.TEST else ""
    hint = button("Hint", None if solved or line else action("hint"))
    return blocks.page(
        "Drills",
        *blocks.stage(
            exercises.heading(
                question.goal, question.variant.title, state.what, state.number, count, rule
            ),
            table,
            said | {"story": "" if solved or line else question.story},
            None if question.kind == "move" else _answers(question, answer),
            blocks.controls(
                hint if question.hint else None,
                None if solved or not onward else button("Next", onward),
                button("Next", onward, primary=True) if solved and onward else third,
            ),
        ),
        *_below(state),
        over=solved and not onward,
        auto=auto,
        mark={"id": question.id, "right": solved} if answer and state.drills.name else None,
    )


def transcript(state: State) -> list[Json]:
    return [
        blocks.group(
            f"{number}. {question.variant.title}: {question.goal}",
            question.table,
            blocks.text(question.story),
            *(
                (said := _feedback(question, answer)) | {"text": f"{answer.label}? {said['text']}"}
                for answer in question.answers.values()
            ),
        )
        for number, question in enumerate(state.questions, start=1)
    ]


def _result(state: State) -> Json:
    """The page knows how each question went, and picks the verdict for that many right."""
    name, count = state.drills.name, len(state.questions)
    rows = [
        {"id": asked.id, "label": asked.goal, "action": action("open", n), "see": asked.taught}
        for n, asked in enumerate(state.questions)
    ]
    low, fair, full = "Practice makes it stick.", "Well played.", "Perfect!"
    if name == course.TEST:
        low, fair, full = "Worth another go.", "You are ready to play.", "You could teach the game!"
    verdicts = [low if 3 * right < 2 * count else fair for right in range(count)] + [full]
    title = "Your result" if name == course.TEST else f"{course.SETS[name]}: your result"
    return blocks.page(
        "Drills",
        *blocks.stage(
            blocks.heading(title),
            {"kind": "result", "rows": rows, "verdicts": verdicts},
            blocks.buttons(*course.after(name, state.course)),
        ),
        *_below(state),
        over=True,
    )


def _below(state: State) -> list[Json]:
    if not state.drills.name:
        return []
    ids = [question.id for question in state.questions]
    return [exercises.numbers(state.what, ids, state.number, True), *course.chooser(state.course)]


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
