"""A bar chart with intervals, as SVG. It brings its own background, to suit light and dark."""

from collections.abc import Sequence
from html import escape
from typing import Final, NamedTuple

WIDTH, MARGIN, ROW = 330, 14, 42
_FONT: Final = 'font-family="system-ui, Arial, sans-serif" font-size="13" fill="#fff"'


class Bar(NamedTuple):
    label: str
    mean: float
    error: float
    figure: str  # the mean and error in words


def describe(bars: Sequence[Bar]) -> str:
    return "; ".join(f"{bar.label}: {bar.figure}" for bar in bars) + "."


def svg(bars: Sequence[Bar], reach: float = 0) -> str:
    """The scale covers zero, `reach` and every interval."""
    low = min(0.0, *(bar.mean - bar.error for bar in bars))
    high = max(reach, *(bar.mean + bar.error for bar in bars))

    def x(value: float) -> float:
        return round(MARGIN + (value - low) / (high - low or 1) * (WIDTH - 2 * MARGIN), 1)

    height = ROW * len(bars) + 34
    parts = [f'<rect width="{WIDTH}" height="{height}" rx="12" fill="#1b1f52"/>']
    for row, bar in enumerate(bars):
        y = 24 + ROW * row
        left, right = sorted([x(0), x(bar.mean)])
        start, end = x(bar.mean - bar.error), x(bar.mean + bar.error)
        colour = "#ffd166" if bar.mean >= 0 else "#7fb8f0"
        parts += [
            f'<text x="{MARGIN}" y="{y}">{escape(bar.label)}</text>',
            f'<text x="{WIDTH - MARGIN}" y="{y}" text-anchor="end" font-weight="700">'
            f"{escape(bar.figure)}</text>",
            f'<path d="M{MARGIN} {y + 13}H{WIDTH - MARGIN}" stroke="#2f3570" stroke-width="12"/>',
            f'<path d="M{left} {y + 13}H{right}" stroke="{colour}" stroke-width="12"/>',
            f'<path d="M{x(0)} {y + 4}v18" stroke="#c9cdf0"/>',
            f'<path d="M{start} {y + 13}H{end}M{start} {y + 9}v8M{end} {y + 9}v8" '
            'stroke="#f0483e" stroke-width="2"/>',
        ]
    parts.append(
        f'<text x="{MARGIN}" y="{height - 9}" font-size="11" fill="#c9cdf0">'
        "The true figure is very likely within the red bracket.</text>"
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" '
        f'height="{height}" {_FONT}>{"".join(parts)}</svg>'
    )
