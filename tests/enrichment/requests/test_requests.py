import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import orjson
import pytest
from django.db import connection, transaction
from django.utils import timezone
from rest_framework.test import APIClient

from aroundu.core.models import RateCounter
from aroundu.core.redis import store
from enrichment import links, sweeps
from enrichment.matching import Verdict
from enrichment.models import Attempt, LinkRequest, Lookup
from enrichment.providers import Provider
from tests.enrichment.helpers import (
    NOT_FOUND,
    PENDING,
    Caller,
    expire_everything,
    found,
    link,
    place,
    stored,
    ttl,
    work,
)
from tests.enrichment.provider import Reply, venue
from tests.jobs.hiring.racing import race
from tests.support.api import job_body

pytestmark = pytest.mark.usefixtures("provider")

OLIVE_OVEN = found(venue("Olive Oven"))


def test_an_unknown_place_is_pending_and_then_found(caller):
    answer = caller.ask()
    assert answer["requestId"].startswith("req_")
    assert answer["results"] == [
        {"placeId": "p_81", "name": "Olive Oven", "providers": {"wolt": PENDING}, "wolt": PENDING}
    ]
    assert caller.read(answer) == answer

    work()

    [result] = caller.read(answer)["results"]
    state = result["providers"]["wolt"]
    assert result["wolt"] == OLIVE_OVEN
    assert state == OLIVE_OVEN | {"updatedAt": state["updatedAt"]} == stored()
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT[\d:]{8}\.\d{3}Z", state["updatedAt"])
    assert ttl() == pytest.approx(604_800, abs=30)
    assert not store().exists("provider:wolt:lock:p_81")


def test_a_miss_is_remembered_for_a_day(caller, provider):
    assert caller.settle(place("Unlisted Diner")) == NOT_FOUND
    assert ttl() == pytest.approx(86_400, abs=30)
    assert link(caller.ask(place("Unlisted Diner"))) == NOT_FOUND
    assert len(provider.searches) == 1


def test_case_and_spacing_do_not_make_another_lookup(caller):
    caller.settle(place(latitude=32.080001, longitude=34.78))
    same = place(" olive   OVEN", country=None, address="", latitude=32.08, longitude=34.78)
    assert link(Caller().ask(same)) == OLIVE_OVEN


def test_an_address_that_divides_otherwise_is_another_lookup(caller, provider):
    page = {"title": "Olive Oven", "url": venue("Olive Oven"), "description": "Sample Road 12"}
    provider.usual = Reply(body={"web": {"results": [page]}})
    # On one line, the room reads as the house number.
    assert Caller().settle(place(address="Sample Road 12 Room 50")) == NOT_FOUND
    assert caller.settle(place(address="Sample Road 12\nRoom 50")) == OLIVE_OVEN


def test_spacing_in_a_shared_lookup_does_not_spoil_it_for_others(caller, provider):
    page = {"title": "Olive Oven", "url": venue("Olive Oven"), "description": "Sample Road 12"}
    provider.usual = Reply(body={"web": {"results": [page]}})
    Caller().settle(place(address="Sample Road 12 apt\t50"))
    assert link(caller.ask(place(address="Sample Road 12 apt 50"))) == OLIVE_OVEN


def test_a_result_outlives_a_flush_and_its_key_comes_back(caller, provider, redis_server):
    caller.settle()
    before = stored()
    Lookup.objects.update(expires_at=timezone.now() + timedelta(seconds=500))
    redis_server.flush()

    assert link(caller.ask()) == OLIVE_OVEN
    assert stored() == before
    assert ttl() == pytest.approx(500, abs=30)
    assert len(provider.searches) == 1


@pytest.mark.parametrize("failure", ["kill", "freeze"])
def test_requests_and_lookups_work_without_redis(caller, redis_server, failure):
    getattr(redis_server, failure)()
    assert caller.settle() == OLIVE_OVEN
    assert link(caller.ask()) == OLIVE_OVEN


def test_an_expired_result_is_looked_up_again_while_earlier_requests_keep_it(caller, provider):
    earlier = caller.ask()
    work()
    expire_everything()

    later = caller.ask()
    assert (link(later), caller.link(later), caller.link(earlier)) == (PENDING, PENDING, OLIVE_OVEN)
    caller.ask()
    work()
    assert caller.link(later) == OLIVE_OVEN
    assert len(provider.searches) == 2


def test_a_miss_that_expires_during_a_request_is_not_left_pending(caller, postgres_server):
    caller.settle(place("Unlisted Diner"))
    # As an import does, between the request's first reading of the lookups and its second.
    hold = "LOCK link_pins; UPDATE lookups SET expires_at = now()"
    [answer] = race(
        postgres_server, hold, lambda: caller.ask(place("Unlisted Diner"), place(place_id="p_82"))
    )
    assert link(answer) == caller.link(answer) == NOT_FOUND
    assert link(caller.ask(place("Unlisted Diner"))) == PENDING


