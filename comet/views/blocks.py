"""The parts that views are made of. `blocks.js` draws each kind, and `plain` prints it."""

from collections.abc import Iterable, Sequence
from typing import Final, Literal

from comet.engine.text.glossary import TERMS
from comet.engine.text.rulebook import Rule
from comet.engine.variants import VARIANTS, Variant
from comet.json_type import Json

Tone = Literal["", "good", "bad", "quiet"]
_GLOSSARY: Final = [{"name": t.name, "pattern": t.pattern, "meaning": t.meaning} for t in TERMS]


def page(title: str, *blocks: Json | None, over: bool = False, **extras: object) -> Json:
    """A whole view. The extras that the element acts on are listed in docs/architecture.md."""
    state = "over" if over else "ready"
    view = {"title": title, "state": state, "blocks": _present(blocks), **extras}
    has_a_stage = any(block and block.get("staged") for block in blocks)
    return view | {"glossary": _GLOSSARY} if has_a_stage else view


def action(do: str, value: object = None, *, once: bool = False) -> Json:
    """With `once`, a double click counts as one click. Other clicks wait their turn."""
    return {"do": do, "value": value} | ({"once": True} if once else {})


def button(label: str, does: Json | None, **looks: object) -> Json:
    """Greyed out with no action. Looks: primary, pressed, roomy, icon, name, move, cards, tone.

    In place of an action it may have a `reply`, which is a status to show at once, or a `page` of
    the book to open: its name, and what follows the "#".
    """
    return {"label": label, "action": does} | {k: v for k, v in looks.items() if v is not None}


def step_arrow(does: Json) -> Json:
    """Next, while a lesson waits for the reader's move. It is small, so the move is the way on."""
    return button("Next", does, icon="next")


def buttons(*items: Json | None, style: Literal["row", "answers"] = "row") -> Json:
    return {"kind": "buttons", "style": style, "buttons": _present(items)}


def stage(*parts: Json | None) -> list[Json]:
    """What one move needs, on one screen: a heading, the felt, a status, answers and controls."""
    return [part | {"staged": True} for part in _present(parts)]


def controls(left: Json | None, middle: Json | None, right: Json | str | None) -> Json:
    """The stage's three buttons. The last may be text instead, which says what to do."""
    prompt = right if isinstance(right, str) else ""
    slots = [left, middle, None if prompt else right]
    return {"kind": "controls", "buttons": slots, "prompt": prompt}


def choice(label: str, do: str, options: Iterable[tuple[str, object]], chosen: object) -> Json:
    """One of several, as a row of buttons. `options` pairs a label with its value."""
    items = [button(text, action(do, value), pressed=value == chosen) for text, value in options]
    return {"kind": "choice", "label": label, "buttons": items}


def variant_choice(chosen: Variant) -> Json:
    """The page remembers the action "variant", and repeats it at the next table that offers it."""
    return choice("Variant", "variant", [(v.title, v.name) for v in VARIANTS.values()], chosen.name)


def switch(label: str, on: bool, does: Json, detail: str = "") -> Json:
    return {"kind": "switch", "label": label, "on": on, "action": does, "detail": detail}


def field(label: str, do: str, value: str, *, limit: int, hint: str = "") -> Json:
    """A line of text. Each keystroke sends `do` with the whole text."""
    return {"kind": "field", "label": label, "do": do, "value": value, "limit": limit, "hint": hint}


def slider(label: str, do: str, value: int, most: int) -> Json:
    return {"kind": "slider", "label": label, "do": do, "value": value, "max": most}


def heading(title: str, beside: Json | None = None, detail: str = "") -> Json:
    return {"kind": "heading", "text": title, "beside": beside, "detail": detail}


def text(words: str, tone: Tone = "") -> Json:
    return {"kind": "text", "text": words, "tone": tone}


def alert(words: str) -> Json | None:
    """Something went wrong, and the reader should know. Nothing at all if `words` is empty."""
    return {"kind": "alert", "text": words} if words else None


def status(
    words: str,
    tone: Tone = "",
    *,
    note: str = "",
    rule: Rule | None = None,
    see: Json | None = None,
) -> Json:
    """The narration. It may cite a rule, or link to a lesson with `see`."""
    cited = rule and {"id": rule.id, "title": rule.short_title, "text": rule.text}
    block = {"kind": "status", "text": words, "tone": tone, "note": note, "rule": cited}
    return block | ({"see": see} if see else {})


def cards(label: str, shown: Iterable[str]) -> Json:
    return {"kind": "cards", "label": label, "cards": list(shown)}


def seating(players: int) -> Json:
    """A small picture of a table with this many players. It has no words."""
    return {"kind": "seating", "players": players}


def sheet(caption: str, head: Sequence[str], rows: Iterable[Sequence[str]]) -> Json:
    """A table of text whose first column heads its rows."""
    return {"kind": "sheet", "caption": caption, "head": [*head], "rows": [[*row] for row in rows]}


def group(title: str, *blocks: Json | None, folded: bool = False) -> Json:
    return {"kind": "group", "title": title, "folded": folded, "blocks": _present(blocks)}


def download(name: str, content: str, kind: str = "application/json") -> Json:
    """For a view's `download`."""
    return {"name": name, "type": kind, "text": content}


def _present(parts: Iterable[Json | None]) -> list[Json]:
    return [part for part in parts if part]
