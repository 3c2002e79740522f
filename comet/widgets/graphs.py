"""Stores each view of a graph as its difference from an earlier one.

Views repeat each other, but too far apart for gzip to see. `static/site/drivers.js` undoes this.
"""

import json
from typing import Any

from comet.json_type import Json


def packed(graph: Json) -> list[tuple[int, Any]]:
    """For each view with its edges: how far back the one most like it is, and what differs."""
    steps = [[*step] for step in zip(graph["views"], graph["edges"], strict=True)]
    pieces = [set(_text(view).split(",")) for view in graph["views"]]
    found = [(0, _change(None, steps[0]))]
    for place in range(1, len(steps)):
        nearest = min(reversed(range(place)), key=lambda other: len(pieces[place] ^ pieces[other]))
        found.append((place - nearest, _change(steps[nearest], steps[place])))
    return found


def _change(old: Any, new: Any) -> Any:
    """A dictionary of the parts that differ, or a new value. A new list or dictionary is in []."""
    whole = [new] if isinstance(new, list | dict) else new
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if isinstance(old, dict) and isinstance(new, dict) and [*old] == [*new]:
        changed = (key for key in new if repr(old[key]) != repr(new[key]))  # since 1 == True
        parts = {key: _change(old[key], new[key]) for key in changed}
        return min(parts, whole, key=lambda way: len(_text(way)))
    return whole


def _text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
