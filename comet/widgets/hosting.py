"""The widgets for a game with real cards."""

from comet.widgets.base import ActivityWidget


def picker(variant: str = "chips", players: int = 4) -> ActivityWidget:
    """What to take out of the pack, deal and hand out, for any table."""
    config = {"activity": "picker", "variant": variant, "players": players}
    return ActivityWidget(config, "comet-picker")


def scorepad() -> ActivityWidget:
    """Scores a match. Only the site keeps it between visits; a notebook can export it as CSV."""
    return ActivityWidget({"activity": "scorepad"}, "comet-scorepad")
