"""A set of drills, one at a time: try any answer, and hear why it is right or wrong."""

from dataclasses import dataclass, replace

from comet.activities import blocks
from comet.activities.blocks import action, button
from comet.activities.protocol import unknown
from comet.activities.questions import Answer, Question, ask, drills_of
from comet.errors import CometError, quoted, whole_number
from comet.narration import listed
from comet.stored import Json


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
    onward = action("open", state.number + 1, once=True) if state.number + 1 < count else None
    passing = None if solved else action("move", "pass", once=True)
    return blocks.page(
        "Drills",
        numbered("Drill", [other.id for other in state.questions], state.number),
        blocks.heading(question.goal, blocks.text(question.variant, "quiet")),
        table,
        said | {"room": room},
        None if question.kind == "move" else _answers(question, answer),
        blocks.buttons(
            button("Hint", None if solved else action("hint")) if question.hint else None,
            button("Pass", passing, move="pass") if question.kind == "move" else None,
            button("Next", onward, primary=solved),
        ),
        over=solved and onward is None,
        mark=answer and {"id": question.id, "right": answer.right},
    )


def numbered(what: str, ids: list[str], current: int) -> Json:
    """A button for each drill or puzzle. The page ticks those that the reader has solved."""
    dots = [
        button(f"{n + 1}", action("open", n), pressed=n == current, name=f"{what} {n + 1}", id=key)
        for n, key in enumerate(ids)
    ]
    return {"kind": "numbers", "label": f"{what}s", "buttons": dots}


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
