"""A whole match against bots, with hints, a coach, a replay and nothing lost on a reload."""

from dataclasses import replace
from typing import Any

from comet.activities.learn import walkthrough
from comet.activities.learn.script import Script
from comet.activities.play import coach, new_game, saving, table, turns, your_games
from comet.activities.play.state import PACES, Form, Review, Sitting, State
from comet.engine.events import Passed
from comet.engine.match import Match
from comet.engine.variants import VARIANTS
from comet.errors import CometError, whole_number
from comet.json_type import Json
from comet.records import links, terms
from comet.strategy.own_bots import OwnBot, as_bot
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.forms import Refusal, explained
from comet.views.protocol import unknown


def start(config: Json) -> State:
    """Config: the arguments of `comet.widgets.play`. The site adds `page` and `preferred`."""
    preferred = config.get("preferred")
    variant = preferred if preferred in VARIANTS else config.get("variant", "chips")
    options = {name: config.get(name) for name in ("house_rules", "removed")}
    match = Match(variant, config.get("players", 4), config.get("seed"), **options)
    player = as_bot(config.get("level", "steady"))
    own = player if isinstance(player, OwnBot) else None
    return State(Sitting(match, own or player.name), own_bot=own, page=config.get("page", ""))


def step(state: State, action: Json) -> State:
    """Whatever cannot be done is explained in the view, and changes nothing."""
    do = action.get("do")
    if do == "advance" and state.screen:  # it was on its way already
        return replace(state, download=None)
    state = replace(state, said=None, marked="", download=None)
    if do != "advance":
        state = replace(state, link="", refusal=None)
    try:
        after = _step(state, action)
        adds = do in ("start", "next-hand", "retry", "open-link", "open-file", "undelete")
        return your_games.with_room(state, after) if adds else after
    except CometError as error:
        return replace(state, refusal=Refusal(action, str(error)))


def _step(state: State, action: Json) -> State:
    value: Any = action.get("value")
    sitting, game = state.sitting, state.sitting.game
    match action.get("do"), state.screen:
        case "move", None:
            return turns.move(state, value)
        case "advance", None:
            return turns.advance(state)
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
            return state.opening(replace(again, name=state.name))

        case "games", _:
            return replace(state, screen="games", deleted=None)
        case "resume", _:
            return your_games.resumed(state, value)
        case "delete", _:
            return your_games.deleted(state, value)
        case "undelete", _:
            return your_games.undeleted(state)
        case "leave", _ if state.waiting:  # no button sends this, but a released notebook may
            return state.opening(state.waiting[0])

        case "restore", _:
            return saving.restore(state, value)
        case "link", _:
            return replace(state, link=saving.link(state, with_moves=value == "hand"))
        case "download", _:
            return replace(state, download=saving.file(state, value))
        case "rescue", _ if state.unreadable:
            return replace(state, download=state.unreadable.download())
        case "open-link", _ if isinstance(value, str):
            return _linked(state, *links.unpack(value))
        case "open-file", _ if isinstance(value, str):
            return _opened(state, saving.open_file(value))

        case _, Form() as form:
            return new_game.step(state, form, action)
        case _, walkthrough.State() as replay:
            return replace(state, screen=walkthrough.step(replay, action))
    raise unknown(action)


def _linked(state: State, kind: str, data: Json) -> State:
    if kind != terms.LINK:
        return _opened(state, saving.read_sitting(data, "link"))
    agreed = terms.read_terms(data, "link")
    form = new_game.form_on(agreed, state.sitting.level, state.name)
    return state.opening(new_game.dealt(form))


def _opened(state: State, sitting: Sitting) -> State:
    """A record in which the reader's seat has moved waits like any game of theirs."""
    begun = any(turns.own_turns(sitting.match.games[0]))
    name = sitting.name if begun else sitting.name or state.name
    state = state.opening(replace(sitting, name=name, moved=begun and not sitting.match.over))
    single = sitting.match.over and len(sitting.match.games) == 1
    return _replaying(state, sitting.name or "Player") if single else state


def _replaying(state: State, name: str) -> State:
    sitting = state.sitting
    names = [name, *sitting.narrator.names[1:]]
    config = {"title": "Replay", "names": names, "hands": [Script(sitting.game).as_json()]}
    return replace(state, screen=walkthrough.start(config))


def view(state: State) -> Json:
    auto, game, save = None, state.sitting.game, saving.save(state)
    match state.screen:
        case Form() as form:
            name, parts = "new", new_game.screen(state, form)
        case Review() as review:
            name, parts = "coach", coach.screen(state, review)
            if coach.is_working(review):
                auto = {"action": action("judge"), "delay": 0}
        case walkthrough.State() as replay:
            ways_out = blocks.buttons(
                button("Play this deal", action("retry", 0, once=True)),
                button("Back to the table", action("table", once=True)),
            )
            shown = walkthrough.view(replay)
            name, parts, auto = "replay", [*shown["blocks"], ways_out], shown["auto"]
        case "games":
            name, parts = "games", your_games.screen(state)
        case None:
            name, parts = "table", table.screen(state)
            failed = state.refusal and state.refusal.action.get("do") == "advance"
            if turns.is_automatic(state, game) and not failed:
                passed = game.events and isinstance(game.events[-1], Passed)
                auto = {
                    "action": action("advance"),
                    "delay": PACES[state.pace] // (3 if passed else 1),
                }
    return blocks.page(
        "Play Comet",
        *(state.unreadable.notice("deal a new game") if state.unreadable else ()),
        your_games.reminder(save),
        *explained(parts, state.refusal),
        over=name == "table" and game.winner is not None,
        screen=name,
        auto=auto,
        download=state.download,
        save=save if state.unreadable is None else None,
    )
