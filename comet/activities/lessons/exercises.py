"""What drills and puzzles share: a numbered set, at a table where the reader is "You"."""

from collections.abc import Sequence

from comet.activities.lessons import results
from comet.activities.lessons.frames import Frame
from comet.engine.game import Game
from comet.engine.text.words import counted
from comet.json_type import Json
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.felt import NAMES, any_of, felt
from comet.views.narration import Narrator


def narrator_of(game: Game) -> Narrator:
    return Narrator(game.variant, ["You", *NAMES[: game.players - 1]])


def table_of(game: Game, *, face_up: bool, waiting: bool, since: int | None = None) -> Json:
    """The felt. The reader's cards can be tapped if it is `waiting` for them."""
    hands, taps = game.hands if face_up else None, any_of(game.hands[0] if waiting else ())
    return felt(game.view(0), narrator_of(game).names, hands=hands, since=since, taps=taps)


def passing(offered: bool, waiting: bool) -> Json | str | None:
    """The Pass button, or what stands in its place."""
    if not offered:
        return "Your lead" if waiting else None
    return button("Pass", action("move", "pass", once=True) if waiting else None, move="pass")


def standing(game: Game, margin: int) -> str:
    if not margin:
        return "level"
    return f"{counted(abs(margin), game.variant.unit)} {'ahead' if margin > 0 else 'behind'}"


def playing_on(frame: Frame) -> Json:
    """For a view's `auto`."""
    return {"action": action("advance"), "delay": frame.pause * 3 // 4}


def heading(goal: str, variant: str, what: str, number: int, count: int) -> Json:
    detail = f"{what} {number + 1} of {count}" if count > 1 else ""
    return blocks.heading(goal, blocks.text(variant, "quiet"), detail)


def numbers(what: str, ids: Sequence[str], number: int, result: bool = False) -> Json:
    """A button for each one. The page marks those that the reader has solved or missed."""
    dots = [
        button(f"{n + 1}", action("open", n), pressed=n == number, name=f"{what} {n + 1}", id=key)
        for n, key in enumerate(ids)
    ]
    last = button("Result", action("open", len(ids)), pressed=number == len(ids))
    block = {"kind": "numbers", "label": f"{what}s", "buttons": dots, "result": result and last}
    return block | {"tallies": results.tallies(len(ids)), "words": results.WORDS}
