import pytest
from django.core.management import CommandError

from enrichment.catalog import importing
from enrichment.models import CatalogVenue, ImportedPlace
from tests.support.api import ok

PLACES = (
    "Place ID;Name;City;Address;Lat;Lon\n"
    "p1;Olive Oven;Tel Aviv;1 Sample St;32,08;34,78\n"
    "p2;פיצה לדוגמה;חיפה;;;\n"
)
VENUE = "https://wolt.com/en/isr/tel-aviv/restaurant/sample-oven"


def places():
    fields = ("place_id", "name", "city", "address", "latitude", "longitude")
    return list(ImportedPlace.objects.order_by("place_id").values_list(*fields))


def test_imported_places_are_found_by_search(run, worker, monkeypatch):
    monkeypatch.setattr(importing, "BATCH_SIZE", 1)
    assert "2 created" in run("import_places", PLACES.encode("cp1255"))
    assert places() == [
        ("p1", "Olive Oven", "Tel Aviv", "1 Sample St", 32.08, 34.78),
        ("p2", "פיצה לדוגמה", "חיפה", "", None, None),
    ]
    found = ok(worker.post("/search", {"query": "olive tel aviv"}))
    assert [result["placeId"] for result in found["results"]] == ["p1"]


def test_a_known_place_is_updated_and_keeps_what_the_file_lacks(run):
    run("import_places", PLACES)
    before = places()
    content = "place_id,name,city\np1,Fig Oven,Tel Aviv\np2,פיצה לדוגמה,חיפה\np3,New,Acre\n"
    outcome = "1 created, 1 updated, 1 unchanged"

    assert outcome in run("import_places", content, "--dry-run")
    assert places() == before
    assert outcome in run("import_places", content)
    assert places()[0] == ("p1", "Fig Oven", "Tel Aviv", "1 Sample St", 32.08, 34.78)


def test_a_bad_places_file_changes_nothing(run):
    with pytest.raises(CommandError) as error:
        run("import_places", PLACES + "lock:x;A;B;;;\np3;A;B;;5;\np1;A;B;;;\n")
    _, first, second, third = str(error.value).splitlines()
    assert first.startswith("Row 4, column place_id: 'lock:x' is not a place id")
    assert second.startswith("Row 5, column longitude: give both")
    assert third.startswith("Row 6, column place_id: 'p1' is also in row 2")
    assert places() == []


def test_a_latitude_column_needs_a_longitude_column(run):
    with pytest.raises(CommandError, match="both latitude and longitude"):
        run("import_places", "place_id,name,city,lat\np1,A,B,5\n")


def test_links_to_one_venue_make_one_venue_with_its_canonical_url(run):
    content = f"name,url,city\nOld,{VENUE}/items/7,Tel Aviv\nOven,{VENUE}?gclid=1,Tel Aviv\n"
    printed = run("import_wolt_venues", content)
    assert "1 created" in printed
    assert "1 row(s) gave way" in printed
    assert "1 updated" in run("import_wolt_venues", f"name,url\nOven 2,{VENUE}\n")
    stored = CatalogVenue.objects.values_list("name", "url", "city")
    assert stored.get() == ("Oven 2", VENUE, "Tel Aviv")


def test_a_link_that_is_not_a_venues_page_refuses_the_file(run):
    content = f"name,url\nA,{VENUE}\nB,{VENUE.replace('wolt.com', 'wolt.com.example.org')}\n"
    with pytest.raises(CommandError, match=r"Row 3, column url: .* is not a venue's page"):
        run("import_wolt_venues", content)
    assert not CatalogVenue.objects.exists()


def test_a_venue_may_have_a_position_which_a_file_without_one_keeps(run):
    run("import_wolt_venues", f"name,url,lat,lng\nA,{VENUE},32.07,34.78\nB,{VENUE}-2,,\n")
    run("import_wolt_venues", f"name,url\nC,{VENUE}\n")
    stored = CatalogVenue.objects.order_by("name").values_list("name", "latitude", "longitude")
    assert list(stored) == [("B", None, None), ("C", 32.07, 34.78)]


def test_half_a_venues_position_is_refused(run):
    with pytest.raises(CommandError, match="both latitude and longitude"):
        run("import_wolt_venues", f"name,url,lat\nA,{VENUE},32\n")
    with pytest.raises(CommandError, match="Row 2, column longitude: give both"):
        run("import_wolt_venues", f"name,url,lat,lon\nA,{VENUE},32,\n")


def test_a_slug_may_start_with_a_hyphen(run):
    url = f"{VENUE.rpartition('/')[0]}/-7"
    run("import_wolt_venues", f"name,url\nA,{url}\n")
    assert CatalogVenue.objects.get().url == url
