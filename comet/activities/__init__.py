"""What a reader can do at a table: actions in, views out. See `views.protocol`."""

from importlib import import_module
from typing import Final, cast

from comet.errors import CometError, quoted
from comet.json_type import Json
from comet.views import protocol

STORED: Final = ("walkthrough", "drill", "progress", "puzzle", "guess", "picker")
LIVE: Final = ("play", "scorepad", "our_rules")  # too many views to store: these run under Pyodide


def begin(config: Json) -> protocol.Session:
    return protocol.Session(_named(config), config)


def explore(config: Json) -> Json:
    return protocol.explore(_named(config), config)


def _named(config: Json) -> protocol.Activity:
    if (name := config.get("activity")) not in STORED + LIVE:
        raise CometError(f"{quoted(name)} is not an activity.")
    return cast(protocol.Activity, import_module(f"comet.activities.{name}"))
