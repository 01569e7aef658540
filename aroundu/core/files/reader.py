"""Streams a file's rows as typed values."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TextIO

from aroundu.core.files import source
from aroundu.core.files.columns import Column, Parser
from aroundu.core.files.header import find_header, listed
from aroundu.core.files.numbers import AmbiguousNumber, Amount, decimal_marks_in
from aroundu.core.files.problems import BadFile, BadValue, Problems, quoted
from aroundu.core.files.records import BrokenRow, Records

ROWS_PER_PROGRESS_REPORT = 5000

# Called with a stage's name, how much of it is done, and how much there is.
Progress = Callable[[str, int, int], None]


def no_progress(stage: str, done: int, total: int) -> None:
    pass


@dataclass(frozen=True)
class ReadOptions:
    """What the user says about a file that does not say it itself."""

    encoding: str | None = None
    delimiter: str | None = None
    decimal_mark: str | None = None


class Table:
    """A file with a header. Bad rows are not yielded but gathered in `problems`."""

    def __init__(
        self, path: Path, columns: Sequence[Column], options: ReadOptions | None = None
    ) -> None:
        self.path = path
        self.columns = columns
        self.problems = Problems()
        self._options = options or ReadOptions()
        self._marks_by_position: dict[int, set[str]] = {}
        with _explaining_os_errors():
            self._size = source.file_size(path)
            self.encoding = source.find_encoding(path, self._options.encoding)
        with self._open() as file:
            lines = Records(file).single_lines()
            self.header = find_header(lines, columns, self._options.delimiter)

    def has(self, column: str) -> bool:
        return column in self.header.positions

    def notes(self) -> list[str]:
        """What was inferred or left out, for the user to check."""
        notes = []
        if not self.encoding.startswith("utf") and not self._options.encoding:
            word = quoted(source.example_word(self.path, self.encoding))
            notes.append(f"Read as {self.encoding}; --encoding overrides that. One word is {word}.")
        if self.header.line > 1:
            notes.append(f"The header is row {self.header.line}; the rows above it were ignored.")
        if unknown := self.header.unknown_names:
            notes.append(f"Ignored columns: {listed(unknown)}.")
        return notes

    def rows(self, progress: Progress = no_progress) -> Iterator[list[Any]]:
        """Yield each good row as its number and then its values, in the order of `columns`."""
        defaults = [None, *(column.default for column in self.columns)]
        present = [
            (slot, self.header.positions[column.name][0], column)
            for slot, column in enumerate(self.columns, 1)
            if self.has(column.name)
        ]
        for row, line, cells in self._well_formed_rows(progress):
            values = defaults.copy()
            values[0] = row
            good = True
            for slot, position, column in present:
                try:
                    if cell := cells[position].strip():
                        parse = self._parser(column, cells) if column.parse_by else column.parse
                        try:
                            values[slot] = parse(cell)
                        except AmbiguousNumber as doubt:
                            values[slot] = self._settle(doubt, cell, position, parse)
                    elif column.required:
                        raise BadValue("the cell is empty, and a value is required.")
                except BadValue as error:
                    self.problems.add(row, str(error), column=column.name, line=line)
                    good = False
            if good:
                yield values

    def _parser(self, column: Column, cells: list[str]) -> Parser:
        assert column.parse_by
        other, parser_for = column.parse_by
        return parser_for(cells[self.header.positions[other][0]])

    def _well_formed_rows(self, progress: Progress) -> Iterator[tuple[int, int, list[str]]]:
        named, header_cells = self.header.named_width, self.header.cells
        widths = None
        with self._open() as file:
            try:
                for row, line, cells in Records(file).below(self.header):
                    if self.problems.full:
                        return
                    if row % ROWS_PER_PROGRESS_REPORT == 0:
                        progress("Reading", file.buffer.tell(), self._size)
                    # Files joined end to end repeat their header.
                    if not "".join(cells).strip() or self._repeats_header(cells):
                        continue
                    overflows = len(cells) > named and "".join(cells[named:]).strip()
                    if widths is None:
                        # Empty cells beyond the header are harmless only if every row has them.
                        # In one row alone they mean that its values have shifted.
                        padded = len(cells) > len(header_cells) and not overflows
                        widths = [len(cells)] if padded else range(named, len(header_cells) + 1)
                    if overflows or len(cells) not in widths:
                        self.problems.add(row, self._ragged(cells, widths[-1]), line=line)
                    else:
                        yield row, line, cells
            except BrokenRow as broken:
                self.problems.add(broken.row, broken.reason, line=broken.line)
                return
        if widths is None:
            raise BadFile(f"There are no rows under the header (row {self.header.line}).")
        progress("Reading", self._size, self._size)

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

    def _settle(self, doubt: AmbiguousNumber, cell: str, position: int, parse: Parser) -> Any:
        """Read 1,250 as thousands if the user says so, or the column's other values are like 9.50.

        The opposite is never inferred: three decimals in a sum of money are usually a mistake.
        """
        assert isinstance(parse, Amount)
        if self._options.decimal_mark:
            return parse(cell, self._options.decimal_mark)
        marks = self._decimal_marks(position)
        if not marks or doubt.separator in marks:
            raise doubt
        return parse(cell, min(marks))

    def _decimal_marks(self, position: int) -> set[str]:
        if position not in self._marks_by_position:
            self._marks_by_position[position] = decimal_marks_in(self._cells_at(position))
        return self._marks_by_position[position]

    def _cells_at(self, position: int) -> Iterator[str]:
        # The main pass reports a broken row when it gets there.
        with self._open() as file, suppress(BrokenRow):
            for _, _, cells in Records(file).below(self.header):
                yield from cells[position : position + 1]

    @contextmanager
    def _open(self) -> Iterator[TextIO]:
        with _explaining_os_errors(), self.path.open(encoding=self.encoding) as file:
            yield file


@contextmanager
def _explaining_os_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadFile(f"The file cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise BadFile("The file changed while it was being read.") from None
