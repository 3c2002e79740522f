"""Puts any view on a page's first table."""

import json

from comet.views import blocks
from comet.views.felt import NAMES, any_of, felt
from comet.views.narration import Narrator


def view_of(game, names=NAMES, **options):
    """A stage as Play has it, with every hand face up once the hand is over."""
    hands, over = game.hands, game.turn is None
    options = {"hands": hands if over else None, "taps": any_of(hands[0]), "still": over} | options
    words = Narrator(game.variant, names[: game.players]).tell(
        game.events, max(len(game.events) - 2, 0)
    )
    passing = blocks.button("Pass", blocks.action("move", "pass"), move="pass")
    stage = blocks.stage(
        blocks.heading("A hand"),
        felt(game.view(0), names, **options),
        blocks.status(words or "Your lead."),
        blocks.controls(None, None, passing),
    )
    return blocks.page("A hand", *stage)


def show(page, view):
    table = page.locator("comet-table").first
    table.evaluate("(table, view) => table.show(JSON.parse(view))", json.dumps(view))
    return table
