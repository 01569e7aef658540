import csv
import io
import os
import tracemalloc
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aroundu.core import files
from aroundu.core.files import BadFile, Column, ReadOptions, Table

COLUMNS = (
    Column("name", files.text(40), required=True),
    Column("latitude", files.coordinate(90), required=True, aliases=("lat",)),
    Column("price", files.Amount(Decimal(0), Decimal(10**7))),
    Column("external_id", files.identifier(20)),
)
CLEAN = 'name,latitude,price,external_id\nCafé wall,-32.085,1250.50,a1\n"Tap, old",4.5,35,\n'
EXPECTED = [["Café wall", -32.085, Decimal("1250.50"), "a1"], ["Tap, old", 4.5, Decimal(35), None]]


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "file.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        table = Table(path, COLUMNS, ReadOptions(**options))
        rows = [values[1:] for values in table.rows()]
        table.problems.raise_if_any()
        return rows

    return read


@pytest.fixture
def refusal(read):
    def refusal(content, **options):
        with pytest.raises(BadFile) as error:
            read(content, **options)
        return str(error.value)

    return refusal


def separated(delimiter):
    return CLEAN.replace(",", delimiter).replace(f"Tap{delimiter}", "Tap,")


def priced(*prices):
    return "name;lat;price\n" + "".join(f"x;1;{price}\n" for price in prices)


SAVED_FORMS = {
    "clean": CLEAN,
    "semicolons": separated(";"),
    "tabs": separated("\t"),
    "bars": separated("|"),
    "a sep line": "sep=^\n" + separated("^"),
    "decimal commas": separated(";").replace(".", ","),
    "thousands commas": CLEAN.replace("1250.50", '"1,250.50"'),
    "thousands points": separated(";").replace("1250.50", "1.250,50"),
    "thousands spaces": separated(";").replace("1250.50", "1\u202f250,50"),
    "exponents": CLEAN.replace("-32.085", "-3.2085E+01").replace("1250.50", "1.2505e3"),
    "a Unicode minus": CLEAN.replace("-", "−"),
    "no-break spaces": CLEAN.replace("Café wall", "\xa0Café\xa0wall"),
    "decomposed accents": CLEAN.replace("é", "e\u0301"),
    "a line break in a one-line cell": CLEAN.replace("Tap, old", "Tap,\r\nold"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "titles": '"Jobs; 5" nails\n\nname,Export 7\n' + CLEAN,
    "blank rows": CLEAN.replace("a1\n", "a1\n\n  \n,,,\n") + "\n\n",
    "trailing empty columns": CLEAN.replace("\n", ",,\n"),
    "trailing separators on data rows": CLEAN.replace("\n", ",\n").replace("id,\n", "id\n"),
    "spaces after separators": separated(", "),
    "other header spellings": CLEAN.replace("latitude", " LAT ").replace("_id", " ID"),
    "an unknown column": "".join(f"{n},{line}\n" for n, line in enumerate(CLEAN.splitlines())),
    "a repeated header": CLEAN + "\ufeff" + CLEAN.splitlines()[0],
    **{
        encoding: CLEAN.encode(encoding)
        for encoding in ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
    },
}


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_a_file_reads_the_same_however_it_was_saved(read, form):
    assert read(SAVED_FORMS[form]) == EXPECTED


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ["Łódź", "Żółta łąka", "Świętokrzyska"]),
        ("cp1250", ["Čišćenje kuće", "Đakovo", "Križevci"]),
        ("cp1251", ["Ремонт крана", "Уборка"]),
        ("cp1251", ["ремонт крана", "уборка квартиры"]),
        ("cp1251", ["работа в саду", "дом и сад"]),
        ("cp1252", ["Müllerstraße", "Café – 5 €"]),
        ("cp1252", ["Réparer la fenêtre de la cuisine", "Garçon de café pour les fêtes de Noël"]),
        ("cp1253", ["Καθαρισμός σπιτιού", "Αθήνα"]),
        ("cp1254", ["Çamaşır", "Doğu", "Gözlük", "İstanbul"]),
        ("cp1255", ["תיקון ברז במטבח", "תל אביב"]),
        ("cp1256", ["تنظيف المنزل", "إصلاح"]),
        ("cp1257", ["Rīga", "Ķengarags", "Pļavnieki", "Mežaparks", "Āgenskalns"]),
    ],
)
def test_a_windows_code_page_is_told_from_its_words(read, encoding, names):
    content = "name,lat\n" + "".join(f"{name},1\n" for name in names)
    assert [row[0] for row in read(content.encode(encoding))] == names


