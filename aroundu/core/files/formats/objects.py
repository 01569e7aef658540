"""JSON, JSON Lines and GeoJSON: each object is a row, and its keys, with dots, are the columns."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any

from aroundu.core.files.formats import geojson
from aroundu.core.files.formats.base import (
    ROWS_PER_PROGRESS_REPORT,
    Format,
    Progress,
    Row,
    no_progress,
)
from aroundu.core.files.header import Header, Wanted
from aroundu.core.files.problems import BadFile, BadValue, Problems, quoted
from aroundu.core.files.source import bytes_read

MAX_DOCUMENT_BYTES = 100_000_000
MAX_LINE_LENGTH = 1_000_000
MAX_DEPTH = 32
MAX_LISTS = 20
MAX_KEYS = 10_000
MAX_KEY_LENGTH = 1000
# A list this short may be a position, so its items are columns too: `location.0`.
MAX_NUMBERED_ITEMS = 3
_LINES_SUFFIXES = (".jsonl", ".ndjson", ".geojsonl")
_TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep."

Values = dict[str, Any] | BadValue


class Objects(Format):
    def __init__(self, path: Path, wanted: Wanted, encoding: str) -> None:
        self._path = path
        self.encoding = encoding
        self._list = None if self._has_one_value_a_line() else self._choose(wanted)
        self.unit = "line" if self._list is None else "record"
        header = _header(self._records(), wanted)
        if not header.cells:
            for number, values in self._records():
                if isinstance(values, BadValue):
                    raise BadFile(f"{self.unit.capitalize()} {number}: {values}")
            raise BadFile("The file has no records. It needs an object, or a list of them.")
        self.header = wanted.accept(header)

    def rows(self, problems: Problems, progress: Progress) -> Iterator[Row]:
        positions = {key: index for index, key in enumerate(self.header.cells)}
        for number, values in self._records(progress):
            if problems.full:
                return
            if isinstance(values, BadValue):
                problems.add(number, str(values))
            else:
                cells = {positions[key]: value for key, value in values.items() if key in positions}
                yield number, number, defaultdict(str, cells)

    def _records(self, progress: Progress = no_progress) -> Iterator[tuple[int, Values]]:
        if self._list is not None:
            return _numbered(self._list, progress)
        return ((number, _values(_parse(line))) for number, line in self._lines(progress))

    def _lines(self, progress: Progress) -> Iterator[tuple[int, str]]:
        size = self._path.stat().st_size
        with self._path.open(encoding=self.encoding) as file:
            for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_LENGTH + 1), ""), 1):
                if len(line) > MAX_LINE_LENGTH:
                    raise BadFile(f"Line {number} is longer than {MAX_LINE_LENGTH:,} characters.")
                if number % ROWS_PER_PROGRESS_REPORT == 0:
                    progress("Reading", bytes_read(file), size)
                if line := line.strip("\ufeff \t\n"):
                    yield number, line
        progress("Reading", size, size)

    def _has_one_value_a_line(self) -> bool:
        with self._path.open(encoding=self.encoding) as file:
            first, _, rest = file.read(2 * MAX_LINE_LENGTH).strip("\ufeff \t\n").partition("\n")
        if self._path.suffix.lower() in _LINES_SUFFIXES and first.strip() != "{":
            return not first.startswith("[")
        return bool(rest) and isinstance(_parse(first), dict)

    def _choose(self, wanted: Wanted) -> list[Any]:
        """The document's list of records, or the document itself if it is one record."""
        if self._path.stat().st_size > MAX_DOCUMENT_BYTES:
            raise BadFile(
                f"The JSON is larger than {MAX_DOCUMENT_BYTES:,} bytes. Save it as JSON Lines."
            )
        document = _parse(self._path.read_text(self.encoding).lstrip("\ufeff"))
        if isinstance(document, BadValue):
            raise BadFile(f"The file cannot be read: {document}")
        if not isinstance(document, dict):
            return document if isinstance(document, list) else []
        lists = {".".join(keys): each for keys, each in islice(_lists(document), MAX_LISTS + 1)}
        if len(lists) > MAX_LISTS:
            raise BadFile(f"The file has more than {MAX_LISTS} lists. Keep one.")
        # Google's reply about one place has it under `result`.
        alone = [document["result"] if isinstance(document.get("result"), dict) else document]
        headers = {name: _header(_numbered(each), wanted) for name, each in lists.items()}
        own = _header(_numbered(alone), wanted)
        if not lists or (not wanted.options.sheet and _is_one_record(own, headers.values())):
            return alone
        name = wanted.choose(headers, "list")
        self.notes = [f"Read the list {quoted(name)}."] if len(lists) > 1 else []
        return lists[name]


