"""Running a lookup: lock, search, match, store, publish, unlock."""

import traceback
from datetime import datetime, timedelta
from typing import Any

import structlog
from django.conf import settings
from django.db import InterfaceError, OperationalError, transaction
from django.utils import timezone

from aroundu.core import time_slice
from aroundu.core.backoff import backoff
from enrichment import backends, providers
from enrichment.backends.catalog import NO_VENUES
from enrichment.backends.errors import SearchError
from enrichment.lookups import answers, cache, metrics, pins, queue
from enrichment.lookups.searching import Attempts, safe_text
from enrichment.matching import Verdict
from enrichment.models import Lookup, Miss, Source, Status
from enrichment.places import details_of

log = structlog.get_logger(__name__)

# A thread hands over after this long, so that the sweep and a shutdown get their turn.
SHIFT_SECONDS = 5
# A lookup that keeps killing its worker must still settle.
MAX_STARTS = 5
# Nobody asks again on a job's behalf, so the sweep does: this often, each wait twice the last.
MAX_LATER_TRIES = 9


def run_queued() -> None:
    """Settle queued lookups, oldest first."""
    if time_slice.repeat(run_next, seconds=SHIFT_SECONDS):
        queue.wake(1)


def run_next(only: int | None = None) -> bool:
    """Work on the oldest lookup, or on the one with this id. False if none was waiting."""
    first_search = min(settings.WOLT_SEARCH_TIMEOUT, settings.WOLT_JOB_TIMEOUT)
    claim = queue.claim_next(backend=settings.WOLT_SEARCH_BACKEND, seconds=first_search, only=only)
    if claim is None:
        return False
    if not claim.lock():
        claim.put_back()
        return True
    try:
        _settle(claim, *_find(claim))
    except queue.Superseded:
        metrics.LOOKUPS.labels("superseded").inc()
    finally:
        claim.unlock()
    return True


def _find(claim: queue.Claim) -> tuple[Verdict | SearchError, list[queue.Tried]]:
    lookup = claim.lookup
    provider = providers.configured()[lookup.provider]
    attempts = None
    try:
        if lookup.starts > MAX_STARTS:
            raise RuntimeError(f"{MAX_STARTS} workers stopped while on this lookup.")
        backend = backends.current()
        attempts = Attempts(claim, backend, provider.site)
        return backend.judge(details_of(lookup), attempts.run(), provider), attempts.records
    except SearchError as error:
        failure = error
    except (queue.Superseded, OperationalError, InterfaceError):
        raise  # Without the database nothing can be stored. The claim lapses and it runs again.
    except Exception as error:
        failure = SearchError(f"{type(error).__name__}: {error}")
        log.error(
            f"{lookup.provider}_job_failed",
            place_id=lookup.place_id,
            attempt=len(attempts.records) if attempts else 0,
            is_timeout=False,
            is_transient=False,
            outcome=failure.outcome,
            error=safe_text(str(failure)),
            raised_at=traceback.format_tb(error.__traceback__)[-1],
        )
    return failure, attempts.records if attempts else []


def _settle(claim: queue.Claim, found: Verdict | SearchError, attempts: list[queue.Tried]) -> None:
    lookup, queued_at = claim.lookup, claim.lookup.queued_at
    now = timezone.now()
    answer = _failure(lookup, found, now) if isinstance(found, SearchError) else _answer(found, now)
    answer["settled_at"] = now
    waiting = claim.settle(answer, attempts)
    if waiting is None:
        # A pin settles the lookups that it can see, but this one may have been made at that moment.
        with transaction.atomic():
            pinned = pins.hold_answers(lookup.provider, [lookup.place_id], now)
            waiting = claim.settle(pinned.get(lookup.place_id, answer), attempts)
    if waiting is None:
        raise queue.Superseded

    if not lookup.private:
        cache.mirror(lookup.provider, [lookup.place_id])
    answers.publish(lookup, waiting)
    outcome = "failed" if lookup.source == Source.FAILURE else lookup.status.lower()
    metrics.LOOKUPS.labels(outcome).inc()
    metrics.LOOKUP_SECONDS.observe((now - (queued_at or now)).total_seconds())
    log.info(f"{lookup.provider}_job_settled", place_id=lookup.place_id, outcome=outcome)


def _answer(verdict: Verdict, now: datetime) -> dict[str, Any]:
    ttl = settings.WOLT_FOUND_TTL if verdict.url else settings.WOLT_NOT_FOUND_TTL
    miss = Miss.AMBIGUOUS if verdict.is_ambiguous else Miss.NO_MATCH
    return {
        "status": Status.FOUND if verdict.url else Status.NOT_FOUND,
        "url": verdict.url or "",
        "source": Source.SEARCH,
        "miss": Miss.EMPTY_CATALOG if verdict is NO_VENUES else miss,
        "reason": verdict.reason,
        "candidates": verdict.candidates,
        "expires_at": now + timedelta(seconds=ttl),
        "failures": 0,
        "retry_at": None,
    }


def _failure(lookup: Lookup, error: SearchError, now: datetime) -> dict[str, Any]:
    """A failure says nothing about the place: a known link stays, and the answer is short-lived."""
    ttl = timedelta(seconds=settings.WOLT_ERROR_TTL)
    try_later = not lookup.url and lookup.failures < MAX_LATER_TRIES
    wait = timedelta(seconds=backoff(lookup.failures, first=settings.WOLT_ERROR_TTL))
    kept = " The earlier link is kept." if lookup.url else ""
    return {
        "status": Status.FOUND if lookup.url else Status.NOT_FOUND,
        "source": Source.FAILURE,
        "miss": Miss.ERROR,
        "reason": f"The search failed. {safe_text(str(error))}{kept}",
        "expires_at": now + ttl,
        "failures": lookup.failures + 1,
        "retry_at": now + wait if try_later else None,
    }
