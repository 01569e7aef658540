"""The regions job:detail and job:client:list."""

from contextlib import contextmanager

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django_redis import get_redis_connection

from aroundu.accounts.models import Address, Skill
from aroundu.core import redis
from jobs.geo import sync
from jobs.models import Bid, FailedGeoSync, Job
from tests.jobs.hiring.steps import (
    CLIENT_PHONE,
    PLACE,
    READY,
    WORKER_PHONE,
    Deal,
    bid,
    post,
    read,
    results,
)
from tests.support.api import Caller, error, ok
from tests.support.factories import ClientFactory

pytestmark = pytest.mark.usefixtures("db")


@contextmanager
def from_the_cache():
    with CaptureQueriesContext(connection) as queries:
        yield
    assert not [query for query in queries if "addresses" in str(query["sql"])]


def in_both_regions(deal):
    job = read(deal.owner, deal.job)
    assert results(deal.owner, "/jobs") == [job]
    return job


def warm(deal):
    sync.drain()
    job = in_both_regions(deal)
    with from_the_cache():
        assert in_both_regions(deal) == job
    return job


def test_a_second_read_is_a_hit_and_entries_last_thirty_and_ten_minutes():
    deal = Deal()
    warm(deal)
    cache = get_redis_connection()
    [page] = cache.keys(f"job:client:list:{deal.owner.user.pk}:*")
    assert 1740 < cache.ttl(f"job:detail:{deal.id}") <= 1800
    assert 540 < cache.ttl(page) <= 600

    post(Caller(ClientFactory()))
    with from_the_cache():
        in_both_regions(deal)


def test_every_change_through_the_api_shows_in_both_regions_and_leaves_no_backlog():
    deal = Deal()
    owner, haifa = deal.owner, {"latitude": 32.79, "longitude": 34.99}
    for key, change in [
        ("title", lambda: owner.patch(deal.url, {"title": "Fix two taps"})),
        ("skills", lambda: owner.patch(deal.url, {"skills": ["tiling"]})),
        ("location", lambda: owner.patch(deal.url, {"location": haifa})),
        ("place", lambda: owner.patch(deal.url, {"place": PLACE})),
        ("bidCount", lambda: bid(deal.stranger, deal.job)),
        ("bidCount", lambda: deal.rival.post(f"{deal.rival_url}/withdraw")),
        ("bidCount", lambda: deal.stranger.delete("/me")),
        ("worker", lambda: owner.post(f"{deal.bid_url}/accept")),
        ("agreedPrice", lambda: deal.act(deal.worker, "confirm")),
        ("status", lambda: deal.act(deal.worker, "start")),
        ("status", lambda: deal.act(deal.worker, "cancel")),
        ("status", lambda: deal.act(owner, "cancel")),
    ]:
        before = warm(deal)[key]
        change()
        assert not FailedGeoSync.objects.exists(), key
        assert in_both_regions(deal)[key] != before, key


def test_posting_and_deleting_evict_the_list_and_a_cached_absence(owner):
    first = post(owner)
    assert results(owner, "/jobs") == [first]
    error(owner.get(f"/jobs/{first['id'] + 1}"), 404)
    second = post(owner)
    assert (second["id"], results(owner, "/jobs")) == (first["id"] + 1, [second, first])
    ok(owner.delete(f"/jobs/{second['id']}"), 204)
    error(owner.get(f"/jobs/{second['id']}"), 404)
    assert results(owner, "/jobs") == [first]


def test_changes_that_send_no_signal_show_at_once_and_after_the_sweep():
    deal = Deal()
    for key, change in [
        ("title", lambda: Job.objects.update(title="By hand")),
        ("location", lambda: Address.objects.update(address="2 Sample Street")),
        ("skills", lambda: Skill.objects.update(name="pipes")),
        ("bidCount", lambda: Bid.objects.update(status="WITHDRAWN")),
    ]:
        before = warm(deal)[key]
        change()
        at_once = in_both_regions(deal)
        assert at_once[key] != before
        assert warm(deal) == at_once


def test_only_a_change_that_moves_something_in_the_index_waits_for_a_sync():
    warm(Deal())
    Job.objects.update(title="By hand", price_amount=7)
    Bid.objects.update(status="WITHDRAWN")
    assert not FailedGeoSync.objects.exists()
    Address.objects.update(latitude=10)
    assert FailedGeoSync.objects.count() == 1


def test_a_change_made_while_redis_was_frozen_is_never_undone_by_the_old_entry(redis_server):
    deal = Deal()
    warm(deal)
    redis_server.freeze()
    ok(deal.owner.patch(deal.url, {"title": "While frozen"}))
    bid(deal.stranger, deal.job)
    while_frozen = in_both_regions(deal)
    redis_server.thaw()
    redis.reset()

    assert (while_frozen["title"], while_frozen["bidCount"]) == ("While frozen", 3)
    assert in_both_regions(deal) == while_frozen
    assert warm(deal) == while_frozen


def test_one_entry_serves_every_viewer_their_own_view_and_holds_no_name_or_phone():
    deal = Deal(READY, hideExactLocation=True)
    warm(deal)
    ok(deal.worker.patch("/me", {"name": "Renamed Worker"}))
    with from_the_cache():
        as_worker, as_rival, as_owner = (
            read(caller, deal.job) for caller in (deal.worker, deal.rival, deal.owner)
        )
        error(deal.stranger.get(deal.url), 404)

    assert as_owner["worker"]["name"] == "Renamed Worker"
    assert as_owner["location"] == as_worker["location"] != as_rival["location"]
    assert (as_rival["worker"], as_rival["agreedPrice"]) == (None, None)
    assert (as_owner["myBid"], as_rival["myBid"]["status"]) == (None, "REJECTED")
    entry = get_redis_connection().get(f"job:detail:{deal.id}").decode()
    assert not [text for text in ("Worker", "Client", CLIENT_PHONE, WORKER_PHONE) if text in entry]


def test_a_clients_list_takes_the_same_queries_whatever_its_size(owner):
    for number in range(5):
        post(owner, place={**PLACE, "placeId": f"p_{number}"}, skills=["a", f"skill {number}"])
    for size in (1, 5):
        for expected in (
            ["user", "versions", "jobs", "names and links"],
            ["user", "versions", "names and links"],
        ):
            with CaptureQueriesContext(connection) as queries:
                assert len(results(owner, f"/jobs?size={size}")) == size
            assert len(queries) == len(expected)
