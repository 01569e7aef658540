"""Streams the values of a JSON or JSON Lines file, with limits on their size and nesting."""

import re
from collections.abc import Iterator
from decimal import InvalidOperation
from pathlib import Path
from typing import Any, TextIO

import ijson
import orjson

from aroundu.core.files.problems import BadFile, BadValue, quoted

MAX_RECORD_LENGTH = 1_000_000
MAX_DEPTH = 32
MAX_LISTS = 20
TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep."
_TOO_LONG = f"longer than {MAX_RECORD_LENGTH:,} characters."
_LINES_SUFFIXES = (".jsonl", ".ndjson", ".geojsonl")
# ijson's C parser crashes on an integer of 4,301 digits, of which one read has at least half.
_ENDLESS_NUMBER = re.compile(r"(?<![0-9])[0-9]{2001}")


def has_one_value_a_line(path: Path, file: TextIO) -> bool:
    lines = filter(None, (line.strip("\ufeff \t\n") for line in _bounded_lines(file)))
    first = next(lines, "")
    if path.suffix.lower() in _LINES_SUFFIXES and first not in ("", "{") and first[0] != "[":
        return True
    return isinstance(_parse_line(first), dict) and next(lines, None) is not None


def line_values(file: TextIO) -> Iterator[tuple[int, Any]]:
    """Each line's number and value. A line that cannot be read gives a `BadValue`."""
    for number, line in enumerate(_bounded_lines(file), 1):
        if len(line) > MAX_RECORD_LENGTH:
            raise BadFile(f"Line {number} is {_TOO_LONG}")
        if line := line.strip("\ufeff \t\n"):
            yield number, _parse_line(line)


def _bounded_lines(file: TextIO) -> Iterator[str]:
    return iter(lambda: file.readline(MAX_RECORD_LENGTH + 1), "")


def _parse_line(line: str) -> Any:
    try:
        return orjson.loads(line)
    except orjson.JSONDecodeError as error:
        near = quoted(line[max(error.pos - 20, 0) :])
        return BadValue(f"this is not valid JSON ({error.msg}), near {near}.")


def find_lists(file: TextIO) -> dict[str, str]:
    """Check the whole document. Return ijson's prefix for each list of objects, by its key.

    A document that is one object with no such list is itself the only record.
    """
    stream = _Utf8(file)
    found: dict[str, str] = {}
    # For each open object its present key, and for each open list None.
    path: list[str | None] = []
    record_depth = MAX_DEPTH + 1
    just_opened = False
    try:
        for event, value in ijson.basic_parse(stream):
            if just_opened and event in ("start_map", "end_array"):
                keys = [key or "" for key in path[:-1]]
                found[".".join(keys)] = ".".join([*keys, "item"])
                if len(found) > MAX_LISTS:
                    raise BadFile(f"The file has more than {MAX_LISTS} lists. Keep one.")
            just_opened = event == "start_array" and len(path) < record_depth
            if event == "map_key":
                path[-1] = value
            elif event in ("start_map", "start_array"):
                path.append(None)
                record_depth = len(path) if just_opened else record_depth
                if len(path) > MAX_DEPTH:
                    raise BadFile(f"The JSON is {TOO_DEEP}")
            elif event in ("end_map", "end_array"):
                path.pop()
                record_depth = MAX_DEPTH + 1 if len(path) < record_depth else record_depth
            if len(path) == record_depth:
                stream.record_length = 0
    except (ijson.JSONError, UnicodeError, InvalidOperation) as error:
        raise BadFile(f"The file is not valid JSON: {_explained(error)}") from None
    return found or {"": ""}


def list_values(file: TextIO, prefix: str) -> Iterator[tuple[int, Any]]:
    stream = _Utf8(file, limited=False)
    try:
        yield from enumerate(ijson.items(stream, prefix), 1)
    except ijson.JSONError:
        raise BadFile("The file changed while it was being read.") from None


def _explained(error: Exception) -> str:
    if not isinstance(error, ijson.JSONError):
        return "it has a number or a \\u escape that is out of range."
    message = error.args[0]
    text = message.decode(errors="replace") if isinstance(message, bytes) else str(message)
    cause, _, rest = text.partition("\n")
    near = " ".join(rest.partition("(right here)")[0].split())
    return cause.rstrip(".") + (f", near {near!r}." if near else ".")


class _Utf8:
    """A text file as the bytes that ijson reads."""

    def __init__(self, file: TextIO, *, limited: bool = True) -> None:
        self._file = file
        self._limited = limited
        self.record_length = 0

    def read(self, size: int) -> bytes:
        if self._limited and self.record_length > MAX_RECORD_LENGTH:
            raise BadFile(f"A record is {_TOO_LONG}")
        text = self._file.read(size)
        self.record_length += len(text)
        if self._limited and _ENDLESS_NUMBER.search(text):
            raise BadFile("A number has more than 2,000 digits.")
        return text.encode()
