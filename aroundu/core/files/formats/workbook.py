"""Excel workbooks (.xlsx). The format cannot be streamed, so its size is limited."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from aroundu.core.files.formats.base import ROWS_PER_PROGRESS_REPORT, Format, Progress, Row
from aroundu.core.files.header import MAX_HEADER_LINE, Header, Wanted, likeliest
from aroundu.core.files.problems import BadFile, Problems, quoted
from aroundu.core.files.source import SAVE_AS_CSV

MAX_UNPACKED_BYTES = 200_000_000
MAX_CELLS = 10_000_000
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,7})(\d{1,10})"[^<>/]*>')
_ERROR_TYPE = re.compile(rb'(<c [^<>]*\bt=")e"')
_UNCALCULATED = re.compile(rb'<c (r="\w+")(?: s="\d+")?><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')


class Workbook(Format):
    def __init__(self, path: Path, wanted: Wanted) -> None:
        try:
            with CalamineWorkbook.from_filelike(_unpacked(path)) as book:
                headers = _headers_by_sheet(book, wanted)
                self._sheet = book.get_sheet_by_name(wanted.choose(headers, "sheet"))
        except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise BadFile(
                f"The workbook (.xlsx) cannot be read: {quoted(str(error))}. {SAVE_AS_CSV}"
            ) from None
        self.notes = [f"Read the sheet {quoted(self._sheet.name)}."] if len(headers) > 1 else []
        self.header = wanted.accept(headers[self._sheet.name])

    def rows(self, problems: Problems, progress: Progress) -> Iterator[Row]:
        last = self._sheet.total_height + 1
        for row, cells in islice(enumerate(_cells(self._sheet), 1), self.header.line, None):
            if row % ROWS_PER_PROGRESS_REPORT == 0:
                progress("Reading", row, last)
            if any(str(cell).strip() for cell in cells) and cells != self.header.cells:
                yield row, row, cells
        progress("Reading", last, last)


def _unpacked(path: Path) -> io.BytesIO:
    """A copy in which errors and formulas with no result are text, as they would be in CSV.

    calamine reads both as empty cells, which would silently erase stored values.
    """
    unpacked = io.BytesIO()
    with zipfile.ZipFile(path) as original, zipfile.ZipFile(unpacked, "w") as copy:
        parts = {p.filename: p for p in original.infolist() if p.filename.endswith(("xml", "rels"))}
        if "xl/workbook.xml" not in parts:
            raise BadFile("The file is a zip archive, but no .xlsx workbook. Save it as one.")
        if sum(part.file_size for part in parts.values()) > MAX_UNPACKED_BYTES:
            raise BadFile(
                f"The workbook unpacks to more than {MAX_UNPACKED_BYTES:,} bytes. {SAVE_AS_CSV}"
            )
        for name, part in parts.items():
            with original.open(part) as file:
                xml = _ERROR_TYPE.sub(rb'\1str"', file.read(part.file_size))
            _refuse_if_too_large(xml)
            copy.writestr(name, _UNCALCULATED.sub(rb'<c \1 t="str"><v>#CALC!</v></c>', xml))
    unpacked.seek(0)
    return unpacked


def _refuse_if_too_large(xml: bytes) -> None:
    """calamine holds the empty cells too, so one stray value could take all the memory."""
    width = height = 0
    for cell in _FILLED_CELL.finditer(xml):
        width, height = max(width, _column_number(cell[1])), max(height, int(cell[2]))
    if width * height > MAX_CELLS:
        raise BadFile(
            f"A sheet spans {height:,} rows and {width:,} columns; the limit is {MAX_CELLS:,} "
            "cells. Clear any stray cell far from the table, or save the sheet as 'CSV UTF-8'."
        )


@lru_cache
def _column_number(letters: bytes) -> int:
    return sum((letter - ord("@")) * 26**place for place, letter in enumerate(reversed(letters)))


def _headers_by_sheet(book: CalamineWorkbook, wanted: Wanted) -> dict[str, Header]:
    headers = {}
    for sheet in book.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible or sheet.name == wanted.options.sheet:
            top = islice(book.get_sheet_by_name(sheet.name).iter_rows(), MAX_HEADER_LINE)
            candidates = (wanted.header(n, list(map(str, row))) for n, row in enumerate(top, 1))
            if header := likeliest(candidates):
                headers[sheet.name] = header
    if not headers:
        raise BadFile(f"The workbook is empty in each sheet's first {MAX_HEADER_LINE} rows.")
    return headers


def _cells(sheet: CalamineSheet) -> Iterator[list[Any]]:
    """Rows as they are shown: a cell merged downwards is in each, and numbers have 15 digits."""
    first_column = sheet.start[1] if sheet.start else 0
    merged: dict[int, list[tuple[int, int]]] = {}
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        if 0 <= left - first_column < sheet.width:
            merged.setdefault(top, []).append((left - first_column, bottom))
    carried: dict[int, tuple[int, Any]] = {}
    for index, row in enumerate(sheet.iter_rows()):
        cells = [float(f"{cell:.15g}") if isinstance(cell, float) else cell for cell in row]
        for column, (bottom, value) in carried.items():
            if index <= bottom:
                cells[column] = value
        carried |= {column: (bottom, cells[column]) for column, bottom in merged.get(index, ())}
        yield cells
