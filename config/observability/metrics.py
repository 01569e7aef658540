"""/metrics: every process's counters, and gauges read from the stores at the time of the scrape."""

import hmac
from collections.abc import Iterator, Mapping

import structlog
from django.conf import settings
from django.contrib import admin
from django.db.models import Count, Min
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from prometheus_client import REGISTRY, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4

from aroundu.core import beat_health, outbox
from aroundu.core.api.errors import error_response
from aroundu.core.errors import Unauthenticated
from aroundu.core.internals import metric_files
from aroundu.core.languages import for_staff
from aroundu.core.models import OutboxItem
from aroundu.core.postgres import replicas, sql
from aroundu.core.redis import RedisUnavailable, client, guard
from aroundu.core.redis.watermarks import NO_MARKS, Marks
from config.observability import replica_lag
from config.observability.probe import NoAnswer, Probe
from enrichment.lookups import metrics as lookup_metrics
from jobs.geo import health, index, marks
from jobs.payments import incidents

log = structlog.get_logger(__name__)

# Prometheus gives up on a scrape after 10 s.
POSTGRES_SECONDS = 4
# Row versions that are newer than this cannot be vacuumed, and every feed request steps over some.
_OLDEST_SNAPSHOT = """
    SELECT coalesce(max(age), 0) FROM (
        SELECT greatest(age(backend_xmin), age(backend_xid)) AS age FROM pg_stat_activity
        WHERE datname = current_database() OR datname IS NULL
        UNION ALL SELECT age(xmin) FROM pg_replication_slots
        UNION ALL SELECT age(transaction) FROM pg_prepared_xacts
    ) held
"""
QUEUES = ["default", "wolt"]


def scrape(request: HttpRequest) -> HttpResponse:
    # The token comes first, as checking a login needs PostgreSQL.
    if not (bears_token(request) or admin.site.has_permission(request)):
        detail = for_staff("Send METRICS_TOKEN as a bearer token, or log in at /admin/.")
        return error_response(Unauthenticated("not_authenticated", detail))
    return HttpResponse(
        generate_latest(_Everything()),
        content_type=CONTENT_TYPE_PLAIN_0_0_4,
        headers={"Cache-Control": "no-store"},
    )


def bears_token(request: HttpRequest) -> bool:
    scheme, _, offered = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
    return (
        bool(settings.METRICS_TOKEN)
        and scheme.lower() == "bearer"
        and hmac.compare_digest(offered.encode(errors="replace"), settings.METRICS_TOKEN.encode())
    )


class _Everything:
    """A store that does not answer leaves its gauges out, since a zero would be a wrong figure."""

    def collect(self) -> Iterator[Metric]:
        shared = metric_files.are_shared()
        yield _gauge("metrics_shared", "0 if the counters are only one process's.", shared)
        if not shared:
            log.warning("metrics_dir_not_writable", folder=settings.METRICS_DIR)
        yield from metric_files.totals(settings.METRICS_DIR) if shared else REGISTRY.collect()

        try:
            from_postgres, marked = _ask_postgres()
        except NoAnswer as error:
            log.warning("postgres_unavailable", error=str(error))
            from_postgres, marked = [], NO_MARKS
        yield _gauge("postgres_up", "1 if PostgreSQL answered.", bool(from_postgres))
        yield from from_postgres
        if from_postgres:
            yield from _replica_gauges()
        yield from _index_gauges(marked)
        yield from _queue_gauges()


