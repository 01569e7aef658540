from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from aroundu.core.files.header import Header
from aroundu.core.files.problems import Problems

ROWS_PER_PROGRESS_REPORT = 5000

# Called with a stage's name, how much of it is done, and how much there is.
Progress = Callable[[str, int, int], None]
# By position in the header: text, or a value of the format's own such as a number or a list.
Cells = Sequence[Any] | Mapping[int, Any]
# A row's number, the number of its first line, and its cells.
Row = tuple[int, int, Cells]


def no_progress(stage: str, done: int, total: int) -> None:
    pass


class Format:
    header: Header
    encoding = "utf-8"
    notes: Sequence[str] = ()
    # What messages call a row.
    unit = "row"
    # Whether every cell is text, with plain line ends.
    is_all_text = False

    def rows(self, problems: Problems, progress: Progress) -> Iterator[Row]:
        """Yield the rows that have data and the header's shape; add a problem for any other."""
        raise NotImplementedError
