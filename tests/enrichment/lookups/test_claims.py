"""Who may work on a lookup, and whose answer counts."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

import pytest
from django.db import connection, connections
from django.utils import timezone

from aroundu.core.redis import store
from enrichment.lookups import pins, runner
from enrichment.models import Lookup, Pin
from tests.enrichment.helpers import NOT_FOUND, PENDING, found, place, stored, work
from tests.enrichment.provider import Reply, venue
from tests.jobs.hiring.racing import race
from tests.support.stack import wait_until

LOCK = "provider:wolt:lock:p_81"


@contextmanager
def a_search_under_way(provider):
    """Gives the searching thread's database connection."""

    def run():
        theirs.append(connections["default"])
        try:
            runner.run_next()
        finally:
            connection.close()

    theirs = []
    provider.hold()
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(run)
        try:
            wait_until(lambda: provider.searches)
            yield theirs[0]
        finally:
            provider.release()
        running.result()


def test_the_lock_is_held_only_while_the_lookup_runs(caller, provider):
    caller.ask()
    assert not store().exists(LOCK)
    with a_search_under_way(provider):
        assert 0 < store().ttl(LOCK) <= 60
        assert not runner.run_next()
    assert not store().exists(LOCK)


def test_a_long_timeout_does_not_lengthen_the_lock(caller, provider, settings):
    settings.WOLT_JOB_TIMEOUT = settings.WOLT_SEARCH_TIMEOUT = 500
    caller.ask()
    with a_search_under_way(provider):
        assert 0 < store().ttl(LOCK) <= 60


def test_no_database_connection_is_held_during_a_search(caller, provider):
    caller.ask()
    with a_search_under_way(provider) as database:
        assert database.connection is None


def test_a_lock_is_released_only_by_its_owner(caller, provider):
    caller.ask()
    with a_search_under_way(provider):
        store().set(LOCK, "another run", ex=60)
    assert store().get(LOCK) == b"another run"


def test_a_lookup_waits_for_anothers_lock(caller, provider):
    store().set(LOCK, "another run")
    answer = caller.ask()
    runner.run_next()
    assert (caller.link(answer), provider.searches) == (PENDING, [])
    assert 0 < store().ttl(LOCK) <= 60

    store().delete(LOCK)
    wait_until(runner.run_next)
    assert caller.link(answer) == found(venue("Olive Oven"))


def test_all_who_wait_for_one_lock_step_back_together(caller, provider, monkeypatch):
    monkeypatch.setattr("enrichment.lookups.queue.LOCK_WAIT_SECONDS", 60)
    store().set(LOCK, "another run", ex=60)
    for number in range(5):
        caller.ask(place(f"Description {number}"))
    other = caller.ask(place(place_id="p_82"))

    assert [runner.run_next() for _ in range(3)] == [True, True, False]
    assert caller.link(other) == found(venue("Olive Oven"))
    assert not Lookup.objects.filter(starts__gt=0).exists()

    store().delete(LOCK)
    Lookup.objects.update(held_until=timezone.now())
    work()
    assert len(provider.searches) == 6


def test_a_flush_during_a_search_does_not_start_a_second_one(caller, provider, redis_server):
    caller.ask()
    with a_search_under_way(provider):
        redis_server.flush()
        caller.ask()
        assert not runner.run_next()
    assert stored()["status"] == "FOUND"


def test_a_late_answer_does_not_overwrite_a_newer_one(caller, provider):
    answer = caller.ask()
    overtaken = Event()
    provider.will(Reply(body={"type": "search"}, after=overtaken))
    with a_search_under_way(provider):
        Lookup.objects.update(held_until=timezone.now())
        store().delete(LOCK)
        provider.release()
        work()
        overtaken.set()
    assert caller.link(answer) == found(venue("Olive Oven"))
    assert (Lookup.objects.get().version, len(provider.searches)) == (1, 2)


def test_a_late_answer_does_not_overwrite_a_pin(caller, provider):
    answer = caller.ask()
    with a_search_under_way(provider):
        pins.pin(provider="wolt", place_id="p_81", url=venue("Pinned"), staff_id=None)
    assert caller.link(answer) == found(venue("Pinned"))
    assert stored()["url"] == venue("Pinned")


@pytest.mark.parametrize("url", [venue("Pinned"), ""])
def test_a_pin_that_did_not_see_the_lookup_still_overrules_its_search(caller, provider, url):
    answer = caller.ask()
    Pin.objects.create(place_id="p_81", url=url)
    work()
    assert caller.link(answer) == (found(url) if url else NOT_FOUND)
    assert stored()["url"] == (url or None)
    assert Lookup.objects.values_list("source", "version", "expires_at").get() == ("pin", 1, None)


def test_a_pin_lifted_while_it_overrules_a_search_leaves_the_searchs_answer(
    caller, provider, postgres_server
):
    answer = caller.ask()
    Pin.objects.create(place_id="p_81", url=venue("Pinned"))
    race(postgres_server, "DELETE FROM link_pins", work)
    assert caller.link(answer) == found(venue("Olive Oven"))


def test_a_pin_lifted_during_a_request_is_not_kept_for_ever(caller, provider, postgres_server):
    pins.pin(provider="wolt", place_id="p_81", url=venue("Pinned"), staff_id=None)
    [answer] = race(postgres_server, "DELETE FROM link_pins", caller.ask)
    work()
    assert caller.link(answer) == found(venue("Olive Oven"))


def test_a_lookup_that_keeps_losing_its_worker_still_settles(caller, provider):
    caller.ask()
    Lookup.objects.update(starts=runner.MAX_STARTS)
    assert caller.settle() == NOT_FOUND
    assert not provider.searches


def test_places_are_looked_up_in_the_order_asked(caller, provider):
    caller.ask(*[place(f"{letter} Sample", letter) for letter in "FODB"])
    caller.ask(place("A Sample", "A"))
    work()
    assert [each.params["q"][1] for each in provider.searches] == list("FODBA")
