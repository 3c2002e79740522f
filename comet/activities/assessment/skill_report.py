"""A list of the skills, each with how the reader stands, and any screen of ours as plain blocks."""

from collections.abc import Iterable, Iterator, Sequence

from comet.activities.lessons import course
from comet.activities.questions.topics import TOPICS
from comet.engine.cards import labels
from comet.json_type import Json
from comet.views import blocks


def skill_row(
    title: str,
    detail: str,
    *,
    state: str = "",
    level: tuple[int, int] | None = None,
    misses: Iterable[str] = (),
    button: Json | None = None,
) -> Json:
    """`state` is "passed", "mended" or "failed", and `level` is so many out of so many."""
    topics = [TOPICS[topic] for topic in misses]
    linked = [{"title": topic.title, "see": course.section(topic.taught)} for topic in topics]
    row = {"title": title, "detail": detail, "state": state, "level": level}
    return row | {"misses": linked, "button": button}


def skill_list(label: str, rows: Iterable[Json]) -> Json:
    return {"kind": "skills", "label": label, "rows": list(rows)}


def banner(title: str, words: str) -> Json:
    return {"kind": "banner", "title": title, "text": words}


def in_words(parts: Sequence[Json | None]) -> list[Json]:
    """For a notebook's transcript, which knows only the common blocks."""
    common = []
    for part in filter(None, parts):
        common += [part, *map(blocks.text, _lines(part))]
    return common


def _lines(part: Json) -> Iterator[str]:
    match part["kind"]:
        case "banner":
            yield from (part["title"], part["text"])
        case "skills":
            for row in part["rows"]:
                yield f"{row['title']}: {row['detail']}"
                yield from (f"  Missed: {miss['title']}" for miss in row["misses"])
        case "ring":
            names = (seat["label"] + " (dealer)" * seat["dealer"] for seat in part["seats"])
            yield f"Clockwise: {', '.join(names)}. Removed: {labels(part['removed'])}"
        case "settle":
            for row in part["rows"]:
                left, played = labels(row["left"]) or "none", labels(row["played"]) or "none"
                yield f"{row['name']}: left {left}; Kings and Comet played {played}"
        case "felt" if not part["aids"]:
            for turn in part["moves"]:
                who = "You" if turn["seat"] is None else part["seats"][turn["seat"]]["name"]
                yield f"{who} said {turn['said']}"