@pytest.mark.parametrize(("encoding", "name"), [("cp1257", "Jūrmala"), ("cp1252", "Bodø")])
def test_words_that_fit_several_code_pages_are_not_guessed_at(read, refusal, encoding, name):
    content = f"name,lat\n{name},1\n".encode(encoding)
    assert "The encoding is unclear: one word is" in refusal(content)
    assert read(content, encoding=encoding)[0][0] == name


def test_a_detected_code_page_is_shown_with_a_word_as_read(tmp_path):
    (path := tmp_path / "file.csv").write_bytes("name,lat\nРемонт крана,1\n".encode("cp1251"))
    assert Table(path, COLUMNS).notes() == [
        "Read as cp1251; --encoding overrides that. One word is 'Ремонт'."
    ]


@pytest.mark.parametrize(("encoding", "name"), [("cp1254", "Café Bakı"), ("cp932", "東京で掃除")])
def test_a_stated_encoding_is_obeyed_unless_the_file_has_a_mark(read, encoding, name):
    for saved_as in (encoding, "utf-8-sig", "utf-16"):
        assert read(f"name,lat\n{name},1\n".encode(saved_as), encoding=encoding)[0][0] == name


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", [";", "א字", "4.968"])
def test_utf_16_with_no_mark_is_read_or_the_option_is_named(read, encoding, name):
    content = f"name,latitude,price\r\n{name},4.96812345678901e-101,0.00\r\n".encode(encoding)
    expected = read(content, encoding=encoding)
    assert expected[0][0] == name
    try:
        assert read(content) == expected
    except BadFile as error:
        assert "--encoding" in str(error)  # noqa: PT017


def test_a_code_page_that_only_shows_late_in_a_long_file_is_found(read):
    content = "name,lat\n" + ("x" * 38 + ",1\n") * 26_000 + "Ремонт крана,1\n"
    assert read(content.encode("cp1251"))[-1][0] == "Ремонт крана"


@pytest.mark.parametrize(
    ("prices", "options", "first"),
    [
        (["1,250", "9.50"], {}, "1250"),
        (["1.250", "9,50"], {}, "1250"),
        (["1.250", "2.000.000"], {}, "1250"),
        (["1.250"], {"decimal_mark": ","}, "1250"),
        (["1.250"], {"decimal_mark": "."}, "1.25"),
        (["1,250", "9.50"], {"decimal_mark": ","}, "1.25"),
        (["0.500"], {}, "0.5"),
        (["1'250.5"], {}, "1250.5"),
    ],
)
def test_an_amount_is_settled_by_its_column_or_by_the_option(read, prices, options, first):
    assert read(priced(*prices), **options)[0][2] == Decimal(first)


@pytest.mark.parametrize("others", [[], ["35"], ["9.50"], ["9.50", "9,50"]])
def test_an_ambiguous_amount_names_the_row_the_value_and_the_fix(refusal, others):
    assert refusal(priced("1.234", *others)).startswith(
        "Row 2, column price: '1.234' is ambiguous. If it means 1234, write that or pass "
        "--decimal comma"
    )


@pytest.mark.parametrize(
    "cell", ["nan", "inf", "1e400", "1_0", "(5)", "5-", "5 km", "1.2.3", "1 2", "½", "1e99999"]
)
def test_what_is_not_a_number_in_range_is_refused(refusal, cell):
    first, second = refusal(f"name;lat;price\nx;{cell};{cell}\n").splitlines()
    assert first.startswith(f"Row 2, column latitude: {cell!r} is not")
    assert second.startswith(f"Row 2, column price: {cell!r} is not")


