"""Any view as lines of plain text: what nbval compares, and what shows without JavaScript."""

from collections.abc import Iterable, Iterator

from comet.engine.cards import labels, parse_cards
from comet.json_type import Json


def lines(parts: Iterable[Json]) -> Iterator[str]:
    """Controls are left out, since text cannot be pressed."""
    for block in parts:
        match block["kind"]:
            case "heading" | "text" | "alert" | "refusal" if block["text"]:
                yield block["text"]
            case "status":
                rule = f"(Rule: {block['rule']['title']}.)" if block["rule"] else ""
                see = f"(See: {block['see']['title']}.)" if "see" in block else ""
                yield " ".join(filter(None, [block["text"], block["note"], rule, see]))
            case "felt":
                yield from _felt(block)
            case "pack":
                yield from _pack(block)
            case "cards":
                yield f"{block['label']}: {_cards(block['cards'])}"
            case "sheet":
                yield f"{block['caption']}:"
                yield from (f"  {' | '.join(row)}" for row in [block["head"], *block["rows"]])
            case "figures":
                yield from (f"{row['name']}: {row['value']}" for row in block["rows"])
            case "items":
                yield from (f"{row['title']}: {row['detail']}" for row in block["rows"])
            case "paper":
                yield from [block["title"], *lines(block["sections"])]
            case "progress":
                yield from (f"{row['title']}: {len(row['ids'])} to try" for row in block["rows"])
            case "script":
                yield from (f"{line['show']} “{line['say']}”" for line in block["lines"])
            case "group" | "section" if inner := list(lines(block["blocks"])):
                yield block["title"]
                yield from (f"  {line}" for line in inner)


def _felt(table: Json) -> Iterator[str]:
    for seat in table["seats"]:
        if seat["cards"] is None:
            yield f"{seat['name']}: {seat['count']} face down"
        else:
            yield f"{seat['name']}: {_cards(card['card'] for card in seat['cards']) or 'out'}"
    yield f"Removed: {_cards(table['removed'])}"
    if table["sequence"]:
        yield f"Sequence: {_cards(table['sequence'])}"


def _pack(pack: Json) -> Iterator[str]:
    yield f"{pack['label']}:"
    for state in ("removed", "played", "held"):
        if pack[state]:
            yield f"  {state.capitalize()}: {_cards(pack[state])}"


def _cards(spellings: Iterable[str]) -> str:
    return labels(parse_cards(spellings))
