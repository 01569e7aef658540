"""Scoring the Wolt matcher on a file of labelled cases, one JSON object a line."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from enum import StrEnum
from pathlib import Path
from typing import Any

from enrichment.matching import Place, SearchResult, Verdict, match, venue_url
from enrichment.matching.urls import parse_venue_page

MAX_FILE_BYTES = 50_000_000
HELD_OUT_ONE_IN = 3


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

    @property
    def part(self) -> Part:
        """Split by name, so that places of one name fall on the same side."""
        digest = hashlib.sha256(self.place.name.encode(errors="replace")).digest()
        is_held_out = int.from_bytes(digest[:8], "big") % HELD_OUT_ONE_IN == 0
        return Part.HELD_OUT if is_held_out else Part.TUNING


@dataclass(frozen=True)
class Outcome:
    case: Case
    verdict: Verdict

    @property
    def is_right(self) -> bool:
        """The expected venue in any locale, or no link where none is expected."""
        found, expected = parse_venue_page(self.verdict.url), parse_venue_page(self.case.expected)
        return (found and found.identity) == (expected and expected.identity)


@dataclass(frozen=True)
class Score:
    cases: int
    expected_links: int
    given_links: int
    right_links: int
    errors: tuple[Outcome, ...]

    @property
    def precision(self) -> float | None:
        return self.right_links / self.given_links if self.given_links else None

    @property
    def recall(self) -> float | None:
        return self.right_links / self.expected_links if self.expected_links else None


def evaluate_file(*, path: Path, part: Part = Part.ALL) -> Score:
    cases = [case for case in read_cases(path) if part in (Part.ALL, case.part)]
    if not cases:
        raise BadCases("It has no cases." if part is Part.ALL else f"It has no {part} cases.")
    return score(cases)


def score(cases: Iterable[Case]) -> Score:
    outcomes = [Outcome(case, match(case.place, case.results)) for case in cases]
    linked = [outcome for outcome in outcomes if outcome.verdict.url]
    return Score(
        cases=len(outcomes),
        expected_links=sum(outcome.case.expected is not None for outcome in outcomes),
        given_links=len(linked),
        right_links=sum(outcome.is_right for outcome in linked),
        errors=tuple(outcome for outcome in outcomes if not outcome.is_right),
    )


def read_cases(path: Path) -> Iterator[Case]:
    # Not splitlines(): JSON strings may hold U+2028 and the like.
    lines = _read_text(path).replace("\r\n", "\n").replace("\r", "\n").split("\n")
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            yield _case(number, _parse(line))
        except ValueError as error:
            raise BadCases(f"Line {number}: {error}.") from None


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise BadCases(f"{error.strerror}.") from None
    if len(content) > MAX_FILE_BYTES:
        raise BadCases(f"It is larger than {MAX_FILE_BYTES:,} bytes.")
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise BadCases(f"Line {line}: not Unicode text; save the file as UTF-8.") from None


def _parse(line: str) -> Any:
    try:
        return json.loads(line.lstrip("\ufeff"))
    except json.JSONDecodeError as error:
        problem = f"{error.msg}, column {error.colno}"
        raise ValueError(f"not JSON ({problem}); write one whole case on each line") from None
    except RecursionError:
        raise ValueError("nested too deeply") from None


def _case(line: int, value: Any) -> Case:
    record = _object(value, "a case", required=("place", "results", "expected"))
    if not isinstance(record["results"], list):
        raise ValueError('"results" must be a list')
    expected = record["expected"]
    if expected is not None and venue_url(expected) is None:
        raise ValueError('"expected" must be the URL of a venue on wolt.com, or null')
    results = tuple(_result(item, f"result {n}") for n, item in enumerate(record["results"], 1))
    return Case(line, _place(record["place"]), results, expected)


def _place(value: Any) -> Place:
    record = _object(value, '"place"', required=("name",))
    _refuse_unknown_keys(record, '"place"', Place, also=("placeId",))
    name, city, country, address = (
        _text(record, key, '"place"') for key in ("name", "city", "country", "address")
    )
    if not name.strip():
        raise ValueError('"name" of "place" is empty')
    position = _degrees(record, "latitude", 90), _degrees(record, "longitude", 180)
    return Place(name, city, country, address, *position)


def _result(value: Any, owner: str) -> SearchResult:
    record = _object(value, owner, required=("title", "url"))
    _refuse_unknown_keys(record, owner, SearchResult)
    return SearchResult(*(_text(record, key, owner) for key in ("title", "url", "snippet")))


def _object(value: Any, owner: str, *, required: tuple[str, ...]) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f"{owner} must be a JSON object")
    for key in required:
        if key not in value:
            raise ValueError(f'{owner} has no "{key}"')
    return value


def _refuse_unknown_keys(
    record: dict[str, Any], owner: str, shape: type, also: tuple[str, ...] = ()
) -> None:
    """A misspelt key would quietly change the score."""
    known = [field.name for field in fields(shape)]
    for key in record:
        if key not in (*known, *also):
            raise ValueError(f"{owner} has an unknown key {key[:40]!r}; use {', '.join(known)}")


def _text(record: dict[str, Any], key: str, owner: str) -> str:
    value = record.get(key)
    if value is not None and not isinstance(value, str):
        raise ValueError(f'"{key}" of {owner} must be text')
    return value or ""


def _degrees(record: dict[str, Any], key: str, limit: int) -> float | None:
    value = record.get(key)
    if value is None:
        return None
    if type(value) not in (int, float) or not -limit <= value <= limit:
        raise ValueError(f'"{key}" must be a number from -{limit} to {limit}')
    return float(value)
