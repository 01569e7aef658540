"""A figure's weeks as bars, in the units of `chart.html`'s SVG."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import Any, NamedTuple

HEIGHT, STEP = 100, 10
# So that a week with little differs from a week with nothing.
LEAST_HEIGHT = 2
NO_VALUE = "\N{EN DASH}"


class Bar(NamedTuple):
    week: datetime
    text: str
    x: int
    y: int
    height: int


@dataclass(frozen=True)
class Chart:
    title: str
    bars: list[Bar]
    zero_y: int
    top: str  # The value at the top edge, or "" if no week is above zero.

    @property
    def width(self) -> int:
        return len(self.bars) * STEP

    @property
    def latest(self) -> Bar:
        return self.bars[-1]

    @property
    def previous(self) -> Bar:
        return self.bars[-2]


def chart(
    title: str,
    weeks: Sequence[datetime],
    values: Sequence[float | Decimal | None],
    write: Callable[[Any], str],
    *,
    top: float | None = None,
) -> Chart:
    """The scale runs from zero to `top`, or to the highest value. A negative value hangs down."""
    known = [0, *filter(None, values)]
    highest, lowest = top or max(known), min(known)
    scale = HEIGHT / (float(highest) - float(lowest) or 1)
    zero_y = HEIGHT + round(float(lowest) * scale)
    bars = []
    for place, (week, value) in enumerate(zip(weeks, values, strict=True)):
        height = max(round(abs(float(value)) * scale), LEAST_HEIGHT) if value else 0
        y = zero_y if value and value < 0 else zero_y - height
        bars.append(Bar(week, NO_VALUE if value is None else write(value), place * STEP, y, height))
    return Chart(title, bars, zero_y, write(highest) if max(known) else "")
