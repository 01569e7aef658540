"""What can be wrong with a file, and how that is told."""

MAX_PROBLEMS = 20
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


class Problems:
    """Gathers problems, so that one run shows several."""

    def __init__(self) -> None:
        self._found: list[tuple[int, str]] = []

    @property
    def full(self) -> bool:
        return len(self._found) >= MAX_PROBLEMS

    def add(self, row: int, message: str, *, column: str = "", line: int | None = None) -> None:
        """Rows count as in a spreadsheet. Lines run ahead of them after a multi-line cell."""
        if self.full:
            return
        place = f"Row {row}"
        if line not in (None, row):
            place += f" (line {line})"
        if column:
            place += f", column {column}"
        self._found.append((row, f"{place}: {message}"))

    def raise_if_any(self) -> None:
        if not self._found:
            return
        lines = [message for _, message in sorted(self._found, key=lambda found: found[0])]
        if self.full:
            lines.append(f"Stopped after {MAX_PROBLEMS} problems; there may be more.")
        raise BadFile("\n".join(lines))
