"""What can be wrong with a file, and how that is told."""

MAX_PROBLEMS = 20
MAX_SKIPPED_SHOWN = 10_000
MAX_QUOTED_LENGTH = 60


class BadValue(Exception):
    """A cell that cannot be read. The reader adds the row and the column."""


class BadFile(Exception):
    """A file that cannot be imported. The message has one problem a line."""


def quoted(value: str) -> str:
    """Show a value from the file: shortened, and with nothing that a terminal would obey."""
    if len(value) > MAX_QUOTED_LENGTH:
        value = value[:MAX_QUOTED_LENGTH] + "..."
    return repr(value)


def listed(names: list[str], limit: int = 15) -> str:
    return ", ".join(map(quoted, names[:limit])) + (", ..." if len(names) > limit else "")


class Problems:
    """Gathers problems, so that one run shows several. With `skip`, they cost only their rows."""

    def __init__(self, unit: str = "row", *, skip: bool = False) -> None:
        self.unit = unit
        self.skip = skip
        self._found: list[tuple[int, str]] = []
        self._rows = 0
        self._last_row = 0

    @property
    def any(self) -> bool:
        return bool(self._found)

    @property
    def full(self) -> bool:
        return not self.skip and len(self._found) >= MAX_PROBLEMS

    def add(self, row: int, message: str, *, column: str = "", line: int | None = None) -> None:
        """Rows count as in a spreadsheet. Lines run ahead of them after a multi-line cell."""
        self._rows += row != self._last_row
        self._last_row = row
        if self.full or len(self._found) >= MAX_SKIPPED_SHOWN:
            return
        place = f"{self.unit.capitalize()} {row}"
        if line not in (None, row):
            place += f" (line {line})"
        if column:
            place += f", column {column}"
        self._found.append((row, f"{place}: {message}"))

    def refuse_file(self) -> None:
        """Skipping would not help. Room is made for the problem that says why."""
        if self.skip:
            self.skip = False
            del self._found[MAX_PROBLEMS - 1 :]

    def raise_if_any(self) -> None:
        if self.skip or not self._found:
            return
        lines = self._messages()
        if self.full:
            lines.append(f"Stopped after {MAX_PROBLEMS} problems; there may be more.")
        raise BadFile("\n".join(lines))

    def skipped(self) -> list[str]:
        if not (self.skip and self._found):
            return []
        cut = len(self._found) >= MAX_SKIPPED_SHOWN
        shown = f"; the first {MAX_SKIPPED_SHOWN:,} problems are" if cut else ""
        return [f"Left out {self._rows:,} bad {self.unit}(s){shown}:", *self._messages()]

    def _messages(self) -> list[str]:
        return [message for _, message in sorted(self._found, key=lambda found: found[0])]
