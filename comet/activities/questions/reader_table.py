"""The table of a question or a puzzle, where the reader has seat 0 and is called "You"."""

from comet.engine.game import Game
from comet.engine.text.words import counted
from comet.json_type import Json
from comet.views.blocks import action, button
from comet.views.felt import NAMES, any_of, felt
from comet.views.narration import Narrator


def narrator_of(game: Game) -> Narrator:
    return Narrator(game.variant, ["You", *NAMES[: game.players - 1]])


def table_of(game: Game, *, face_up: bool, waiting: bool, since: int | None = None) -> Json:
    """The felt. The reader's cards can be tapped if it is `waiting` for their move."""
    hands, taps = game.hands if face_up else None, any_of(game.hands[0] if waiting else ())
    return felt(game.view(0), narrator_of(game).names, hands=hands, since=since, taps=taps)


def pass_button(offered: bool, waiting: bool) -> Json | str | None:
    """The Pass button, or the words that take its place when the reader must lead."""
    if not offered:
        return "Choose a card" if waiting else None
    return button("Pass", action("move", "pass", once=True) if waiting else None, move="pass")


def margin_in_words(game: Game, margin: int) -> str:
    """To follow "finish", for the reader's score minus the other player's."""
    if not margin:
        return "with equal scores"
    return f"{counted(abs(margin), game.variant.unit)} {'ahead' if margin > 0 else 'behind'}"
