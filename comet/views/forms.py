"""More parts of a view, for forms filled in with one thumb. `static/table/forms.js` draws them."""

from collections.abc import Iterable, Sequence

from comet.json_type import Json
from comet.views.blocks import button


def keypad(choice: Json) -> Json:
    """A `blocks.choice` of numbers, laid out as keys of one size."""
    return choice | {"style": "keypad"}


def counter(name: str, value: int, less: Json | None, more: Json | None) -> Json:
    """− n +. The actions should be steps, not totals, because quick taps queue."""
    keys = [button("−", less, name=f"{name}, fewer"), button("+", more, name=f"{name}, more")]
    return {"name": name, "value": value, "buttons": keys}


def counters(
    label: str, head: Sequence[str], rows: Iterable[tuple[str, Sequence[Json | None]]]
) -> Json:
    """Named rows, with a `counter` or a gap under each heading."""
    lines = [{"name": name, "counters": list(cells)} for name, cells in rows]
    return {"kind": "counters", "label": label, "head": list(head), "rows": lines}


def figure(name: str, value: str, tag: str = "", marked: bool = False) -> Json:
    return {"name": name, "value": value, "tag": tag, "marked": marked}


def figures(label: str, *rows: Json | None) -> Json:
    """A list of `figure`s, large enough to read across a table."""
    return {"kind": "figures", "label": label, "rows": [row for row in rows if row]}
