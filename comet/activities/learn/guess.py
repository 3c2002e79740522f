"""The reader guesses what a study found, and then sees it for every variant and table size."""

from dataclasses import dataclass, replace
from typing import Any

from comet.engine.variants import VARIANTS
from comet.errors import CometError, quoted, whole_number
from comet.json_type import Json
from comet.strategy.studies import Row, results
from comet.views import blocks, chart
from comet.views.blocks import action, button
from comet.views.protocol import unknown


@dataclass(frozen=True, eq=False, kw_only=True)
class Question:
    question: str
    study: str
    series: dict[str, str]  # a label for each series to chart
    measure: str  # what the bars show
    unit: str  # "%", "hands", or "" for the variant's own
    variant: str  # the table that the question is about
    players: int
    options: list[float]  # guesses at the first series; with none, guess which series is highest
    verdict: str

    def rows(self, variant: str, players: int | None = None) -> list[tuple[str, Row]]:
        found = results(self.study, variant, players)
        return [
            (label, r) for label, name in self.series.items() for r in found if r.series == name
        ]


@dataclass(frozen=True)
class State:
    asked: Question
    variant: str
    players: int
    guess: int | None = None


def start(config: Json) -> State:
    """Config: the fields of a `Question`."""
    asked = Question(**{name: value for name, value in config.items() if name != "activity"})
    if not asked.rows(asked.variant, asked.players):
        raise CometError(f"That study has none of the series {quoted(asked.series)} at that table.")
    return State(asked, asked.variant, asked.players)


def step(state: State, action: Json) -> State:
    value: Any = action.get("value")
    match action.get("do"):
        case "guess":
            last = len(_options(state.asked)) - 1
            return replace(state, guess=whole_number(value, "The guess", 0, last))
        case "chart-variant" if value in _variants(state.asked):
            return replace(state, variant=value)
        case "chart-players" if value in _sizes(state):
            return replace(state, players=value)
    raise unknown(action)


def view(state: State) -> Json:
    asked, guess, right = state.asked, state.guess, _right(state.asked)
    options = []
    for place, label in enumerate(_options(asked)):
        tone = None if guess is None else {guess: "bad", right: "good"}.get(place)
        options.append(button(label, action("guess", place) if guess is None else None, tone=tone))
    asking = [blocks.heading(asked.question), blocks.buttons(*options, style="answers")]
    if guess is None:
        return blocks.page(
            "Guess", *asking, blocks.status("Make a guess to see the result.", "quiet")
        )
    answer = _options(asked)[right]
    opening = f"It is about {answer}." if asked.options else f"The answer is “{answer}”."
    opening = "Right." if guess == right else opening
    variants = [(VARIANTS[name].title, name) for name in _variants(asked)]
    sizes = [(str(size), size) for size in _sizes(state)]
    return blocks.page(
        "Guess",
        *asking,
        blocks.status(f"{opening} {asked.verdict}", "good" if guess == right else ""),
        blocks.heading(
            _caption(state), blocks.choice("Variant", "chart-variant", variants, state.variant)
        ),
        {"kind": "image", "svg": picture(state), "alt": chart.describe(bars(state))},
        blocks.choice("Players", "chart-players", sizes, state.players) if sizes else None,
        over=True,
    )


def transcript(state: State) -> list[Json]:
    asked = state.asked
    parts = [asked.question, f"{_options(asked)[_right(asked)]}. {asked.verdict}"]
    for variant in _variants(asked):
        at = State(asked, variant, asked.players)
        table = f", {asked.players} players" if _sizes(at) else ""
        parts.append(
            f"{VARIANTS[variant].title}{table}. {_caption(at)}. {chart.describe(bars(at))}"
        )
    return [blocks.text(part) for part in parts]


def picture(state: State) -> str:
    return chart.svg(bars(state), reach=100 if state.asked.unit == "%" else 0)


def bars(state: State) -> list[chart.Bar]:
    """A bar for each series at one table or, for a single series, for each table size."""
    asked, one_table = state.asked, bool(_sizes(state))
    rows, shown = asked.rows(state.variant, state.players if one_table else None), []
    places = 2 if any(0 < row.error * _scale(asked) < 0.05 for _, row in rows) else 1
    for label, row in rows:
        mean, error = (figure * _scale(asked) for figure in (row.mean, row.error))
        sign = "%" if asked.unit == "%" else ""
        figure = f"{mean:z.{places}f}{sign} ± {error:.{places}f}".replace("-", "−")
        shown.append(
            chart.Bar(label if one_table else f"{row.players} players", mean, error, figure)
        )
    return shown


def _scale(asked: Question) -> int:
    return 100 if asked.unit == "%" else 1


def _variants(asked: Question) -> list[str]:
    return [name for name in VARIANTS if asked.rows(name)]


def _sizes(state: State) -> list[int]:
    """The table sizes to choose between; none when they all fit in one chart."""
    rows = state.asked.rows(state.variant)
    several = len({label for label, _ in rows}) > 1
    return sorted({row.players for _, row in rows}) if several else []


def _caption(state: State) -> str:
    asked = state.asked
    return asked.measure if asked.unit else f"{asked.measure}, in {VARIANTS[state.variant].unit}s"


def _options(asked: Question) -> list[str]:
    if not asked.options:
        return [label for label, _ in asked.rows(asked.variant, asked.players)]
    unit = asked.unit or f"{VARIANTS[asked.variant].unit}s"
    return [f"{n:g}%" if unit == "%" else f"{n:g} {unit}".replace("-", "−") for n in asked.options]


def _right(asked: Question) -> int:
    means = [row.mean * _scale(asked) for _, row in asked.rows(asked.variant, asked.players)]
    scores = [-abs(option - means[0]) for option in asked.options] or means
    return scores.index(max(scores))
