"""The command-line options that say how to read a file."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Sequence
from typing import Any

from django.core.management.base import CommandError

from aroundu.core.files import Column, ReadOptions, quoted
from aroundu.core.files.columns import keyword

_DELIMITER_NAMES = {"comma": ",", "semicolon": ";", "tab": "\t", "\\t": "\t"}
_DECIMAL_MARKS = {"point": ".", "comma": ",", ".": ".", ",": ","}


def add_to(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--column",
        action="append",
        metavar="NAME=THEIRS",
        help="read a column from one of the file's, with dots for nested keys; repeatable",
    )
    parser.add_argument(
        "--default",
        action="append",
        metavar="NAME=VALUE",
        help="fill a column where it is missing or empty; repeatable",
    )
    parser.add_argument(
        "--skip-bad-rows", action="store_true", help="use the good rows, and list the others"
    )
    parser.add_argument("--sheet", help="the sheet, or the key of the JSON list, to read")
    parser.add_argument("--encoding", help="such as cp1250, where it is detected wrongly")
    parser.add_argument(
        "--delimiter", type=_delimiter, help="one character, or comma, semicolon or tab"
    )
    parser.add_argument(
        "--decimal",
        choices=_DECIMAL_MARKS,
        metavar="{point,comma}",
        help="the decimal mark, for amounts such as 1.250 that read both ways",
    )


def read_options(options: dict[str, Any], columns: Sequence[Column]) -> ReadOptions:
    return ReadOptions(
        encoding=options["encoding"],
        delimiter=options["delimiter"],
        decimal_mark=_DECIMAL_MARKS.get(options["decimal"]),
        sheet=options["sheet"],
        file_names=by_column("--column", options["column"], columns),
        defaults=by_column("--default", options["default"], columns),
        skip_bad_rows=options["skip_bad_rows"],
    )


def by_column(flag: str, pairs: list[str] | None, columns: Sequence[Column]) -> dict[str, str]:
    names = {keyword(name): c.name for c in columns for name in (c.name, *c.aliases)}
    values: dict[str, str] = {}
    for pair in pairs or ():
        typed, _, value = map(str.strip, pair.partition("="))
        name = names.get(keyword(typed))
        if not (name and value and value.isprintable()):
            known = ", ".join(column.name for column in columns)
            raise CommandError(
                f"{flag} {quoted(pair)}: write one of {known}, then = and some text."
            )
        if values.setdefault(name, value) != value:
            raise CommandError(f"{flag} gives {name} twice.")
    return values


def _delimiter(value: str) -> str:
    delimiter = _DELIMITER_NAMES.get(value, value)
    if len(delimiter) != 1 or delimiter in '" \r\n':
        raise ArgumentTypeError("give one character other than a quote or a space, or 'tab'")
    return delimiter
