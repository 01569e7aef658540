"""Workbooks and JSON, and the options that fit a file to an importer. All data is invented."""

import json
import tracemalloc
from decimal import Decimal

import pytest
from django.core.management import CommandError

from aroundu.core.files import Table
from enrichment.catalog.columns import VENUE_COLUMNS
from enrichment.models import CatalogVenue, ImportedPlace
from jobs.models import Job
from tests.jobs.importing.saving import FORMATS, add_sheet, collection, feature, point, workbook
from tests.support.api import ok
from tests.support.factories import ClientFactory

URL = "https://wolt.com/en/lva/riga/restaurant/-29"
HERE = {"latitude": 56.95, "longitude": 24.1}
VENUE = {"name": "Ūdra ala", "url": URL}
JOB = {"external_id": 7, "title": "Fix a tap", **HERE, "skills": "plumbing", "price": 1.125}


def venues():
    return list(CatalogVenue.objects.values_list("name", "url", "latitude", "longitude"))


def places():
    fields = ("place_id", "name", "city", "address", "latitude", "longitude")
    return list(ImportedPlace.objects.order_by("name").values_list(*fields))


@pytest.fixture
def import_jobs(run):
    email = ClientFactory().email
    return lambda content, *options: run("import_jobs", content, "--client", email, *options)


@pytest.mark.parametrize("form", FORMATS)
def test_every_importer_reads_every_format(run, import_jobs, form):
    save = FORMATS[form]
    run("import_wolt_venues", save([VENUE | HERE]))
    run("import_places", save([{"place_id": 12, "name": "Ūdra ala", "city": "Rīga", **HERE}]))
    marks = ["--decimal=point"] if form == "csv" else []
    import_jobs(save([JOB]), "--default", "currency=KWD", *marks)

    assert venues() == [("Ūdra ala", URL, 56.95, 24.1)]
    assert places() == [("12", "Ūdra ala", "Rīga", "", 56.95, 24.1)]
    job = Job.objects.values_list("external_id", "price_amount", "location__latitude").get()
    assert job == ("7", Decimal("1.125"), 56.95)


@pytest.mark.parametrize(
    "document",
    [
        [{"name": "Ūdra ala", "woltUrl": URL, "address": "Sample St 1", **HERE}],
        {
            "city": {"name": "Riga", "coordinates": {"lat": 1, "lon": 2}},
            "venues": [
                {"name": "Ūdra ala", "link": URL, "coordinates": {"lat": 56.95, "lon": 24.1}}
            ],
        },
    ],
)
def test_scraped_lists_of_venues_need_no_options(run, document):
    assert "Took url from" in run("import_wolt_venues", json.dumps(document))
    assert venues() == [("Ūdra ala", URL, 56.95, 24.1)]


def test_an_openstreetmap_export_is_read_without_its_unnamed_things(run):
    walls = {"type": "Polygon", "coordinates": [[[24, 56], [24.2, 56], [24.2, 57], [24, 56]]]}
    street = {"addr:street": "Sample St", "addr:housenumber": "4", "addr:city": "Jūrmala"}
    content = collection(
        feature({"@id": "node/1", "name": "Otter", **street}, point(24.1, 56.95)),
        feature({"@id": "node/2", "amenity": "cafe"}, point(24.1, 56.95)),
        feature({"@id": "way/3", "name": "Badger", "addr:housenumber": "9"}, walls),
    )
    with pytest.raises(CommandError, match=r"Record 2, column name: .* --skip-bad-rows"):
        run("import_places", content, "--default=city=Riga")
    assert places() == []
    printed = run("import_places", content, "--default=city=Riga", "--skip-bad-rows")
    assert "Left out 1 bad record(s):\nRecord 2" in printed
    assert places() == [
        ("way/3", "Badger", "Riga", "", 56.5, 24.1),
        ("node/1", "Otter", "Jūrmala", "Sample St 4", 56.95, 24.1),
    ]


def test_a_google_places_reply_is_read(run):
    place = {"place_id": "Ch-1", "name": "Otter", "vicinity": "Sample St 4", "types": ["cafe"]}
    place |= {"geometry": {"location": {"lat": 56.95, "lng": 24.1}}, "photos": [{"name": "x"}]}
    run("import_places", json.dumps({"html": [], "results": [place]}), "--default=city=Riga")
    assert places() == [("Ch-1", "Otter", "Riga", "Sample St 4", 56.95, 24.1)]