def _is_one_record(own: Header, lists: Iterable[Header]) -> bool:
    """One place has lists too, such as its photos. They share at most a name with a place."""
    return len(own.sources) > 1 and all(len(inner.sources) <= 1 for inner in lists)


def _lists(
    parent: dict[str, Any], keys: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], list[Any]]]:
    for key, value in parent.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            yield (*keys, key), value
        elif isinstance(value, dict) and len(keys) < MAX_DEPTH:
            yield from _lists(value, (*keys, key))


def _refuse_constant(name: str) -> None:
    raise json.JSONDecodeError(f"{name} is no number; write null", name, 0)


_DECODER = json.JSONDecoder(parse_float=Decimal, parse_constant=_refuse_constant)


def _parse(text: str) -> Any:
    """The value, or a `BadValue` that says why there is none."""
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        near = quoted(error.doc[max(error.pos - 20, 0) : error.pos + 40])
        line = f" in line {error.lineno}" if error.lineno > 1 else ""
        return BadValue(f"this is not valid JSON ({error.msg}), near {near}{line}.")
    except RecursionError:
        return BadValue(f"this is {_TOO_DEEP}")
    except (ValueError, ArithmeticError):
        return BadValue("a number has too many digits.")


def _header(records: Iterable[tuple[int, Values]], wanted: Wanted) -> Header:
    """Every key that holds a value in some record, as any record may leave keys out."""
    keys: dict[str, None] = {}
    for _, values in records:
        if not isinstance(values, BadValue):
            keys |= {k: None for k, value in values.items() if not isinstance(value, dict)}
        if len(keys) > MAX_KEYS:
            raise BadFile(f"The records have more than {MAX_KEYS:,} different keys.")
    return wanted.header(0, list(keys))


def _numbered(records: list[Any], progress: Progress = no_progress) -> Iterator[tuple[int, Values]]:
    for number, record in enumerate(records, 1):
        if number % ROWS_PER_PROGRESS_REPORT == 0 or number == len(records):
            progress("Reading", number, len(records))
        yield number, _values(record)


def _values(record: Any) -> Values:
    if isinstance(record, BadValue):
        return record
    if not isinstance(record, dict):
        return BadValue("this is not an object, with keys and values between { and }.")
    values: dict[str, Any] = {}
    try:
        _flatten(geojson.as_record(record) if geojson.is_feature(record) else record, "", 1, values)
    except BadValue as error:
        return error
    return values


def _flatten(record: dict[str, Any], prefix: str, depth: int, into: dict[str, Any]) -> None:
    if depth > MAX_DEPTH:
        raise BadValue(f"this is {_TOO_DEEP}")
    if len(into) + len(record) > MAX_KEYS:
        raise BadValue(f"this has more than {MAX_KEYS:,} keys.")
    for key, value in record.items():
        if len(name := prefix + key) > MAX_KEY_LENGTH:
            raise BadValue(f"the key {quoted(name)} is longer than {MAX_KEY_LENGTH:,} characters.")
        into[name] = value
        if isinstance(value, dict):
            _flatten(value, f"{name}.", depth + 1, into)
        elif isinstance(value, list) and len(value) <= MAX_NUMBERED_ITEMS:
            numbers = {str(n): item for n, item in enumerate(value) if geojson.is_number(item)}
            if numbers and len(numbers) == len(value):
                _flatten(numbers, f"{name}.", depth + 1, into)
