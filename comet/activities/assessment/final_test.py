"""The final test, as a live activity: run a table with no aids, and see what you can do."""

from dataclasses import dataclass, replace
from typing import Final

from comet.activities.assessment import table_choice, test_storage
from comet.activities.assessment.skill_report import banner, in_words, skill_list, skill_row
from comet.activities.assessment.table_choice import Choice, described, house_rules, link_words
from comet.activities.assessment.test_session import SECOND_CHANCES, Sitting
from comet.activities.assessment.test_storage import Papers, Result
from comet.activities.questions.question import ACTIONS, stage
from comet.activities.questions.topics import SKILLS, skill_of
from comet.activities.shell import Screen, Store
from comet.activities.tonight import TONIGHT_STORES, after_link
from comet.engine.text.words import counted
from comet.errors import CometError
from comet.json_type import Json
from comet.records import links, terms
from comet.records.tonight import Tonight
from comet.views import blocks
from comet.views.felt import NAMES
from comet.views.forms import command, styled
from comet.views.protocol import unknown

TITLE: Final = "The final test"
_PARTS: Final = {  # each step's place among the five parts
    "pack": 1,
    "first-card": 2,
    "hand-size": 2,
    "first-lead": 2,
    "hand": 3,
    "settle": 4,
    "closing": 5,
}
_INTRODUCTION: Final = (
    "One deal, with no aids. Make the pack, deal, play your turns, call each stop, object when a "
    "rival slips, and settle up. It takes about six minutes, and nothing is timed."
)
_HOW_IT_GOES: Final = (
    "The others' moves arrive together, up to your turn. If they were fair, play a card or pass. "
    "If the sequence is over, press Stop and say who leads.",
    "Object to a wrong suit or rank, a card out of turn, the wrong leader, a pass on a lead, or a "
    "Comet that is not allowed.",
    "A miss is put right at once, and earns two more questions like it. "
    "Only a miss on those fails.",
)
_CLOSING: Final = "Last come short questions, on rules that this deal left out."


@dataclass(frozen=True)
class State:
    choice: Choice
    tonight: Tonight
    papers: Papers
    at_table: bool | None = None  # None until the reader has gone anywhere
    deleted: Sitting | None = None  # while that can be undone
    just_ended: bool = False

    @property
    def sitting(self) -> Sitting | None:
        return self.papers.sittings.get(self.choice.slot)

    @property
    def result(self) -> Result | None:
        return self.papers.results.get(self.choice.slot)

    @property
    def passed(self) -> bool | None:
        return None if self.sitting or not self.result else self.result.passed


def _read(state: State, text: str) -> State:
    stored = test_storage.loads(text)
    if state.at_table is None and stored.latest:
        state = replace(state, choice=state.choice.in_slot(stored.latest))
    return replace(state, papers=stored, just_ended=False)


def _write(state: State) -> str | None:
    return test_storage.dumps(state.papers) if state.papers.begun else None


STORES: Final = (*TONIGHT_STORES, Store(test_storage.KEY, _read, _write))


def start(config: Json) -> State:
    """Config: `variant`, `players`, `seed`, `house_rules` and `removed`, all optional."""
    return State(Choice.of(config), Tonight.first(config | {"players": 4}), Papers())


def step(state: State, action: Json) -> State:
    do, value, sitting = action.get("do"), action.get("value"), state.sitting
    deleted, state = state.deleted, replace(state, just_ended=False)
    if do in table_choice.ACTIONS:
        return replace(state, choice=state.choice.after(do, value), at_table=False, deleted=None)
    match do:
        case "open-link" if links.kind_of(str(value)) == terms.LINK:
            state = replace(state, tonight=after_link(state.tonight, value))
            return step(state, {"do": table_choice.TONIGHT, "value": True})
        case "open-link" if table_choice.TONIGHT in link_words(value):
            return step(state, {"do": table_choice.TONIGHT, "value": True})
        case "open-link":
            return state
        case "start" if not sitting:
            seed = state.choice.seed_after(state.papers.begun)
            state = replace(state, papers=replace(state.papers, begun=state.papers.begun + 1))
            sitting = Sitting.begun(state.choice.setting(state.tonight), seed)
            return replace(_keeping(state, sitting), deleted=None)
        case "start":
            return replace(state, at_table=True)
        case "leave":
            return replace(state, at_table=False)
        case "delete" if sitting:
            return replace(_keeping(state, None), deleted=sitting)
        case "undelete" if deleted and not sitting:
            return replace(_keeping(state, deleted), at_table=False, deleted=None)
        case "next" if sitting:
            return _going_on(state, sitting.onward())
        case _ if do in ACTIONS:
            if not sitting:
                raise CometError("Start the test first.")
            return _keeping(state, sitting.trying(action))
    raise unknown(action)


def _keeping(state: State, sitting: Sitting | None) -> State:
    slot = state.choice.slot
    sittings = {key: each for key, each in state.papers.sittings.items() if key != slot}
    if sitting:
        sittings[slot] = sitting
    kept = replace(state.papers, sittings=sittings, latest=slot)
    return replace(state, papers=kept, at_table=bool(sitting))


