"""Your games as the browser stores them, and as links and files. See docs/formats.md."""

import base64
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Final

from comet.activities.play.saved_game import SOURCES, SavedGame
from comet.activities.play.state import PACES, Form, Settings, State
from comet.activities.shell import Download, Merged
from comet.engine.text.words import counted
from comet.errors import CometError, quoted
from comet.json_type import Json
from comet.records import games, links, reading
from comet.records.entries import Damaged, causes, fingerprint, read_each, write_each
from comet.records.fields import Fields
from comet.records.names import check_name
from comet.records.tonight import read_tonight, write_tonight
from comet.strategy.bots import bot

FORMAT: Final = 3
_SAVED = "saved match"
_SWITCHES = ("auto_forced", "auto_pass", "aids")


Games = tuple[SavedGame | Damaged, ...]


@dataclass(frozen=True)
class _Stored:
    """The part of Play's state that the browser keeps."""

    settings: Settings
    name: str
    form: Form | None
    games: Games


def write(state: State) -> str | None:
    stored = _Stored(state.settings, state.name, state.form, state.games)
    return _dumps(stored) if state.touched else None


def read(state: State, text: str) -> State:
    stored = _loads(text, state.sittings)
    state = replace(state, settings=stored.settings, name=stored.name, form=stored.form)
    return replace(state, touched=True).with_games(stored.games)


def merge(own: str, backup: str) -> Merged:
    """This browser's settings stay, if it has any."""
    theirs = _loads(backup, [])
    mine = _loads(own, []) if own else replace(theirs, games=())
    merged = replace(
        mine, name=mine.name or theirs.name, games=with_copies(mine.games, theirs.games)
    )
    new = len(merged.games) - len(mine.games)
    further = sum(a is not b for a, b in zip(mine.games, merged.games, strict=False))
    added = [f"{counted(new, 'game')} against the bots"] if new else []
    added += [f"more moves in {counted(further, 'game')} against the bots"] if further else []
    if not own:
        added.append("your settings for Play")
    elif merged.name != mine.name:
        added.append("your name in Play")
    return Merged(_dumps(merged), added, causes(theirs.games))


def with_copies(own: Games, copies: Sequence[SavedGame | Damaged]) -> Games:
    """Add games from a file. A game that has different moves in the two is kept twice."""
    games = {game.id: game for game in own}
    records = [game.record for game in own if isinstance(game, SavedGame)]
    for copy in copies:
        if isinstance(copy, Damaged):
            games.setdefault(copy.id, copy)
        elif copy.record not in records:
            mine = games.get(copy.id)
            if not isinstance(mine, SavedGame) or copy.continues(mine):
                games[copy.id] = copy
            elif not mine.continues(copy):
                twin = replace(copy, id=fingerprint([copy.id, copy.record]))
                games.setdefault(twin.id, twin)
    return tuple(games.values())


def _dumps(stored: _Stored) -> str:
    data = {"format": FORMAT, **asdict(stored.settings), "name": stored.name}
    data["form"] = stored.form and _write_form(stored.form)
    data["games"] = write_each(stored.games, _write_kept)
    return json.dumps(data)


def _loads(text: str, known: list[SavedGame]) -> _Stored:
    saved = _upgraded(reading.read(text, _SAVED, newest=FORMAT))
    with reading.blaming(_SAVED):
        switches = {name: saved.flag(name) for name in _SWITCHES}
        settings = Settings(saved.word("pace", tuple(PACES)), **switches)
        form = _read_form(saved.part("form")) if saved.has("form") else None
        name, entries = check_name(saved.value("name")), saved.items("games")
    return _Stored(settings, name, form, _read_games(entries, known))


def link(state: State, with_moves: bool) -> str:
    sitting = state.sitting
    if not with_moves:  # whoever opens it plays the deal in their own name
        sitting = sitting.retried(0, name="")
    return f"{state.page}#{links.pack(links.HAND, _write_hand(sitting))}"


def file(state: State, what: object) -> Download:
    """A file of the hand, or of the whole match."""
    whole = what == "match"
    data = state.sitting.record if whole else _write_hand(state.sitting)
    text = json.dumps(data, indent=1, ensure_ascii=False) + "\n"
    return Download("comet-match.json" if whole else "comet-hand.json", text)


