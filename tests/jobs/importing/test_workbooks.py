"""Workbooks as other programs write them, and small files that unpack into huge ones."""

import io
import json
import re
import subprocess
import sys
import zipfile

import pytest

from aroundu.core import files
from aroundu.core.files import BadFile, Column, Table
from tests.jobs.importing.saving import add_sheet, workbook

COLUMNS = (
    Column("name", files.text(40), required=True),
    Column("city", files.text(40, multiline=True)),
)
SHEET = "xl/worksheets/sheet1.xml"
READ_UNDER_A_CAP = """
import resource, sys
from pathlib import Path
from aroundu.core.files import BadFile, Column, Table
resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
try:
    list(Table(Path(sys.argv[1]), [Column("name", str, required=True)]).rows())
except BadFile as error:
    print(error)
"""


def rewritten(content, part, change):
    saved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as old,
        zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name).decode()) if name == part else old.read(name))
    return saved.getvalue()


def with_city(cell, prefix):
    """The prefix is how .NET's libraries write a sheet."""

    def change(xml):
        xml = re.sub(r'<c r="B2".*?</c>', cell, xml)
        prefixed = re.sub(r"<(/?)(?=\w)", r"<\1x:", xml).replace("xmlns=", "xmlns:x=")
        return prefixed if prefix else xml

    plain = workbook(lambda book: add_sheet(book, [{"name": "Otter", "city": "Riga"}]))
    return rewritten(plain, SHEET, change)


@pytest.fixture
def read(tmp_path):
    def read(content):
        (path := tmp_path / "file").write_bytes(content)
        table = Table(path, COLUMNS)
        rows = [values[1:] for values in table.rows()]
        table.problems.raise_if_any()
        return rows

    return read


@pytest.mark.parametrize("prefix", [False, True])
@pytest.mark.parametrize(
    "cell",
    [
        '<c r="B2" t="e"><v>#N/A</v></c>',
        '<c r="B2" t="e"><f>A9</f><v>#GETTING_DATA</v></c>',
        '<c r="B2"><f>A2</f><v/></c>',
        '<c r="B2"><f t="shared" si="0"/></c>',
        '<c r="B2" t="str"><f>A2</f></c>',
        '<c t="n"><f>A2</f><v></v></c>',
    ],
)
def test_an_error_or_a_formula_with_no_result_is_refused_by_its_cell(read, cell, prefix):
    with pytest.raises(BadFile, match="Row 2, column city: B2 is a "):
        read(with_city(cell, prefix))


@pytest.mark.parametrize(("saved", "city"), [("Riga", "Riga"), ("", None)])
def test_a_formula_gives_its_saved_result(read, saved, city):
    cell = f'<c r="B2" t="str"><f>A9</f><v>{saved}</v></c>'
    assert read(with_city(cell, prefix=True)) == [["Otter", city]]


def test_a_cell_merged_downwards_is_in_each_row_whatever_size_the_sheet_claims(read):
    def fill(book):
        sheet = add_sheet(book, [{"name": name, "city": None} for name in "abc"])
        sheet.merge_range("B2:B3", "Old\r\nRiga")

    content = rewritten(workbook(fill), SHEET, lambda xml: xml.replace("A1:B4", "A1"))
    assert read(content) == [["a", "Old\nRiga"], ["b", "Old\nRiga"], ["c", None]]


def one_text_in_many_cells():
    content = workbook(lambda book: add_sheet(book, [{"name": "TEXT"}] * 90_000))
    return rewritten(content, "xl/sharedStrings.xml", lambda xml: xml.replace("TEXT", "x" * 10**6))


def many_sparse_sheets():
    def fill(book):
        for _ in range(300):
            add_sheet(book, [{"name": "Otter"}]).write("ALL9999", 1)

    return workbook(fill)


def a_long_key_over_many():
    return json.dumps([{"k" * 500_000: dict.fromkeys(range(9000), 1)}]).encode()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (one_text_in_many_cells, "The cells hold more than 200,000,000 characters"),
        (many_sparse_sheets, "more than 100 sheets"),
        (a_long_key_over_many, "is longer than 1,000 characters"),
    ],
)
def test_a_file_that_would_swell_is_refused_within_a_gigabyte(tmp_path, make, cause):
    (path := tmp_path / "file").write_bytes(make())
    command = [sys.executable, "-c", READ_UNDER_A_CAP, path]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert cause in done.stdout, done.stderr
