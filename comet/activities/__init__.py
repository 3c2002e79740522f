"""What a reader can do at a table: actions in, views out. See `views.protocol`."""

from importlib import import_module
from typing import Final, cast

from comet.activities.shell import Live, Shell
from comet.errors import CometError, quoted
from comet.json_type import Json
from comet.views import protocol

# Each activity's module, by its name. The name is also its key in a browser's storage.
STORED: Final = {
    "walkthrough": "comet.activities.learn.walkthrough",
    "drill": "comet.activities.learn.drill",
    "progress": "comet.activities.learn.progress",
    "puzzle": "comet.activities.learn.puzzle",
    "guess": "comet.activities.learn.guess",
    "picker": "comet.activities.host.picker",
}
# These have too many views to store, so the site runs them under Pyodide.
LIVE: Final = {
    "play": "comet.activities.play",
    "scorepad": "comet.activities.host.scorepad",
    "our_rules": "comet.activities.host.our_rules",
}


def begin(config: Json) -> protocol.Session:
    return protocol.Session(_named(config), config)


def explore(config: Json) -> Json:
    return protocol.explore(_named(config), config)


def _named(config: Json) -> protocol.Activity:
    modules, name = STORED | LIVE, config.get("activity")
    if not isinstance(name, str) or name not in modules:
        raise CometError(f"{quoted(name)} is not an activity.")
    module = import_module(modules[name])
    if hasattr(module, "STORES"):
        return Shell(name, cast(Live, module))
    return cast(protocol.Activity, module)
