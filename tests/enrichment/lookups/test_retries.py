from datetime import timedelta
from email.utils import format_datetime
from types import SimpleNamespace

import pytest
from django.conf import settings as defaults
from django.utils import timezone
from structlog.testing import capture_logs

from enrichment.backends import SearchBackend
from enrichment.lookups import searching
from enrichment.models import Attempt, Lookup, SearchGate
from tests.enrichment.helpers import NOT_FOUND, expire_everything, found, stored, ttl
from tests.enrichment.provider import KEY, Provider, Reply, brave_error, venue

OLIVE_OVEN = found(venue("Olive Oven"))


@pytest.fixture
def waits(provider, settings, monkeypatch):
    """The pauses between attempts, at their real lengths. They are noted and not slept."""
    settings.WOLT_RETRY_DELAY = 1
    noted = []
    clock = SimpleNamespace(monotonic=lambda: 0, sleep=noted.append)
    monkeypatch.setattr(searching, "time", clock)
    return noted


def outcomes():
    return list(Attempt.objects.values_list("outcome", flat=True))


def test_the_default_limits_are_the_documented_ones():
    assert (defaults.WOLT_SEARCH_TIMEOUT, defaults.WOLT_JOB_TIMEOUT) == (20, 30)
    assert (defaults.WOLT_MAX_RETRIES, defaults.WOLT_RETRY_DELAY) == (2, 1)


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        (Reply(delay=10), "timeout"),
        (Reply(drip=True), "timeout"),
        (Reply(hang_up=True), "connection_error"),
        (Reply(500), "server_error"),
        (Reply(502, b"<html>Bad gateway</html>"), "server_error"),
        (Reply(503, {"error": "404 not found, unauthorized"}), "server_error"),
        (Reply(429), "rate_limited"),
        (brave_error(429, "RATE_LIMITED"), "rate_limited"),
    ],
)
def test_a_transient_failure_is_retried(caller, provider, settings, waits, reply, outcome):
    if outcome == "timeout":
        settings.WOLT_SEARCH_TIMEOUT = 2
    provider.will(reply)
    assert caller.settle() == OLIVE_OVEN
    assert (outcomes(), waits) == ([outcome, "ok"], [1])


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        (Reply(400), "rejected"),
        (Reply(404, {"error": "HTTP 500 timeout, connection reset"}), "rejected"),
        (Reply(302, headers={"Location": "/res/v1/web/search?q=x"}), "rejected"),
        (Reply(401), "auth_error"),
        (Reply(403), "auth_error"),
        (brave_error(422, "SUBSCRIPTION_TOKEN_INVALID"), "auth_error"),
        (brave_error(429, "QUOTA_LIMITED"), "quota_spent"),
        (brave_error(402, "USAGE_LIMIT_EXCEEDED"), "quota_spent"),
        (Reply(body=b"<html>"), "invalid_reply"),
        (Reply(body={"web": {"results": "none"}}), "invalid_reply"),
    ],
)
def test_a_permanent_failure_is_not_retried(caller, provider, waits, reply, outcome):
    provider.will(reply)
    assert caller.settle() == NOT_FOUND
    assert (outcomes(), waits, len(provider.searches)) == ([outcome], [], 1)
    assert ttl() == pytest.approx(300, abs=30)


def test_a_refused_connection_is_retried(caller, settings, waits):
    with Provider() as stopped:
        settings.WOLT_SEARCH_URL = stopped.url
    assert caller.settle() == NOT_FOUND
    assert outcomes() == ["connection_error"] * 3


@pytest.mark.parametrize(("retries", "expected"), [(0, []), (2, [1, 2]), (3, [1, 2, 4])])
def test_each_wait_doubles(caller, provider, settings, waits, retries, expected):
    settings.WOLT_MAX_RETRIES = retries
    provider.usual = Reply(500)
    assert caller.settle() == NOT_FOUND
    assert (waits, len(provider.searches)) == (expected, retries + 1)


def test_a_retry_really_waits(caller, provider, settings):
    settings.WOLT_RETRY_DELAY = 0.2
    provider.will(Reply(500))
    caller.settle()
    first, second = provider.searches
    assert second.at - first.at >= 0.2


@pytest.mark.parametrize(
    ("headers", "expected"),
    [
        ({"Retry-After": "7"}, [7]),
        ({"X-RateLimit-Reset": "3, 1419704"}, [3]),
        ({"Retry-After": "0"}, [1]),
        ({"Retry-After": "soon"}, [1]),
        ({"Retry-After": "nan"}, [1]),
        ({"Retry-After": "-5"}, [1]),
    ],
)
def test_retry_after_is_honoured(caller, provider, waits, headers, expected):
    provider.will(Reply(429, headers=headers))
    assert caller.settle() == OLIVE_OVEN
    assert waits == expected


def test_retry_after_may_be_a_date(caller, provider, waits):
    date = timezone.now().replace(microsecond=0) + timedelta(seconds=20)
    provider.will(Reply(503, headers={"Retry-After": format_datetime(date, usegmt=True)}))
    assert caller.settle() == OLIVE_OVEN
    [wait] = waits
    assert (date - timezone.now()).total_seconds() <= wait <= 20


