"""CSV, with any delimiter."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from aroundu.core.files.formats.base import ROWS_PER_PROGRESS_REPORT, Format, Progress, Row
from aroundu.core.files.formats.csv_records import BrokenRow, Records
from aroundu.core.files.header import MAX_HEADER_LINE, Header, Wanted, likeliest
from aroundu.core.files.problems import Problems, quoted
from aroundu.core.files.source import bytes_read
from aroundu.core.files.spreadsheet import as_typed
from aroundu.core.text import or_blank

DELIMITERS = ",;\t|"
_SEP_LINE = re.compile(r'\ufeff?"?sep=([^\w"\n])', re.IGNORECASE)


class Delimited(Format):
    is_all_text = True

    def __init__(self, path: Path, wanted: Wanted, encoding: str) -> None:
        self._path = path
        self.encoding = encoding
        with path.open(encoding=encoding) as file:
            lines = islice(Records(file).single_lines(), MAX_HEADER_LINE)
            self.header = wanted.accept(likeliest(_possible_headers(lines, wanted)))

    def rows(self, problems: Problems, progress: Progress) -> Iterator[Row]:
        names = self.header.cells
        named = max(index for index, cell in enumerate(names, 1) if cell.strip())
        size = self._path.stat().st_size
        widths = None
        with self._path.open(encoding=self.encoding) as file:
            try:
                for row, line, cells in Records(file).below(self.header):
                    if problems.full:
                        return
                    if row % ROWS_PER_PROGRESS_REPORT == 0:
                        progress("Reading", bytes_read(file), size)
                    # Files joined end to end repeat their header.
                    if not (joined := "".join(cells).strip()) or self._repeats_header(cells):
                        continue
                    overflows = len(cells) > named and "".join(cells[named:]).strip()
                    if widths is None:
                        # Empty cells beyond the header are harmless only if every row has them.
                        # In one row alone they mean that its values have shifted.
                        padded = len(cells) > len(names) and not overflows
                        widths = [len(cells)] if padded else range(named, len(names) + 1)
                    if overflows or len(cells) not in widths:
                        problems.add(row, self._ragged(cells, widths[-1]), line=line)
                    else:
                        is_plain = joined.isascii() and "'" not in joined
                        yield (
                            row,
                            line,
                            cells if is_plain else [or_blank(as_typed(c)) for c in cells],
                        )
            except BrokenRow as broken:
                problems.refuse_file()
                problems.add(broken.row, broken.reason, line=broken.line)
        progress("Reading", size, size)

    def _repeats_header(self, cells: list[str]) -> bool:
        names = self.header.cells
        return cells[1:] == names[1:] and cells[0].lstrip("\ufeff").strip('"') == names[0]

    def _ragged(self, cells: list[str], expected: int) -> str:
        separator = quoted(self.header.delimiter)
        if len(cells) == expected:
            found = "has a value beyond the last named column"
        else:
            compared = "the header" if expected == len(self.header.cells) else "the first row"
            found = f"has {len(cells)} cell(s) where {compared} has {expected}"
        return (
            f"{quoted(self.header.delimiter.join(cells))} {found}. "
            f"Give every row a cell for each column, and quote any value that holds a {separator}."
        )


def _possible_headers(lines: Iterator[str], wanted: Wanted) -> Iterator[Header]:
    delimiters = wanted.options.delimiter or DELIMITERS
    for number, line in enumerate(lines, 1):
        if number == 1 and not wanted.options.delimiter and (declared := _SEP_LINE.match(line)):
            delimiters = declared[1]
        for delimiter in delimiters:
            rows = csv.reader([line.lstrip("\ufeff")], delimiter=delimiter, skipinitialspace=True)
            try:
                yield wanted.header(number, next(rows), delimiter)
            except csv.Error:
                continue
