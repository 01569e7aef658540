from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class ReadOptions:
    """What the user says about a file that does not say it itself."""

    encoding: str | None = None
    delimiter: str | None = None
    decimal_mark: str | None = None
    # A workbook's sheet, or the key of a JSON file's list.
    sheet: str | None = None
    # Both by the name of the importer's column: the file's name for it, and text for empty cells.
    file_names: Mapping[str, str] = field(default_factory=dict)
    defaults: Mapping[str, str] = field(default_factory=dict)
    skip_bad_rows: bool = False
    # How --column and --default begin, in the advice that a message gives.
    flag_prefix: str = "--"
