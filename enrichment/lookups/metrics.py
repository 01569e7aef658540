"""Counters of the process that does the work, and gauges read from PostgreSQL at scrape time."""

from collections.abc import Iterator
from datetime import timedelta

from django.conf import settings
from django.db.models import Count, Min, Q
from django.utils import timezone
from prometheus_client import Counter, Histogram
from prometheus_client.core import GaugeMetricFamily, Metric

from enrichment.lookups.search_limits import searches_today
from enrichment.models import Attempt, Lookup, SearchGate

RECENT = timedelta(minutes=5)
_SECONDS = (0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20, 30, 60, 300)

LOOKUPS = Counter("aroundu_wolt_lookups", "Lookups finished, by outcome.", ["outcome"])
SEARCHES = Counter("aroundu_wolt_attempts", "Search attempts, by outcome.", ["outcome"])
RETRIES = Counter("aroundu_wolt_retries", "Search attempts that were followed by another.")
SEARCH_SECONDS = Histogram("aroundu_wolt_search_seconds", "Time of one search.", buckets=_SECONDS)
LOOKUP_SECONDS = Histogram(
    "aroundu_wolt_lookup_seconds", "Time from queued to settled.", buckets=_SECONDS
)


def collect() -> Iterator[Metric]:
    now = timezone.now()
    queue = Lookup.objects.filter(queued_at__isnull=False).aggregate(
        depth=Count("pk"), oldest=Min("queued_at")
    )
    age = (now - (queue["oldest"] or now)).total_seconds()
    yield _gauge("queue_depth", "Lookups queued or running.", queue["depth"])
    yield _gauge("queue_age_seconds", "Age of the oldest unsettled lookup.", age)

    # These hold for all workers, even those on hosts whose counters this process cannot read.
    settled = Lookup.objects.filter(settled_at__gt=now - RECENT).aggregate(
        found=Count("pk", filter=Q(source="search", status="FOUND")),
        not_found=Count("pk", filter=Q(source="search", status="NOT_FOUND")),
        failed=Count("pk", filter=Q(source="failure")),
    )
    outcomes = GaugeMetricFamily(
        "aroundu_wolt_recent_lookups", "Lookups settled in the last 5 minutes.", labels=["outcome"]
    )
    for outcome, count in settled.items():
        outcomes.add_metric([outcome], count)
    yield outcomes
    attempts = Attempt.objects.filter(started_at__gt=now - RECENT).aggregate(
        all=Count("pk"),
        retry=Count("pk", filter=Q(number__gt=1)),
        timeout=Count("pk", filter=Q(outcome="timeout")),
    )
    for kind in ("retry", "timeout"):
        share = attempts[kind] / (attempts["all"] or 1)
        yield _gauge(f"{kind}_ratio", f"Share of the last 5 minutes' attempts: {kind}.", share)

    gate = SearchGate.objects.filter(backend=settings.WOLT_SEARCH_BACKEND).first()
    searches = searches_today(now)
    yield _gauge("searches_today", "Searches counted against today's budget.", searches)
    yield _gauge("breaker_open", "1 while the provider is failing.", bool(gate and gate.opened_at))


def _gauge(name: str, description: str, value: float) -> Metric:
    return GaugeMetricFamily(f"aroundu_wolt_{name}", description, value=float(value))
