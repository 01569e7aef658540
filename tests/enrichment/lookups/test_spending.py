"""The rate limit, the budget and the breaker, and the metrics that show them."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone
from prometheus_client import REGISTRY

from enrichment import backends
from enrichment.lookups import metrics, search_limits
from enrichment.models import Attempt, Lookup, SearchGate
from tests.enrichment.helpers import NOT_FOUND, place, ttl, work
from tests.enrichment.provider import Reply


def places(count, start=0):
    return [place(place_id=f"p{number}") for number in range(start, start + count)]


def work_in_threads(count):
    def work_and_close(_):
        try:
            work()
        finally:
            connection.close()

    with ThreadPoolExecutor(count) as threads:
        list(threads.map(work_and_close, range(count)))


def gauges():
    return {
        (sample.name.removeprefix("aroundu_wolt_"), *sample.labels.values()): sample.value
        for family in metrics.collect()
        for sample in family.samples
    }


def test_workers_share_one_rate_and_waiting_uses_no_deadline(caller, provider, settings):
    settings.WOLT_SEARCH_RATE, settings.WOLT_JOB_TIMEOUT, settings.WOLT_MAX_RETRIES = 2, 2, 0
    caller.ask(*places(7))
    began = time.monotonic()
    work_in_threads(7)
    for number, search in enumerate(sorted(each.at for each in provider.searches)):
        assert search - began >= number / 2
    assert Lookup.objects.filter(status="FOUND").count() == Attempt.objects.count() == 7


def test_a_permit_far_ahead_is_neither_given_nor_counted(db, provider, settings):
    settings.WOLT_SEARCH_RATE = 0.01
    permits = [search_limits.take_permit(backends.current()) for _ in range(4)]
    assert sum(permit.granted for permit in permits) == 1
    assert 2 <= permits[-1].wait <= 5
    assert SearchGate.objects.get().searches == 1


def test_the_budget_counts_failures_and_outlives_a_flush(caller, provider, settings, redis_server):
    settings.WOLT_DAILY_BUDGET = 2
    provider.will(Reply(500), Reply(404))
    caller.settle()
    redis_server.flush()

    assert caller.settle(*places(1)) == NOT_FOUND
    assert len(provider.searches) == 2
    assert Attempt.objects.get(lookup__place_id="p0").outcome == "quota_spent"
    assert ttl("p0") == pytest.approx(300, abs=30)

    SearchGate.objects.update(day=timezone.now().date() - timedelta(days=1))
    assert caller.settle(*places(1, start=1))["status"] == "FOUND"


def test_parallel_workers_do_not_overspend(caller, provider, settings):
    settings.WOLT_DAILY_BUDGET = 5
    caller.ask(*places(16))
    work_in_threads(8)
    assert len(provider.searches) == 5
    assert not Lookup.objects.filter(status="PENDING").exists()


def test_only_paid_back_ends_have_a_budget_by_default():
    budgets = {name: search_limits.daily_budget(backends.load(name)) for name in backends.BUILT_IN}
    assert budgets == {
        "catalog": None,
        "searxng": None,
        "stub": None,
        "brave": 1000,
        "serper": 1000,
    }


def test_the_breaker_stops_searches_until_a_probe_works(caller, provider, settings, monkeypatch):
    monkeypatch.setattr(search_limits, "PROBE_SECONDS", (60, 60))
    provider.usual = Reply(503)
    caller.settle(*places(8))
    assert len(provider.searches) == search_limits.FAILURES_TO_OPEN
    assert Attempt.objects.filter(outcome="breaker_open").count() == 3
    assert gauges()["breaker_open",] == 1

    SearchGate.objects.update(next_probe_at=timezone.now())
    caller.settle(*places(2, start=8))
    assert len(provider.searches) == search_limits.FAILURES_TO_OPEN + 1

    provider.reset()
    SearchGate.objects.update(next_probe_at=timezone.now() + timedelta(seconds=0.3))
    caller.settle(*places(2, start=10))
    assert Lookup.objects.filter(status="FOUND").count() == 2
    assert gauges()["breaker_open",] == 0


def test_refused_queries_do_not_open_the_breaker(caller, provider):
    provider.usual = Reply(400)
    caller.settle(*places(search_limits.FAILURES_TO_OPEN + 1))
    assert len(provider.searches) == search_limits.FAILURES_TO_OPEN + 1


def test_metrics_show_outcomes_retries_timeouts_and_the_queues_age(caller, provider, settings):
    settings.WOLT_SEARCH_TIMEOUT = 2
    retries = REGISTRY.get_sample_value("aroundu_wolt_retries_total")
    provider.will(Reply(404))
    caller.settle(*places(1))
    provider.will(Reply(delay=10))
    caller.settle(place(), place("Unlisted Diner", "p_82"))
    caller.ask(place(place_id="waiting"))
    Lookup.objects.filter(status="PENDING").update(queued_at=timezone.now() - timedelta(hours=1))

    assert gauges() == {
        ("queue_depth",): 1,
        ("queue_age_seconds",): pytest.approx(3600, abs=30),
        ("recent_lookups", "found"): 1,
        ("recent_lookups", "not_found"): 1,
        ("recent_lookups", "failed"): 1,
        ("retry_ratio",): 0.25,
        ("timeout_ratio",): 0.25,
        ("searches_today",): 4,
        ("breaker_open",): 0,
    }
    assert REGISTRY.get_sample_value("aroundu_wolt_retries_total") == retries + 1


@pytest.mark.parametrize(
    ("trouble", "is_retried"),
    [
        ("Suspended: CAPTCHA", False),
        ("Suspended: too many requests", False),
        ("too many requests", False),
        ("Suspended: timeout", True),
    ],
)
def test_an_ailing_searxng_engine_gives_an_error_and_does_not_open_the_breaker(
    caller, provider, settings, trouble, is_retried
):
    settings.WOLT_SEARCH_BACKEND = "searxng"
    provider.usual = Reply(body={"results": [], "unresponsive_engines": [["sample", trouble]]})
    assert caller.settle(*places(5)) == NOT_FOUND
    assert set(Lookup.objects.values_list("source", flat=True)) == {"failure"}
    assert (len(provider.searches) > 5) == is_retried
    assert gauges()["breaker_open",] == 0
    provider.reset()
    assert caller.settle()["status"] == "FOUND"
