"""A set of drills, one at a time: try any answer, and hear why it is right or wrong."""

from dataclasses import dataclass, replace

from comet.activities import exercises
from comet.activities.questions import Answer, Question, ask, drills_of
from comet.engine.words import listed
from comet.errors import CometError, quoted, whole_number
from comet.json_type import Json
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.protocol import unknown


@dataclass(frozen=True)
class State:
    questions: tuple[Question, ...]
    number: int = 0
    answer: Answer | None = None
    hinted: bool = False


def start(config: Json) -> State:
    """Config: `set`, the name of a file in drills/."""
    return State(tuple(ask(drill) for drill in drills_of(config["set"])))


def step(state: State, action: Json) -> State:
    value, question = action.get("value"), state.questions[state.number]
    match action.get("do"):
        case "open":
            last = len(state.questions) - 1
            return State(state.questions, whole_number(value, "The drill", 0, last))
        case "move" | "answer":
            if not isinstance(value, str) or value not in question.answers:
                options = listed([*question.answers], "or")
                raise CometError(f"{quoted(value)} is not an answer here. Choose {options}.")
            return replace(state, answer=question.answers[value], hinted=False)
        case "hint" if question.hint:
            return replace(state, answer=None, hinted=True)
    raise unknown(action)


def view(state: State) -> Json:
    question, answer, count = state.questions[state.number], state.answer, len(state.questions)
    solved = bool(answer and answer.right)
    table = (answer and answer.table) or question.table
    prompt = "Tap a card, or Pass." if question.kind == "move" else "Tap your answer."
    said = asking = blocks.status(f"{question.story} {prompt}".strip(), "quiet")
    hint = blocks.status(f"Hint: {question.hint}")
    if answer:
        said = _feedback(answer)
    elif state.hinted:
        said = hint
    room = sorted(map(_feedback, question.answers.values()), key=lambda s: len(s["text"]))[-2:]
    room.append(asking)
    if question.hint:
        room.append(hint)
    ids = [other.id for other in state.questions]
    passing = None if solved else action("move", "pass", once=True)
    return blocks.page(
        "Drills",
        *exercises.opening("Drill", ids, state.number, question.goal, question.variant),
        table,
        said | {"room": room},
        None if question.kind == "move" else _answers(question, answer),
        blocks.buttons(
            button("Hint", None if solved else action("hint")) if question.hint else None,
            button("Pass", passing, move="pass") if question.kind == "move" else None,
            exercises.onward(state.number, count, solved),
        ),
        over=solved and state.number + 1 == count,
        mark=answer and {"id": question.id, "right": answer.right},
    )


def transcript(state: State) -> list[Json]:
    return [
        blocks.group(
            f"{number}. {question.variant}: {question.goal}",
            question.table,
            blocks.text(question.story),
            *(
                _feedback(answer) | {"text": f"{answer.label}? {_feedback(answer)['text']}"}
                for answer in question.answers.values()
            ),
        )
        for number, question in enumerate(state.questions, start=1)
    ]


def _feedback(answer: Answer) -> Json:
    if answer.right:
        return blocks.status(f"Right. {answer.reason}", "good")
    return blocks.status(f"Not quite. {answer.reason}", "bad", rule=answer.rule)


def _answers(question: Question, given: Answer | None) -> Json:
    options = []
    for key, answer in question.answers.items():
        does = None if given and given.right else action("answer", key, once=True)
        tone = ("good" if answer.right else "bad") if answer is given else None
        options.append(button(answer.label, does, cards=list(answer.cards) or None, tone=tone))
    return blocks.buttons(*options, style="answers")
