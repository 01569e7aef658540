"""How much of the lookups one person can take."""

import pytest

from tests.enrichment.helpers import Caller, place, post_job
from tests.support.api import job_body

pytestmark = pytest.mark.usefixtures("db", "provider")


@pytest.fixture(autouse=True)
def limits_on(settings):
    settings.AROUNDU_THROTTLE = True


def places(name, count):
    return [place(place_id=f"{name}{number}") for number in range(count)]


def refusal(response):
    assert response.status_code == 429
    [error] = response.json()["errors"]
    assert error["code"] == "lookup_limit"
    return error["detail"]


@pytest.mark.parametrize("again", [{"email": "sample@example.com"}, {"address": "192.0.2.1"}])
def test_registering_again_gives_no_second_share_of_the_default_budget(settings, again):
    settings.WOLT_USER_HOURLY_LIMIT = 1000
    first = Caller(address="192.0.2.1", email="sample@example.com")
    for name in "abc":
        first.ask(*places(name, 100))
    assert first.api.delete("/api/v1/me").status_code == 204

    refused = Caller(**again).post(place())
    assert "300 lookups a day" in refusal(refused)
    assert 1 <= int(refused["Retry-After"]) <= 86_401
    assert Caller(address="192.0.2.2").post(place()).status_code == 200


def test_jobs_places_count_towards_an_addresses_share_and_may_take_a_tenth_more(settings):
    settings.WOLT_DAILY_BUDGET = 10
    Caller().ask(*places("a", 3))
    caller = Caller()
    refusal(caller.post(place()))
    job = post_job(caller)
    new = place(place_id="p_82")
    assert "4 lookups a day" in refusal(Caller().api.post("/api/v1/jobs", job_body(place=new)))
    refusal(caller.api.patch(f"/api/v1/jobs/{job['id']}", {"place": new}))


def test_without_a_budget_the_hourly_limits_outlive_the_account(settings):
    settings.WOLT_SEARCH_BACKEND = "catalog"
    settings.WOLT_USER_HOURLY_LIMIT, settings.WOLT_ADDRESS_HOURLY_LIMIT = 2, 3
    first = Caller(email="sample@example.com")
    first.ask(*places("a", 2))
    first.api.delete("/api/v1/me")

    again = Caller(address="192.0.2.1", email="sample@example.com")
    assert "2 lookups an hour" in refusal(again.post(place()))
    neighbour = Caller()
    assert "3 lookups an hour" in refusal(neighbour.post(*places("b", 2)))
    neighbour.ask()
