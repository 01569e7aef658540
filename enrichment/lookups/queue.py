"""The queue of lookups. It is rows in PostgreSQL; a Celery message only wakes a worker."""

import uuid
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

import orjson
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from aroundu.core.background import after_commit, enqueue
from aroundu.core.postgres import sql
from enrichment import providers
from enrichment.lookups import cache
from enrichment.models import Lookup, Source, Status

RUN_TASK = "enrichment.run_lookups"
# A woken worker thread goes on to the next lookup by itself, so more messages add nothing.
MAX_WAKES = 64
# How long a claim outlasts the step that its worker is on.
GRACE_SECONDS = 5
LOCK_WAIT_SECONDS = 0.5

UNCLAIMED: dict[str, Any] = {"claim": None, "held_until": None, "starts": 0}

# The statements that every lookup runs are prepared SQL: through the ORM they were half of a
# worker's CPU. These fields are in the model's order, as `from_db` needs.
_CLAIMED_FIELDS = [
    field.attname
    for field in Lookup._meta.concrete_fields
    if field.name not in ("candidates", "reason")
]
_CLAIM_NEXT = f"""
UPDATE lookups SET claim = %(claim)s, held_until = %(until)s, starts = starts + 1,
                   backend = %(backend)s
WHERE id = (
    SELECT id FROM lookups
    WHERE queued_at IS NOT NULL AND (held_until IS NULL OR held_until <= %(now)s)
      AND provider = ANY(%(providers)s::text[]) AND (%(only)s::bigint IS NULL OR id = %(only)s)
    ORDER BY queued_at, id LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED
) RETURNING {", ".join(_CLAIMED_FIELDS)}
"""
# A column that the JSON leaves out keeps its value. A request that this statement cannot see yet
# gets the answer from its socket's replay or catch-up.
_SETTLE = """
WITH settled AS (
    UPDATE lookups SET
        (status, url, source, miss, reason, candidates, settled_at, expires_at, failures, retry_at)
        = (
            SELECT status, url, source, miss, reason, candidates, settled_at, expires_at, failures,
                   retry_at
            FROM jsonb_populate_record(lookups, %(answer)s::jsonb)
        ),
        version = version + 1, queued_at = NULL, claim = NULL, held_until = NULL, starts = 0
    WHERE id = %(id)s AND claim = %(claim)s AND (%(from_a_pin)s OR NOT EXISTS (
        SELECT FROM link_pins WHERE place_id = lookups.place_id AND provider = lookups.provider
    ))
    RETURNING id, version
), noted AS (
    INSERT INTO lookup_attempts (lookup_id, number, started_at, seconds, outcome, detail)
    SELECT settled.id, number, started_at, seconds, outcome, detail
    FROM settled, jsonb_populate_recordset(NULL::lookup_attempts, %(attempts)s::jsonb)
)
SELECT ARRAY(
    SELECT request_id FROM link_interests
    WHERE lookup_id = settled.id AND wanted_version = settled.version
) FROM settled
"""


@dataclass(frozen=True)
class Tried:
    """An `Attempt` that is not stored yet."""

    number: int
    started_at: datetime
    seconds: float
    outcome: str
    detail: str


class Superseded(Exception):
    """Another run, a pin or an import has taken the lookup over."""


