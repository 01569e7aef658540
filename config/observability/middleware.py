"""Probes, the request id, HTTP metrics and the access line. One layer, as each costs time."""

import logging
from collections.abc import Callable
from functools import cache
from time import perf_counter

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from prometheus_client import Counter, Histogram

from config.observability import health, logs, metrics, request_id

REQUESTS = Counter("aroundu_http_requests", "Requests answered.", ["route", "method", "status"])
SECONDS = Histogram(
    "aroundu_http_request_seconds",
    "Time to answer a request.",
    ["route"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10),
)
METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
LOGGED_PATH_LENGTH = 200
PROBES = {"/healthz": health.healthz, "/readyz": health.readyz}

Handler = Callable[[HttpRequest], HttpResponseBase]
access_log = logging.getLogger("aroundu.access")


def observe(get_response: Handler) -> Handler:
    render = logs.FORMATS[settings.LOG_FORMAT]

    def middleware(request: HttpRequest) -> HttpResponseBase:
        started = perf_counter()
        probe = _probe_for(request)
        this_id = request_id.accept_or_make(request.META.get("HTTP_X_REQUEST_ID"))
        previous = request_id.current.set(this_id)
        try:
            response = (probe or get_response)(request)
        finally:
            request_id.current.reset(previous)
        response.headers["X-Request-ID"] = this_id
        if probe:
            return response

        seconds, status = perf_counter() - started, response.status_code
        method = request.method if request.method in METHODS else "OTHER"
        match = request.resolver_match
        count, time = _metrics_of(match and match.route, method, status)
        count()
        time(seconds)
        if access_log.isEnabledFor(logging.INFO):
            # Written directly: `logging` would add a quarter to the CPU time of an empty request.
            line = {
                "timestamp": logs.timestamp(),
                "level": "error" if status >= 500 else "info",
                "logger": access_log.name,
                "event": "request",
                "method": method,
                "path": request.path[:LOGGED_PATH_LENGTH],
                "status": status,
                "ms": round(seconds * 1000, 2),
                "request_id": this_id,
            }
            logs.write(render(line))
        return response

    return middleware


def _probe_for(request: HttpRequest) -> Handler | None:
    """Monitors call a process by its address, so they are answered before the host is checked."""
    if request.path_info == "/metrics" and metrics.bears_token(request):
        return metrics.scrape
    return PROBES.get(request.path_info)


@cache
def _metrics_of(
    pattern: str | None, method: str, status: int
) -> tuple[Callable[[], None], Callable[[float], None]]:
    # Patterns and not paths, so that callers cannot make new series.
    route = "other" if pattern is None else f"/{pattern}"
    if route.startswith("/admin/"):
        route = "/admin/"
    return REQUESTS.labels(route, method, status).inc, SECONDS.labels(route).observe
