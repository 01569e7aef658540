"""/healthz and /readyz. Anyone may read them, so causes go to the log and not into the body."""

from functools import cache
from typing import Any

import structlog
from django.conf import settings
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone

from aroundu.core import beat_health
from aroundu.core.redis import RedisRefused, RedisUnavailable, client, guard
from aroundu.core.redis.watermarks import NO_MARKS, Marks
from config.observability.probe import NoAnswer, Probe
from jobs.geo import health, index, marks

log = structlog.get_logger(__name__)

POSTGRES_SECONDS = 2
BACKLOG_COUNTED = 10_000
_FRESH = {"Cache-Control": "no-store"}


def healthz(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"status": "ok"}, headers=_FRESH)


def readyz(request: HttpRequest) -> HttpResponse:
    """Only PostgreSQL decides: without Redis every request is still answered, and rightly."""
    # Slow the first time, which must not count against PostgreSQL's deadline.
    _latest_migrations()
    try:
        body, marked = _ask_postgres()
    except NoAnswer as error:
        log.warning("postgres_unavailable", error=str(error))
        body, marked = {"postgres": "down", "backlog": None, "beat": None}, NO_MARKS
    ready = body["postgres"] == "up"
    return JsonResponse(
        {
            "status": "ready" if ready else "unready",
            **body,
            **_redis_report(marked),
            "broker": _broker_report(),
        },
        status=200 if ready else 503,
        headers=_FRESH,
    )


def _postgres_report() -> tuple[dict[str, Any], Marks]:
    if not _latest_migrations() <= MigrationRecorder(connection).applied_migrations().keys():
        return {"postgres": "unmigrated", "backlog": None, "beat": None}, NO_MARKS
    backlog = health.backlog(at_most=BACKLOG_COUNTED)
    beat = beat_health.status()
    report = {
        "postgres": "up",
        "backlog": {
            "size": backlog.size,
            "sizeIsExact": backlog.size < BACKLOG_COUNTED,
            "oldestSeconds": round(backlog.age_seconds(timezone.now()), 1),
        },
        "beat": {
            "state": "silent" if beat.is_silent else "up",
            "lastHeardSeconds": beat.seconds_ago and round(beat.seconds_ago, 1),
            "stoppedTasks": len(beat.stopped),
        },
    }
    return report, marks.read()


_ask_postgres = Probe(_postgres_report, seconds=POSTGRES_SECONDS)


def _redis_report(marked: Marks) -> dict[str, Any]:
    try:
        status = index.status(marked)
    except RedisUnavailable as error:
        return {"redis": _trouble(error), "index": None}
    return {"redis": "up", "index": {"state": status.state, "size": status.size}}


def _broker_report() -> str:
    """A write, as a Redis that is full or has become a replica still answers a ping."""
    try:
        with guard(settings.BROKER_REDIS_URL):
            client(settings.BROKER_REDIS_URL).set("readyz", "", ex=1)
    except RedisUnavailable as error:
        return _trouble(error)
    return "up"


def _trouble(error: RedisUnavailable) -> str:
    return "refusing" if isinstance(error, RedisRefused) else "down"


@cache
def _latest_migrations() -> set[tuple[str, str]]:
    return set(MigrationLoader(None).graph.leaf_nodes())
