"""Your games: those that the reader has moved in and not finished."""

import zlib
from dataclasses import replace
from typing import Final

from comet.activities.play import new_game, saving
from comet.activities.play.state import READER, Sitting, State
from comet.engine.text.words import counted
from comet.errors import CometError
from comet.json_type import Json
from comet.records.reading import MAX_BYTES
from comet.views import blocks
from comet.views.forms import command, item, items
from comet.views.narration import score_text

CROWDED: Final = MAX_BYTES // 5
FULL: Final = MAX_BYTES * 9 // 10  # the rest is room to finish hands that are dealt already


def resumed(state: State, key: object) -> State:
    found = (sitting for sitting in state.games if _key(sitting) == key)
    return state.opening(sitting) if (sitting := next(found, None)) else state


def deleted(state: State, key: object) -> State:
    """A game deleted from the table leaves a fresh deal there."""
    gone = next((sitting for sitting in state.games if _key(sitting) == key), None)
    if gone is state.sitting:
        state = replace(state, sitting=new_game.dealt(new_game.form_for(state)), since=None)
    waiting = tuple(sitting for sitting in state.waiting if sitting is not gone)
    return replace(state, waiting=waiting, deleted=gone)


def undeleted(state: State) -> State:
    back = [state.deleted] if state.deleted else []
    return replace(state, waiting=(*back, *state.waiting), deleted=None)


def with_room(before: State, after: State) -> State:
    """`after`, unless its deal or opened game would make the save too large to read back."""
    if (size := len(saving.save(after))) > FULL and size > len(saving.save(before)):
        raise CometError("There is no room to save another game. Delete some of Your games.")
    return after


def reminder(save: str) -> Json | None:
    words = f"Your games fill {len(save) / MAX_BYTES:.0%} of the room for them. Please delete some."
    return blocks.alert(words if len(save) > CROWDED else "")


def screen(state: State) -> list[Json | None]:
    rows = [_row(sitting, sitting is state.sitting) for sitting in state.games]
    none = blocks.text("A game waits here from your first move until you finish it.", "quiet")
    undo = command("Undo", "undelete") if state.deleted else None
    return [
        blocks.heading("Your games"),
        items("Your games", rows) if rows else none,
        blocks.buttons(undo, command("Back to the table", "table", primary=True)),
    ]


def _row(sitting: Sitting, on_the_table: bool) -> Json:
    game, match = sitting.game, sitting.match
    variant, rules = game.variant, len(game.variant.house_rules)
    facts = [
        "On the table now" * on_the_table,
        sitting.rivals,
        counted(rules, "house rule") * bool(rules),
        f"Your score: {score_text(variant, match.totals[READER])}",
        f"{counted(len(game.hands[READER]), 'card')} in hand" * (game.winner is None),
        f"Deal {match.seed}",
    ]
    return item(
        f"{variant.title} for {game.players} · {sitting.title}",
        " · ".join(filter(None, facts)),
        command("Resume", "resume", _key(sitting)),
        command("Delete", "delete", _key(sitting)),
    )


def _key(sitting: Sitting) -> int:
    """Unlike its place in the list, this names the same game after another tab has changed it."""
    return zlib.crc32(sitting.record.encode())
