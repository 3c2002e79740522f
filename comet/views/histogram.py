"""A histogram of whole numbers as SVG, in the style of `chart`."""

from collections.abc import Mapping
from math import ceil
from typing import Final

from comet.views.chart import MARGIN, WIDTH

_TOP, _BASE = 34, 190  # the heights of the tallest bar's top, and of the axis
_MOST_LABELS: Final = 9  # with more bars than this, their numbers would touch
_NIGHT, _PAPER, _SOFT, _GOLD, _BLUE = "#16204a", "#fbf7ec", "#bcc6ee", "#f3c353", "#8fb4f5"


def svg(counts: Mapping[int, int], expected: Mapping[int, float]) -> str:
    """A bar for each value in `counts`, in order, and beside it one for any `expected` count."""
    tallest = max([*counts.values(), *expected.values()])
    step = (WIDTH - 2 * MARGIN) / len(counts)
    label_every = ceil(len(counts) / _MOST_LABELS)
    has_figures = len(counts) * (2 if expected else 1) <= _MOST_LABELS + 1

    def bar(left: float, width: float, count: float, colour: str) -> str:
        top = _BASE - (_BASE - _TOP) * count / tallest
        shape = f'<path d="M{left:.1f} {_BASE}V{top:.1f}h{width:.1f}V{_BASE}z" fill="{colour}"/>'
        figure = _text(left + width / 2, top - 6, f"{count:.0f}", colour, 11)
        return shape + figure * has_figures

    parts = []
    for place, (value, count) in enumerate(counts.items()):
        left, width = MARGIN + (place + 0.08) * step, 0.84 * step
        if expected:
            parts.append(bar(left, width / 2, count, _GOLD))
            parts.append(bar(left + width / 2, width / 2, expected.get(value, 0), _BLUE))
        else:
            parts.append(bar(left, width, count, _GOLD))
        if value % label_every == 0:
            label = str(value).replace("-", "−")
            parts.append(_text(left + width / 2, _BASE + 19, label, _PAPER, 14))
    parts.append(f'<path d="M{MARGIN} {_BASE}H{WIDTH - MARGIN}" stroke="{_SOFT}"/>')
    if not has_figures:
        parts.append(_text(WIDTH / 2, 22, f"The tallest bar is {tallest:.0f}.", _SOFT, 12))
    if expected:
        parts.append(_text(WIDTH * 0.3, _BASE + 44, "■ Counted", _GOLD, 13))
        parts.append(_text(WIDTH * 0.7, _BASE + 44, "■ Exact answer", _BLUE, 13))
    height = _BASE + (60 if expected else 34)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" '
        f'height="{height}" font-family="system-ui, Arial, sans-serif" text-anchor="middle" '
        f'style="color-scheme:only light"><rect width="{WIDTH}" height="{height}" rx="14" '
        f'fill="{_NIGHT}"/>{"".join(parts)}</svg>'
    )


def _text(x: float, y: float, words: str, colour: str, size: int) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" font-size="{size}" fill="{colour}">{words}</text>'
