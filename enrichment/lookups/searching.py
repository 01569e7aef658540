"""Searching for one lookup: the deadline and the retry rules."""

import time
from dataclasses import replace
from datetime import timedelta

import structlog
from django.conf import settings
from django.db import connection
from django.utils import timezone

from aroundu.core.backoff import backoff
from enrichment.backends import SearchBackend
from enrichment.backends.errors import BreakerOpen, Rephrased, SearchError, SearchTimeout
from enrichment.lookups import metrics, search_limits
from enrichment.lookups.queue import Claim, Tried
from enrichment.matching import SearchResult
from enrichment.places import details_of

log = structlog.get_logger(__name__)

MAX_RESULTS = 30
# How long in all a lookup waits for an open breaker, and how often it looks.
BREAKER_PATIENCE_SECONDS = 5
BREAKER_POLL_SECONDS = 0.25


class Attempts:
    """All the searches of one run. They share a deadline, which stops for the rate limit."""

    def __init__(self, claim: Claim, backend: SearchBackend, site: str) -> None:
        self.claim = claim
        self.backend = backend
        self.site = site
        self.seconds_left: float = settings.WOLT_JOB_TIMEOUT
        self.patience_left: float = BREAKER_PATIENCE_SECONDS
        self.records: list[Tried] = []

    def run(self) -> list[SearchResult]:
        """The results of the first search that works. Raises the last `SearchError` otherwise."""
        attempt = 1
        rephrased = False
        while True:
            try:
                return self._search(attempt)
            except SearchError as error:
                if isinstance(error, Rephrased) and not rephrased:
                    rephrased = True
                    continue
                self._log("attempt_failed", attempt, error)
                delay = self._delay(attempt, error)
                if delay is None:
                    self._log("failed", attempt, error)
                    raise
                self._log("retrying", attempt, error, delay=round(delay, 3))
            metrics.RETRIES.inc()
            self.seconds_left -= delay
            self._sleep(delay)
            attempt += 1

    def _delay(self, attempt: int, error: SearchError) -> float | None:
        if not error.transient or attempt > settings.WOLT_MAX_RETRIES:
            return None
        asked = error.retry_after or 0
        delay = backoff(attempt - 1, first=settings.WOLT_RETRY_DELAY, at_least=asked)
        return delay if delay < self.seconds_left else None

    def _search(self, attempt: int) -> list[SearchResult]:
        try:
            permit = self._wait_for_permit()
        except SearchError as error:
            self._record(attempt, 0, error.outcome, str(error))
            raise
        timeout = min(settings.WOLT_SEARCH_TIMEOUT, self.seconds_left)
        self._prepare_to_wait(timeout)
        started = time.monotonic()
        try:
            results = self.backend.search(
                details_of(self.claim.lookup), site=self.site, timeout=timeout
            )
        except SearchError as error:
            self._record(attempt, time.monotonic() - started, error.outcome, str(error))
            search_limits.record_failure(error)
            raise
        self._record(attempt, time.monotonic() - started, "ok", f"Results: {len(results)}.")
        search_limits.record_success(permit)
        return [_bounded(result) for result in results[:MAX_RESULTS]]

    def _wait_for_permit(self) -> search_limits.Permit:
        while True:
            try:
                permit = search_limits.take_permit(self.backend)
            except BreakerOpen as error:
                permit = self._bear_with(error)
            if permit.wait:
                self._sleep(permit.wait)
            if permit.granted:
                return permit

    def _bear_with(self, error: BreakerOpen) -> search_limits.Permit:
        """Waiting for a probe uses no retry, or a short outage would fail all that it caught."""
        next_probe = error.retry_after or 0
        wait = min(next_probe, BREAKER_POLL_SECONDS)
        # The next probe may come too late for this lookup, but the one under way need not.
        is_out_of_time = wait > self.patience_left or wait >= self.seconds_left
        if is_out_of_time or next_probe >= BREAKER_PATIENCE_SECONDS:
            raise error
        self.patience_left -= wait
        self.seconds_left -= wait
        return search_limits.Permit(wait=wait, granted=False)

    def _sleep(self, seconds: float) -> None:
        wake_at = time.monotonic() + seconds
        self._prepare_to_wait(seconds)
        time.sleep(max(0, wake_at - time.monotonic()))

    def _prepare_to_wait(self, seconds: float) -> None:
        self.claim.cover(seconds)
        # A worker has more threads than pooled connections.
        if not connection.in_atomic_block:
            connection.close()

    def _record(self, attempt: int, seconds: float, outcome: str, detail: str) -> None:
        self.seconds_left -= seconds
        metrics.SEARCHES.labels(outcome).inc()
        if seconds:
            metrics.SEARCH_SECONDS.observe(seconds)
        self.records.append(
            Tried(
                number=attempt,
                started_at=timezone.now() - timedelta(seconds=seconds),
                seconds=round(seconds, 3),
                outcome=outcome,
                detail=safe_text(detail),
            )
        )

    def _log(self, event: str, attempt: int, error: SearchError, **more: float) -> None:
        lookup = self.claim.lookup
        write = log.error if event == "failed" else log.warning
        write(
            f"{lookup.provider}_job_{event}",
            place_id=lookup.place_id,
            backend=lookup.backend,
            attempt=attempt,
            is_timeout=isinstance(error, SearchTimeout),
            is_transient=error.transient,
            outcome=error.outcome,
            error=safe_text(str(error)),
            **more,
        )


def safe_text(text: str) -> str:
    """An error's text, fit to log and store even if someone's own back end quoted the key."""
    if key := settings.WOLT_SEARCH_API_KEY:
        text = text.replace(key, "[key]")
    return _storable(text, 500)


def _bounded(result: SearchResult) -> SearchResult:
    return replace(
        result,
        title=_storable(result.title, 300),
        url=_storable(result.url, 2000),
        snippet=_storable(result.snippet, 1000),
    )


def _storable(text: str, length: int) -> str:
    return text[:length].replace("\x00", " ").encode(errors="replace").decode()