def _postgres_gauges() -> Iterator[Metric]:
    backlog = health.backlog()
    yield _gauge("open_jobs", "Public jobs open for bids.", health.open_jobs())
    yield _gauges("geo_backlog", "Unresolved geo syncs.", "state", backlog.by_state)
    age = backlog.age_seconds(timezone.now())
    yield _gauge("geo_backlog_age_seconds", "Age of the oldest unresolved geo sync.", age)

    finished = [each for each in health.recent_reconciles(2) if each.finished_at]
    if finished:
        last = finished[0]
        yield _gauge("geo_last_reconcile_failed", "1 if it ended in an error.", bool(last.error))
        mended = {"missing": last.missing, "stale": last.stale, "moved": last.moved}
        yield _gauges("geo_last_reconcile_mended", "Entries that it mended.", "kind", mended)
    success = health.last_successful_reconcile()
    yield _gauge(
        "geo_last_reconcile_success_timestamp_seconds",
        "When a reconcile last succeeded; 0 if none has.",
        success.finished_at.timestamp() if success and success.finished_at else 0,
    )
    [(held,)] = sql.planned(_OLDEST_SNAPSHOT)
    yield _gauge("postgres_snapshot_age", "Transactions since the oldest open snapshot.", held)
    [(is_read_only,)] = sql.planned("SELECT current_setting('transaction_read_only')::bool")
    yield _gauge("postgres_read_only", "1 if PostgreSQL refuses every write.", is_read_only)
    yield from _outbox_gauges()
    yield _gauges("payment_incidents", "Open incidents of money.", "kind", incidents.open_by_kind())
    beat = beat_health.status()
    yield _gauge("beat_up", "1 if beat has reported in the last minute.", not beat.is_silent)
    yield _gauge("beat_stopped_tasks", "Tasks that beat cannot schedule.", len(beat.stopped))
    yield from lookup_metrics.collect()


def _outbox_gauges() -> Iterator[Metric]:
    depths, ages = dict.fromkeys(outbox.kinds, 0), dict.fromkeys(outbox.kinds, 0.0)
    by_kind = OutboxItem.objects.values_list("kind").annotate(Count("pk"), Min("created_at"))
    for kind, depth, oldest in by_kind:
        depths[kind], ages[kind] = depth, (timezone.now() - oldest).total_seconds()
    yield _gauges("outbox_depth", "Items in the outbox.", "kind", depths)
    yield _gauges("outbox_age_seconds", "Age of the oldest item in the outbox.", "kind", ages)


_ask_postgres = Probe(lambda: (list(_postgres_gauges()), marks.read()), seconds=POSTGRES_SECONDS)


def _primarys_position() -> replicas.Position:
    replicas.record_start()
    return replicas.ask_position()


_ask_position = Probe(_primarys_position, seconds=1)


def _replica_gauges() -> Iterator[Metric]:
    try:
        lags = replica_lag.lags(_ask_position()) if settings.DATABASE_REPLICAS else {}
    except NoAnswer:
        # Without the primary's position, no replica gets reads.
        lags = dict.fromkeys(settings.DATABASE_REPLICAS)
    up = {name: lag is not None for name, lag in lags.items()}
    yield _gauges("replica_up", "1 if it answered, and follows this primary.", "replica", up)
    behind = {name: lag.bytes for name, lag in lags.items() if lag}
    yield _gauges("replica_lag_bytes", "Log that it has yet to replay.", "replica", behind)
    ages = {name: lag.seconds for name, lag in lags.items() if lag}
    yield _gauges("replica_lag_seconds", "Age of its last commit, if behind.", "replica", ages)


def _index_gauges(marked: Marks) -> Iterator[Metric]:
    try:
        status = index.status(marked)
    except RedisUnavailable:
        status = None
    yield _gauge("redis_up", "1 if the Redis that holds the index answered.", status is not None)
    if status:
        yield _gauge("geo_index_size", "Members of the geo index.", status.size)
        states = {state: state is status.state for state in index.State}
        yield _gauges("geo_index_state", "1 for the state that the index is in.", "state", states)


def _queue_gauges() -> Iterator[Metric]:
    broker = client(settings.BROKER_REDIS_URL)
    try:
        with guard(settings.BROKER_REDIS_URL):
            lengths = {queue: broker.execute_command("LLEN", queue) for queue in QUEUES}
    except RedisUnavailable:
        return
    yield _gauges("queue_length", "Messages waiting for a worker.", "queue", lengths)


def _gauge(name: str, description: str, value: float) -> Metric:
    return GaugeMetricFamily(f"aroundu_{name}", description, value=float(value))


def _gauges(name: str, description: str, label: str, values: Mapping) -> Metric:
    family = GaugeMetricFamily(f"aroundu_{name}", description, labels=[label])
    for key, value in values.items():
        family.add_metric([str(key)], float(value))
    return family
