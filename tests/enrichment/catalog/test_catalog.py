import pytest

from enrichment import backends, links
from enrichment.backends.errors import SearchTimeout
from enrichment.catalog import records
from enrichment.lookups import pins
from enrichment.matching import Place
from enrichment.models import CatalogVenue, ImportedPlace, Lookup
from tests.enrichment.helpers import NOT_FOUND, PENDING, found, link, place, stored, work
from tests.enrichment.provider import venue

OLIVE_OVEN = found(venue("Olive Oven"))


def listed(name, slug=None, city="Tel Aviv", address=""):
    return CatalogVenue(name=name, url=venue(slug or name), city=city, address=address)


def imported(name="Olive Oven", place_id="p_81", city="Tel Aviv"):
    return ImportedPlace(place_id=place_id, name=name, city=city)


def test_a_search_gives_pending_and_then_some_links(caller):
    records.save_venues([listed("Pizza Comet"), listed("Quince Bakery")])
    records.save_places(
        [
            imported("Pizza Comet", "a"),
            imported("Pizza Lighthouse", "b"),
            imported("Pizza Comet", "c", "Haifa"),
            imported("Quince Bakery", "d"),
        ]
    )
    answer = caller.search("PIZZA tel-aviv")
    assert [(each["placeId"], each["wolt"]) for each in answer["results"]] == [
        ("a", PENDING),
        ("b", PENDING),
    ]
    work()
    links_now = [each["wolt"] for each in caller.read(answer)["results"]]
    assert links_now == [found(venue("Pizza Comet")), NOT_FOUND]


@pytest.mark.parametrize(
    ("query", "expected"),
    [("cafe sibenik", ["a"]), ("פיצה", ["b"]), ("%", []), ("_", []), ("' OR 1=1 --", [])],
)
def test_a_query_is_words_in_any_script_and_never_a_pattern(caller, query, expected):
    records.save_places([imported("Café Luna", "a", "Šibenik"), imported("פיצה כוכב", "b")])
    assert [each["placeId"] for each in caller.search(query)["results"]] == expected


@pytest.mark.parametrize("query", ["", "a\x00", "q" * 201, 5, None])
def test_a_bad_query_is_refused(caller, query):
    assert caller.search(query)["errors"][0]["attr"] == "query"


@pytest.mark.parametrize(
    ("asked", "name"),
    [("Olive Oven Restaurant", "Olive Oven"), ("Cafe Zuta", "Café Žuta"), ("כוכב הים", "כוכב הים")],
)
def test_the_catalog_finds_a_venue_whose_name_is_written_otherwise(caller, asked, name):
    records.save_venues([listed(name, "sample"), listed("Quince Bakery")])
    assert caller.settle(place(asked)) == found(venue("sample"))


def test_the_catalog_offers_a_latin_name_for_a_hebrew_one(db):
    records.save_venues([listed("Marmelada"), listed("Quince Bakery")])
    [result] = backends.load("catalog").search(Place("מרמלדה"), site="wolt.com", timeout=20)
    assert result.url == venue("Marmelada")


def test_the_right_branch_of_a_large_chain_is_among_the_results(db):
    branches = [listed("Comet", f"comet-{n}", address=f"Sample Road {n}") for n in range(40)]
    records.save_venues([*branches, listed("Comet", "comet-harbour", address="Harbour Lane 7")])
    wanted = Place("Comet", "Tel Aviv", address="Harbour Lane 7")
    first = backends.load("catalog").search(wanted, site="wolt.com", timeout=20)[0]
    assert (first.title, first.snippet) == ("Comet | Tel Aviv | Wolt", "Harbour Lane 7")


def test_a_catalog_search_has_a_deadline_too(postgres_server):
    with postgres_server.connect() as other, other.transaction():
        other.execute("LOCK catalog_venues")
        with pytest.raises(SearchTimeout):
            backends.load("catalog").search(Place("Comet"), site="wolt.com", timeout=0.05)


def test_saving_again_updates_and_the_last_duplicate_wins(db):
    records.save_places([imported()])
    saved = records.save_places([imported("Old"), imported("New"), imported(place_id="p_82")])
    assert saved == records.Saved(created=1, updated=1)
    assert ImportedPlace.objects.get(place_id="p_81").search_text == "new tel aviv"


def test_importing_venues_makes_misses_worth_asking_again(caller):
    assert caller.settle() == NOT_FOUND
    on_a_job = links.request_link(user_id=caller.user.pk, place=place("Fig Tree", "p_82"))
    pins.pin(provider="wolt", place_id="p_83", url="", staff_id=None)
    caller.settle(place("Fig Tree", "p_83"))

    records.save_venues([listed("Olive Oven"), listed("Fig Tree")])

    assert stored() is None
    assert caller.settle() == OLIVE_OVEN
    assert links.providers_for([on_a_job])[on_a_job]["wolt"]["url"] == venue("Fig Tree")
    assert link(caller.ask(place("Fig Tree", "p_83"))) == NOT_FOUND


def test_an_imported_place_overrides_what_callers_say(caller, provider):
    records.save_places([imported()])
    assert caller.settle(place("Tundra Grill")) == OLIVE_OVEN
    assert link(caller.ask(place("Anything"))) == OLIVE_OVEN
    assert len(provider.searches) == 1


def test_importing_a_place_corrects_earlier_requests_and_the_key(caller, provider):
    earlier = caller.ask(place("Tundra Grill"))
    work()
    records.save_places([imported()])
    assert (caller.link(earlier), stored()) == (PENDING, None)
    work()
    assert caller.link(earlier) == OLIVE_OVEN
    assert stored()["url"] == OLIVE_OVEN["url"]


def test_importing_a_place_unchanged_costs_no_search(caller, provider):
    caller.settle()
    records.save_places([imported()])
    assert not Lookup.objects.filter(queued_at__isnull=False).exists()
    assert link(caller.ask()) == OLIVE_OVEN
