"""The saved games, links and files. docs/formats.md describes them."""

import base64
import json
from dataclasses import replace
from typing import Final

from comet.activities.play.state import PACES, Form, Sitting, State
from comet.activities.unreadable import Unreadable
from comet.errors import CometError, quoted
from comet.json_type import Json
from comet.records import games, links, reading
from comet.records.names import check_name
from comet.strategy.bots import bot
from comet.views import blocks

FORMAT: Final = 2
_SAVED = "saved match"


def save(state: State) -> str:
    """Each game's text is made once, since this runs after every move."""
    settings = {"pace": state.pace, "auto_forced": state.auto_forced, "auto_pass": state.auto_pass}
    head = json.dumps({"format": FORMAT, **settings, "moved": state.sitting.moved})
    waiting = ", ".join(sitting.record for sitting in state.waiting)
    return f'{head[:-1]}, "match": {state.sitting.record}, "waiting": [{waiting}]}}'


def restore(state: State, text: str) -> State:
    try:
        data = reading.read(text, _SAVED, ("match", "pace", "auto_forced"), FORMAT)
        others = "parked" if data["format"] == 1 else "waiting"
        pace, forced = str(data["pace"]).lower(), data["auto_forced"]
        passing, moved = data.get("auto_pass", True), data.get("moved", True)
        if pace not in PACES or not all(isinstance(on, bool) for on in (forced, passing, moved)):
            raise reading.damaged(_SAVED, "its settings make no sense")
        if not isinstance(data.get(others), list):
            raise reading.damaged(_SAVED, f'"{others}" is not a list')
        sitting = replace(read_sitting(data["match"], _SAVED), moved=moved)
        waiting = [replace(read_sitting(entry, _SAVED), moved=True) for entry in data[others]]
    except CometError as error:
        return replace(state, unreadable=Unreadable(text, str(error)))
    screen = state.screen if isinstance(state.screen, Form | str) else None  # this tab's own
    state = replace(state, pace=pace, auto_forced=forced, auto_pass=passing, unreadable=None)
    unfinished = tuple(each for each in waiting if each.waits)
    return replace(state.showing(sitting), waiting=unfinished, screen=screen)


def link(state: State, with_moves: bool) -> str:
    sitting = state.sitting
    if not with_moves:  # whoever opens it plays the deal in their own name
        sitting = replace(sitting.with_game(sitting.game.after([])), name="")
    return f"{state.page}#{links.pack('hand', _write_hand(sitting))}"


def file(state: State, what: object) -> Json:
    """A download of the hand, or of the whole match."""
    data = json.loads(state.sitting.record) if what == "match" else _write_hand(state.sitting)
    text = json.dumps(data, indent=1, ensure_ascii=False) + "\n"
    return blocks.download(f"comet-{what}.json", text)


def open_file(encoded: str) -> Sitting:
    """`encoded` is the file's bytes in base64."""
    try:
        content = base64.b64decode(encoded)
    except ValueError:
        raise reading.damaged("file", "it did not arrive as base64") from None
    try:
        data = reading.read(content, "file", ["format"])
    except CometError as error:
        raise CometError(f"That is no record of a hand or a match. {error}") from None
    if "match" in data:  # a copy of the saved state
        data = reading.expect(data, "file", newest=FORMAT)["match"]
    return read_sitting(data, "file")


def read_sitting(entry: object, what: str) -> Sitting:
    """The record of a hand or a match. One that `comet.dumps` wrote names no players."""
    data = reading.expect(entry, what, ["format"])
    if "games" in data:
        match = games.read_match(data)
    else:
        match = games.match_from(games.read_game(data), data.get("seed", 0), hands=1)
    try:
        level = bot(data.get("level", "steady")).name
    except CometError:
        raise reading.damaged(what, f"{quoted(data['level'])} is not a bot level") from None
    return Sitting(match, level, check_name(data.get("name", "")))


def _write_hand(sitting: Sitting) -> Json:
    return games.write_game(sitting.game) | sitting.players
