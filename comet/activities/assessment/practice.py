"""Practice, as a live activity: rounds of ten short questions, aimed at what the reader misses."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Final

from comet.activities.assessment import practice_storage, table_choice, test_storage
from comet.activities.assessment.imported_results import missed_drills, taking_in
from comet.activities.assessment.practice_storage import Logbook, Round
from comet.activities.assessment.scheduler import LEVELS, ROUND, Standing, next_up
from comet.activities.assessment.skill_report import banner, in_words, skill_list, skill_row
from comet.activities.assessment.table_choice import Choice, house_rules, link_words
from comet.activities.assessment.test_storage import Result
from comet.activities.questions.question import ACTIONS, Attempt, stage
from comet.activities.questions.table_config import Setting
from comet.activities.questions.topics import SKILLS, skill_of, skills_at, topics_at
from comet.activities.shell import Screen, Store
from comet.activities.tonight import TONIGHT_STORES, after_link
from comet.engine.text.words import listed
from comet.errors import CometError, quoted
from comet.json_type import Json
from comet.records import links, terms
from comet.records.tonight import Tonight
from comet.views import blocks
from comet.views.felt import NAMES
from comet.views.forms import command, styled
from comet.views.protocol import unknown

TITLE: Final = "Practice"


@dataclass(frozen=True)
class State:
    choice: Choice
    tonight: Tonight
    log: Logbook = field(default_factory=Logbook)  # as it is stored
    offered: Logbook | None = None  # with a new round, which is not stored until it is touched
    at_table: bool | None = None  # None until the reader has gone anywhere
    drills: tuple[str, ...] = ()  # those missed in the lessons
    results: Mapping[str, Result] = field(default_factory=dict)  # of the final test
    missed: frozenset[str] = frozenset()  # on this visit

    @property
    def round(self) -> Round | None:
        latest = (self.offered or self.log).round
        return latest if latest and latest.slot == self.choice.slot else None

    @property
    def up_to_date(self) -> Logbook:
        """With every miss that a new round would aim at."""
        log = taking_in(self.log, self.drills, self.results)
        variant = self.choice.setting(self.tonight).variant.name
        return _with(log, variant, log.standing(variant).on_a_new_round(self.missed))


def _read(state: State, text: str) -> State:
    log = practice_storage.loads(text)
    if state.at_table is None and log.round and not log.round.over:
        state = replace(state, choice=state.choice.in_slot(log.round.slot))
    return replace(state, log=log, offered=None)


STORES: Final = (
    *TONIGHT_STORES,
    Store[State](
        "progress", lambda state, text: replace(state, drills=missed_drills(text) if text else ())
    ),
    Store[State](
        test_storage.KEY,
        lambda state, text: replace(state, results=test_storage.loads(text).results),
    ),
    Store[State](
        practice_storage.KEY,
        _read,
        lambda s: practice_storage.dumps(s.log) if s.log.rounds else None,
    ),
)


def start(config: Json) -> State:
    """Config: `variant`, `seed`, `skill`, `house_rules` and `removed`, all optional."""
    state = State(Choice.of(config), Tonight.first(config | {"players": 4}))
    return state if config.get("skill") is None else _new_round(state, config["skill"])


def step(state: State, action: Json) -> State:
    do, value, latest = action.get("do"), action.get("value"), state.round
    if do in table_choice.ACTIONS:
        return replace(state, choice=state.choice.after(do, value), at_table=False, offered=None)
    match do:
        case "open-link" if links.kind_of(str(value)) == terms.LINK:
            state = replace(state, tonight=after_link(state.tonight, value))
            return step(state, {"do": table_choice.TONIGHT, "value": True})
        case "open-link":
            return _following(state, link_words(value))
        case "start":
            return _new_round(state, value)
        case "resume":
            return replace(state, at_table=True)
        case "leave":
            return replace(state, at_table=False, offered=None)
        case _ if do in (*ACTIONS, "next"):
            if not latest or latest.over:
                raise CometError("Start a round first.")
            state = replace(state, log=state.offered or state.log, offered=None, at_table=True)
            return _onward(state, latest) if do == "next" else _trying(state, latest, action)
    raise unknown(action)


def _following(state: State, words: list[str]) -> State:
    for slot in table_choice.SLOTS:
        if slot in words:
            state = replace(state, choice=state.choice.in_slot(slot), at_table=False, offered=None)
    name, _, skill = words[0].partition("=")
    return _new_round(state, skill) if name == "skill" else state


def _new_round(state: State, skill: object) -> State:
    setting, log = state.choice.setting(state.tonight), state.up_to_date
    chosen = "" if skill is None else _check_skill(skill, setting)
    empty = Round(state.choice.slot, setting, state.choice.seed_after(log.rounds), chosen, ())
    offered = replace(_one_more(empty, log), rounds=log.rounds + 1)
    return replace(state, offered=offered, at_table=True)


def _check_skill(skill: object, setting: Setting) -> str:
    name, here = str(skill).strip().lower(), skills_at(setting)
    if name not in SKILLS:
        raise CometError(f"{quoted(skill)} is not a skill. Choose {listed(here, 'or')}.")
    if name not in here:
        raise CometError(f'These house rules leave nothing to ask about "{SKILLS[name].title}".')
    return name


def _one_more(latest: Round, log: Logbook) -> Logbook:
    topics = list(topics_at(latest.setting))
    chosen = [topic for topic in topics if skill_of(topic) == latest.skill]
    rng = random.Random(f"{latest.seed} topic {len(latest.asked)}")
    asked = next_up(log.standing(latest.setting.variant.name), latest.asked, chosen or topics, rng)
    return log.asking(replace(latest, asked=(*latest.asked, asked), attempt=Attempt()))


def _trying(state: State, latest: Round, action: Json) -> State:
    log, attempt = state.log, latest.attempt.after(latest.question, action)
    latest, missed = replace(latest, attempt=attempt), list[str]()
    if verdict := attempt.verdict(latest.question):
        variant, (*earlier, this) = latest.setting.variant.name, latest.asked
        missed = log.standing(variant).blamed(verdict)
        log = _with(log, variant, log.standing(variant).after(this.topic, verdict))
        latest = replace(latest, asked=(*earlier, replace(this, missed=(missed or [""])[-1])))
    return replace(state, log=replace(log, round=latest), missed=state.missed.union(missed))


def _onward(state: State, latest: Round) -> State:
    if not latest.attempt.verdict(latest.question):
        raise CometError("Answer this question first.")
    if len(latest.asked) == ROUND:
        return replace(state, log=replace(state.log, round=replace(latest, over=True)))
    return replace(state, log=_one_more(latest, state.log))


def _with(log: Logbook, variant: str, standing: Standing) -> Logbook:
    return replace(log, standings={**log.standings, variant: standing})


def screen(state: State) -> Screen:
    latest = state.round
    if latest and not latest.over and state.at_table is not False:
        return _at_the_table(latest, state.log.standing(latest.setting.variant.name))
    setting = state.choice.setting(state.tonight)
    standing = state.up_to_date.standing(setting.variant.name)
    shown = set(standing.due) & set(topics_at(setting))
    if latest and latest.over:
        shown |= {each.missed for each in latest.asked if each.missed}
    rows = [_skill(standing, skill, shown) for skill in skills_at(setting)]
    parts = [
        *_invitation(latest, setting, aimed=bool(shown)),
        house_rules(setting, folded=False),
        skill_list("Your skills", rows),
        *state.choice.form(state.tonight),
    ]
    return Screen("start", parts, over=bool(latest and latest.over))


def transcript(state: State) -> list[Json]:
    return in_words(screen(state).parts)


def _at_the_table(latest: Round, standing: Standing) -> Screen:
    """A question's skill is named only once it is answered, since "Slips" would give it away."""
    number, this = len(latest.asked), latest.asked[-1]
    detail = f"{latest.setting.variant.title} · Question {number} of {ROUND}"
    if verdict := latest.attempt.verdict(latest.question):
        skill = skill_of(this.missed or this.topic)
        level = LEVELS[standing.level(skill)].lower()
        detail = f"Question {number} of {ROUND} · {SKILLS[skill].title}: {level}"
    parts = [
        *stage(latest.question, latest.attempt, detail),
        house_rules(latest.setting, folded=True),
        styled(blocks.buttons(command("Your skills", "leave")), "aside"),
    ]
    name = f"question {number}{' marked' if verdict else ''}"
    return Screen(name, parts, back=blocks.action("leave"), names=NAMES)


def _invitation(latest: Round | None, setting: Setting, *, aimed: bool) -> list[Json]:
    if latest and not latest.over:
        words = f"You are at question {len(latest.asked)} of {ROUND}."
        keys = command("Carry on", "resume", primary=True), command("New round", "start")
        return [banner("Your round is waiting", words), blocks.buttons(*keys)]
    words = "Ten questions from real deals, in about three minutes."
    if aimed:
        words += " Most will be on what you have missed."
    if not latest:
        start = command("Start a round", "start", primary=True)
        return [banner(f"Practise {setting.variant.title}", words), blocks.buttons(start)]
    right = sum(not each.missed for each in latest.asked)
    words = "What you missed will come back." if right < ROUND else "Not one miss in that round."
    again = command("Another round", "start", primary=True)
    return [banner(f"{right} of {ROUND} right", words), blocks.buttons(again)]


def _skill(standing: Standing, skill: str, missed: set[str]) -> Json:
    title, level = SKILLS[skill].title, standing.level(skill)
    return skill_row(
        title,
        LEVELS[level],
        level=(level, len(LEVELS) - 1),
        misses=sorted(topic for topic in missed if skill_of(topic) == skill),
        button=command("Practise", "start", skill, name=f"Practise: {title}"),
    )
