"""The screens of the final test and of the guided first hand."""

from typing import Final

from comet.activities.assessment import guided_hand
from comet.activities.assessment.skill_report import banner, skill_list, skill_row
from comet.activities.assessment.table_choice import described, house_rules
from comet.activities.assessment.test_session import RunningTest
from comet.activities.assessment.test_storage import FinishedTest
from comet.activities.lessons.course import TEST
from comet.activities.questions.question import stage
from comet.activities.questions.table_config import TableConfig
from comet.activities.questions.topics import SKILLS, rule_in_words, skill_of
from comet.activities.questions.turn_question import OBJECT_LABEL, STOP_LABEL
from comet.activities.shell import Screen
from comet.engine.text.words import counted
from comet.json_type import Json
from comet.views import blocks
from comet.views.felt import NAMES
from comet.views.forms import backup_offer, command, styled

Parts = list[Json | None]

_PART_OF_STEP: Final = {
    "pack": 1,
    "first-card": 2,
    "hand-size": 2,
    "first-lead": 2,
    "hand": 3,
    "settle": 4,
    "closing": 5,
}
_ABOUT_THE_TEST: Final = (
    "Take this test if you will teach the game to your friends. You play one hand with no help, "
    "and then you answer some short questions. It takes about ten minutes, and there is no clock."
)
_ABOUT_THE_FIRST_HAND: Final = (
    "Now play a whole hand with three other players. You cannot see their cards. "
    "We give you a lot of help at first, and less help later. Mistakes do not matter here."
)
_THE_BUTTONS: Final = (
    "On your turn, play a card or press “Pass”.",
    f"When a sequence has ended, press “{STOP_LABEL}”. Then choose who leads.",
    f"If another player breaks a rule, press “{OBJECT_LABEL}”.",
)
_ABOUT_BACKUPS: Final = (
    "Your results are saved only on this device. You can also save them in a file, called a backup."
)
_ABOUT_MISTAKES: Final = (
    "If you make a mistake, we show you the answer, and later we ask two similar questions. "
    "You must answer both of them correctly."
)


def at_the_table(test: RunningTest) -> Screen:
    place, is_answered = test.place, test.result is not None
    if test.guided:
        onward = "Try again" if guided_hand.must_try_again(test) else "Next"
        question = guided_hand.question_with_help(test)
        detail = f"A hand of {test.table.variant.title}, with help"
        on_stage = stage(question, test.attempt, detail, guided_hand.winners_score(test), onward)
    else:
        on_stage = stage(test.question, test.attempt, _how_far(test), _note(test))
    parts = [
        *on_stage,
        house_rules(test.table, folded=True),
        styled(blocks.buttons(command("Finish later", "leave")), "aside"),
    ]
    name = f"{place.step} {place.number}{' marked' if is_answered else ''}"
    return Screen(name, parts, back=blocks.action("leave"), names=NAMES)


def _how_far(test: RunningTest) -> str:
    if test.place.step != "closing":
        return f"{described(test.table)} · Part {_PART_OF_STEP[test.place.step]} of 5"
    left = len(test.to_come)
    words = (
        f"A new deal · {counted(left, 'question')} left" if left else "That was the last question"
    )
    return f"{test.table.variant.title} · {words}"


def _note(test: RunningTest) -> str:
    """What an answer means for the rest of the test."""
    result = test.result
    if result is None:
        return ""
    if not result.right and test.retry:
        return "You need more practice with this, so we ask no more questions about it."
    if test.has_just_earned_retries:
        return "Later we will ask you two similar questions."
    if test.place.step == "settle" and test.to_come:
        return "The hand is over. Now there are some short questions."
    return ""


