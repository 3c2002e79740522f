"""The final test as a live activity. With `guided` in its config, it is the reader's first hand."""

from dataclasses import dataclass, field, replace
from typing import Final

from comet.activities.assessment import guided_hand, table_choice, test_screens, test_storage
from comet.activities.assessment.skill_report import in_words
from comet.activities.assessment.table_choice import TableChoice, open_link
from comet.activities.assessment.test_session import RunningTest
from comet.activities.assessment.test_storage import GUIDED_SLOTS, FinishedTest, SavedTests
from comet.activities.lessons.course import first_hand_id, passed_test_id
from comet.activities.questions.question import ACTIONS
from comet.activities.shell import Screen, Store
from comet.activities.tonight import TONIGHT_STORES
from comet.errors import CometError
from comet.json_type import Json
from comet.records.tonight import Tonight
from comet.views.protocol import unknown

TITLE: Final = "A whole hand"


@dataclass(frozen=True)
class State:
    choice: TableChoice
    tonight: Tonight
    guided: bool
    saved: SavedTests = field(default_factory=SavedTests)
    at_table: bool | None = None  # None until the reader has pressed something
    deleted: RunningTest | None = None  # while Undo can bring it back
    just_ended: bool = False

    @property
    def slot(self) -> str:
        return GUIDED_SLOTS[self.choice.variant] if self.guided else self.choice.slot

    @property
    def test(self) -> RunningTest | None:
        return self.saved.running.get(self.slot)

    @property
    def finished(self) -> FinishedTest | None:
        return self.saved.finished.get(self.slot)

    @property
    def passed(self) -> bool | None:
        return None if self.test or not self.finished else self.finished.passed


def _read(state: State, text: str) -> State:
    saved = test_storage.loads(text)
    if state.at_table is None and saved.latest and not state.guided:
        state = replace(state, choice=state.choice.as_stored(saved.latest, saved.players))
    return replace(state, saved=saved, just_ended=False)


def _write(state: State) -> str | None:
    return test_storage.dumps(state.saved) if state.saved.begun else None


STORES: Final = (*TONIGHT_STORES, Store(test_storage.KEY, _read, _write, test_storage.merge))


def start(config: Json) -> State:
    """Config, all optional: `variant`, `players`, `seed`, `house_rules`, `removed`, `guided`."""
    tonight = Tonight.first(config | {"players": 4})
    return State(TableChoice.of(config), tonight, bool(config.get("guided")))


def step(state: State, action: Json) -> State:
    do, value, test = action.get("do"), action.get("value"), state.test
    state = replace(state, just_ended=False)
    match do:
        case _ if do in table_choice.ACTIONS:
            return _choosing(state, state.choice.after(do, value))
        case "open-link":
            link = open_link(str(value), state.choice, state.tonight)
            state = replace(state, tonight=link.tonight)
            return state if link.choice == state.choice else _choosing(state, link.choice)
        case "start":
            return replace(state, at_table=True) if test else _begun(state)
        case "leave":
            return replace(state, at_table=False)
        case "delete" if test:
            return replace(_keeping(state, None), deleted=test)
        case "undelete" if state.deleted and not test:
            return replace(_keeping(state, state.deleted), at_table=False, deleted=None)
        case "next" if test:
            return _keeping(state, guided_hand.onward(test) if test.guided else test.onward())
        case _ if do in ACTIONS:
            if not test:
                raise CometError("Press the button to start first.")
            return _keeping(state, test.trying(action))
    raise unknown(action)


def _choosing(state: State, choice: TableChoice) -> State:
    if state.guided:  # the first hand has the rules of the lessons
        choice = replace(choice, for_tonight=False)
    return replace(state, choice=choice, at_table=False, deleted=None)


def _begun(state: State) -> State:
    saved, choice = state.saved, state.choice
    begin = guided_hand.begun if state.guided else RunningTest.begun
    test = begin(choice.table(state.tonight), choice.seed_after(saved.begun))
    saved = replace(saved, begun=saved.begun + 1)
    if not state.guided:
        saved = replace(saved, players=choice.players)
    return _keeping(replace(state, saved=saved, deleted=None), test)


def _keeping(state: State, test: RunningTest | None) -> State:
    saved = state.saved.keeping(state.slot, test)
    if not state.guided:
        saved = replace(saved, latest=state.slot)
    is_running = state.slot in saved.running
    return replace(
        state, saved=saved, at_table=is_running, just_ended=bool(test and not is_running)
    )


def screen(state: State) -> Screen:
    test, finished = state.test, state.finished
    if test and state.at_table is not False:
        return test_screens.at_the_table(test)
    table, mark = state.choice.table(state.tonight), None
    if state.guided:
        form = [state.choice.variant_buttons()]
        parts = test_screens.first_hand(test, finished is not None, form)
    else:
        form = state.choice.form(state.tonight)
        parts = test_screens.final_test(table, test, finished, state.slot, form)
    if state.passed and state.just_ended:
        progress_id = first_hand_id if state.guided else passed_test_id
        mark = {"id": progress_id(table.variant.name), "right": True}
    undo = test_screens.undo(state.deleted) if state.deleted else None
    return Screen("start", [undo, *parts], over=state.passed is not None, mark=mark)


def transcript(state: State) -> list[Json]:
    return in_words(screen(state).parts)