def test_a_key_that_an_operator_wrote_answers_without_a_search(caller):
    value = found(venue("By Hand")) | {"updatedAt": "2024-05-14T08:30:00.000Z"}
    store().set("provider:wolt:p_81", orjson.dumps(value), ex=100)
    assert caller.ask()["results"][0]["providers"]["wolt"] == value
    assert Lookup.objects.get().expires_at < timezone.now() + timedelta(seconds=101)


@pytest.mark.parametrize(
    "value",
    [
        b"\xff",
        b"[]",
        b'{"status": "FOUND", "url": "https://example.com/", "updatedAt": "2024-05-14T08:30:00Z"}',
        b'{"status": "NOT_FOUND", "url": null, "updatedAt": 5}',
    ],
)
def test_a_damaged_key_is_ignored_and_replaced(caller, value):
    store().set("provider:wolt:p_81", value)
    assert caller.settle() == OLIVE_OVEN
    assert stored()["url"] == OLIVE_OVEN["url"]


@pytest.mark.parametrize("wrong", ["Tundra Grill", "Unlisted Diner"])
def test_a_wrong_name_given_first_does_not_change_what_others_get(caller, wrong):
    Caller().settle(place(wrong))
    assert link(caller.ask()) == PENDING
    assert caller.settle() == OLIVE_OVEN


@pytest.mark.parametrize("wrong", ["Tundra Grill", "Unlisted Diner"])
def test_a_wrong_name_given_later_changes_neither_answers_nor_the_key(caller, wrong):
    answer = caller.ask()
    work()
    assert Caller().settle(place(wrong)) != OLIVE_OVEN
    assert stored()["url"] == OLIVE_OVEN["url"]
    assert caller.link(answer) == link(caller.ask()) == OLIVE_OVEN


def test_only_its_owner_can_read_a_request(caller):
    path = f"/api/v1/search/{caller.ask()['requestId']}"
    other = Caller().api
    assert other.get(path).status_code == 404
    assert other.get(path).json() == other.get("/api/v1/search/req_none").json()
    assert other.get("/api/v1/search/req_%00").status_code == 404
    assert APIClient().get(path).status_code == 401
    assert APIClient().post("/api/v1/places/lookup", {"places": [place()]}).status_code == 401


@pytest.mark.parametrize(
    ("places", "attr"),
    [
        ([place(place_id="lock:x")], "places.0.placeId"),
        ([place(place_id="p_81\n")], "places.0.placeId"),
        ([place(place_id="p" * 256)], "places.0.placeId"),
        ([place(place_id=81)], "places.0.placeId"),
        ([place(" ")], "places.0.name"),
        ([place("a\x00b")], "places.0.name"),
        ([place("n" * 201)], "places.0.name"),
        ([place(latitude=91, longitude=0)], "places.0.latitude"),
        ([place(latitude="nan", longitude=0)], "places.0.latitude"),
        ([place(latitude=1)], "places.0.non_field_errors"),
        ([place(), None], "places.1"),
        ([place(), place("Another Name")], "places"),
        ([], "places"),
        ([place(place_id=f"p{number}") for number in range(101)], "places"),
    ],
)
def test_bad_places_are_refused_by_name_and_nothing_is_queued(caller, places, attr):
    response = caller.post(*places)
    assert response.status_code == 400
    assert response.json()["errors"][0]["attr"] == attr
    assert not Lookup.objects.exists()


def test_a_place_given_twice_is_answered_twice_and_searched_once(caller, provider):
    answer = caller.ask(place(), place("Fig Tree", "p_82"), place())
    work()
    assert [each["placeId"] for each in caller.read(answer)["results"]] == ["p_81", "p_82", "p_81"]
    assert len(provider.searches) == 2


def test_a_hundred_places_take_no_more_queries_than_one(caller, django_assert_max_num_queries):
    # The user, imported places, lookups, pins, new lookups, lookups again, the request, its
    # interests, BEGIN and COMMIT.
    with django_assert_max_num_queries(13):
        caller.ask(*[place(place_id=f"p{number}") for number in range(100)])
    assert Lookup.objects.count() == 100


def test_overlapping_requests_in_opposite_orders_queue_each_place_once(db):
    places = [place(place_id=f"p{number}") for number in range(40)]
    callers = [Caller() for _ in range(6)]

    def ask(number):
        try:
            return callers[number].ask(*places[:: 1 if number % 2 else -1])
        finally:
            connection.close()

    for round_number in (1, 2):
        with ThreadPoolExecutor(6) as threads:
            list(threads.map(ask, range(6)))
        started = LinkRequest.objects.values_list("lookups_started", flat=True)
        assert sum(started) == 40 * round_number
        Lookup.objects.update(status="NOT_FOUND", queued_at=None, settled_at=timezone.now())
        expire_everything()


