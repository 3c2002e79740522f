"""A bar chart with margins of error: a block for a page, or SVG for a notebook's picture."""

from collections.abc import Sequence
from html import escape
from typing import Final, NamedTuple

from comet.json_type import Json

WIDTH, MARGIN, ROW = 330, 16, 50
_NIGHT, _TRACK, _PAPER, _SOFT = "#16204a", "#27397a", "#fbf7ec", "#bcc6ee"
_GAIN, _LOSS = "#f3c353", "#8fb4f5"
# A picture cannot load the page's fonts.
_FONT: Final = f'font-family="system-ui, Arial, sans-serif" font-size="14" fill="{_PAPER}"'
_AS_DRAWN: Final = 'style="color-scheme:only light"'  # or Chrome's auto-dark repaints it


class Bar(NamedTuple):
    label: str
    mean: float
    error: float
    figure: str  # the mean and error in words: "3.2 ± 0.1"


class _Scale(NamedTuple):
    low: float
    high: float

    @staticmethod
    def of(bars: Sequence[Bar], reach: float) -> "_Scale":
        """It covers zero, `reach` and every interval."""
        low = min(0.0, *(bar.mean - bar.error for bar in bars))
        return _Scale(low, max(reach, *(bar.mean + bar.error for bar in bars)))

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low or 1)

    def x(self, value: float) -> float:
        return round(MARGIN + self.share(value) * (WIDTH - 2 * MARGIN), 1)

    def percent(self, value: float) -> float:
        return round(100 * self.share(value), 1)


def describe(bars: Sequence[Bar]) -> str:
    return "; ".join(f"{bar.label}: {bar.figure}" for bar in bars) + "."


def block(title: str, bars: Sequence[Bar], reach: float = 0) -> Json:
    """`zero`, and each row's `low`, `mean` and `high`, are percentages of the width."""
    scale, rows = _Scale.of(bars, reach), []
    for bar in bars:
        figure, sign, error = bar.figure.partition(" ± ")
        low, mean, high = (scale.percent(bar.mean + side * bar.error) for side in (-1, 0, 1))
        words = {"label": bar.label, "figure": figure, "error": sign + error}
        rows.append(words | {"low": low, "mean": mean, "high": high, "loss": bar.mean < 0})
    return {"kind": "chart", "title": title, "zero": scale.percent(0), "rows": rows}


def svg(bars: Sequence[Bar], reach: float = 0) -> str:
    rows = [_row(bar, _Scale.of(bars, reach), 28 + ROW * place) for place, bar in enumerate(bars)]
    height = ROW * len(bars) + 40
    key = (
        _bracket(MARGIN, MARGIN + 16, height - 20)
        + f'<text x="{MARGIN + 24}" y="{height - 14}" font-size="12" fill="{_SOFT}">'
        "The true figure is very likely in here.</text>"
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" '
        f'height="{height}" {_FONT} {_AS_DRAWN}><rect width="{WIDTH}" height="{height}" rx="14" '
        f'fill="{_NIGHT}"/>{"".join(rows)}{key}</svg>'
    )


def _row(bar: Bar, scale: _Scale, y: int) -> str:
    """Its words on the line at `y`, the bar under them, and the interval under that."""
    colour = _GAIN if bar.mean >= 0 else _LOSS
    mean, sign, error = bar.figure.partition(" ± ")
    words = (
        f'<text x="{MARGIN}" y="{y}">{escape(bar.label)}</text>'
        f'<text x="{WIDTH - MARGIN}" y="{y}" text-anchor="end" font-size="12" fill="{_SOFT}">'
        f'<tspan font-size="16" font-weight="700" fill="{colour}">{escape(mean)}</tspan>'
        f"{escape(sign + error)}</text>"
    )
    zero = scale.x(0)
    track = f'<path d="M{MARGIN} {y + 12}H{WIDTH - MARGIN}" stroke="{_TRACK}" stroke-width="9"/>'
    length = f'<path d="M{zero} {y + 12}H{scale.x(bar.mean)}" stroke="{colour}" stroke-width="9"/>'
    axis = f'<path d="M{zero} {y + 5}v14" stroke="{_SOFT}"/>'
    interval = _bracket(scale.x(bar.mean - bar.error), scale.x(bar.mean + bar.error), y + 20)
    return words + track + length + axis + interval


def _bracket(start: float, end: float, y: int) -> str:
    return f'<path d="M{start} {y}v4H{end}v-4" fill="none" stroke="{_PAPER}" stroke-width="1.2"/>'
