"""Numbers with a decimal point or a decimal comma, and with or without thousands separators."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal

from aroundu.core.files.columns import Column
from aroundu.core.files.problems import BadValue, quoted

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("−–‒‑﹣－", "-")
    | dict.fromkeys("\xa0\u2009\u202f'’", " ")
    | dict.fromkeys("\u200e\u200f")
    | {"．": ".", "，": ","}
)
_UNGROUPED = re.compile(r"[+-]?(?:\d{1,30}(?:[.,]\d*)?|[.,]\d+)(?:[eE][+-]?\d{1,3})?")
_GROUPED = re.compile(
    r"(?P<whole>[+-]?[1-9]\d{0,2}(?P<separator>[., ])\d{3}(?:(?P=separator)\d{3}){0,9})"
    r"(?:(?!(?P=separator))(?P<mark>[.,])(?P<fraction>\d+))?"
)
_EITHER_WAY = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")
_OTHER_MARK = {".": ",", ",": "."}
_MARK_NAMES = {".": "point", ",": "comma"}


class AmbiguousNumber(BadValue):
    """Its one separator may mark decimals or thousands."""

    def __init__(self, cell: str, separator: str) -> None:
        super().__init__(
            f"{quoted(cell)} is ambiguous. If it means {cell.replace(separator, '')}, write that "
            f"or pass --decimal {_MARK_NAMES[_OTHER_MARK[separator]]}; if the "
            f"{_MARK_NAMES[separator]} marks decimals, pass --decimal {_MARK_NAMES[separator]}."
        )
        self.separator = separator


def coordinate(limit: int) -> Callable[[str], float]:
    """Degrees within ±limit. They never reach a thousand, so either mark is a decimal mark."""

    def parse(cell: str) -> float:
        number = cell if cell.isascii() else cell.translate(_TYPOGRAPHY).removesuffix("°")
        if not _UNGROUPED.fullmatch(number):
            raise BadValue(f"{quoted(cell)} is not a number. Write degrees like -32.0853.")
        degrees = float(number.replace(",", "."))
        if not -limit <= degrees <= limit:
            raise BadValue(f"{quoted(cell)} is not between -{limit} and {limit}.")
        return degrees

    return parse


def position_columns(*, required: bool = False) -> tuple[Column, Column]:
    """`latitude` and `longitude`, under the names that maps and their exports use."""

    def column(name: str, limit: int, aliases: tuple[str, ...], axis: int) -> Column:
        parents = ("coordinates", "location", "position", "geometry.location", "place", "center")
        nested = [f"{parent}.{key}" for parent in parents for key in (name, *aliases)]
        fallbacks = (f"geometry.coordinates.{axis}", *nested)
        return Column(name, coordinate(limit), required, aliases, fallbacks=fallbacks)

    return column("latitude", 90, ("lat",), 1), column("longitude", 180, ("lng", "lon"), 0)


@dataclass(frozen=True)
class Amount:
    """Parses a sum of money exactly. It is never rounded."""

    minimum: Decimal
    maximum: Decimal
    places: int = 2

    def __call__(self, cell: str, decimal_mark: str | None = None) -> Decimal:
        number = cell.translate(_TYPOGRAPHY)
        if either_way := _EITHER_WAY.fullmatch(number):
            if decimal_mark is None:
                raise AmbiguousNumber(cell, either_way[1])
            number = number.replace(_OTHER_MARK[decimal_mark], "")
        if _UNGROUPED.fullmatch(number):
            amount = Decimal(number.replace(",", "."))
        elif grouped := _GROUPED.fullmatch(number):
            whole = grouped["whole"].replace(grouped["separator"], "")
            amount = Decimal(f"{whole}.{grouped['fraction'] or 0}")
        else:
            raise BadValue(f"{quoted(cell)} is not a number. Write it like 1250.50, with no unit.")

        if not self.minimum <= amount <= self.maximum:
            raise BadValue(f"{quoted(cell)} is not between {self.minimum} and {self.maximum}.")
        rounded = round(amount, self.places)
        if rounded != amount:
            raise BadValue(f"{quoted(cell)} has more than {self.places} decimal places.")
        return rounded


def decimal_marks_in(cells: Iterable[str]) -> set[str]:
    """The decimal marks that a column's unambiguous values show."""
    marks: set[str] = set()
    for cell in cells:
        number = cell.strip().translate(_TYPOGRAPHY)
        if _EITHER_WAY.fullmatch(number):
            continue
        if _UNGROUPED.fullmatch(number):
            marks.update(mark for mark in ".," if mark in number)
        elif grouped := _GROUPED.fullmatch(number):
            marks.update(grouped["mark"] or _OTHER_MARK.get(grouped["separator"], ""))
    return marks
