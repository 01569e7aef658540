"""Excel workbooks (.xlsx), streamed by openpyxl's read-only mode."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any
from xml.etree.ElementTree import iterparse

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import coordinate_to_tuple, get_column_letter, range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import SHEET_MAIN_NS

from aroundu.core.files import spreadsheet
from aroundu.core.files.formats.base import ROWS_PER_PROGRESS_REPORT, Format, Progress, Row
from aroundu.core.files.header import MAX_HEADER_LINE, Header, Wanted, likeliest
from aroundu.core.files.problems import BadFile, BadValue, Problems, quoted
from aroundu.core.files.source import SAVE_AS_CSV

MAX_UNPACKED_BYTES = 200_000_000
MAX_SHEETS = 100
MAX_COLUMNS = 1000
MAX_CELLS = 10_000_000
MAX_NAME_LENGTH = 200
_ROW, _FORMULA, _RESULT, _MERGE = (
    f"{{{SHEET_MAIN_NS}}}{t}" for t in ("row", "f", "v", "mergeCell")
)


class Workbook(Format):
    def __init__(self, path: Path, wanted: Wanted) -> None:
        with _explaining_errors():
            reader = _load(path)
            headers = {
                sheet.title: header
                for sheet in reader.wb.worksheets
                if sheet.sheet_state == "visible" or sheet.title == wanted.options.sheet
                if (header := likeliest(_possible_headers(sheet, wanted)))
            }
            if not headers:
                raise BadFile(
                    f"The workbook is empty in each sheet's first {MAX_HEADER_LINE} rows, or was "
                    f"saved as 'Strict Open XML'. {SAVE_AS_CSV}"
                )
            name = wanted.choose(headers, "sheet")
            self.header = wanted.accept(headers[name])
            self._sheet: Any = reader.wb[name]
            parts = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
            with reader.archive.open(parts[name]) as xml:
                self._merged, self._uncalculated, self._height = _survey(xml)
        self.notes = [f"Read the sheet {quoted(name)}."] if len(headers) > 1 else []
        if self._height * len(self.header.cells) > MAX_CELLS:
            raise BadFile(
                f"The table spans {self._height:,} rows; the limit is {MAX_CELLS:,} cells. "
                "Clear any stray cell far below it, or save the sheet as 'CSV UTF-8'."
            )

    def rows(self, problems: Problems, progress: Progress) -> Iterator[Row]:
        names, characters = self.header.cells, 0
        # By column: the last row that a merged cell reaches, and its value.
        carried: dict[int, tuple[int, Any]] = {}
        with _explaining_errors():
            for row, found in enumerate(self._sheet.iter_rows(max_col=len(names)), 1):
                if row % ROWS_PER_PROGRESS_REPORT == 0:
                    progress("Reading", row, self._height)
                # Any number of cells can share one stored text, so the file's size is no bound.
                characters += sum(len(c.value) for c in found if isinstance(c.value, str))
                if characters > MAX_UNPACKED_BYTES:
                    raise BadFile(
                        f"The cells hold more than {MAX_UNPACKED_BYTES:,} characters by row {row}."
                    )
                cells = [self._value(cell, row, at) for at, cell in enumerate(found, 1)]
                for column, bottom in self._merged.get(row, ()):
                    if column < len(cells):
                        carried[column] = bottom, cells[column]
                for column, (bottom, value) in carried.items():
                    if row <= bottom:
                        cells[column] = value
                if row > self.header.line and cells != names and any(c != "" for c in cells):
                    yield row, row, cells
        progress("Reading", self._height, self._height)

    def _value(self, cell: Any, row: int, column: int) -> Any:
        """As it is shown. Read as empty, an error would erase the stored value."""
        if (row, column) in self._uncalculated:
            fault = "is a formula with no saved result. Open and save the file in a spreadsheet."
        elif cell.data_type == "e":
            fault = f"is a spreadsheet's error, {quoted(cell.value or '#N/A')}. Mend its formula."
        elif isinstance(cell.value, str):
            return spreadsheet.as_typed(unescape(cell.value)).strip()
        elif isinstance(cell.value, float):
            return float(f"{cell.value:.15g}")
        else:
            return "" if cell.value is None else cell.value
        return BadValue(f"{get_column_letter(column)}{row} {fault}")


def _load(path: Path) -> ExcelReader:
    packed = io.BytesIO(path.read_bytes())
    with zipfile.ZipFile(packed) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise BadFile("The file is a zip archive, but no .xlsx workbook. Save it as one.")
        parts = [part for part in archive.infolist() if not part.filename.startswith("xl/media/")]
    if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
        raise BadFile(f"The workbook unpacks to over {MAX_UNPACKED_BYTES:,} bytes. {SAVE_AS_CSV}")
    reader = ExcelReader(packed, read_only=True, data_only=True, keep_links=False)
    reader.read()
    if len(reader.wb.worksheets) > MAX_SHEETS:
        raise BadFile(
            f"The workbook has more than {MAX_SHEETS} sheets. Save the one to read alone."
        )
    return reader


def _possible_headers(sheet: Any, wanted: Wanted) -> Iterator[Header]:
    # Some programs state a sheet's size wrongly, and openpyxl would stop there.
    sheet.reset_dimensions()
    for number, row in enumerate(sheet.iter_rows(max_row=MAX_HEADER_LINE, values_only=True), 1):
        names = ["" if cell is None else str(cell)[:MAX_NAME_LENGTH] for cell in row[:MAX_COLUMNS]]
        while names and not names[-1]:
            names.pop()
        if names:
            yield wanted.header(number, [unescape(name).strip() for name in names])


def _survey(xml: IO[bytes]) -> tuple[dict[int, list[tuple[int, int]]], set[tuple[int, int]], int]:
    """What read-only mode does not tell: merged cells, formulas with no result, and the height.

    To openpyxl, a formula with no result looks like one whose result is empty text.
    """
    merged: dict[int, list[tuple[int, int]]] = {}
    uncalculated = set()
    row = height = 0
    for _, element in iterparse(xml):
        if element.tag == _MERGE:
            left, top, _, bottom = range_boundaries(element.attrib["ref"])
            if left and top and bottom:
                merged.setdefault(top, []).append((left - 1, bottom))
        elif element.tag == _ROW:
            row, column = int(element.get("r", row + 1)), 0
            height = max(height, row)
            for cell in element:
                column = coordinate_to_tuple(at)[1] if (at := cell.get("r")) else column + 1
                if cell.find(_FORMULA) is not None:
                    result = cell.findtext(_RESULT)
                    if result is None or (not result and cell.get("t") != "str"):
                        uncalculated.add((row, column))
            element.clear()
    return merged, uncalculated, height


@contextmanager
def _explaining_errors() -> Iterator[None]:
    # It warns of the styles and extensions that it would drop if it saved the file.
    warnings.filterwarnings("ignore", module="openpyxl")
    try:
        yield
    except BadFile:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file.
        cause = quoted(str(error) or type(error).__name__)
        raise BadFile(f"The workbook (.xlsx) cannot be read: {cause}. {SAVE_AS_CSV}") from None
