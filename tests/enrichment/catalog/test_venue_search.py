import pytest

from enrichment import backends
from enrichment.catalog import records
from enrichment.matching import Place
from enrichment.models import CatalogVenue
from tests.enrichment.helpers import found, place


def listed(name, slug="right", city="Tel Aviv", area="isr/tel-aviv", **details):
    url = f"https://wolt.com/en/{area}/restaurant/{slug}"
    return CatalogVenue(name=name, url=url, city=city, **details)


def slugs(wanted, site="wolt.com"):
    results = backends.load("catalog").search(wanted, site=site, timeout=20)
    return [result.url.rpartition("/")[2] for result in results]


@pytest.mark.parametrize(
    ("asked", "name"),
    [
        ("Chinese Restaurant Lumo", "Lumo"),
        ("פיצה גמל כחול", "Pizza Gamal Kachol"),
        ("ברבונלה", "Barbonella"),
        ("Barbonella", "ברבונלה"),
        ("פוצ׳ולו", "Pucholo"),
        ("Μπαρμπούλι", "Barbouli"),
        ("OtterDen Restaurant", "Otter Den"),
        ("Chinese Restaurant Xəzinə", "Khazina"),
    ],
)
def test_common_words_and_other_scripts_crowd_nothing_out(db, asked, name):
    crowd = [listed(f"Chinese Restaurant פיצה {n}", f"other-{n}") for n in range(60)]
    records.save_venues([*crowd, listed(name)])
    assert slugs(Place(asked, "Tel Aviv"))[0] == "right"


def test_the_nearest_of_many_branches_is_linked(caller):
    far = [listed("Comet", f"far-{n}", latitude=32.1 + n / 999, longitude=34.8) for n in range(40)]
    near = listed("Comet", latitude=32.0701, longitude=34.7801)
    records.save_venues([*far, near])
    assert caller.settle(place("Comet") | {"latitude": 32.07, "longitude": 34.78}) == found(
        near.url
    )


def test_a_venue_next_door_is_offered_whatever_its_name(db):
    records.save_venues([listed("Quince", latitude=32.0701, longitude=34.7801)])
    assert slugs(Place("Comet", latitude=32.07, longitude=34.78)) == ["right"]
    assert slugs(Place("Comet", latitude=32.08, longitude=34.78)) == []


def test_only_the_places_neighbourhood_is_searched_if_it_has_one(db):
    records.save_venues(
        [
            listed("Comet", "munich", "Munich", "deu/munich"),
            listed("Comet", "berlin", "", "deu/berlin"),
            listed("Comet", "village", "Sampleby", "fin/helsinki"),
        ]
    )
    assert slugs(Place("Comet", "München")) == ["munich"]
    assert slugs(Place("Comet", latitude=52.5, longitude=13.4)) == ["berlin"]
    assert slugs(Place("Comet", "Sampleby"))[0] == "village"
    assert len(slugs(Place("Comet"))) == 3


def test_a_venue_that_cannot_be_put_on_the_map_is_found_in_its_country(db):
    records.save_venues([listed("Comet", city="", area="isr/sample-region")])
    assert slugs(Place("Comet", "Haifa")) == ["right"]


@pytest.mark.parametrize(
    "wanted", [Place("🍕"), Place("{\"a\",'b'} %s \\"), Place("x", latitude=90, longitude=180)]
)
def test_odd_places_find_nothing(db, wanted):
    records.save_venues([listed("Comet")])
    assert slugs(wanted) == []


def test_the_catalog_has_no_other_sites_venues(db):
    records.save_venues([listed("Comet")])
    assert slugs(Place("Comet", "Tel Aviv"), site="example.com") == []


@pytest.mark.parametrize(
    "wanted", [Place("Comet Lumo"), Place("קומט לומו"), Place("Comet", address="Quince Road 7")]
)
def test_a_place_with_no_town_is_found_among_more_namesakes_than_are_read(db, wanted):
    crowd = [listed("Comet", f"other-{n}", address="Sample Road 7") for n in range(100)]
    records.save_venues([*crowd, listed("Comet Lumo", address="Quince Road 7")])
    assert slugs(wanted)[0] == "right"
