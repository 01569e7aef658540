"""A real socket server, worker, beat, Redis and PostgreSQL, shared by this module's tests."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import count

import pytest
from django.db import connection
from django.utils import timezone

from aroundu.core.redis import store
from enrichment.lookups import pins
from enrichment.models import Lookup
from tests.enrichment.helpers import PENDING, found, link, place
from tests.enrichment.provider import KEY, Provider, Reply, venue
from tests.sockets.clients import Site
from tests.support.api import job_body
from tests.support.factories import ClientFactory
from tests.support.stack import Stack, wait_until

OLIVE_OVEN = found(venue("Olive Oven"))
PLACE_NUMBERS = count(100)


@pytest.fixture(scope="module")
def servers(django_db_setup, tmp_path_factory):
    with Provider() as provider:
        env = {
            "WOLT_SEARCH_BACKEND": "brave",
            "WOLT_SEARCH_URL": provider.url,
            "WOLT_SEARCH_API_KEY": KEY,
            "WOLT_SEARCH_RATE": 0,
            "WOLT_RETRY_DELAY": 0.05,
        }
        with Stack(tmp_path_factory.mktemp("logs"), env) as stack:
            stack.provider = provider
            stack.server = stack.sockets(wait=False)
            stack.wolt = stack.worker("wolt", wait=False)
            stack.beat(wait=False)
            stack.wait_ready()
            yield stack


@pytest.fixture
def provider(servers):
    servers.provider.reset()
    return servers.provider


@pytest.fixture
def site(servers, provider, db):
    with Site(servers.server) as opened:
        # The worker may write the last test's answer to Redis after this test has begun.
        opened.place = place(place_id=f"p_{next(PLACE_NUMBERS)}")
        yield opened
    print(servers.logs()[-20_000:])


def waiting_socket(site):
    """A socket that is subscribed to a request whose place is pending."""
    user = ClientFactory()
    answer = site.ask(user, site.place)
    socket = site.socket(user)
    assert link(answer) == PENDING
    assert socket.subscribe(answer["requestId"])["type"] == "sub_ack"
    return socket


def patched(socket):
    return socket.receive(timeout=60)["patch"]["wolt"]


def test_fifty_users_cause_one_lookup_and_all_hear(site, provider):
    users = [ClientFactory() for _ in range(50)]
    sockets = [site.socket(user) for user in users]
    provider.hold()

    def ask(user):
        try:
            return site.ask(user, site.place)["requestId"]
        finally:
            connection.close()

    with ThreadPoolExecutor(50) as threads:
        request_ids = list(threads.map(ask, users))
    for socket, request_id in zip(sockets, request_ids, strict=True):
        ack = {"type": "sub_ack", "channel": "search", "requestId": request_id}
        assert socket.subscribe(request_id) == ack
    provider.release()

    patches = [socket.receive() for socket in sockets]
    state = site.call(users[0], "GET", f"/search/{request_ids[0]}")["results"][0]["providers"]
    assert patches == [
        {
            "type": "RESULT_PATCH",
            "requestId": request_id,
            "placeId": site.place["placeId"],
            "patch": {"providers": state, "wolt": OLIVE_OVEN},
        }
        for request_id in request_ids
    ]
    assert len(provider.searches) == 1


def test_a_socket_that_subscribes_late_gets_every_settled_place(site):
    user = ClientFactory()
    answer = site.ask(user, site.place, place("Unlisted Diner", "p_82"))
    wait_until(lambda: not Lookup.objects.filter(status="PENDING").exists())
    socket = site.socket(user)
    for _ in range(2):
        assert socket.subscribe(answer["requestId"])["type"] == "sub_ack"
        assert {patched(socket)["status"] for _ in range(2)} == {"FOUND", "NOT_FOUND"}
    assert socket.is_quiet()


def test_a_jobs_place_is_looked_up_after_commit_and_shown(site):
    user = ClientFactory()
    job = site.call(user, "POST", "/jobs", job_body(place=site.place))
    socket = site.socket(user)
    socket.subscribe(job["requestId"])
    assert patched(socket) == OLIVE_OVEN
    shown = site.call(user, "GET", f"/jobs/{job['id']}")["providers"]["wolt"]
    assert shown["url"] == OLIVE_OVEN["url"]


def test_a_final_failure_is_published_and_logged(site, provider, servers):
    provider.usual = Reply(503)
    provider.hold()
    socket = waiting_socket(site)
    provider.release()
    assert patched(socket) == {"status": "NOT_FOUND", "url": None}
    assert "wolt_job_failed" in servers.wolt.log()
    assert KEY not in servers.logs()


def test_a_pin_reaches_a_socket_that_already_had_an_answer(site, provider):
    provider.hold()
    socket = waiting_socket(site)
    provider.release()
    assert patched(socket) == OLIVE_OVEN
    pins.pin(provider="wolt", place_id=site.place["placeId"], url=venue("Pinned"), staff_id=None)
    assert patched(socket) == found(venue("Pinned"))


def test_a_lookup_settles_after_its_worker_is_killed(site, provider, servers):
    provider.hold()
    socket = waiting_socket(site)
    wait_until(lambda: provider.searches)
    servers.wolt.kill()
    provider.release()
    # The dead worker's claim and lock would lapse by themselves in 25 s: bring that forward.
    claim_left = Lookup.objects.get().held_until - timezone.now()
    lock = f"provider:wolt:lock:{site.place['placeId']}"
    assert 0 < store().ttl(lock) <= 25
    assert claim_left <= timedelta(seconds=25)
    Lookup.objects.update(held_until=timezone.now() + timedelta(seconds=2))
    store().expire(lock, 2)

    servers.wolt.start()
    assert patched(socket) == OLIVE_OVEN
    assert len(provider.searches) == 2


@pytest.mark.parametrize("failure", ["flush", "freeze", "kill"])
def test_a_patch_arrives_though_redis_fails_during_the_search(
    site, provider, redis_server, failure
):
    provider.hold()
    socket = waiting_socket(site)
    wait_until(lambda: provider.searches)
    getattr(redis_server, failure)()
    provider.release()
    assert patched(socket) == OLIVE_OVEN


def test_a_lookup_asked_for_while_redis_is_down_settles_when_it_returns(site, redis_server):
    user = ClientFactory()
    open_throughout = site.socket(user)
    redis_server.kill()
    answer = site.ask(user, site.place)
    sockets = [open_throughout, site.socket(user)]
    for socket in sockets:
        assert socket.subscribe(answer["requestId"])["type"] == "sub_ack"
        assert socket.is_quiet()

    redis_server.start()
    assert [patched(socket) for socket in sockets] == [OLIVE_OVEN, OLIVE_OVEN]
