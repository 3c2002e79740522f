"""The parts of a view that forms and lists are made of. `static/table/forms.js` draws them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from comet.errors import quoted
from comet.json_type import Json
from comet.views.blocks import action, button, group, text
from comet.views.protocol import offered

# A longer address needs a QR code whose squares are too small to scan from a phone's screen.
MAX_QR_CODE: Final = 1_700  # characters, which makes a code of at most 137 by 137 squares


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


def styled(block: Json, style: str) -> Json:
    """With a style from forms.css, such as "aside", "foot", "line" or "pairs"."""
    return block | {"style": style}


def command(label: str, do: str, value: object = None, **looks: object) -> Json:
    """A button for which a double click counts as one."""
    return button(label, action(do, value, once=True), **looks)


def item(title: str, detail: str, *buttons: Json | None) -> Json:
    return {"title": title, "detail": detail, "buttons": [part for part in buttons if part]}


def items(label: str, rows: Iterable[Json]) -> Json:
    """A list of `item`s, each with its own buttons."""
    return {"kind": "items", "label": label, "rows": list(rows)}


def paper(title: str, sections: Mapping[str, Iterable[Json]]) -> Json:
    """A rule card, to read on the screen or print on one sheet."""
    parts = [group(name, *blocks) for name, blocks in sections.items()]
    return {"kind": "paper", "title": title, "sections": parts}


def share(label: str, url: str) -> Json:
    """An address, with a button that copies it."""
    return {"kind": "link", "label": label, "url": url}


def share_button(label: str, url: str, what: str) -> Json:
    """A button that shows a link to `what`, such as "this match", and a QR code of the link."""
    fits = len(url) <= MAX_QR_CODE
    words = f"Friends can scan this code with a phone's camera to open {what}."
    if not fits:
        words = f"The link to {what} is too long for a QR code. Send the link instead."
    return {
        "kind": "share",
        "label": label,
        "code": url if fits else None,
        "text": words,
        "blocks": [share(f"Link to {what}", url)],
    }


def bullets(label: str, lines: Iterable[str]) -> Json:
    return styled(group(label, *map(text, lines)), "bullets")


def progress_warning(words: str) -> Json:
    """The page shows it only while the reader's stored progress cannot be opened."""
    return {"kind": "progress-warning", "text": words}


def backup_offer(words: str) -> Json:
    """A link to the backup page. The site shows it only if the browser may delete its storage."""
    link = button("Make a backup", None, page=("backup", ""))
    return {"kind": "backup-offer", "text": words, "button": link}


def copier(label: str, content: str) -> Json:
    """A button that copies this text, or else shows it to be copied by hand."""
    return {"kind": "copier", "label": label, "text": content}


def section(title: str, anchor: str, *parts: Json | None, unfolded: bool | None = None) -> Json:
    """A `group` that a link can lead to. Given `unfolded`, it folds, and starts open or not."""
    looks = {"anchor": anchor, "key": anchor, "folded": unfolded is not None, "open": unfolded}
    return group(title, *parts) | {"kind": "section", **looks}


def script(lines: Iterable[Json]) -> Json:
    """Each line has what to `show`, those `cards`, and what to `say`."""
    return {"kind": "script", "lines": [line | {"cards": [*line["cards"]]} for line in lines]}


def needing(what: str, *parts: Json | None) -> list[Json]:
    """Mark parts that a preview must leave out, because only Python can draw them rightly.

    With "python" that is always so. With "rules" or "lengths", only if the reader has chosen some.
    """
    return [part | {"needs": what.split()} for part in parts if part]


@dataclass(frozen=True)
class Refusal:
    """Why an action was not done."""

    action: Json
    cause: str


def explained(parts: Sequence[Json | None], refusal: Refusal | None) -> list[Json | None]:
    """The parts, with the refusal right under the control that it answers, or else first."""
    if refusal is None:
        return list(parts)
    answers = f"{refusal.action.get('do')} {quoted(refusal.action.get('value'))}"
    words: Json = {"kind": "refusal", "text": refusal.cause, "answers": answers}
    return _under(parts, refusal.action, words) or [words, *parts]


def _under(parts: Sequence[Json | None], tried: Json, words: Json) -> list[Json | None]:
    do, value = tried.get("do"), tried.get("value")
    for place, part in enumerate(parts):
        if part and (inner := _under(part.get("blocks", ()), tried, words)):
            return [*parts[:place], part | {"blocks": inner}, *parts[place + 1 :]]
        offers = [(offer["do"], offer["value"]) for offer in offered(part)]
        if part and (part.get("do") == do or (do, value) in offers):
            return [*parts[: place + 1], words, *parts[place + 1 :]]
    return []