BAD_FILES = {
    "The file is empty": b"",
    "nothing but blank lines": b"\xef\xbb\xbf\n\n",
    "The workbook (.xlsx) cannot be read": b"PK\x03\x04\x14\x00\xff",
    "binary data": bytes(range(256)) * 4,
    "Line 2 is not valid utf-16": "name,lat\nx,1".encode("utf-16")[:-1],
    "Line 4 is not valid UTF-8, though": CLEAN.encode() + b"caf\xe9,1,1,\n",
    "No header row": "x,1\ny,2\n",
    "the header has no column latitude": "name,price\nx,1\n",
    "columns 2 ('lat') and 3 ('Latitude') both give latitude": "name,lat,Latitude\nx,1,2\n",
    "no rows under the header": "name,lat\n\n",
    "Row 2, column name: 'x\\x00' contains a NUL": CLEAN.replace("Café wall", "x\0"),
    "'\\x1b[31mx' contains the control character U+001B": "name,lat\n\x1b[31mx,1\n",
    "Row 2, column name: the cell is empty": "name,lat\n,1\n",
    "has 41 characters; the limit is 40": f"name,lat\n{'x' * 41},1\n",
    "'#REF!' is a spreadsheet's error": "name,lat\n#REF!,1\n",
    "a spreadsheet has rounded": "name,lat,external_id\nx,1,1.23457E+15\n",
    "more than 2 decimal places": priced("0.125"),
    "Row 3: a cell opens with a quote": 'name,lat\nx,1\n"y,2\nz,3\n',
    "Row 2: the row is longer than 100,000": "name,lat\n" + "x" * 200_000,
    "Row 2: 'x,1' has 2 cell(s) where the header has 3": "name,lat,price\nx,1\n",
    "Row 3: 'y,1,5,' has 4 cell(s)": "name,lat,price\nx,1,\ny,1,5,\n",
    "a value beyond the last named column": "name,lat,\nx,1,5\n",
    "Row 3 (line 4), column latitude": 'name,lat\n"x\ny",1\nz,91\n',
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(refusal, cause):
    assert cause in refusal(BAD_FILES[cause])


@pytest.mark.parametrize("encoding", ["klingon", "base64"])
def test_an_unknown_encoding_is_refused(refusal, encoding):
    assert "Unknown encoding" in refusal(CLEAN, encoding=encoding)


def test_what_is_not_a_file_is_refused(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for name, cause in [("absent", "No such file"), (".", "directory"), ("pipe", "pipe")]:
        with pytest.raises(BadFile, match=cause):
            Table(tmp_path / name, COLUMNS)


def test_twenty_problems_are_reported_at_once(refusal):
    *problems, last = refusal("name,lat\n" + "x,north\n" * 50).splitlines()
    assert [line.split(",")[0] for line in problems] == [f"Row {n}" for n in range(2, 22)]
    assert last == "Stopped after 20 problems; there may be more."


def test_a_huge_line_is_never_held_in_memory(tmp_path):
    path = tmp_path / "huge.csv"
    path.write_bytes(b"name,lat\n" + b"x" * 30_000_000)
    tracemalloc.start()
    try:
        table = Table(path, COLUMNS)
        assert list(table.rows()) == []
        assert tracemalloc.get_traced_memory()[1] < 8_000_000
    finally:
        tracemalloc.stop()


@settings(max_examples=60)
@given(
    rows=st.lists(
        st.tuples(
            st.text("ab\"',;| א字", min_size=1, max_size=9).map(str.strip).filter(bool),
            st.floats(-90, 90),
            st.decimals(0, 10**7, places=2),
        ),
        min_size=1,
        max_size=4,
    ),
    delimiter=st.sampled_from(",;\t|"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    marks=st.sampled_from([",.", ".,", " ,"]),
)
def test_what_a_spreadsheet_writes_is_read_back(read, rows, delimiter, encoding, marks):
    local = str.maketrans(",.", marks)
    content = io.StringIO()
    writer = csv.writer(content, delimiter=delimiter)
    writer.writerow(["name", "latitude", "price"])
    for name, latitude, price in rows:
        writer.writerow([name, str(latitude).translate(local), f"{price:,.2f}".translate(local)])
    assert read(content.getvalue().encode(encoding)) == [[*row, None] for row in rows]


@settings(max_examples=150)
@given(st.lists(st.sampled_from([b'"', b",", b"\n", b"\r", b"\0", b"1", b".", b"\xe9", b"\xff"])))
def test_noise_gives_valid_rows_or_a_message(read, noise):
    try:
        rows = read(b"name,lat\n" + b"".join(noise))
    except BadFile as error:
        assert str(error).replace("\n", "").isprintable()  # noqa: PT017
    else:
        assert all(name and abs(latitude) <= 90 for name, latitude, *_ in rows)
