"""Finds a file's header row, and with it the delimiter."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from aroundu.core.files.columns import Column, keyword
from aroundu.core.files.problems import BadFile, quoted

DELIMITERS = ",;\t|"
MAX_HEADER_LINE = 50
MAX_NAMES_SHOWN = 15
_SEP_LINE = re.compile(r'\ufeff?"?sep=([^\w"\n])', re.IGNORECASE)


@dataclass(frozen=True)
class Header:
    line: int
    delimiter: str
    cells: list[str]
    positions: dict[str, list[int]]

    @property
    def named_width(self) -> int:
        return max(index for index, cell in enumerate(self.cells, 1) if cell.strip())

    @property
    def unknown_names(self) -> list[str]:
        known = {index for indexes in self.positions.values() for index in indexes}
        return [c.strip() for index, c in enumerate(self.cells) if c.strip() and index not in known]


def find_header(lines: Iterator[str], columns: Sequence[Column], delimiter: str | None) -> Header:
    """The header is the first line that names every required column, under some delimiter."""
    names = {keyword(name): c.name for c in columns for name in (c.name, *c.aliases)}
    required = [column.name for column in columns if column.required]
    delimiters = delimiter or DELIMITERS
    closest: Header | None = None
    blank = True
    for number, line in enumerate(islice(lines, MAX_HEADER_LINE), 1):
        blank = blank and not line.strip("\ufeff \t\n")
        if number == 1 and not delimiter and (declared := _SEP_LINE.match(line)):
            delimiters = declared[1]
        for candidate in delimiters:
            header = _as_header(number, line, candidate, names)
            if all(name in header.positions for name in required):
                _refuse_repeats(header)
                return header
            if len(header.positions) > (len(closest.positions) if closest else 0):
                closest = header

    if blank:
        raise BadFile("The file is empty, or begins with nothing but blank lines.")
    if closest is None:
        raise BadFile(
            f"No header row in the first {MAX_HEADER_LINE} lines. It must name the columns "
            f"{', '.join(required)}. If they are not separated by commas, semicolons, tabs or "
            "bars, pass --delimiter."
        )
    missing = [name for name in required if name not in closest.positions]
    raise BadFile(
        f"Row {closest.line}: the header has no column {', '.join(missing)}. "
        f"It has {listed(closest.cells)}."
    )


def listed(names: list[str]) -> str:
    more = ", ..." if len(names) > MAX_NAMES_SHOWN else ""
    return ", ".join(quoted(name) for name in names[:MAX_NAMES_SHOWN]) + more


def _as_header(number: int, line: str, delimiter: str, names: dict[str, str]) -> Header:
    try:
        cells = next(
            csv.reader([line.lstrip("\ufeff")], delimiter=delimiter, skipinitialspace=True)
        )
    except csv.Error:
        cells = []
    positions: dict[str, list[int]] = {}
    for index, cell in enumerate(cells):
        if name := names.get(keyword(cell)):
            positions.setdefault(name, []).append(index)
    return Header(number, delimiter, cells, positions)


def _refuse_repeats(header: Header) -> None:
    for name, indexes in header.positions.items():
        if len(indexes) > 1:
            first, second = (f"{i + 1} ({quoted(header.cells[i])})" for i in indexes[:2])
            raise BadFile(
                f"Row {header.line}: columns {first} and {second} both give {name}. "
                "Remove or rename one."
            )
