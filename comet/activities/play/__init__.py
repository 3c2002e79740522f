"""A whole match against bots, with hints, a coach, a replay and a list of saved games."""

from dataclasses import replace
from typing import Any, Final

from comet.activities import lists
from comet.activities.lessons import walkthrough
from comet.activities.lessons.script import Script
from comet.activities.play import coach, new_game, saving, table, turns, your_games
from comet.activities.play.saved_game import SavedGame
from comet.activities.play.state import PACES, Review, Settings, State
from comet.activities.shell import ADVANCE, Download, Screen, Store
from comet.activities.tonight import TONIGHT_STORES
from comet.engine.match import Match
from comet.errors import whole_number
from comet.json_type import Json
from comet.records.tonight import Tonight
from comet.strategy.own_bots import OwnBot, as_bot
from comet.views import blocks
from comet.views.blocks import action
from comet.views.forms import command
from comet.views.protocol import unknown

TITLE: Final = "Play Comet"
STORES: Final = (*TONIGHT_STORES, Store("play", saving.read, saving.write, saving.merge))
_ADDING: Final = ("start", "next-hand", "retry", "open-link", "open-file")
_SWITCHES: Final = {"auto-pass": "auto_pass", "auto-forced": "auto_forced", "aids": "aids"}


def start(config: Json) -> State:
    """Config: the arguments of `comet.widgets.play`. The site adds `page` and `preferred`."""
    tonight = Tonight.first(config)
    options = {name: config.get(name) for name in ("house_rules", "removed")}
    variant = tonight.variant if config.get("preferred") else config.get("variant", "chips")
    match = Match(variant, tonight.players, config.get("seed"), **options)
    player = as_bot(config.get("level", "steady"))
    offer = SavedGame(match, player if isinstance(player, OwnBot) else player.name, source="offer")
    return State(tonight, (), "", Settings(), None, offer, offer, config.get("page", ""))


def step(state: State, action: Json) -> State | Download:
    do = action.get("do")
    if do == ADVANCE:  # it may have been on its way when the reader left the table
        return turns.advance(replace(state, said=None)) if state.screen == "table" else state
    after = _after(replace(state, said=None, marked="", link="", touched=True), action)
    if do in _ADDING and isinstance(after, State):
        lists.check_room(saving.write(after) or "", "your games")
    return after


def _after(state: State, action: Json) -> State | Download:
    value: Any = action.get("value")
    game, settings = state.sitting.game, state.settings
    match do := action.get("do"):
        case "pace" if str(value) in PACES:
            return replace(state, settings=replace(settings, pace=value))
        case str() if do in _SWITCHES:
            flipped: Json = {_SWITCHES[do]: not getattr(settings, _SWITCHES[do])}
            return replace(state, settings=replace(settings, **flipped))

        case "table" | "new":
            return replace(state, screen="table" if do == "table" else "new")
        case "games":
            return replace(state, screen="games", bin=lists.Bin())
        case "replay" if game.winner is not None:
            return _replaying(state)
        case "coach" if game.winner is not None:
            return replace(state, screen=coach.review_of(game))
        case "retry":
            made = whole_number(value, "The move", 0, len(game.moves))
            return state.opening(state.sitting.retried(made, state.name))

        case "resume":
            return your_games.resumed(state, value)
        case "delete":
            return your_games.deleted(state, value)
        case "undelete":
            return your_games.undeleted(state, value)
        case "rescue-entry":
            return lists.rescued(state.games, value)

        case "link":
            return replace(state, link=saving.link(state, with_moves=value == "hand"))
        case "download":
            return saving.file(state, value)
        case "open-link":
            return _arrived(your_games.linked(state, str(value)))
        case "open-file":
            return _arrived(your_games.from_file(state, str(value)))
    return _on_this_screen(state, action)


def _on_this_screen(state: State, action: Json) -> State:
    match state.screen:
        case "table":
            return turns.step(state, action)
        case "new":
            return new_game.step(state, action)
        case Review() as review if action.get("do") == "judge" and coach.is_working(review):
            return coach.judge_next(state, review)
        case walkthrough.State() as replay:
            return replace(state, screen=walkthrough.step(replay, action))
    raise unknown(action)


def _arrived(state: State) -> State:
    """A single hand that has been played out opens as a replay."""
    match = state.sitting.match
    watched = state.screen == "table" and match.over and len(match.games) == 1
    return _replaying(state) if watched else state


def _replaying(state: State) -> State:
    sitting = state.sitting
    hands = [Script(sitting.game).as_json()]
    config = {"title": "Replay", "names": sitting.narrator.names, "hands": hands}
    return replace(state, screen=walkthrough.start(config))


def screen(state: State) -> Screen:
    names = sorted({*state.sitting.narrator.names, *(each.name for each in state.sittings)})
    return replace(_shown(state), names=[name for name in names if name not in ("", "You")])


def _shown(state: State) -> Screen:
    back = action("table")
    match state.screen:
        case "new":
            return Screen("new", new_game.screen(state), back=back)
        case "games":
            return Screen("games", your_games.screen(state), back=back)
        case Review() as review:
            auto = {"action": action("judge"), "delay": 0} if coach.is_working(review) else None
            return Screen("coach", coach.screen(state, review), auto=auto, back=back)
        case walkthrough.State() as replay:
            ways_out = blocks.buttons(
                command("Play this deal", "retry", 0), command("Back to the table", "table")
            )
            shown = walkthrough.view(replay)
            return Screen("replay", [*shown["blocks"], ways_out], auto=shown["auto"], back=back)
    reminder = lists.reminder(saving.write(state) or "", state.games, "your games")
    over = state.sitting.game.winner is not None
    return Screen("table", [reminder, *table.screen(state)], over, turns.next_automatic(state))
