"""Pairs a file's column names with an importer's columns, and finds the row that has them."""

import shlex
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from rapidfuzz import process

from aroundu.core.files.columns import Column, keyword
from aroundu.core.files.options import ReadOptions
from aroundu.core.files.problems import BadFile, listed, quoted

MAX_HEADER_LINE = 50
MAX_OWN_NAMES_SHOWN = 100
MIN_LIKENESS_TO_SUGGEST = 75

# The positions of the cells that are joined to give one value. Nearly always there is one.
Parts = tuple[int, ...]


@dataclass(frozen=True)
class Header:
    # Where a JSON file's keys stand for a header, this is 0.
    line: int
    cells: list[str]
    # For each column found, where to look for its value. The first that has one counts.
    sources: dict[str, list[Parts]]
    missing: list[str]
    repeats: dict[str, list[int]]
    delimiter: str = ""

    @property
    def where(self) -> str:
        return f"Row {self.line}: the header" if self.line else "The file"

    @property
    def unknown_names(self) -> list[str]:
        known = {index for each in self.sources.values() for parts in each for index in parts}
        return [c.strip() for index, c in enumerate(self.cells) if c.strip() and index not in known]

    def name_of(self, parts: Parts) -> str:
        return "+".join(self.cells[index].strip() for index in parts)


@dataclass(frozen=True)
class Wanted:
    """The columns to look for."""

    columns: Sequence[Column]
    options: ReadOptions

    def header(self, line: int, cells: list[str], delimiter: str = "") -> Header:
        by_keyword: dict[str, list[int]] = {}
        for index, cell in enumerate(cells):
            by_keyword.setdefault(keyword(cell) or cell.strip(), []).append(index)
        header = Header(line, cells, {}, [], {}, delimiter)
        for column in self.columns:
            if stated := self.options.file_names.get(column.name):
                found = _stated(stated, cells, by_keyword)
            else:
                names = (column.name, *column.aliases)
                own = sorted(i for name in names for i in by_keyword.get(keyword(name), ()))
                if len(own) > 1:
                    header.repeats[column.name] = own
                found = [(index,) for index in own]
                found += filter(None, (_parts(name, by_keyword) for name in column.fallbacks))
            if found:
                # Rows all have the same columns, but each JSON object has its own keys.
                header.sources[column.name] = found[:1] if line else found
            elif stated or (column.required and not self._may_lack(column, header)):
                header.missing.append(column.name)
        return header

    def _may_lack(self, column: Column, header: Header) -> bool:
        given = {*header.sources, *self.options.defaults}
        return not given.isdisjoint((column.name, column.excused_by))

    def accept(self, header: Header | None) -> Header:
        """Refuse a header that lacks a column or repeats one, and say how to mend it."""
        if header is None:
            raise BadFile("The file is empty, or begins with nothing but blank lines.")
        if header.missing:
            raise BadFile(self._explain_missing(header))
        for name, indexes in header.repeats.items():
            first, second = (f"{i + 1} ({quoted(header.cells[i])})" for i in indexes[:2])
            raise BadFile(
                f"{f'Row {header.line}' if header.line else 'In the file'}: columns {first} and "
                f"{second} both give {name}. Remove or rename one, or choose with --column."
            )
        return header

    def choose(self, headers: Mapping[str, Header], kind: str) -> str:
        """The name of the one sheet or list to read."""
        if stated := self.options.sheet:
            if stated not in headers:
                raise BadFile(f"No {kind} {quoted(stated)} has data. Try {listed(list(headers))}.")
            return stated
        fitting = [name for name, header in headers.items() if not header.missing]
        fitting = [name for name in fitting if len(headers[name].sources) > 1] or fitting
        if len(fitting) > 1:
            raise BadFile(f"The {kind}s {listed(fitting)} all fit. Choose one with --sheet.")
        return fitting[0] if fitting else max(headers, key=lambda name: _fit(headers[name]))

    def _explain_missing(self, header: Header) -> str:
        stated = self.options.file_names
        names = ", ".join(
            quoted(stated[name]) if name in stated else name for name in header.missing
        )
        own = listed([cell for cell in header.cells if cell.strip()], MAX_OWN_NAMES_SHOWN)
        flag = self.options.flag_prefix
        flags = " ".join(f"{flag}column {_pair(n, header.unknown_names)}" for n in header.missing)
        advice = (
            f"Say which to use, as in {flags}; "
            f"or give all rows one value with {flag}default {header.missing[0]}=VALUE."
        )
        if header.sources or not header.line:
            return f"{header.where} has no column {names}. It has {own}.\n{advice}"
        if header.delimiter:
            advice += " If no comma, semicolon, tab or bar separates the columns, pass --delimiter."
            advice += " If the names look garbled, pass --encoding."
        return (
            f"No header row in the first {MAX_HEADER_LINE} lines. It must name the columns "
            f"{names}. Row {header.line} has {own}.\n{advice}"
        )


def likeliest(candidates: Iterable[Header]) -> Header | None:
    """The first row that names every required column, or else the closest to that."""
    closest = None
    for header in candidates:
        # One name alone may be a label above the table, as in `Name: Export 7`.
        if not header.missing and len(header.sources) > 1:
            return header
        if _fit(header) > (_fit(closest) if closest else (False, 0, 0)):
            closest = header
    return closest


def _fit(header: Header) -> tuple[bool, int, int]:
    filled = sum(bool(cell.strip()) for cell in header.cells)
    return bool(header.sources) and not header.missing, len(header.sources), min(filled, 3)


def _stated(name: str, cells: list[str], by_keyword: dict[str, list[int]]) -> list[Parts]:
    if name in cells:
        return [(cells.index(name),)]
    # A GeoJSON feature's properties are read as its own keys.
    parts = _parts(name, by_keyword) or _parts(name.replace("properties.", ""), by_keyword)
    return [parts] if parts else []


def _parts(name: str, by_keyword: dict[str, list[int]]) -> Parts:
    found = [by_keyword.get(keyword(part) or part) for part in name.split("+")]
    return tuple(indexes[0] for indexes in found if indexes) if all(found) else ()


def _pair(name: str, unknown: list[str]) -> str:
    printable = [each for each in unknown if each.isprintable()]
    like = process.extractOne(
        name, printable, processor=keyword, score_cutoff=MIN_LIKENESS_TO_SUGGEST
    )
    return shlex.quote(f"{name}={like[0] if like else 'COLUMN'}")
