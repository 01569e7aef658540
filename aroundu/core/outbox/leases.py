"""Keeps a lane for one thread while that waits for another server, with no lock or connection."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cache
from uuid import UUID, uuid4

import structlog
from django.db import connections
from django.utils import timezone

from aroundu.core.models import OutboxLease
from aroundu.core.postgres import sql

log = structlog.get_logger(__name__)

# A process renews its leases for as long as it lives, so a call may take longer than this.
LENGTH = timedelta(seconds=30)
RENEW_SECONDS = 10
SLOW_SECONDS = 1
SLOWNESS_REMEMBERED = timedelta(days=1)

_TAKE = """
    INSERT INTO outbox_leases (kind, lane, holder, until, is_slow)
    VALUES (%(kind)s, %(lane)s, %(holder)s, %(until)s, false)
    ON CONFLICT (kind, lane) DO UPDATE SET holder = excluded.holder, until = excluded.until
    WHERE outbox_leases.until <= %(now)s
    RETURNING is_slow
"""

_held: set[UUID] = set()


@dataclass
class Lease:
    lane: int
    holder: UUID = field(default_factory=uuid4)
    was_slow: bool = False
    longest_call: float | None = None
    has_failed: bool = False
    # If its holder sets this, nobody gets the lane before then.
    paused_until: datetime | None = None

    @property
    def is_slow(self) -> bool:
        if self.longest_call is None:
            return self.has_failed or self.was_slow
        return self.has_failed or self.longest_call > SLOW_SECONDS


@contextmanager
def held(kind: str, lane: int) -> Iterator[Lease | None]:
    """None if the lane is someone else's, or is paused."""
    lease, now = Lease(lane), timezone.now()
    values = {"kind": kind, "lane": lane, "holder": lease.holder, "now": now, "until": now + LENGTH}
    if not (taken := sql.planned(_TAKE, values)):
        yield None
        return
    [(lease.was_slow,)] = taken
    _held.add(lease.holder)
    _start_renewing()
    try:
        yield lease
    finally:
        _held.discard(lease.holder)
        row = OutboxLease.objects.filter(kind=kind, lane=lane, holder=lease.holder)
        if lease.is_slow or lease.paused_until:
            until = lease.paused_until or timezone.now()
            row.update(holder=None, until=until, is_slow=lease.is_slow)
        else:
            row.delete()


def end_pause(kind: str, lane: int) -> None:
    OutboxLease.objects.filter(kind=kind, lane=lane, holder=None).update(until=timezone.now())


def renew() -> None:
    if holders := list(_held):
        OutboxLease.objects.filter(holder__in=holders).update(until=timezone.now() + LENGTH)


def prune() -> None:
    OutboxLease.objects.filter(until__lt=timezone.now() - SLOWNESS_REMEMBERED).delete()


@cache
def _start_renewing() -> None:
    threading.Thread(target=_keep_renewing, name="outbox leases", daemon=True).start()


def _keep_renewing() -> None:
    while True:
        time.sleep(RENEW_SECONDS)
        try:
            renew()
        except Exception as error:
            log.warning("outbox_leases_not_renewed", error=type(error).__name__)
        finally:
            connections.close_all()