@pytest.mark.parametrize(("after", "expected"), [(31, []), (16, [16])])
def test_a_wait_that_would_pass_the_deadline_is_not_begun(caller, provider, waits, after, expected):
    provider.usual = Reply(429, headers={"Retry-After": after})
    assert caller.settle() == NOT_FOUND
    assert waits == expected


def test_attempts_share_one_deadline(caller, provider, monkeypatch):
    # By this clock a search takes 28 of the 30 seconds.
    clock = SimpleNamespace(monotonic=lambda: 28 * len(provider.searches), sleep=lambda _: None)
    monkeypatch.setattr(searching, "time", clock)
    # The second reply would be in time for a search's own limit, but not for what is left.
    provider.will(Reply(500), Reply(delay=10))
    assert caller.settle() == NOT_FOUND
    assert outcomes() == ["server_error", "timeout"]


@pytest.fixture
def outage(db, provider, monkeypatch):
    """An open breaker, which another worker's probe closes once a lookup has waited `lasts`."""
    now = timezone.now()
    outage = SimpleNamespace(lasts=3600, waited=0)

    def next_probe_in(seconds):
        SearchGate.objects.update(next_probe_at=timezone.now() + timedelta(seconds=seconds))

    def sleep(seconds):
        outage.waited += seconds
        next_probe_in(2)
        if outage.waited >= outage.lasts:
            SearchGate.objects.update(failures=0, opened_at=None, next_probe_at=None)

    SearchGate.objects.create(
        backend="brave", day=now.date(), next_slot_at=now, failures=15, opened_at=now
    )
    next_probe_in(4)
    outage.next_probe_in = next_probe_in
    monkeypatch.setattr(searching, "time", SimpleNamespace(monotonic=lambda: 0, sleep=sleep))
    return outage


def test_waiting_out_a_short_outage_uses_no_retry(caller, settings, outage):
    settings.WOLT_MAX_RETRIES, outage.lasts = 0, 4.5
    assert caller.settle() == OLIVE_OVEN
    assert (outcomes(), outage.waited) == (["ok"], 4.5)


@pytest.mark.parametrize(
    ("deadline", "next_probe", "waited"), [(30, 4, 5), (1.1, 4, 1), (30, 60, 0)]
)
def test_a_lookup_waits_only_so_long_for_the_breaker(
    caller, provider, settings, outage, deadline, next_probe, waited
):
    settings.WOLT_JOB_TIMEOUT = deadline
    outage.next_probe_in(next_probe)
    assert caller.settle() == NOT_FOUND
    assert (outcomes(), outage.waited, provider.searches) == (["breaker_open"], waited, [])
    assert ttl() == pytest.approx(300, abs=30)


def test_an_outage_is_not_remembered_as_a_miss_for_a_day(caller, provider):
    provider.usual = Reply(503)
    assert caller.settle() == NOT_FOUND
    assert stored()["status"] == "NOT_FOUND"
    assert ttl() == pytest.approx(300, abs=30)
    assert Lookup.objects.get().expires_at <= timezone.now() + timedelta(seconds=300)


def test_a_failure_never_replaces_a_known_link(caller, provider):
    caller.settle()
    expire_everything()
    provider.usual = Reply(503)
    assert caller.settle() == OLIVE_OVEN
    assert stored()["url"] == OLIVE_OVEN["url"]
    assert ttl() == pytest.approx(300, abs=30)


def test_the_log_tells_each_attempt_and_never_the_key(caller, provider, settings, waits):
    settings.WOLT_SEARCH_TIMEOUT = 2
    provider.will(Reply(delay=10), Reply(500, {"error": KEY}), Reply(401, {"error": KEY}))
    with capture_logs() as logs:
        caller.settle()
    fields = ("event", "attempt", "delay", "is_timeout", "is_transient")
    assert [tuple(map(line.get, fields)) for line in logs if "attempt" in line] == [
        ("wolt_job_attempt_failed", 1, None, True, True),
        ("wolt_job_retrying", 1, 1, True, True),
        ("wolt_job_attempt_failed", 2, None, False, True),
        ("wolt_job_retrying", 2, 2, False, True),
        ("wolt_job_attempt_failed", 3, None, False, False),
        ("wolt_job_failed", 3, None, False, False),
    ]
    assert KEY not in repr([logs, list(Attempt.objects.values()), list(Lookup.objects.values())])


class BuggyBackend(SearchBackend):
    def search(self, place, *, site, timeout):
        raise ValueError(f"Sample bug, quoting {KEY}\x00")


def test_a_bug_in_a_back_end_settles_the_lookup_and_hides_the_key(caller, provider, settings):
    settings.WOLT_SEARCH_BACKEND = f"{__name__}.BuggyBackend"
    with capture_logs() as logs:
        assert caller.settle() == NOT_FOUND
    assert "ValueError: Sample bug, quoting [key]" in Lookup.objects.get().reason
    assert "wolt_job_failed" in repr(logs)
    assert KEY not in repr(logs)
