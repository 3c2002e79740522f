"""The saved match, links and files. docs/formats.md describes them."""

import base64
import json
import re
import zlib
from dataclasses import replace
from typing import Final
from urllib.parse import unquote

from comet.activities.play.state import PACES, Form, Sitting, State
from comet.activities.unreadable import Unreadable
from comet.errors import CometError, quoted
from comet.json_type import Json
from comet.records import games, reading
from comet.records.names import check_name
from comet.strategy.bots import bot
from comet.views import blocks

FORMAT: Final = 1
MAX_LINK: Final = 10_000  # characters; the longest hand needs under 1,000


def save(state: State) -> str:
    parked = [_write_match(sitting) for sitting in state.parked]
    settings = {"pace": state.pace, "auto_forced": state.auto_forced, "auto_pass": state.auto_pass}
    return json.dumps(
        {"format": FORMAT, "match": _write_match(state.sitting), "parked": parked, **settings}
    )


def restore(state: State, text: str) -> State:
    what = "saved match"
    try:
        data = reading.read(text, what, ("match", "parked", "pace", "auto_forced"), FORMAT)
        pace = str(data["pace"]).lower()
        forced, passing = data["auto_forced"], data.get("auto_pass", True)
        if pace not in PACES or not (isinstance(forced, bool) and isinstance(passing, bool)):
            raise reading.damaged(what, "its settings make no sense")
        sitting = _read(data["match"], what)
        if not isinstance(data["parked"], list):
            raise reading.damaged(what, '"parked" is not a list')
        parked = tuple(_read(entry, what) for entry in data["parked"])
    except CometError as error:
        return replace(state, unreadable=Unreadable(text, str(error)))
    settings = replace(state, pace=pace, auto_forced=forced, auto_pass=passing, unreadable=None)
    form = state.screen if isinstance(state.screen, Form) else None  # this tab's own
    return replace(settings.showing(sitting), parked=parked, screen=form)


def link(state: State, with_moves: bool) -> str:
    sitting = state.sitting
    if not with_moves:  # whoever opens it plays the deal in their own name
        sitting = replace(sitting.with_game(sitting.game.after([])), name="")
    packed = zlib.compress(json.dumps(_write_hand(sitting)).encode())
    return f"{state.page}#hand={base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def open_link(text: str) -> Sitting:
    if len(text) > MAX_LINK:
        raise CometError(f"The link is too long: the limit is {MAX_LINK:,} characters.")
    # Messaging apps wrap links, and take in the full stop or bracket that follows one.
    code = re.sub(r"[^\w-]", "", unquote(text).partition("=")[2], flags=re.ASCII)
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(code + "=="), reading.MAX_BYTES + 1)
    except (ValueError, zlib.error):
        data = b""
    if not unpacker.eof and len(data) <= reading.MAX_BYTES:
        raise reading.damaged("link", "part of it is missing or changed")
    return _read(reading.read(data, "link"), "link")


def file(state: State, what: object) -> Json:
    """A download of the hand, or of the whole match."""
    data = _write_match(state.sitting) if what == "match" else _write_hand(state.sitting)
    text = json.dumps(data, indent=1, ensure_ascii=False) + "\n"
    return blocks.download(f"comet-{what}.json", text)


def open_file(encoded: str) -> Sitting:
    """`encoded` is the file's bytes in base64."""
    try:
        content = base64.b64decode(encoded)
    except ValueError:
        raise reading.damaged("file", "it did not arrive as base64") from None
    data = reading.read(content, "file")
    if "match" in data:  # a copy of the saved state
        data = reading.expect(data, "file", newest=FORMAT)["match"]
    return _read(data, "file")


def _players(sitting: Sitting) -> Json:
    return {"seed": sitting.match.seed, "level": sitting.level, "name": sitting.name}


def _write_hand(sitting: Sitting) -> Json:
    return games.write_game(sitting.game) | _players(sitting)


def _write_match(sitting: Sitting) -> Json:
    return games.write_match(sitting.match) | _players(sitting)


def _read(entry: object, what: str) -> Sitting:
    """The record of a hand or a match. One that `comet.dumps` wrote names no players."""
    data = reading.expect(entry, what, newest=games.FORMAT)
    if "games" in data:
        match = games.read_match(data)
    else:
        match = games.match_from(games.read_game(data), data.get("seed", 0), hands=1)
    try:
        level = bot(data.get("level", "steady")).name
    except CometError:
        raise reading.damaged(what, f"{quoted(data['level'])} is not a bot level") from None
    return Sitting(match, level, check_name(data.get("name", "")))