def test_a_user_may_start_only_so_many_lookups_an_hour(caller, settings):
    settings.AROUNDU_THROTTLE, settings.WOLT_USER_HOURLY_LIMIT = True, 2
    caller.ask(place(), place(place_id="p_82"))

    refused = caller.post(place(place_id="p_83"))
    assert refused.status_code == 429
    assert "2 lookups an hour" in refused.json()["errors"][0]["detail"]
    assert int(refused["Retry-After"]) == pytest.approx(3600, abs=30)
    assert Lookup.objects.count() == 2
    assert caller.post(place()).status_code == 200
    assert Caller().post(place(place_id="p_83")).status_code == 200
    RateCounter.objects.update(resets_at=timezone.now())
    assert caller.post(place(place_id="p_84")).status_code == 200


def test_jobs_places_have_twice_the_hourly_allowance(caller, settings):
    settings.AROUNDU_THROTTLE, settings.WOLT_USER_HOURLY_LIMIT = True, 1
    caller.ask()

    def post_job(place_id):
        return caller.api.post("/api/v1/jobs", job_body(place=place(place_id=place_id)))

    assert caller.post(place(place_id="p_82")).status_code == 429
    assert post_job("p_82").status_code == 201
    refused = post_job("p_83")
    assert (refused.status_code, refused.json()["errors"][0]["code"]) == (429, "lookup_limit")
    assert len(caller.api.get("/api/v1/jobs").json()["results"]) == 1
    assert post_job("p_81").status_code == 201
    assert Lookup.objects.count() == 2


def test_switched_off_there_are_no_lookups_and_no_providers(caller, settings):
    settings.ENABLE_WOLT_ENRICHMENT = False
    answer = caller.ask()
    assert answer["results"] == [{"placeId": "p_81", "name": "Olive Oven", "providers": {}}]
    assert caller.read(answer) == answer
    request_id = links.request_link(user_id=caller.user.pk, place=place())
    assert links.providers_for([request_id]) == {request_id: {}}
    assert not Lookup.objects.exists()


def test_a_jobs_request_is_undone_with_its_transaction(caller):
    with transaction.atomic():
        links.request_link(user_id=caller.user.pk, place=place())
        transaction.set_rollback(True)
    assert not Lookup.objects.exists()
    assert not LinkRequest.objects.exists()


def test_many_jobs_links_are_read_in_one_query(caller, django_assert_num_queries):
    places = [place(), place("Unlisted Diner", "p_82")]
    ids = [links.request_link(user_id=caller.user.pk, place=each) for each in places]
    work()
    with django_assert_num_queries(1):
        providers = links.providers_for([*ids, "req_gone"])
    assert [providers[each]["wolt"]["status"] for each in ids] == ["FOUND", "NOT_FOUND"]
    assert providers["req_gone"] == {}


def test_pruning_spares_a_jobs_request_until_it_is_released(caller):
    kept = links.request_link(user_id=caller.user.pk, place=place())
    caller.settle(place("Fig Tree", "p_82"))
    sweeps.prune(now=timezone.now() + timedelta(days=6))
    assert LinkRequest.objects.count() == 2

    later = timezone.now() + timedelta(days=40)
    sweeps.prune(now=later)
    assert links.providers_for([kept])[kept]["wolt"]["status"] == "FOUND"
    assert (LinkRequest.objects.count(), Lookup.objects.count()) == (1, 1)
    assert not Attempt.objects.exists()

    links.release(kept)
    sweeps.prune(now=later)
    assert not Lookup.objects.exists()


def test_a_jobs_failed_lookup_is_tried_again_later_and_nobody_elses(caller, provider):
    provider.usual = Reply(404)
    request_id = links.request_link(user_id=caller.user.pk, place=place())
    caller.settle(place("Fig Tree", "p_82"))
    provider.reset()

    sweeps.sweep(now=timezone.now() + timedelta(seconds=200))
    work()
    assert not provider.searches
    sweeps.sweep(now=timezone.now() + timedelta(seconds=301))
    work()
    assert len(provider.searches) == 1
    assert links.providers_for([request_id])[request_id]["wolt"]["url"] == OLIVE_OVEN["url"]


def test_deleting_an_account_erases_only_its_requests(caller):
    caller.ask()
    others = Caller().ask()
    assert caller.api.delete("/api/v1/me").status_code == 204
    assert LinkRequest.objects.get().id == others["requestId"]


SAMPLE_SITE = Provider(
    name="sample",
    site="example.com",
    match=lambda place, results: Verdict(f"https://example.com/{len(results)}", "Sample verdict."),
    venue_url=lambda url: url,
)


def test_another_provider_needs_only_its_own_module(caller, provider, settings):
    settings.LINK_PROVIDERS = [*settings.LINK_PROVIDERS, f"{__name__}.SAMPLE_SITE"]
    answer = caller.ask()
    work()
    providers = caller.read(answer)["results"][0]["providers"]
    urls = {name: state["url"] for name, state in providers.items()}
    assert urls == {"wolt": OLIVE_OVEN["url"], "sample": "https://example.com/5"}
    assert orjson.loads(store().get("provider:sample:p_81")) == providers["sample"]
    sites = {search.params["q"].split()[-1] for search in provider.searches}
    assert sites == {"site:wolt.com", "site:example.com"}