def final_test(
    table: TableConfig,
    test: RunningTest | None,
    finished: FinishedTest | None,
    slot: str,
    form: Parts,
) -> Parts:
    """The first screen: before a test, while one is waiting, or with its result."""
    report = _report(finished, slot) if finished else []
    if test:
        where = f"{described(test.table)}. You are in part {_PART_OF_STEP[test.place.step]} of 5."
        return [*_waiting("Your test is saved", where, "Delete this test"), *form, *report]
    form = [*form, house_rules(table, folded=False)]
    if finished:
        return [*report, *form, blocks.buttons(command("Take the test again", "start"))]
    return [
        banner(f"The final test in {table.variant.title}", _ABOUT_THE_TEST),
        *form,
        blocks.buttons(command("Start the test", "start", primary=True)),
        blocks.group("How the test works", *map(blocks.text, (*_THE_BUTTONS, _ABOUT_MISTAKES))),
    ]


def first_hand(test: RunningTest | None, is_finished: bool, form: Parts) -> Parts:
    if test:
        where = "You can go on from the place where you stopped."
        return [*_waiting("Your hand is saved", where, "Delete this hand"), *form]
    if not is_finished:
        return [
            banner("Play a whole hand", _ABOUT_THE_FIRST_HAND),
            *form,
            blocks.buttons(command("Deal the cards", "start", primary=True)),
            blocks.group("Your three buttons", *map(blocks.text, _THE_BUTTONS)),
        ]
    ways_on = [
        _way_on("Play against the computer.", "Play", "play", primary=True),
        _way_on("Get ready to play with friends and real cards.", "Game night", "game-night"),
        _way_on("Will you teach the game? Check that you know every rule.", "Final test", TEST),
    ]
    words = "You have played a whole hand of Comet, so you have finished the course."
    return [
        banner("You can play now", words),
        skill_list("What to do next", ways_on),
        backup_offer(_ABOUT_BACKUPS),
        *form,
        blocks.buttons(command("Play another hand with help", "start")),
    ]


def _way_on(words: str, label: str, page: str, primary: bool = False) -> Json:
    link = blocks.button(label, None, primary=primary, page=[page, ""])
    return skill_row(words, "", button=link)


def _waiting(title: str, words: str, delete: str) -> Parts:
    buttons = command("Continue", "start", primary=True), command(delete, "delete")
    return [banner(title, words), blocks.buttons(*buttons)]


def undo(deleted: RunningTest) -> Json:
    what = "hand" if deleted.guided else "test"
    words = blocks.text(f"You deleted your unfinished {what} of {described(deleted.table)}.")
    return blocks.group("Deleted", words, blocks.buttons(command("Undo", "undelete")))


def _report(finished: FinishedTest, slot: str) -> Parts:
    variant = finished.table.variant
    if finished.failed:
        skill = skill_of(finished.failed[0])
        rules = [
            rule_in_words(topic, variant) for topic in finished.failed if skill_of(topic) == skill
        ]
        top = banner("You have not passed yet", f"Remember this: {' '.join(dict.fromkeys(rules))}")
        onward = [_to_practice(f"Practise: {SKILLS[skill].title}", skill, slot, primary=True)]
    else:
        how = "You made no mistakes."
        if finished.missed:
            mistakes = counted(len(finished.missed), "mistake")
            how = f"You made {mistakes}, and then you got the similar questions right."
        top = banner("You passed the test", f"You are ready to teach {variant.title}. {how}")
        onward = [
            blocks.button("Teach the game", None, primary=True, page=["game-night", "teach-it"]),
            blocks.button("Play against the computer", None, page=["play", ""]),
        ]
    rows = [_skill(finished, skill, slot) for skill in finished.skills]
    return [top, blocks.buttons(*onward), skill_list("Your result", rows)]


def _skill(finished: FinishedTest, skill: str, slot: str) -> Json:
    title, can, outcome = SKILLS[skill].title, SKILLS[skill].can, finished.outcome(skill)
    if outcome == "passed":
        return skill_row(title, f"You can {can}.", state=outcome)
    return skill_row(
        title,
        "You need more practice." if outcome == "failed" else f"You can {can}.",
        state=outcome,
        mistakes=[topic for topic in finished.missed if skill_of(topic) == skill],
        variant=finished.table.variant,
        button=_to_practice("Practise", skill, slot),
    )


def _to_practice(label: str, skill: str, slot: str, primary: bool = False) -> Json:
    return blocks.button(label, None, primary=primary, page=["practice", f"skill={skill}&{slot}"])
