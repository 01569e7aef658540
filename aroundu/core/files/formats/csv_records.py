"""Splits an open file into rows of cells, with a limit on the size of a row."""

import csv
from collections.abc import Iterator
from typing import TextIO

from aroundu.core.files.header import Header
from aroundu.core.files.problems import BadFile

# Below the csv module's own limit on a field, which is global and so best left alone.
MAX_ROW_LENGTH = 100_000


class BrokenRow(BadFile):
    """After this row, where the next one begins cannot be known."""

    def __init__(self, row: int, line: int, reason: str) -> None:
        super().__init__(f"Row {row}: {reason}")
        self.row, self.line, self.reason = row, line, reason


class Records:
    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._row = 1
        self._first_line = 1
        self._lines_read = 0
        self._row_length = 0

    def single_lines(self) -> Iterator[str]:
        """Lines taken one at a time: a stray quote in a title above the header spans nothing."""
        for line in self._lines():
            self._next_row()
            yield line

    def below(self, header: Header) -> Iterator[tuple[int, int, list[str]]]:
        """Yield the row number, first line number and cells of each row under the header."""
        for _ in zip(range(header.line), self.single_lines(), strict=False):
            pass
        rows = csv.reader(
            self._lines(), delimiter=header.delimiter, skipinitialspace=True, strict=True
        )
        try:
            for cells in rows:
                yield self._row, self._first_line, cells
                self._next_row()
        except csv.Error:
            raise self._broken(
                'a cell opens with a quote (") that is not closed where the cell ends. '
                'Close it, and double any quote inside the cell ("").'
            ) from None

    def _lines(self) -> Iterator[str]:
        while line := self._file.readline(MAX_ROW_LENGTH + 1):
            self._lines_read += 1
            self._row_length += len(line)
            if self._row_length > MAX_ROW_LENGTH:
                raise self._broken(
                    f"the row is longer than {MAX_ROW_LENGTH:,} characters. "
                    'Shorten it, or look for a quote (") that is never closed.'
                )
            yield line

    def _next_row(self) -> None:
        self._row += 1
        self._first_line = self._lines_read + 1
        self._row_length = 0

    def _broken(self, reason: str) -> BrokenRow:
        return BrokenRow(self._row, self._first_line, reason)
