"""Two pictures for a class: a histogram, and a ranking of any number of bots."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from html import escape
from numbers import Real
from typing import Final

from comet.errors import CometError, quoted, whole_number
from comet.strategy.estimates import Estimate
from comet.strategy.own_bots import AnyBot, BotError, as_bot
from comet.strategy.simulation import MAX_DEALS, simulate
from comet.views import chart, picture
from comet.views import histogram as drawing

MAX_BARS: Final = 100
MAX_VALUE: Final = 10**6
MAX_BOTS: Final = 50
_LONGEST_LABEL: Final = 22  # characters that fit beside a bot's figure


@dataclass(frozen=True)
class Histogram:
    title: str
    counts: dict[int, int]  # of each value from the lowest to the highest
    expected: dict[int, float]  # the counts that the exact probabilities give

    def _lines(self) -> list[str]:
        lines = []
        for value, count in self.counts.items():
            exact = f" (exact answer: {self.expected.get(value, 0):.1f})" if self.expected else ""
            lines.append(f"{value}: {count} time{'s' * (count != 1)}{exact}")
        return lines

    def __repr__(self) -> str:
        return "\n".join([self.title, *self._lines()]).strip()

    def _repr_html_(self) -> str:
        drawn = picture.image(drawing.svg(self.counts, self.expected), "; ".join(self._lines()))
        return f"<p>{escape(self.title)}</p>{drawn}"


def histogram(
    values: Iterable[int], title: str = "", *, exact: Mapping[int, float] | None = None
) -> Histogram:
    """Draws how often each whole number is in `values`. There can be up to 100 bars.

    `exact` gives each number's probability, from 0 to 1. The counts that these probabilities
    predict are drawn beside the real ones.
    """
    if isinstance(values, str | Mapping) or not isinstance(values, Iterable):
        raise CometError(f"Give a list of whole numbers, like [0, 2, 1], not {quoted(values)}.")
    if not isinstance(exact, Mapping | None):
        raise CometError(f"Give the probabilities like {{0: 0.25, 1: 0.75}}, not {quoted(exact)}.")
    counted = Counter(map(_value, values))
    if not counted:
        raise CometError("The list is empty, so there is nothing to draw.")
    total = counted.total()
    expected = {_value(value): total * _probability(p) for value, p in (exact or {}).items()}
    lowest, highest = min([*counted, *expected]), max([*counted, *expected])
    if highest - lowest >= MAX_BARS:
        raise CometError(f"The numbers {lowest} to {highest} would need over {MAX_BARS} bars.")
    counts = {value: counted[value] for value in range(lowest, highest + 1)}
    return Histogram(str(title), counts, expected)


def _value(given: object) -> int:
    return whole_number(given, "Each value", -MAX_VALUE, MAX_VALUE)


def _probability(given: object) -> float:
    if isinstance(given, Real) and 0 <= float(given) <= 1:
        return float(given)
    raise CometError(f"A probability is a number from 0 to 1, not {quoted(given)}.")


@dataclass(frozen=True)
class Ranking:
    title: str
    margins: dict[str, Estimate]  # by name, with the best first
    errors: dict[str, BotError]  # of the bots that could not be ranked

    def _problems(self) -> list[str]:
        firsts = {name: str(error).splitlines()[0] for name, error in self.errors.items()}
        return [f"{name} is not ranked. {first}" for name, first in firsts.items()]

    def __repr__(self) -> str:
        lines = [f"{name}: {margin!r}" for name, margin in self.margins.items()]
        return "\n".join([self.title, *lines, *self._problems()])

    def _repr_html_(self) -> str:
        bars = [
            chart.Bar(_shortened(name), *margin, repr(margin).replace("-", "−"))
            for name, margin in self.margins.items()
        ]
        drawn = picture.image(chart.svg(bars), chart.describe(bars)) if bars else ""
        problems = "".join(f"<p>{escape(problem)}</p>" for problem in self._problems())
        return f"<p>{escape(self.title)}</p>{drawn}{problems}"


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_LABEL else f"{name[: _LONGEST_LABEL - 1]}…"


def ranking(bots: Mapping[str, AnyBot], deals: int = 200, seed: int = 1) -> Ranking:
    """Ranks up to 50 named bots. Each plays the same deals of Chips against three beginners.

    A bot that fails or breaks a rule is listed with the reason, and the others are still ranked.
    """
    if not isinstance(bots, Mapping) or not 0 < len(bots) <= MAX_BOTS:
        raise CometError(
            f'Give 1 to {MAX_BOTS} bots by name, like {{"Team 1": my_bot}}, not {quoted(bots)}.'
        )
    deals = whole_number(deals, "The number of deals", 2, MAX_DEALS)
    for bot in bots.values():
        as_bot(bot)  # refuses anything that is no bot, before the others have played
    margins, errors = {}, {}
    for name, bot in bots.items():
        table = [bot, "beginner", "beginner", "beginner"]
        try:
            result = simulate("chips", table, deals, seed, workers=1, progress=False)
        except BotError as error:
            errors[str(name)] = error
        else:
            margins[str(name)] = result.margins[0]
    best_first = dict(sorted(margins.items(), key=lambda named: -named[1].mean))
    title = f"Chips won in a hand, compared with three beginners, in {deals:,} deals"
    return Ranking(title, best_first, errors)