class Claim:
    """One run's right to settle a lookup. It lapses if the worker dies."""

    def __init__(self, lookup: Lookup) -> None:
        assert lookup.claim is not None
        assert lookup.held_until is not None
        self.lookup = lookup
        self.token = lookup.claim
        self.until = lookup.held_until

    @property
    def row(self) -> QuerySet[Lookup]:
        return Lookup.objects.filter(pk=self.lookup.pk, claim=self.token)

    def lock(self) -> bool:
        if self.lookup.private:
            return True  # Others could time their wait for the lock, and it writes no result key.
        seconds = max((self.until - timezone.now()).total_seconds(), 1)
        return cache.hold_lock(self.lookup, self.token, seconds)

    def unlock(self) -> None:
        cache.release_lock(self.lookup, self.token)

    def cover(self, seconds: float) -> None:
        """Make the claim and the lock last through a step of this length."""
        needed = timezone.now() + timedelta(seconds=seconds)
        if self.until >= needed + timedelta(seconds=GRACE_SECONDS / 2):
            return
        self.until = needed + timedelta(seconds=GRACE_SECONDS)
        if not self.row.update(held_until=self.until):
            raise Superseded
        self.lock()

    def settle(self, answer: dict[str, Any], attempts: list[Tried]) -> list[str] | None:
        """Store the answer and the attempts together, and give the requests that waited.

        None, with nothing stored, if the claim is lost or a pin overrules the answer.
        """
        parameters = {
            "id": self.lookup.pk,
            "claim": self.token,
            "from_a_pin": answer["source"] == Source.PIN,
            "answer": orjson.dumps(answer).decode(),
            "attempts": orjson.dumps(attempts).decode(),
        }
        rows = sql.prepared(_SETTLE, parameters)
        if not rows:
            return None
        for field, value in answer.items():
            setattr(self.lookup, field, value)
        return rows[0][0]

    def put_back(self) -> None:
        """Another description of this place holds the lock, so come back shortly.

        All that wait for that lock step back together. One by one, enough of them would always be
        due again before any other place's turn came.
        """
        later = timezone.now() + timedelta(seconds=LOCK_WAIT_SECONDS)
        waiting = unclaimed(timezone.now()).filter(
            provider=self.lookup.provider, place_id=self.lookup.place_id, claim=None
        )
        self.row.update(claim=None, held_until=later, starts=F("starts") - 1)
        with transaction.atomic():
            locked(waiting).update(held_until=later)
        enqueue(RUN_TASK, countdown=LOCK_WAIT_SECONDS)


def claim_next(*, backend: str, seconds: float, only: int | None = None) -> Claim | None:
    now = timezone.now()
    parameters = {
        "claim": uuid.uuid4(),
        "now": now,
        "until": now + timedelta(seconds=seconds + GRACE_SECONDS),
        "backend": backend,
        "only": only,
        "providers": list(providers.enabled()),
    }
    rows = sql.prepared(_CLAIM_NEXT, parameters)
    return Claim(Lookup.from_db("default", _CLAIMED_FIELDS, rows[0])) if rows else None


def unclaimed(now: datetime) -> QuerySet[Lookup]:
    return Lookup.objects.filter(
        Q(held_until=None) | Q(held_until__lte=now),
        queued_at__isnull=False,
        provider__in=list(providers.enabled()),
    )


def locked(lookups: QuerySet[Lookup]) -> QuerySet[Lookup]:
    """Lock these rows, always in one order so that writers cannot deadlock."""
    rows = lookups.order_by("pk").select_for_update(no_key=True, of=["self"])
    return Lookup.objects.filter(pk__in=list(rows.values_list("pk", flat=True)))


def queue(lookups: QuerySet[Lookup], **changes: Any) -> int:
    """Queue these lookups afresh. A run already under way can no longer settle them."""
    with transaction.atomic():
        count = locked(lookups).update(
            queued_at=timezone.now(), retry_at=None, **UNCLAIMED, **changes
        )
        wake_after_commit(count)
    return count


def start_over(lookups: QuerySet[Lookup]) -> int:
    """Queue these lookups, and show nobody their last answers meanwhile."""
    return queue(lookups, status=Status.PENDING, url="", source="", reason="", settled_at=None)


def wake_after_commit(lookups: int) -> None:
    if lookups:
        after_commit(wake, lookups)


def wake(lookups: int) -> None:
    for _ in range(min(lookups, MAX_WAKES)):
        if not enqueue(RUN_TASK):
            return  # The sweep will find them.
