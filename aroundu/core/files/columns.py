"""Declares a file's columns, and parses their text."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from functools import lru_cache
from typing import Any

from aroundu.core.files.problems import BadValue, quoted

Parser = Callable[[str], Any]

_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_LINE_BREAK = re.compile(r"\s*[\t\n\u2028\u2029]\s*")
_NO_BREAK_SPACE = re.compile("[\xa0\u2007\u202f]")
_INVISIBLE_EDGES = " \ufeff\u200b\u200e\u200f"
_SPREADSHEET_ERRORS = frozenset(
    ["#N/A", "#NAME?", "#DIV/0!"]
    + [f"#{name}!" for name in ("REF", "VALUE", "NUM", "NULL", "ERROR", "SPILL", "CALC")]
)
_ROUNDED_NUMBER = re.compile(r"\d[.,]\d+E\+\d\d")
_DATE_AND_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d")
_BOOLEANS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class LeaveOut(Exception):
    """From a parser: the row is not wanted, and nothing is wrong with it."""


@dataclass(frozen=True)
class Column:
    """`parse` gets a stripped cell that is not empty. An empty optional cell gives `default`."""

    name: str
    parse: Parser
    required: bool = False
    aliases: tuple[str, ...] = ()
    default: Any = None
    # In place of `parse`: a required column, and the parser for what that column's cell says.
    parse_by: tuple[str, Callable[[str], Parser]] | None = None
    # Other programs' names for it, best first, for files that lack its own. `a+b` joins two.
    fallbacks: tuple[str, ...] = ()
    # Whether it takes a JSON list, whose items `parse` gets as `spreadsheet.join_names` gives.
    many: bool = False
    # A file with this earlier column may leave a required one out. The importer checks its rows.
    excused_by: str = ""


def keyword(name: str) -> str:
    """Reduce a name so that `External ID`, `externalId` and `external_id` are equal."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))


def text(max_length: int, *, multiline: bool = False) -> Callable[[str], str]:
    def parse(cell: str) -> str:
        if not cell.isprintable():
            cell = _printable(cell, multiline=multiline)
        if not cell.isascii():
            cell = unicodedata.normalize("NFC", cell)
        if len(cell) > max_length:
            raise BadValue(f"{quoted(cell)} has {len(cell)} characters; the limit is {max_length}.")
        if cell in _SPREADSHEET_ERRORS:
            raise BadValue(f"{quoted(cell)} is a spreadsheet's error. Mend its formula.")
        return cell

    return parse


def identifier(max_length: int) -> Callable[[str], str]:
    as_text = text(max_length)

    def parse(cell: str) -> str:
        if "+" in cell and _ROUNDED_NUMBER.fullmatch(cell):
            raise BadValue(
                f"{quoted(cell)} is a long id that a spreadsheet has rounded. "
                "Format the column as text and enter the ids again."
            )
        return as_text(cell)

    return parse


def _printable(cell: str, *, multiline: bool) -> str:
    if control := _CONTROL_CHARACTER.search(cell):
        name = "a NUL" if control[0] == "\0" else f"the control character U+{ord(control[0]):04X}"
        raise BadValue(f"{quoted(cell)} contains {name}. Remove it.")
    cell = _NO_BREAK_SPACE.sub(" ", cell) if multiline else _one_line(cell)
    if not (cell := cell.strip(_INVISIBLE_EDGES)):
        raise BadValue("the cell holds only invisible characters.")
    return cell


def _one_line(cell: str) -> str:
    return _LINE_BREAK.sub(" ", _NO_BREAK_SPACE.sub(" ", cell))


def choice(values: Iterable[str]) -> Callable[[str], str]:
    by_keyword = {keyword(value): value for value in values}

    def parse(cell: str) -> str:
        if found := by_keyword.get(keyword(cell)):
            return found
        raise BadValue(f"{quoted(cell)} is not one of {', '.join(by_keyword.values())}.")

    return remembered(parse)


def boolean(cell: str) -> bool:
    try:
        return _BOOLEANS[cell.lower().removesuffix(".0")]
    except KeyError:
        raise BadValue(f"{quoted(cell)} is not one of {', '.join(_BOOLEANS)}.") from None


def moment(zone: tzinfo | None) -> Callable[[str], datetime]:
    """An ISO 8601 time. One with no offset is in `zone`, and is refused if there is none."""

    def parse(cell: str) -> datetime:
        try:
            if not _DATE_AND_TIME.match(cell.upper()):
                raise ValueError
            found = datetime.fromisoformat(cell.upper())
            if not (found.tzinfo or zone):
                raise BadValue(
                    f"{quoted(cell)} has no time zone. Add an offset such as +02:00 or Z, "
                    "or pass one such as --timezone Europe/Riga."
                )
            return found.replace(tzinfo=found.tzinfo or zone).astimezone(UTC)
        except (ValueError, OverflowError):
            raise BadValue(f"{quoted(cell)} is not a time such as 2030-05-14T08:30Z.") from None

    return parse


def remembered(parse: Parser) -> Parser:
    """For columns whose values repeat: each is parsed once."""
    return lru_cache(maxsize=4096)(parse)
