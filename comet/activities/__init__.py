"""What a reader can do at a table: actions in, views out. See `views.protocol`."""

from importlib import import_module
from typing import Final, cast

from comet.activities.shell import Live, Shell
from comet.engine.variants import MAX_PLAYERS, MIN_PLAYERS, VARIANTS
from comet.errors import CometError, quoted
from comet.json_type import Json
from comet.views import protocol

# Each activity's module, by its name. The name is also its key in a browser's storage.
STORED: Final = {
    "walkthrough": "comet.activities.lessons.walkthrough",
    "gaps": "comet.activities.lessons.gaps",
    "drill": "comet.activities.lessons.drill",
    "progress": "comet.activities.lessons.progress",
    "puzzle": "comet.activities.lessons.puzzle",
    "guess": "comet.activities.lessons.guess",
}
# These have too many views to store, so the site runs them under Pyodide.
LIVE: Final = {
    "final_test": "comet.activities.assessment.final_test",
    "practice": "comet.activities.assessment.practice",
    "play": "comet.activities.play",
    "scorepad": "comet.activities.host.scorepad",
    "tonight": "comet.activities.host.game_night",
    "backup": "comet.activities.backup",
}


def begin(config: Json) -> protocol.Session:
    return protocol.Session(_named(config), config)


def explore(config: Json) -> Json:
    return protocol.explore(_named(config), config)


def previews(config: Json) -> dict[str, Json]:
    """A live activity's first view in each variant, for a page to show while Python starts.

    One that opens on tonight's game has a view for each number of players too: "chips 4".
    """
    views = {}
    opens_on_tonight = getattr(import_module(LIVE[config["activity"]]), "OPENS_ON_TONIGHT", False)
    for name in VARIANTS:
        if opens_on_tonight:
            for players in range(MIN_PLAYERS, MAX_PLAYERS + 1):
                views[f"{name} {players}"] = _preview(config | {"players": players}, name)
        else:
            views[name] = _preview(config, name)
    return views


def _preview(config: Json, variant: str) -> Json:
    on_the_site = {"preferred": variant, "course": variant, "page": "."}
    return begin(config | on_the_site).view


def _named(config: Json) -> protocol.Activity:
    modules, name = STORED | LIVE, config.get("activity")
    if not isinstance(name, str) or name not in modules:
        raise CometError(f"{quoted(name)} is not an activity.")
    module = import_module(modules[name])
    if hasattr(module, "STORES"):
        return Shell(name, cast(Live, module))
    return cast(protocol.Activity, module)
