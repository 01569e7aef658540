from aroundu.core.postgres import sql
from enrichment.models import ImportedPlace
from tests.support.api import ok
from tests.support.buffers import cost


def test_the_nearest_places_are_found_in_a_town_without_reading_the_catalog(owner):
    latitudes = [*(n / 1000 for n in range(25)), *(1 + n / 100 for n in range(5000))]
    ImportedPlace.objects.bulk_create(
        ImportedPlace(place_id=str(n), name="Sample", latitude=latitude, longitude=0)
        for n, latitude in enumerate(latitudes)
    )
    sql.planned("ANALYZE imported_places")

    def nearest_to(latitude):
        with cost() as measured:
            found = ok(owner.get("/places", {"latitude": latitude, "longitude": 0}))["results"]
        assert [each["placeId"] for each in found] == [str(n) for n in range(20)]
        return measured.buffers

    # Only the first five are close to the second position.
    assert 0 < nearest_to(0) < nearest_to(-0.0855) / 3