def test_the_id_that_google_s_newer_api_calls_a_name_is_not_taken_for_one(run):
    place = {"id": "Ch-1", "displayName": {"text": "Otter"}, "location": HERE}
    place |= {"formattedAddress": "Sample St 4", "city": "Riga"}
    with pytest.raises(CommandError, match=r"--column name=displayName\.text"):
        run("import_places", json.dumps({"places": [place | {"name": f"places/{'Ch-1' * 7}"}]}))
    run("import_places", json.dumps({"places": [place]}))
    assert places() == [("Ch-1", "Otter", "Riga", "Sample St 4", 56.95, 24.1)]


@pytest.mark.parametrize("wrap", [dict, lambda place: {"result": place, "status": "OK"}])
@pytest.mark.parametrize("inner", ["address_components", "reviews", "photos"])
def test_one_google_place_is_one_place_whatever_lists_it_has(run, wrap, inner):
    place = {"place_id": "Ch-1", "name": "Otter", "formatted_address": "Sample St 4"}
    place |= {"geometry": {"location": HERE}, inner: [{"name": "a"}, {"name": "b"}]}
    run("import_places", json.dumps(wrap(place)), "--default=city=Riga")
    assert places() == [("Ch-1", "Otter", "Riga", "Sample St 4", 56.95, 24.1)]


def test_a_named_collection_is_not_taken_for_a_place(run):
    document = {"name": "Cafés", "city": "Riga", **HERE, "places": [{"id": 1, "name": "Otter"}]}
    run("import_places", json.dumps(document), "--default=city=Riga")
    assert places() == [("1", "Otter", "Riga", "", None, None)]


def test_an_overpass_reply_is_read(run):
    tags = {"name": "Otter", "addr:street": "Sample St", "addr:housenumber": "4"}
    tags |= {"addr:city": "Riga"}
    elements = [
        {"type": "node", "id": 1, "lat": 56.95, "lon": 24.1, "tags": tags},
        {"type": "way", "id": 2, "center": {"lat": 57, "lon": 24}, "tags": tags | {"name": "Vole"}},
    ]
    run("import_places", json.dumps({"version": 0.6, "elements": elements}))
    assert places() == [
        ("1", "Otter", "Riga", "Sample St 4", 56.95, 24.1),
        ("2", "Vole", "Riga", "Sample St 4", 57, 24),
    ]


@pytest.mark.parametrize(
    ("spans", "middle"),
    [([(179, 180), (-180, -177)], -179), ([(177, 180), (-180, -179)], 179), ([(-1, 3)], 1)],
)
def test_an_area_has_its_true_middle_even_across_180_degrees(run, spans, middle):
    rings = [[[[west, -17], [east, -17], [east, -16], [west, -17]]] for west, east in spans]
    area = {"type": "MultiPolygon", "coordinates": rings}
    run("import_places", collection(feature({"name": "Isle", "city": "Sample"}, area)))
    assert places()[0][-2:] == (-16.5, middle)


def test_a_whole_id_written_with_a_decimal_point_is_the_same_id(run, import_jobs):
    job = JOB | {"price": 5, "currency": "EUR"}
    import_jobs(json.dumps([job | {"external_id": each} for each in (101, "7.0")]))
    content = FORMATS["csv"]([job | {"external_id": each} for each in ("101.0", "7.0", "8.0")])
    assert "1 created, 0 updated, 2 unchanged" in import_jobs(content)
    assert sorted(Job.objects.values_list("external_id", flat=True)) == ["101", "7.0", "8"]
    run("import_places", "place_id,name,city\n101,Otter,Riga\n")
    assert "1 unchanged" in run("import_places", "place_id,name,city\n101.0,Otter,Riga\n")


@pytest.mark.parametrize("form", ["csv", "xlsx", "json"])
def test_a_missing_column_s_message_has_the_options_that_mend_it(run, form):
    content = FORMATS[form]([{"restaurant_name": "Otter", "restaurant_url": URL, "stars": 4}])
    options = "--column url=restaurant_url --column name=restaurant_name"
    with pytest.raises(CommandError, match="'restaurant_name', 'restaurant_url', 'stars'") as error:
        run("import_wolt_venues", content)
    assert options in str(error.value)
    run("import_wolt_venues", content, *options.split())
    assert venues() == [("Otter", URL, None, None)]


def test_a_column_may_be_nested_and_a_list_may_give_skills(import_jobs):
    job = JOB | {"skills": ["tiling", "plumbing"], "price": {"amount": 5, "currency": "EUR"}}
    import_jobs(json.dumps([job | {"text": {"en": "A\r\nB"}}]), "--column=description=text.en")
    assert (Job.objects.get().description, Job.objects.get().skills.count()) == ("A\nB", 2)