def open_file(encoded: str) -> tuple[SavedGame | Damaged, ...]:
    """The game in a record, or every game in a copy of what Play stores. It comes as base64."""
    try:
        content = base64.b64decode(encoded)
    except ValueError:
        raise reading.damaged("file", "it did not arrive as base64") from None
    try:
        data = reading.read(content, "file", ["format"])
    except CometError as error:
        raise CometError(f"That file is not a saved hand or match. {error}") from None
    if "stores" in data:
        raise CometError("That file is a backup. Open it on the page “Back up and restore”.")
    if "pace" not in data:
        return (replace(read_sitting(data, "file"), source="file"),)
    saved = _upgraded(reading.expect(data, "file", newest=FORMAT))
    with reading.blaming("file"):
        entries = saved.items("games")
    if not entries:
        raise CometError("That copy of Your games has no game in it.")
    return read_each(entries, _read_kept)


def read_sitting(entry: object, what: str) -> SavedGame:
    """The record of a hand or a match. One that `comet.dumps` wrote names no players."""
    data = reading.expect(entry, what, ["format"])
    if "games" in data:
        match = games.read_match(data)
    else:
        match = games.match_from(games.read_game(data), data.get("seed", 0), hands=1)
    level = _level(data.get("level", "steady"), what)
    return SavedGame(match, level, check_name(data.get("name", "")))


def _write_hand(sitting: SavedGame) -> Json:
    return games.write_game(sitting.game) | sitting.players


def _write_kept(sitting: SavedGame) -> Json:
    about = {name: getattr(sitting, name) for name in ("id", "source", "origin", "theirs")}
    return sitting.record | about


def _read_games(entries: list[object], known: list[SavedGame]) -> tuple[SavedGame | Damaged, ...]:
    """Replaying a game takes time, so a game that this tab already has is not read again."""

    def read_game(entry: object) -> SavedGame:
        return next((each for each in known if _write_kept(each) == entry), None) or _read_kept(
            entry
        )

    return read_each(entries, read_game)


def _read_kept(entry: object) -> SavedGame:
    sitting = read_sitting(entry, _SAVED)
    with reading.blaming(_SAVED):
        kept = Fields(entry)
        source, origin = kept.word("source", SOURCES), kept.text("origin")
        return replace(
            sitting, id=kept.text("id"), source=source, origin=origin, theirs=kept.flag("theirs")
        )


def _write_form(form: Form) -> Json:
    level = form.level if isinstance(form.level, str) else "steady"
    choices = write_tonight(form.choices)
    return {"choices": choices, "basis": form.basis, "level": level, "seed": form.seed}


def _read_form(form: Fields) -> Form:
    choices, level = read_tonight(form.value("choices")), _level(form.value("level"), "form")
    return Form(choices, form.text("basis"), level, form.text("seed"))


def _level(name: str, what: str) -> str:
    try:
        return bot(name).name
    except CometError:
        raise reading.damaged(what, f"{quoted(name)} is not a bot level") from None


def _upgraded(data: Json) -> Fields:
    """In today's format. Formats 1 and 2 have no ids, and keep the game on the table apart."""
    if data["format"] == FORMAT:
        return Fields(data)
    with reading.blaming(_SAVED):
        old = Fields(data)
        entries = [old.value("match"), *old.items("parked" if data["format"] == 1 else "waiting")]
    kept = [_with_an_id(entry, place) for place, entry in enumerate(entries)]
    only_opened = data.get("moved") is False  # then the name on the table may be a friend's
    names = (each.get("name") for each in kept[only_opened:] if isinstance(each, dict))
    name = next((name for name in names if name and isinstance(name, str)), "")
    return Fields({"auto_pass": True, "aids": True} | data | {"games": kept, "name": name})


def _with_an_id(entry: object, place: int) -> object:
    about = {"id": fingerprint([place, entry]), "source": "dealt", "origin": "", "theirs": False}
    return entry | about if isinstance(entry, dict) else entry
