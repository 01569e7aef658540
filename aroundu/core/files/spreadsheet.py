"""Writes CSV that is safe to open in a spreadsheet, and reads its text back as it was."""

import csv
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

# Some spreadsheets skip leading spaces, and some take the full-width signs too.
_AT_START = r"^(?='*(?:[\t\r\n]|[\s\ufeff]*[=+\-@＝＋－＠]))"
# Where Excel splits lines at semicolons or tabs, what follows one starts a cell.
_LATER = r"""(?<=[;\t\r\n])(?='*[ "]*(?:[=＝@＠]|[+\-＋－][^;\t\r\n]*[(|]))"""
# Text that has apostrophes there already gets one more, so that reading can always take one off.
_FORMULA_AT_START, _FORMULA_LATER = re.compile(_AT_START), re.compile(_LATER)
_APOSTROPHE = re.compile(f"(?:{_AT_START}|{_LATER})'")


class Writer:
    def __init__(self, file: Any) -> None:
        self._csv = csv.writer(file)

    def write(self, row: Iterable[object]) -> None:
        cells = (join_names(cell) if isinstance(cell, list) else cell for cell in row)
        self._csv.writerow([as_text(cell) if isinstance(cell, str) else cell for cell in cells])


def as_text(cell: str) -> str:
    """With an apostrophe wherever a spreadsheet could start a formula."""
    cell = _FORMULA_LATER.sub("'", cell)
    return f"'{cell}" if _FORMULA_AT_START.match(cell) else cell


def as_typed(cell: str) -> str:
    """Undoes `as_text`."""
    return _APOSTROPHE.sub("", cell) if "'" in cell else cell


def join_names(names: list[str]) -> str:
    """Joined by bars, or as a JSON list if that would not be read back the same."""
    joined = "|".join(names)
    if names and split_names(joined) != names:
        return json.dumps(names, ensure_ascii=False)
    return joined


def split_names(cell: str) -> list[str]:
    if cell.startswith('["'):
        with suppress(ValueError, RecursionError):
            names: list[Any] = json.loads(cell)
            if all(isinstance(name, str) for name in names):
                return names
    return cell.split("|")
