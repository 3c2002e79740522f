"""The one protocol. An activity is a module with `start`, `step` and `view`.

A config, an action and a view are JSON. A state is a value that `step` never changes in place.
An action is `{"do": name, "value": ..., "revision": n}`.
"""

import json
from collections.abc import Iterator
from typing import Any, Final, Protocol

from comet.errors import CometError, quoted
from comet.json_type import Json

MAX_VIEWS: Final = 600


class Activity(Protocol):
    def start(self, config: Json) -> Any: ...
    def step(self, state: Any, action: Json) -> Any: ...
    def view(self, state: Any) -> Json: ...


def unknown(action: Json) -> CometError:
    return CometError(f"{quoted(action.get('do'))} is not an action here.")


class Session:
    """An activity in progress, for the kernel and the Web Worker."""

    def __init__(self, activity: Activity, config: Json) -> None:
        self.activity = activity
        self._show(self.activity.start(config), revision=0)

    def send(self, action: Json) -> Json:
        """The next view. An action meant for an earlier view is dropped."""
        revision = self.view["revision"]
        if action.get("revision") == revision:
            self._show(self.activity.step(self.state, action), revision + 1)
        return self.view

    def act(self, do: str, value: object = None) -> Json:
        return self.send({"do": do, "value": value, "revision": self.view["revision"]})

    def _show(self, state: Any, revision: int) -> None:
        self.view: Json = self.activity.view(state) | {"revision": revision}
        self.state = state


def offered(part: object) -> Iterator[Json]:
    """Every action that a view, or a part of one, offers."""
    if isinstance(part, list):
        for item in part:
            yield from offered(item)
    elif isinstance(part, dict):
        if part.get("action"):
            yield part["action"]
        if part.get("kind") == "slider":
            yield from ({"do": part["do"], "value": n} for n in range(part["max"] + 1))
        for item in part.values():
            yield from offered(item)


def explore(activity: Activity, config: Json) -> Json:
    """Every view that a reader can reach, and for each the view that each action leads to."""
    states = [activity.start(config)]
    places = {states[0]: 0}
    views, edges = [], []
    for state in states:  # grows as new states are found
        views.append(activity.view(state))
        edges.append(dict[str, int]())
        for action in offered(views[-1]):
            after = activity.step(state, action)
            if places.setdefault(after, len(states)) == len(states):
                states.append(after)
            edges[-1][_key(action)] = places[after]
        if len(states) > MAX_VIEWS:
            raise CometError(f"This activity has over {MAX_VIEWS} views: too many for a page.")
    return {"views": views, "edges": edges}


def _key(action: Json) -> str:
    """Spelt as JSON.stringify spells it, for the page to look up."""
    return json.dumps(
        [action["do"], action.get("value")], separators=(",", ":"), ensure_ascii=False
    )
