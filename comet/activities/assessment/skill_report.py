"""The blocks that only the test and practice use, and their text for a notebook's transcript."""

from collections.abc import Iterable, Iterator, Sequence

from comet.activities.lessons import course
from comet.activities.questions.topics import TOPICS, rule_in_words
from comet.engine.cards import labels
from comet.engine.variants import Variant
from comet.json_type import Json
from comet.views import blocks


def skill_row(
    title: str,
    detail: str,
    *,
    state: str = "",
    level: tuple[int, int] | None = None,
    mistakes: Iterable[str] = (),
    variant: Variant | None = None,
    button: Json | None = None,
) -> Json:
    """`state` is an `Outcome`, and `level` is so many out of so many.

    `mistakes` are topics. With a `variant`, each comes with its rule as it is in that variant.
    """
    listed = [
        {
            "title": TOPICS[topic].title,
            "rule": rule_in_words(topic, variant) if variant else "",
            "see": course.section(TOPICS[topic].taught),
        }
        for topic in mistakes
    ]
    row = {"title": title, "detail": detail, "state": state, "level": level}
    return row | {"mistakes": listed, "button": button}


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
                yield from (
                    f"  {each['title']}. {each['rule']}".rstrip() for each in row["mistakes"]
                )
        case "ring":
            names = (seat["label"] + " (dealer)" * seat["dealer"] for seat in part["seats"])
            yield f"Clockwise: {', '.join(names)}. Removed: {labels(part['removed'])}"
        case "scores":
            for row in part["rows"]:
                played = f" Played: {labels(row['played'])}" if row["played"] else ""
                yield f"{row['name']} {row['summary']} {labels(row['left'])}{played}".rstrip()
        case "felt":
            for turn in part.get("turns", ()):
                moves = [labels(turn["cards"]), "Pass" if turn["passed"] else ""]
                yield f"{part['seats'][turn['seat']]['name']}: {' '.join(filter(None, moves))}"
