"""Practice as a live activity: rounds of ten short questions, mostly on the reader's mistakes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Final

from comet.activities import lists
from comet.activities.assessment import practice_round, practice_storage, table_choice, test_storage
from comet.activities.assessment.imported_results import missed_drills, with_imported
from comet.activities.assessment.practice_storage import Round, SavedPractice, is_unfinished
from comet.activities.assessment.scheduler import LEVELS, ROUND, Levels
from comet.activities.assessment.skill_report import banner, in_words, skill_list, skill_row
from comet.activities.assessment.table_choice import TableChoice, described, house_rules, open_link
from comet.activities.assessment.test_storage import FinishedTest
from comet.activities.lists import Bin, Row
from comet.activities.questions.question import ACTIONS, stage
from comet.activities.questions.table_config import TableConfig
from comet.activities.questions.topics import SKILLS, TOPICS, skill_of, skills_at, topics_at
from comet.activities.shell import Download, Screen, Store
from comet.activities.tonight import TONIGHT_STORES
from comet.engine.text.words import listed
from comet.errors import CometError, quoted
from comet.json_type import Json
from comet.records.tonight import Tonight
from comet.views import blocks
from comet.views.felt import NAMES
from comet.views.forms import command, items, styled
from comet.views.protocol import unknown

TITLE: Final = "Practice"
_WAITING: Final = "your unfinished rounds"


@dataclass(frozen=True)
class State:
    choice: TableChoice
    tonight: Tonight
    saved: SavedPractice = field(default_factory=SavedPractice)
    offered: SavedPractice | None = None  # with a new round, which is saved once it is touched
    round_id: str = ""  # of this tab's round. Another tab may be in another
    at_table: bool | None = None  # None until the reader has pressed something
    drills: tuple[str, ...] = ()  # those that the reader got wrong in the lessons
    tests: Mapping[str, FinishedTest] = field(default_factory=dict)
    missed: frozenset[str] = frozenset()  # topics, on this visit
    bin: Bin[Round] = field(default_factory=Bin)

    @property
    def round(self) -> Round | None:
        found = lists.find((self.offered or self.saved).rounds, self.round_id)
        return found if isinstance(found, Round) else None

    @property
    def table(self) -> TableConfig:
        return self.choice.table(self.tonight)

    @property
    def up_to_date(self) -> SavedPractice:
        """With every mistake that a new round would ask about."""
        saved, variant = with_imported(self.saved, self.drills, self.tests), self.table.variant.name
        return saved.with_levels(variant, saved.levels_in(variant).on_a_new_round(self.missed))


def _read(state: State, text: str) -> State:
    state = replace(state, saved=practice_storage.loads(text), offered=None)
    latest = state.saved.rounds[0] if state.saved.rounds else None
    if state.at_table is not None or not isinstance(latest, Round):
        return state
    state = replace(state, choice=state.choice.as_stored(latest.slot, state.saved.players))
    is_from_the_coach = bool(latest.topic) and not latest.over
    if latest.slot == state.choice.slot or is_from_the_coach:
        return replace(_resumed(state, latest), at_table=None)
    return state


def _read_progress(state: State, text: str) -> State:
    return replace(state, drills=missed_drills(text) if text else ())


def _read_tests(state: State, text: str) -> State:
    finished = test_storage.loads(text).finished
    return replace(
        state, tests={slot: finished[slot] for slot in table_choice.SLOTS if slot in finished}
    )


def _write(state: State) -> str | None:
    return practice_storage.dumps(state.saved) if state.saved.begun else None


STORES: Final = (
    *TONIGHT_STORES,
    Store("progress", _read_progress),
    Store(test_storage.KEY, _read_tests),
    Store(practice_storage.KEY, _read, _write, practice_storage.merge),
)


def start(config: Json) -> State:
    """Config, all optional: `variant`, `seed`, `skill`, `house_rules` and `removed`."""
    state = State(TableChoice.of(config), Tonight.first(config | {"players": 4}))
    return state if config.get("skill") is None else _new_round(state, config["skill"])


def step(state: State, action: Json) -> State | Download:
    do, value, current = action.get("do"), action.get("value"), state.round
    match do:
        case _ if do in table_choice.ACTIONS:
            return _choosing(state, state.choice.after(do, value))
        case "open-link":
            return _after_link(state, str(value))
        case "start":
            return _new_round(state, value)
        case "resume":
            waiting = lists.find(state.saved.rounds, state.round_id if value is None else value)
            return _resumed(state, waiting) if isinstance(waiting, Round) else state
        case "leave":
            return replace(state, at_table=False, offered=None)
        case "delete" | "undelete":
            change = state.bin.deleting if do == "delete" else state.bin.undeleting
            rounds, bin = change(state.saved.rounds, value)
            return replace(state, saved=replace(state.saved, rounds=rounds), bin=bin)
        case "rescue-entry":
            return lists.rescued(state.saved.rounds, value)
        case _ if do in (*ACTIONS, "next"):
            if not current or current.over:
                raise CometError("Start a round first.")
            state = replace(state, saved=state.offered or state.saved, offered=None, at_table=True)
            return _onward(state, current) if do == "next" else _trying(state, current, action)
    raise unknown(action)


def _choosing(state: State, choice: TableChoice) -> State:
    return replace(state, choice=choice, at_table=False, offered=None, round_id="")


def _after_link(state: State, address: str) -> State:
    link = open_link(address, state.choice, state.tonight)
    state = replace(state, tonight=link.tonight)
    if link.choice != state.choice:
        state = _choosing(state, link.choice)
    if link.topic is not None and link.topic not in TOPICS:
        raise CometError(f"That link names a topic that we do not have: {quoted(link.topic)}.")
    skill = skill_of(link.topic) if link.topic else link.skill
    if skill is None:
        return state
    wanted = (state.table, skill, link.topic or "")
    for each in state.saved.rounds:  # so that a reload goes on with the link's round
        if (
            isinstance(each, Round)
            and not each.over
            and (each.table, each.skill, each.topic) == wanted
        ):
            return _resumed(state, each)
    return _new_round(state, skill, link.topic or "")


def _resumed(state: State, waiting: Round) -> State:
    saved = practice_round.with_a_question(state.saved, waiting)
    return replace(state, saved=saved, offered=None, round_id=waiting.id, at_table=True, bin=Bin())


def _new_round(state: State, skill: object, topic: str = "") -> State:
    saved, choice = state.up_to_date, state.choice
    lists.check_room(practice_storage.dumps(saved), _WAITING)
    skill = "" if skill is None else _check_skill(skill, state.table)
    new = Round(choice.slot, state.table, choice.seed_after(saved.begun), skill, topic)
    saved = replace(saved, begun=saved.begun + 1, players=choice.players)
    offered = practice_round.with_next_question(saved, new)
    return replace(state, offered=offered, round_id=new.id, at_table=True, bin=Bin())


def _check_skill(skill: object, table: TableConfig) -> str:
    name, here = str(skill).strip().lower(), skills_at(table)
    if name not in SKILLS:
        raise CometError(f"{quoted(skill)} is not a skill. Choose {listed(here, 'or')}.")
    if name not in here:
        raise CometError(f'With these house rules, we have no questions on "{SKILLS[name].title}".')
    return name


def _trying(state: State, current: Round, action: Json) -> State:
    state = replace(state, saved=practice_round.after_trying(state.saved, current, action))
    missed = {each.missed for each in (state.round or current).asked if each.missed}
    return replace(state, missed=state.missed | missed)


def _onward(state: State, current: Round) -> State:
    if not (current.question and current.attempt.result(current.question)):
        raise CometError("Answer this question first.")
    if len(current.asked) == ROUND:
        return replace(state, saved=state.saved.with_round(replace(current, over=True)))
    return replace(state, saved=practice_round.with_next_question(state.saved, current))


def screen(state: State) -> Screen:
    current, table = state.round, state.table
    if current and not current.over and state.at_table is not False:
        return _at_the_table(current, state.saved.levels_in(current.table.variant.name))
    finished = current if current and current.over else None
    levels = state.up_to_date.levels_in(table.variant.name)
    mistakes = set(levels.due) & set(topics_at(table))
    if finished:
        mistakes |= {each.missed for each in finished.asked if each.missed}
    parts = [
        *_invitation(finished, table, has_mistakes=bool(mistakes)),
        _waiting_rounds(state),
        house_rules(table, folded=False),
        skill_list("Your skills", [_skill(levels, skill, mistakes) for skill in skills_at(table)]),
        *state.choice.form(state.tonight),
    ]
    return Screen("start", parts, over=finished is not None)


def transcript(state: State) -> list[Json]:
    return in_words(screen(state).parts)


def _at_the_table(current: Round, levels: Levels) -> Screen:
    """The skill is named only after the answer, because "Seeing mistakes" would give that away."""
    number, this, question = len(current.asked), current.asked[-1], current.question
    assert question is not None
    detail = f"{current.table.variant.title} · Question {number} of {ROUND}"
    if result := current.attempt.result(question):
        skill = skill_of(this.missed or this.topic)
        level = LEVELS[levels.level(skill)].lower()
        detail = f"Question {number} of {ROUND} · {SKILLS[skill].title}: {level}"
    parts = [
        *stage(question, current.attempt, detail),
        house_rules(current.table, folded=True),
        styled(blocks.buttons(command("Finish later", "leave")), "aside"),
    ]
    name = f"question {number}{' marked' if result else ''}"
    return Screen(name, parts, back=blocks.action("leave"), names=NAMES)


def _invitation(finished: Round | None, table: TableConfig, *, has_mistakes: bool) -> list[Json]:
    if finished:
        right = sum(not each.missed for each in finished.asked)
        words = (
            "We will ask about your mistakes again." if right < ROUND else "You made no mistakes."
        )
        again = command("Start another round", "start", primary=True)
        return [banner(f"You got {right} of {ROUND} right", words), blocks.buttons(again)]
    words = "A round has ten questions from real deals. It takes about three minutes."
    if has_mistakes:
        words += " Most of the questions will be about your mistakes."
    start = command("Start a round", "start", primary=True)
    return [banner(f"Practise {table.variant.title}", words), blocks.buttons(start)]


def _waiting_rounds(state: State) -> Json | None:
    def describe(each: Round) -> Row:
        title = SKILLS[each.skill].title if each.skill else "All skills"
        detail = f"{described(each.table)}. You are at question {len(each.asked)} of {ROUND}."
        return Row(title, detail, command("Continue", "resume", each.id))

    unfinished = tuple(filter(is_unfinished, state.saved.rounds))
    if not (rows := state.bin.rows(unfinished, describe, "delete")):
        return None
    return blocks.group(_WAITING.capitalize(), items(_WAITING.capitalize(), rows))


def _skill(levels: Levels, skill: str, mistakes: set[str]) -> Json:
    title, level = SKILLS[skill].title, levels.level(skill)
    return skill_row(
        title,
        LEVELS[level],
        level=(level, len(LEVELS) - 1),
        mistakes=sorted(topic for topic in mistakes if skill_of(topic) == skill),
        button=command("Practise", "start", skill, name=f"Practise: {title}"),
    )
