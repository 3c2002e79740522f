"""Standard ipywidgets controls that deal any hand, and step through it."""

from typing import Any

import ipywidgets

from comet.engine.dealing import check_seed, deal
from comet.engine.game import Game
from comet.engine.variants import MAX_PLAYERS, MIN_PLAYERS, VARIANTS, check_players
from comet.json_type import Json
from comet.strategy.bots import bot
from comet.strategy.bots.playout import play
from comet.widgets.base import ONE_AT_A_TIME
from comet.widgets.table import Table


class Explorer(ipywidgets.VBox):  # type: ignore[misc]
    """The controls `variant`, `players`, `seed` and `step`, for a `table` at which bots play."""

    def __init__(self, variant: str = "chips", players: int = 4, seed: int = 1) -> None:
        players, seed = check_players(players), check_seed(seed)
        self.table = Table(_played_out(variant, players, seed), title="Deal your own")
        options = [(each.title, each.name) for each in VARIANTS.values()]
        self.variant = ipywidgets.ToggleButtons(
            options=options, value=self.table.variant, style={"button_width": "64px"}
        )
        self.players = ipywidgets.IntSlider(
            players, MIN_PLAYERS, MAX_PLAYERS, **_labelled("Players", "220px")
        )
        self.seed = ipywidgets.IntText(seed, **_labelled("Seed", "130px"))
        self.step = ipywidgets.IntSlider(0, 0, self.table.steps, **_labelled("Step", "260px"))
        for control in (self.variant, self.players, self.seed):
            control.observe(self._deal, "value")
        self.step.observe(self._move_table, "value")
        self.table.observe(self._move_slider, "view")
        self.table.layout.width = "100%"  # the controls share one row, so that all fits a screen
        children = [self.variant, self.players, self.seed, self.step, self.table]
        super().__init__(children, layout={"flex_flow": "row wrap", "align_items": "center"})

    def _deal(self, _change: object) -> None:
        with ONE_AT_A_TIME:
            self.table.show(_played_out(self.variant.value, self.players.value, self.seed.value))

    def _move_table(self, _change: object) -> None:
        with ONE_AT_A_TIME:
            self.table.step = self.step.value

    def _move_slider(self, _change: object) -> None:
        with self.step.hold_sync(), self.step.hold_trait_notifications():
            self.step.max, self.step.value = self.table.steps, self.table.step

    def __repr__(self) -> str:
        return "Choose Run ▸ Run All Cells for controls that deal any hand."

    def _repr_mimebundle_(self, **kwargs: Any) -> Json:
        bundle: Json = super()._repr_mimebundle_(**kwargs)
        return bundle | {"text/html": self.table._still()}


def _labelled(label: str, width: str) -> Json:
    return {"description": label, "layout": {"width": width}, "style": {"description_width": "4em"}}


def _played_out(variant: str, players: int, seed: int) -> Game:
    game = deal(variant, players, seed)
    return play(game, [bot("steady", seed).choose] * game.players)
