"""A whole match against bots, with hints, a coach, a replay and nothing lost on a reload."""

from dataclasses import replace
from typing import Any

from comet.activities import walkthrough
from comet.activities.play import coach, new_game, saving, table, turns
from comet.activities.play.state import PACES, Form, Review, Sitting, State
from comet.activities.script import Script
from comet.engine.events import Passed
from comet.engine.match import Match
from comet.engine.variants import VARIANTS
from comet.errors import CometError, whole_number
from comet.json_type import Json
from comet.strategy.bots import bot
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.protocol import unknown


def start(config: Json) -> State:
    """Config: `variant`, `players`, `seed`, `level`. The site adds `page` and `preferred`."""
    preferred = config.get("preferred")
    variant = preferred if preferred in VARIANTS else config.get("variant", "chips")
    match = Match(variant, config.get("players", 4), config.get("seed"))
    sitting = Sitting(match, bot(config.get("level", "steady")).name)
    return State(sitting, page=config.get("page", ""))


def step(state: State, action: Json) -> State:
    """Whatever cannot be done is explained in the view, and changes nothing."""
    state = replace(state, said=None, marked="", notice="", download=None)
    try:
        return _step(state if action.get("do") == "advance" else replace(state, link=""), action)
    except CometError as error:
        return replace(state, notice=str(error))


def _step(state: State, action: Json) -> State:
    value: Any = action.get("value")
    sitting, game = state.sitting, state.sitting.game
    match action.get("do"), state.screen:
        case "move", None:
            return turns.move(state, value)
        case "advance", None:
            return turns.advance(state)
        case "advance", _:  # it was on its way when the screen changed
            return state
        case "hint", None:
            return turns.hint(state)
        case "undo", None:
            return turns.undo(state)
        case "next-hand", None:
            return turns.next_hand(state)
        case "pace", _ if str(value) in PACES:
            return replace(state, pace=value)
        case "auto-pass", _:
            return replace(state, auto_pass=not state.auto_pass)
        case "auto-forced", _:
            return replace(state, auto_forced=not state.auto_forced)

        case "table", _:
            return replace(state, screen=None)
        case "new", _:
            return replace(state, screen=new_game.form_for(state))
        case "replay", _ if game.winner is not None:
            return _replaying(state, sitting.narrator.names[0])
        case "coach", _ if game.winner is not None:
            return replace(state, screen=coach.review_of(game))
        case "judge", Review() as review if coach.is_working(review):
            return coach.judge_next(state, review)
        case "retry", _:
            made = whole_number(value, "The move", 0, len(game.moves))
            again = sitting.only(game.after(game.moves[:made]))
            return state.visiting(replace(again, name=state.own.name))
        case "leave", _ if state.parked:
            return state.leaving()

        case "restore", _:
            return saving.restore(state, value)
        case "link", _:
            return replace(state, link=saving.link(state, with_moves=value == "hand"))
        case "download", _:
            return replace(state, download=saving.file(state, value))
        case "rescue", _ if state.unreadable:
            return replace(state, download=state.unreadable.download())
        case "open-link", _ if isinstance(value, str):
            return _opened(state, saving.open_link(value))
        case "open-file", _ if isinstance(value, str):
            return _opened(state, saving.open_file(value))

        case _, Form() as form:
            return new_game.step(state, form, action)
        case _, walkthrough.State() as replay:
            return replace(state, screen=walkthrough.step(replay, action))
    raise unknown(action)


def _opened(state: State, sitting: Sitting) -> State:
    state = state.visiting(sitting)
    single = sitting.match.over and len(sitting.match.games) == 1
    return _replaying(state, sitting.name or "Player") if single else state


def _replaying(state: State, name: str) -> State:
    sitting = state.sitting
    names = [name, *sitting.narrator.names[1:]]
    config = {"title": "Replay", "names": names, "hands": [Script(sitting.game).as_json()]}
    return replace(state, screen=walkthrough.start(config))


def view(state: State) -> Json:
    notice, auto, game = blocks.alert(state.notice), None, state.sitting.game
    match state.screen:
        case Form() as form:
            name, parts = "new", new_game.screen(state, form)
        case Review() as review:
            name, parts = "coach", [notice, *coach.screen(state, review)]
            if coach.is_working(review):
                auto = {"action": action("judge"), "delay": 0}
        case walkthrough.State() as replay:
            ways_out = blocks.buttons(
                button("Play this deal", action("retry", 0, once=True)),
                button("Back to the table", action("table", once=True)),
            )
            shown = walkthrough.view(replay)
            name, parts, auto = "replay", [notice, *shown["blocks"], ways_out], shown["auto"]
        case None:
            name, parts = "table", [notice, *table.screen(state)]
            if turns.is_automatic(state, game):
                passed = game.events and isinstance(game.events[-1], Passed)
                auto = {
                    "action": action("advance"),
                    "delay": PACES[state.pace] // (3 if passed else 1),
                }
    return blocks.page(
        "Play Comet",
        *(state.unreadable.notice("deal a new game") if state.unreadable else ()),
        *parts,
        over=name == "table" and game.winner is not None,
        screen=name,
        auto=auto,
        download=state.download,
        save=saving.save(state) if state.unreadable is None else None,
    )
