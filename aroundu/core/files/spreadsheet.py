"""Writing CSV that is safe to open in a spreadsheet."""

import csv
import re
from collections.abc import Iterable
from typing import Any

# Some spreadsheets skip leading spaces, and some take the full-width signs too.
_FORMULA = re.compile(r"[\t\r\n]|[\s\ufeff]*[=+\-@＝＋－＠]")
# Where Excel splits lines at semicolons or tabs, what follows one starts a cell.
_LATER_FORMULA = re.compile(r'(?<=[;\t\r\n])(?=[ "]*(?:[=＝@＠]|[+\-＋－][^;\t\r\n]*[(|]))')


class Writer:
    def __init__(self, file: Any) -> None:
        self._csv = csv.writer(file)

    def write(self, row: Iterable[object]) -> None:
        self._csv.writerow([as_text(cell) if isinstance(cell, str) else cell for cell in row])


def as_text(cell: str) -> str:
    """With an apostrophe wherever a spreadsheet could start a formula."""
    cell = _LATER_FORMULA.sub("'", cell)
    return f"'{cell}" if _FORMULA.match(cell) else cell
