"""Streams a file's rows as typed values. It only reads, and needs no database."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from aroundu.core.files import source
from aroundu.core.files.cells import as_text
from aroundu.core.files.columns import Column, LeaveOut, Parser, keyword
from aroundu.core.files.formats import open_format
from aroundu.core.files.formats.base import Cells, Progress, no_progress
from aroundu.core.files.header import Wanted
from aroundu.core.files.numbers import AmbiguousNumber, Amount, decimal_marks_in
from aroundu.core.files.options import ReadOptions
from aroundu.core.files.problems import BadFile, BadValue, Problems, listed, quoted

_EMPTY_CELL = "the cell is empty, and a value is required."
_NO_VALUE = "a value is required. To leave out records that have none, pass --skip-bad-rows."
_OF_AN_EXPORT = {"clientId", "agreedPrice", "updatedAt"}


class Table:
    """A file in any format. Bad rows are not yielded but gathered in `problems`."""

    def __init__(
        self, path: Path, columns: Sequence[Column], options: ReadOptions | None = None
    ) -> None:
        self.path = path
        self.columns = columns
        self._options = options or ReadOptions()
        self._marks_by_column: dict[str, set[str]] = {}
        self._defaults = {column.name: self._default(column) for column in columns}
        with _explaining_errors():
            self._format = open_format(path, Wanted(columns, self._options))
        self.header = self._format.header
        self.encoding = self._format.encoding
        self.problems = Problems(self._format.unit, skip=self._options.skip_bad_rows)
        self.no_value = _EMPTY_CELL if self.header.line else _NO_VALUE
        self.is_export = set(self.header.cells) >= _OF_AN_EXPORT
        self.left_out = 0
        self._by_name = {c.name: (c, self._plain_position(c)) for c in columns}

    def has(self, column: str) -> bool:
        return column in self.header.sources or column in self._options.defaults

    def notes(self) -> list[str]:
        """What was inferred or left out, for the user to check."""
        notes = [*self._format.notes]
        if not self.encoding.startswith("utf") and not self._options.encoding:
            word = quoted(source.example_word(self.path, self.encoding))
            notes.append(f"Read as {self.encoding}; --encoding overrides that. One word is {word}.")
        if self.header.line > 1:
            notes.append(f"The header is row {self.header.line}; the rows above it were ignored.")
        if taken := list(self._fallbacks_taken()):
            notes.append(f"Took {'; '.join(taken)}.")
        if unknown := self.header.unknown_names:
            notes.append(f"Ignored columns: {listed(unknown)}.")
        return notes + self.problems.skipped()

    def rows(self, progress: Progress = no_progress) -> Iterator[list[Any]]:
        """Yield each good row as its number and then its values, in the order of `columns`."""
        defaults = [None, *self._defaults.values()]
        present = [
            (slot, self._plain_position(column), column)
            for slot, column in enumerate(self.columns, 1)
            if column.name in self.header.sources
        ]
        any_good = False
        with _explaining_errors():
            for row, line, cells in self._format.rows(self.problems, progress):
                if self.problems.full:
                    return
                values = defaults.copy()
                values[0] = row
                good = True
                for slot, at, column in present:
                    try:
                        if cell := self._text(cells, column) if at is None else cells[at].strip():
                            parse = self._parser(column, cells) if column.parse_by else column.parse
                            try:
                                values[slot] = parse(cell)
                            except AmbiguousNumber as doubt:
                                values[slot] = self._settle(doubt, cell, cells, column, parse)
                        elif column.required and not self._may_lack(column):
                            raise BadValue(self.no_value)
                    except BadValue as error:
                        self.problems.add(row, str(error), column=column.name, line=line)
                        good = False
                    except LeaveOut:
                        self.left_out += 1
                        good = False
                        break
                if good:
                    any_good = True
                    yield values
        if not (any_good or self.left_out):
            self._refuse_as_empty()

    def _may_lack(self, column: Column) -> bool:
        return column.name in self._options.defaults or self.has(column.excused_by)

    def _plain_position(self, column: Column) -> int | None:
        """Where its text is, if that needs no converting or joining. CSV is much faster for it."""
        if column.name not in self.header.sources:
            return None
        first, *more = self.header.sources[column.name][0]
        return first if self._format.is_all_text and not more else None

    def _text(self, cells: Cells, column: Column) -> str:
        for first, *more in self.header.sources.get(column.name, ()):
            if text := as_text(cells[first], many=column.many):
                return " ".join([text, *(as_text(cells[index]) for index in more)]).strip()
        return ""

    def _parser(self, column: Column, cells: Cells) -> Parser:
        assert column.parse_by
        name, parser_for = column.parse_by
        other, at = self._by_name[name]
        text = self._text(cells, other) if at is None else cells[at].strip()
        return parser_for(text or self._options.defaults.get(name, ""))

    def _refuse_as_empty(self) -> None:
        self.problems.refuse_file()
        if self.problems.any:
            return
        if self.header.line:
            raise BadFile(f"There are no rows under the header (row {self.header.line}).")
        raise BadFile(" ".join(["There is no record to read.", *self._format.notes]))

    def _default(self, column: Column) -> Any:
        if column.name not in self._options.defaults:
            return column.default
        text = self._options.defaults[column.name]
        parse = column.parse
        if column.parse_by:
            other, parser_for = column.parse_by
            parse = parser_for(self._options.defaults.get(other, ""))
        try:
            return (
                parse(text, self._options.decimal_mark)
                if isinstance(parse, Amount)
                else parse(text)
            )
        except LeaveOut:
            raise BadFile(f"--default {column.name}: that would leave rows out.") from None
        except BadValue as error:
            raise BadFile(f"--default {column.name}: {error}") from None

    def _fallbacks_taken(self) -> Iterator[str]:
        for column in self.columns:
            own = {keyword(name) for name in (column.name, *column.aliases)}
            names = [self.header.name_of(p) for p in self.header.sources.get(column.name, ())]
            if column.name not in self._options.file_names and set(map(keyword, names)) - own:
                yield f"{column.name} from {' or '.join(map(quoted, names))}"

    def _settle(
        self, doubt: AmbiguousNumber, cell: str, cells: Cells, column: Column, parse: Parser
    ) -> Any:
        """Read 1,250 as thousands if the user says so, or the column's other values are like 9.50.

        The opposite is never inferred: three decimals in a sum of money are usually a mistake.
        """
        assert isinstance(parse, Amount)
        if cell not in self._typed_text(cells, column):
            return parse(cell, ".")
        if self._options.decimal_mark:
            return parse(cell, self._options.decimal_mark)
        # An export writes a point, and three decimals only in a currency that has them.
        if doubt.separator == "." and parse.places == 3 and self.is_export:
            return parse(cell, ".")
        if column.name not in self._marks_by_column:
            # The main pass reports bad rows when it gets to them.
            rows = self._format.rows(Problems(skip=True), no_progress)
            texts = (text for _, _, each in rows for text in self._typed_text(each, column))
            self._marks_by_column[column.name] = decimal_marks_in(texts)
        marks = self._marks_by_column[column.name]
        if not marks or doubt.separator in marks:
            raise doubt
        return parse(cell, min(marks))

    def _typed_text(self, cells: Cells, column: Column) -> list[str]:
        """A true number is never in doubt, and says nothing of how people wrote the others."""
        values = (cells[parts[0]] for parts in self.header.sources[column.name])
        return [value.strip() for value in values if isinstance(value, str)]


@contextmanager
def _explaining_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadFile(f"The file cannot be read: {error.strerror}.") from None
    except MemoryError:
        raise BadFile("The file does not fit in memory. Save it as CSV or JSON Lines.") from None
    except UnicodeDecodeError:
        raise BadFile("The file changed while it was being read.") from None
