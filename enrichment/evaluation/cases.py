"""Reading labelled cases: JSON with each place's results, or any file of places."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from aroundu.core.files import BadFile, BadValue, Column, Table, source
from aroundu.core.files import text as text_parser
from aroundu.core.files.problems import listed
from enrichment import providers
from enrichment.catalog.columns import LOOKUP_COLUMNS, located_rows, venue_page
from enrichment.matching import Place, SearchResult

MAX_FILE_BYTES = 50_000_000
HELD_OUT_ONE_IN = 3

LABELLED_COLUMNS = (Column("expected", venue_page), *LOOKUP_COLUMNS)

_as_in_a_table = text_parser(MAX_FILE_BYTES)
_PLACE_KEYS = ("placeId", "name", "city", "country", "address", "latitude", "longitude")
_RESULT_KEYS = ("title", "url", "snippet", "latitude", "longitude")


class BadCases(Exception):
    """The file cannot be used. The message says where and why."""


class Part(StrEnum):
    ALL = "all"
    TUNING = "tuning"
    HELD_OUT = "held-out"


@dataclass(frozen=True)
class Case:
    line: int
    place: Place
    results: tuple[SearchResult, ...]
    expected: str | None
    place_id: str = ""

    @property
    def part(self) -> Part:
        """Split by id or else by name, so that the order of the file makes no difference."""
        digest = hashlib.sha256(
            (self.place_id or self.place.name).encode(errors="replace")
        ).digest()
        is_held_out = int.from_bytes(digest[:8], "big") % HELD_OUT_ONE_IN == 0
        return Part.HELD_OUT if is_held_out else Part.TUNING


def read_labelled_places(table: Table) -> list[Case]:
    """Cases with no results yet."""
    if not table.has("expected"):
        raise BadFile(
            f"{table.header.where} has no column expected, for each place's URL or nothing. "
            f"It has {listed(table.header.cells)}. Say which to use with --column expected=COLUMN."
        )
    cases = [
        Case(row, Place(*details), (), expected, place_id or "")
        for row, expected, place_id, *details in located_rows(table)
    ]
    table.problems.raise_if_any()
    return cases


def read_cases(path: Path, *, skipped: list[str] | None = None) -> Iterator[Case]:
    """Bad cases are noted in `skipped` if that is given, and else raise `BadCases`."""
    text = _read_text(path)
    is_list = text.lstrip("\ufeff \t\n").startswith("[")
    # Not splitlines(): JSON strings may hold U+2028 and the like.
    lines = map(json.dumps, _parse_list(text)) if is_list else text.split("\n")
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            yield _case(number, _parse(line))
        except ValueError as error:
            problem = f"{'Record' if is_list else 'Line'} {number}: {error}."
            if skipped is None:
                raise BadCases(problem) from None
            skipped.append(problem)


def _read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise BadCases(f"It is larger than {MAX_FILE_BYTES:,} bytes.")
        return path.read_text(source.find_encoding(path, "utf-8"))
    except OSError as error:
        raise BadCases(f"{error.strerror}.") from None
    except BadFile:
        raise BadCases("It is not Unicode text; save the file as UTF-8.") from None


def _parse_list(text: str) -> Any:
    try:
        return json.loads(text.lstrip("\ufeff"))
    except json.JSONDecodeError as error:
        raise BadCases(
            f"Line {error.lineno}: not JSON ({error.msg}, column {error.colno})."
        ) from None
    except (ValueError, RecursionError):
        raise BadCases("It is nested too deeply, or has too long a number.") from None


def _parse(line: str) -> Any:
    try:
        return json.loads(line.lstrip("\ufeff"))
    except json.JSONDecodeError as error:
        problem = f"{error.msg}, column {error.colno}"
        raise ValueError(f"not JSON ({problem}); write one whole case on each line") from None
    except RecursionError:
        raise ValueError("nested too deeply") from None


def _case(line: int, value: Any) -> Case:
    record = _object(value, "a case", required=("place", "expected"))
    if "results" not in record:
        raise ValueError('a case has no "results"; to search a file of venues, give --venues')
    if not isinstance(record["results"], list):
        raise ValueError('"results" must be a list')
    expected = record["expected"]
    if expected is not None and not (isinstance(expected, str) and providers.of_url(expected)):
        raise ValueError('"expected" must be the URL of a venue on a known site, or null')
    results = tuple(_result(item, f"result {n}") for n, item in enumerate(record["results"], 1))
    return Case(line, _place(record["place"]), results, expected)


def _place(value: Any) -> Place:
    record = _object(value, '"place"', required=("name",))
    _refuse_unknown_keys(record, '"place"', _PLACE_KEYS)
    try:
        name, city, country, address = (
            _as_in_a_table(_text(record, key, '"place"').strip())
            for key in ("name", "city", "country", "address")
        )
    except BadValue as error:
        raise ValueError(f'in "place", {error}'.rstrip(".")) from None
    if not name.strip():
        raise ValueError('"name" of "place" is empty')
    return Place(name, city, country, address, *_position(record))


def _result(value: Any, owner: str) -> SearchResult:
    record = _object(value, owner, required=("title", "url"))
    _refuse_unknown_keys(record, owner, _RESULT_KEYS)
    title, url, snippet = (_text(record, key, owner) for key in ("title", "url", "snippet"))
    return SearchResult(title, url, snippet, *_position(record))


def _object(value: Any, owner: str, *, required: tuple[str, ...]) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f"{owner} must be a JSON object")
    for key in required:
        if key not in value:
            raise ValueError(f'{owner} has no "{key}"')
    return value


def _refuse_unknown_keys(record: dict[str, Any], owner: str, known: tuple[str, ...]) -> None:
    """A misspelt key would quietly change the score."""
    for key in record:
        if key not in known:
            raise ValueError(f"{owner} has an unknown key {key[:40]!r}; use {', '.join(known)}")


def _text(record: dict[str, Any], key: str, owner: str) -> str:
    value = record.get(key)
    if value is not None and not isinstance(value, str):
        raise ValueError(f'"{key}" of {owner} must be text')
    return value or ""


def _position(record: dict[str, Any]) -> tuple[float | None, float | None]:
    return _degrees(record, "latitude", 90), _degrees(record, "longitude", 180)


def _degrees(record: dict[str, Any], key: str, limit: int) -> float | None:
    value = record.get(key)
    if value is None:
        return None
    if type(value) not in (int, float) or not -limit <= value <= limit:
        raise ValueError(f'"{key}" must be a number from -{limit} to {limit}')
    return float(value)
