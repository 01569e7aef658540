"""JSON, JSON Lines and GeoJSON: each object is a row, and its keys, with dots, are the columns."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from aroundu.core.files.formats import geojson, json_records
from aroundu.core.files.formats.base import (
    ROWS_PER_PROGRESS_REPORT,
    Format,
    Progress,
    Row,
    no_progress,
)
from aroundu.core.files.header import Wanted
from aroundu.core.files.problems import BadFile, BadValue, Problems, quoted
from aroundu.core.files.source import bytes_read

MAX_KEYS = 10_000
# A list this short may be a position, so its items are columns too: `location.0`.
MAX_NUMBERED_ITEMS = 3


class Objects(Format):
    def __init__(self, path: Path, wanted: Wanted, encoding: str) -> None:
        self._path = path
        self.encoding = encoding
        with path.open(encoding=encoding) as file:
            by_line = json_records.has_one_value_a_line(path, file)
            file.seek(0)
            prefixes = {"": None} if by_line else json_records.find_lists(file)
        self.unit = "line" if by_line else "record"
        keys = {name: self._keys(prefix) for name, prefix in prefixes.items()}
        headers = {name: wanted.header(0, each) for name, each in keys.items() if each}
        if not headers:
            raise BadFile(self._first_fault(next(iter(prefixes.values()))))
        name = wanted.choose(headers, "list")
        self.header = wanted.accept(headers[name])
        self._prefix = prefixes[name]
        self.notes = [f"Read the list {quoted(name)}."] if len(headers) > 1 else []

    def rows(self, problems: Problems, progress: Progress) -> Iterator[Row]:
        positions = {key: index for index, key in enumerate(self.header.cells)}
        for number, values in self._records(self._prefix, progress):
            if problems.full:
                return
            if isinstance(values, BadValue):
                problems.add(number, str(values))
            else:
                cells = {positions[key]: value for key, value in values.items() if key in positions}
                yield number, number, defaultdict(str, cells)

    def _keys(self, prefix: str | None) -> list[str]:
        """Every key that holds a value in some record, as any record may leave keys out."""
        keys: dict[str, None] = {}
        for _, values in self._records(prefix):
            if not isinstance(values, BadValue):
                keys |= {k: None for k, value in values.items() if not isinstance(value, dict)}
            if len(keys) > MAX_KEYS:
                raise BadFile(f"The records have more than {MAX_KEYS:,} different keys.")
        return list(keys)

    def _first_fault(self, prefix: str | None) -> str:
        for number, values in self._records(prefix):
            if isinstance(values, BadValue):
                return f"{self.unit.capitalize()} {number}: {values}"
        return "The file has no records. It needs a list of objects, at the top or under a key."

    def _records(
        self, prefix: str | None, progress: Progress = no_progress
    ) -> Iterator[tuple[int, dict[str, Any] | BadValue]]:
        size = self._path.stat().st_size
        with self._path.open(encoding=self.encoding) as file:
            for number, record in (
                json_records.line_values(file)
                if prefix is None
                else json_records.list_values(file, prefix)
            ):
                if number % ROWS_PER_PROGRESS_REPORT == 0:
                    progress("Reading", bytes_read(file), size)
                yield number, _values(record)
        progress("Reading", size, size)


def _values(record: Any) -> dict[str, Any] | BadValue:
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
    if depth > json_records.MAX_DEPTH:
        raise BadValue(f"this is {json_records.TOO_DEEP}")
    for key, value in record.items():
        into[prefix + key] = value
        if isinstance(value, dict):
            _flatten(value, f"{prefix}{key}.", depth + 1, into)
        elif isinstance(value, list) and len(value) <= MAX_NUMBERED_ITEMS:
            numbers = {str(n): item for n, item in enumerate(value) if geojson.is_number(item)}
            if numbers and len(numbers) == len(value):
                _flatten(numbers, f"{prefix}{key}.", depth + 1, into)