def _going_on(state: State, sitting: Sitting) -> State:
    if sitting.step != "over":
        return _keeping(state, sitting)
    result = Result(sitting.setting, sitting.seed, sitting.marks.missed, sitting.marks.failed)
    results = {**state.papers.results, state.choice.slot: result}
    state = replace(state, papers=replace(state.papers, results=results), just_ended=True)
    return _keeping(state, None)


def screen(state: State) -> Screen:
    if state.sitting and state.at_table is not False:
        return _at_the_table(state.sitting)
    result, mark = state.result, None
    if result and result.passed and state.just_ended:
        mark = {"id": f"table-{result.setting.variant.name}", "right": True}
    form = state.choice.form(state.tonight)
    offer = [*_under_way(state.sitting), *form] if state.sitting else _offer(state, form)
    report = _report(result, state.choice.slot) if result else []
    parts = [*offer, *report] if state.sitting or state.deleted else [*report, *offer]
    return Screen("start", parts, over=state.passed is not None, mark=mark)


def transcript(state: State) -> list[Json]:
    return in_words(screen(state).parts)


def _at_the_table(sitting: Sitting) -> Screen:
    question, marks = sitting.question, sitting.marks
    verdict, note = sitting.attempt.verdict(question), ""
    if verdict and not verdict.right and marks.owed.count(verdict.topic) == SECOND_CHANCES:
        note = "Two more like this will come." if verdict.topic in sitting.to_come else ""
    elif verdict and sitting.step == "settle" and not marks.owed:
        note = _CLOSING if sitting.to_come else ""
    detail = f"{described(sitting.setting)} · Part {_PARTS[sitting.step]} of 5"
    if sitting.step == "closing":
        to_go = len(sitting.to_come)
        left = f"{counted(to_go, 'short question')} to go" if to_go else "That was the last"
        detail = f"{sitting.setting.variant.title} · {left}"
    parts = [
        *stage(question, sitting.attempt, detail, note),
        house_rules(sitting.setting, folded=True),
        styled(blocks.buttons(command("Finish later", "leave")), "aside"),
    ]
    name = f"{sitting.step} {sitting.closing}{' marked' if verdict else ''}"
    return Screen(name, parts, back=blocks.action("leave"), names=NAMES)


def _offer(state: State, form: list[Json | None]) -> list[Json | None]:
    setting, result = state.choice.setting(state.tonight), state.result
    parts: list[Json | None] = []
    if state.deleted:
        words = blocks.text(f"Your unfinished test of {described(state.deleted.setting)} is gone.")
        parts.append(blocks.group("Deleted", words, blocks.buttons(command("Undo", "undelete"))))
    if result:
        again = command("Take it again, with a new deal", "start")
        return [*parts, *form, house_rules(setting, folded=False), blocks.buttons(again)]
    return [
        *parts,
        banner(f"Run a table of {setting.variant.title}", _INTRODUCTION),
        *form,
        house_rules(setting, folded=False),
        blocks.buttons(command("Start the test", "start", primary=True)),
        blocks.group("How it goes", *map(blocks.text, _HOW_IT_GOES)),
    ]


def _under_way(sitting: Sitting) -> list[Json | None]:
    words = f"{described(sitting.setting)}. You are in part {_PARTS[sitting.step]} of 5."
    keys = command("Carry on", "start", primary=True), command("Delete this test", "delete")
    return [banner("Your test is waiting", words), blocks.buttons(*keys)]


def _report(result: Result, slot: str) -> list[Json | None]:
    table = described(result.setting)
    failed = list(dict.fromkeys(map(skill_of, result.failed)))
    if failed:
        weak = ", ".join(SKILLS[skill].title for skill in failed)
        title, words = "Not yet", f"{table}. To work on before a new deal: {weak}."
        first = SKILLS[failed[0]].title
        onward = [_to_practice(f"Practise: {first}", failed[0], slot, primary=True)]
    else:
        title, words = "Passed: you can run a table", f"{table}, without a miss."
        if result.missed:
            misses = counted(len(result.missed), "thing")
            title, words = "Passed", f"{table}. You missed {misses} at first, and put that right."
        onward = [
            blocks.button("Teach it tonight", None, primary=True, page=["game-night", "teach-it"]),
            blocks.button("Play the bots", None, page=["play", ""]),
        ]
    rows = [_skill(result, skill, slot) for skill in result.skills]
    return [banner(title, words), blocks.buttons(*onward), skill_list("Your result", rows)]


def _skill(result: Result, skill: str, slot: str) -> Json:
    title, can = SKILLS[skill].title, SKILLS[skill].can
    misses = [topic for topic in result.missed if skill_of(topic) == skill]
    state = result.outcome(skill)
    if state == "passed":
        return skill_row(title, f"You can {can}.", state=state)
    detail = f"You cannot yet {can}." if state == "failed" else f"You can {can}, after a miss."
    button = _to_practice("Practise", skill, slot)
    return skill_row(title, detail, state=state, misses=misses, button=button)


def _to_practice(label: str, skill: str, slot: str, primary: bool = False) -> Json:
    return blocks.button(label, None, primary=primary, page=["practice", f"skill={skill}&{slot}"])
