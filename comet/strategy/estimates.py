"""Means with 95% intervals, from integer sums, so the order of adding makes no difference."""

from __future__ import annotations

from dataclasses import dataclass
from math import inf, sqrt
from typing import NamedTuple


class Estimate(NamedTuple):
    mean: float
    error: float  # half the width of the 95% interval

    def __repr__(self) -> str:
        return f"{self.mean:+.2f} ± {self.error:.2f}"


@dataclass(slots=True)
class Sums:
    """Running sums over independent observations, to estimate `amount / out_of`."""

    count: int = 0
    amount: int = 0
    out_of: int = 0
    amount_squared: int = 0
    product: int = 0
    out_of_squared: int = 0

    def add(self, amount: int, out_of: int = 1) -> None:
        self.count += 1
        self.amount += amount
        self.out_of += out_of
        self.amount_squared += amount * amount
        self.product += amount * out_of
        self.out_of_squared += out_of * out_of

    def __add__(self, other: Sums) -> Sums:
        return Sums(*[getattr(self, name) + getattr(other, name) for name in self.__slots__])

    def estimate(self) -> Estimate:
        a, b, freedom = self.amount, self.out_of, self.count - 1
        if not freedom:
            return Estimate(a / b, inf)
        spread = (
            self.amount_squared * b * b - 2 * a * b * self.product + self.out_of_squared * a * a
        )
        return Estimate(a / b, _student_t(freedom) * sqrt(spread * self.count / (freedom * b**4)))


def _student_t(freedom: int) -> float:
    """Student's t for a 95% interval with these degrees of freedom, to within 1%."""
    if freedom <= 4:
        return (12.71, 4.30, 3.18, 2.78)[freedom - 1]
    return 1.96 + 2.37 / freedom + 3.3 / (freedom * freedom)
