"""A scorepad for a spreadsheet: as a CSV file, or as a table to paste."""

import csv
import io
import re

from comet.activities.host.scorepad.match import Pad
from comet.activities.shell import Download
from comet.records.entries import today

# Where a spreadsheet would see a formula begin. Some of them split cells at semicolons.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[-+=@\uff0b\uff0d\uff1d\uff20])")


def as_file(pad: Pad) -> Download:
    name = f"comet-{pad.terms.variant.name}-scores-{pad.day or today()}.csv"
    return Download(name, as_csv(pad), "text/csv;charset=utf-8")


def as_csv(pad: Pad) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(_rows(pad))
    return "\ufeff" + text.getvalue()  # the mark tells a spreadsheet that this is UTF-8


def as_table(pad: Pad) -> str:
    """With tabs between the cells, which a spreadsheet splits at in every country."""
    text = io.StringIO()
    csv.writer(text, dialect=csv.excel_tab).writerows(_rows(pad))
    return text.getvalue()


def _rows(pad: Pad) -> list[list[object]]:
    """A row for each hand, with an empty cell for whoever was not in it."""
    names, columns = [_FORMULA.sub(r"\1'", name) for name in pad.names], pad.listed
    rows: list[list[object]] = [["Hand", *(names[player] for player in columns), "Winner"]]
    for number, entry in enumerate(pad.hands, start=1):
        label = number if number <= pad.counted_hands else f"{number} (not counted)"
        scores, winner = pad.scores(entry), entry.players[entry.tally.winner]
        rows.append([label, *(scores.get(player, "") for player in columns), names[winner]])
    totals = [pad.totals[player] for player in columns]
    rows.insert(pad.counted_hands + 1, [f"Total {pad.terms.variant.unit}s", *totals, ""])
    return rows