def test_places_with_no_id_get_the_same_one_each_time(run):
    content = "name,address\nOtter,Lane 1\nOtter,Lane 2\nOtter,Lane 1\n"
    assert "2 created" in run("import_places", content, "--default=city=Riga")
    assert "2 unchanged, 1 repeated" in run("import_places", content, "--default=city=Riga")
    with pytest.raises(CommandError, match="Row 2, column place_id: the cell is empty"):
        run("import_places", "place_id,name,city\n,Otter,Riga\n")


@pytest.mark.parametrize("form", ["csv", "xlsx", "json lines"])
def test_bad_rows_are_left_out_and_all_listed_on_request(import_jobs, form):
    good = JOB | {"price": 5, "currency": "EUR"}
    content = FORMATS[form](
        [good, good, *[good | {"latitude": 91}] * 30, good | {"external_id": 8}]
    )
    printed = import_jobs(content, "--skip-bad-rows")
    assert printed.count("is not between") == 30
    assert "Left out 31 bad" in printed
    assert "2 created" in printed
    assert sorted(Job.objects.values_list("external_id", flat=True)) == ["7", "8"]


def test_a_job_with_bids_keeps_its_currency_while_other_rows_are_imported(import_jobs, worker):
    job = JOB | {"price": 5}
    import_jobs(json.dumps([job]), "--default=currency=EUR")
    bid = {"price": {"amount": 5, "currency": "EUR"}}
    ok(worker.post(f"/jobs/{Job.objects.get().pk}/bids", bid), 201)
    content = json.dumps([job, job | {"external_id": 8}])
    assert "1 created, 0 updated" in import_jobs(
        content, "--default=currency=USD", "--skip-bad-rows"
    )
    assert Job.objects.get(external_id="7").price_currency == "EUR"


def sheet_with(change):
    return workbook(lambda book: change(add_sheet(book, [VENUE | {"city": "Riga"}])))


def test_a_workbook_s_table_may_be_anywhere_and_a_sheet_may_be_chosen(run):
    def fill(book):
        book.add_worksheet("Empty")
        add_sheet(book, [VENUE], "May", top=3, left=2).write("C1", "Our venues")
        add_sheet(book, [VENUE | {"name": "Otter"}], "June")

    with pytest.raises(CommandError, match="'May', 'June' all fit"):
        run("import_wolt_venues", workbook(fill))
    assert "The header is row 4" in run("import_wolt_venues", workbook(fill), "--sheet=May")
    assert venues() == [("Ūdra ala", URL, None, None)]


GOOD = json.dumps(VENUE)
BAD_FILES = {
    "not valid JSON": f"[{GOOD}, {GOOD}",
    "nested more than 32 levels": f'[{GOOD}, {{"a": {"[" * 5000}',
    "Line 2 is longer than 1,000,000": f"{GOOD}\n{'x' * 1_200_000}",
    "too many digits": f'[{GOOD}, {{"a": {"1" * 5000}}}]',
    "more than 10,000 different keys": json.dumps([VENUE, dict.fromkeys(range(9_999))]),
    "has no records": "[]",
    "Record 1, column name: this is a list": json.dumps([VENUE | {"name": ["a", "b"]}]),
    "Row 3: a cell opens with a quote": f'name,url\nA,{URL}\n"B,{URL}\n',
    "cannot be read": FORMATS["xlsx"]([VENUE])[:-30],
    "old Excel workbook": b"\xd0\xcf\x11\xe0" + bytes(600),
    "C2 is a spreadsheet's error, '#N/A'": sheet_with(
        lambda s: s.write("C2", "=NA()", None, "#N/A")
    ),
    "the limit is 10,000,000 cells": sheet_with(
        lambda s: (s.write("Z1", "x"), s.write("A999999", 1))
    ),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_changes_nothing_even_if_bad_rows_may_be_skipped(run, cause):
    with pytest.raises(CommandError, match=cause):
        run("import_wolt_venues", BAD_FILES[cause], "--skip-bad-rows")
    assert venues() == []


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--column=title=name", "write one of url, name"),
        ("--column=city=town", "no column 'town'"),
        ("--default=latitude=north", "--default latitude: 'north' is not a number"),
    ],
)
def test_a_bad_option_is_named(run, option, cause):
    with pytest.raises(CommandError, match=cause):
        run("import_wolt_venues", f"[{GOOD}]", option)


def test_json_lines_are_never_held_in_memory(tmp_path):
    content = FORMATS["json lines"]([VENUE | {"a": "x" * 40_000}] * 1000)
    (path := tmp_path / "big").write_text(content)
    tracemalloc.start()
    try:
        assert sum(1 for _ in Table(path, VENUE_COLUMNS).rows()) == 1000
        assert tracemalloc.get_traced_memory()[1] < path.stat().st_size / 2
    finally:
        tracemalloc.stop()
