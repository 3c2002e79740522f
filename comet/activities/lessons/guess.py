"""A chart of a study. If it has a question, the reader guesses before the chart is shown."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from comet.engine.variants import VARIANTS
from comet.errors import CometError, quoted, whole_number
from comet.json_type import Json
from comet.strategy.studies import Row, results
from comet.views import blocks, chart
from comet.views.blocks import action, button
from comet.views.forms import styled
from comet.views.protocol import unknown


@dataclass(frozen=True, eq=False, kw_only=True)
class Finding:
    study: str
    series: dict[str, str]  # a label for each series to chart
    measure: str  # what the bars show
    unit: str  # "%", "hands", or "" for the variant's own
    variant: str  # the table that the chart opens on, and that a question is about
    players: int
    question: str = ""
    options: Sequence[float] = ()  # numbers to choose from; if empty, the reader picks a bar
    verdict: str = ""

    def rows(self, variant: str, players: int | None = None) -> list[tuple[str, Row]]:
        found = results(self.study, variant, players)
        return [
            (label, r) for label, name in self.series.items() for r in found if r.series == name
        ]


@dataclass(frozen=True)
class State:
    finding: Finding
    variant: str
    players: int
    guess: int | None = None


def start(config: Json) -> State:
    """Config: the fields of a `Finding`."""
    finding = Finding(**{name: value for name, value in config.items() if name != "activity"})
    if not finding.rows(finding.variant, finding.players):
        raise CometError(
            f"That study has none of the series {quoted(finding.series)} at that table."
        )
    return State(finding, finding.variant, finding.players)


def step(state: State, action: Json) -> State:
    value: Any = action.get("value")
    match action.get("do"):
        case "guess":
            last = len(_options(state.finding)) - 1
            return replace(state, guess=whole_number(value, "The guess", 0, last))
        case "chart-variant" if value in _variants(state.finding):
            return replace(state, variant=value)
        case "chart-players" if value in _sizes(state):
            return replace(state, players=value)
    raise unknown(action)


def view(state: State) -> Json:
    if not state.finding.question:
        return blocks.page("Chart", *_chart(state))
    if state.guess is None:
        waiting = blocks.status("Make a guess to see the result.", "quiet")
        return blocks.page("Guess", *_question(state), waiting)
    return blocks.page("Guess", *_question(state), _verdict(state), *_chart(state), over=True)


def _question(state: State) -> list[Json]:
    finding, guess = state.finding, state.guess
    options = []
    for place, label in enumerate(_options(finding)):
        tone = None if guess is None else {guess: "bad", _right(finding): "good"}.get(place)
        options.append(button(label, action("guess", place) if guess is None else None, tone=tone))
    return [blocks.heading(finding.question), blocks.buttons(*options, style="answers")]


def _verdict(state: State) -> Json:
    finding, right = state.finding, _right(state.finding)
    if state.guess == right:
        return blocks.status(f"Right. {finding.verdict}", "good")
    answer = _options(finding)[right]
    opening = f"The answer is about {answer}." if finding.options else f"The answer is “{answer}”."
    return blocks.status(f"{opening} {finding.verdict}")


def _chart(state: State) -> list[Json]:
    variants = [(VARIANTS[name].title, name) for name in _variants(state.finding)]
    sizes = [(str(size), size) for size in _sizes(state)]
    tables = blocks.group(
        "Other games",
        blocks.choice("Variant", "chart-variant", variants, state.variant),
        blocks.choice("Players", "chart-players", sizes, state.players) if sizes else None,
    )
    return [chart.block(caption(state), bars(state), _full_scale(state)), styled(tables, "tables")]


def transcript(state: State) -> list[Json]:
    finding, parts = state.finding, []
    if finding.question:
        parts += [finding.question, f"{_options(finding)[_right(finding)]}. {finding.verdict}"]
    for variant in _variants(finding):
        at = State(finding, variant, finding.players)
        parts.append(f"{table_of(at)}. {caption(at)}. {chart.describe(bars(at))}")
    return [blocks.text(part) for part in parts]


def table_of(state: State) -> str:
    """Which table the chart shows: "Chips, 4 players"."""
    title = VARIANTS[state.variant].title
    return f"{title}, {state.players} players" if _sizes(state) else title


def picture(state: State) -> str:
    return chart.svg(bars(state), _full_scale(state))


def _full_scale(state: State) -> float:
    return 100 if state.finding.unit == "%" else 0


def bars(state: State) -> list[chart.Bar]:
    """A bar for each series at one table or, for a single series, for each table size."""
    finding, one_table = state.finding, bool(_sizes(state))
    rows, shown = finding.rows(state.variant, state.players if one_table else None), []
    places = 2 if any(0 < row.error * _scale(finding) < 0.05 for _, row in rows) else 1
    for label, row in rows:
        mean, error = (figure * _scale(finding) for figure in (row.mean, row.error))
        sign = "%" if finding.unit == "%" else ""
        figure = f"{mean:z.{places}f}{sign} ± {error:.{places}f}".replace("-", "−")
        shown.append(
            chart.Bar(label if one_table else f"{row.players} players", mean, error, figure)
        )
    return shown


def _scale(finding: Finding) -> int:
    return 100 if finding.unit == "%" else 1


def _variants(finding: Finding) -> list[str]:
    return [name for name in VARIANTS if finding.rows(name)]


def _sizes(state: State) -> list[int]:
    """The table sizes to choose between; none when they all fit in one chart."""
    rows = state.finding.rows(state.variant)
    several = len({label for label, _ in rows}) > 1
    return sorted({row.players for _, row in rows}) if several else []


def caption(state: State) -> str:
    finding = state.finding
    return (
        finding.measure
        if finding.unit
        else f"{finding.measure}, in {VARIANTS[state.variant].unit}s"
    )


def _options(finding: Finding) -> list[str]:
    if not finding.options:
        return [label for label, _ in finding.rows(finding.variant, finding.players)]
    return [_amount(finding, number) for number in finding.options]


def _amount(finding: Finding, number: float) -> str:
    figure = f"{number:g}".replace("-", "−")
    if finding.unit == "%":
        return f"{figure}%"
    unit = finding.unit or f"{VARIANTS[finding.variant].unit}s"
    return f"{figure} {unit.removesuffix('s') if abs(number) == 1 else unit}"


def _right(finding: Finding) -> int:
    """The option that is nearest to the first series or, with no options, the longest bar."""
    means = [
        row.mean * _scale(finding) for _, row in finding.rows(finding.variant, finding.players)
    ]
    scores = [-abs(option - means[0]) for option in finding.options] or means
    return scores.index(max(scores))
