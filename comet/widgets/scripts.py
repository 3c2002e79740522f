"""Plays a script of moves and notes on hands that a reader may have changed."""

import hashlib
import json
from collections.abc import Sequence
from typing import Final

from comet.activities.lessons import script as scripts
from comet.activities.lessons.script import Misfit, Script
from comet.engine.game import Game
from comet.errors import CometError, quoted
from comet.strategy.bots import bot
from comet.strategy.bots.playout import play
from comet.widgets.checks import in_a_readers_notebook

NOTES_HIDDEN: Final = (
    "The notes were written for another deal, so they are hidden. "
    "To show them, delete notes_only_for from this cell."
)
BOTS_FINISH: Final = "Bots play the rest of the hand."


def follow(game: Game, text: str, *, notes_only_for: str | None = None) -> Script:
    """Play a script on this game. `walkthrough` describes scripts, and `notes_only_for`.

    A move that does not fit the hands raises a `CometError`. In a notebook it prints the reason
    instead, and bots finish the hand.
    """
    (script,) = follow_each([(game, text)], notes_only_for)
    return script


def follow_each(scripted: Sequence[tuple[Game, str]], notes_only_for: str | None) -> list[Script]:
    """Play each script on its game. In a notebook, print at most one line about them all."""
    deal = name_of_deal([game for game, _ in scripted])
    other_deal = notes_only_for not in (None, deal)
    if not in_a_readers_notebook():
        if other_deal:
            raise CometError(
                f"The notes are only for {quoted(notes_only_for)}. "
                f'If they are true of these cards too, write notes_only_for="{deal}".'
            )
        return [scripts.follow(game, text) for game, text in scripted]

    followed, reasons = [], []
    for game, text in scripted:
        try:
            followed.append(scripts.follow(game, text))
        except Misfit as misfit:
            followed.append(misfit.script)
            reasons.append(str(misfit))
            play(game, [bot("steady", 0).choose] * game.players)
    remarks = [reasons[0], BOTS_FINISH] if reasons else []
    if other_deal:
        remarks.append(NOTES_HIDDEN)
        for script in followed:
            script.drop_notes()
    if remarks:
        print(*remarks)
    return followed


def name_of_deal(games: Sequence[Game]) -> str:
    """A short name, such as "deal 3f2a9c", that changes with the cards, the dealer or the rules."""
    facts: list[object] = []
    for game in games:
        facts.append([game.variant.name, game.variant.house_rules, game.dealer])
        facts.append([game.dealt, game.removed, game.spare, game.moves])
    return f"deal {hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:6]}"
