import pytest

from enrichment.catalog import records
from enrichment.models import ImportedPlace

HERE = {"latitude": 32.08, "longitude": 34.78}


@pytest.fixture
def search(caller):
    records.save_places(
        ImportedPlace(place_id=key, name=name, city="Tel Aviv", latitude=lat, longitude=lon)
        for key, name, lat, lon in [
            ("far", "Pizza", 32.18, 34.78),
            ("node/1.5", "Pizza Comet", 32.09, 34.78),
            ("nowhere", "Pizza Lighthouse", None, None),
            ("here", "Quince Bakery", 32.08, 34.78),
            ("east", "Date Line Diner", 0, 179.99),
        ]
    )
    return lambda **body: caller.api.post("/api/v1/search", body).json()


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({"query": "pizza in tel aviv"}, [("far", None), ("node/1.5", None), ("nowhere", None)]),
        ({"query": "pizza", **HERE}, [("node/1.5", 1.11), ("far", 11.12), ("nowhere", None)]),
        ({"query": "pizza", **HERE, "radius": 11}, [("node/1.5", 1.11)]),
        ({**HERE, "radius": 0}, [("here", 0)]),
        ({"latitude": 1e-300, "longitude": -179.99, "radius": 3}, [("east", 2.22)]),
    ],
)
def test_a_position_orders_by_distance_and_a_radius_limits_it(search, body, expected):
    assert [(each["placeId"], each["distanceKm"]) for each in search(**body)["results"]] == expected


def test_results_say_where_they_are_and_still_do_when_read_again(search, caller):
    answer = search(query="quince", **HERE)
    assert answer["results"][0].items() >= (HERE | {"city": "Tel Aviv", "address": ""}).items()
    assert caller.read(answer) == answer


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "query"),
        ({"query": "a", "radius": 1}, "radius"),
        ({**HERE, "radius": 501}, "radius"),
        ({"query": "a", "latitude": 1}, "non_field_errors"),
    ],
)
def test_half_a_search_is_refused(search, body, field):
    assert search(**body)["errors"][0]["attr"] == field
