"""Outbox items that wait for other people's servers, in a lane for each server.

The Celery task only starts a thread for each lane that has items due. While that thread waits, it
holds no task's place, no transaction and no connection to PostgreSQL.
"""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta

import orjson
import structlog
from django.db import connections
from django.db.models import QuerySet
from django.utils import timezone

from aroundu.core import outbox
from aroundu.core.background import after_commit
from aroundu.core.models import OutboxItem
from aroundu.core.postgres import sql

log = structlog.get_logger(__name__)

# In each process. Lanes whose last turn failed have threads of their own, so that they wait only
# for each other.
THREADS, THREADS_FOR_FAILING = 64, 32
REST_SECONDS = 1
# If its process dies, an item that was taken is due again after this long.
LEASE = timedelta(seconds=30)

_ADD = """
    INSERT INTO outbox (kind, lane, payload, created_at, due_at, failures, last_error)
    SELECT %(kind)s, (item ->> 0)::bigint, item -> 1, %(now)s, %(now)s, 0, ''
    FROM jsonb_array_elements(%(items)s::jsonb) item
"""
_TAKE = """
    UPDATE outbox SET due_at = %(until)s WHERE id = ANY (ARRAY(
        SELECT id FROM outbox WHERE kind = %(kind)s AND lane = %(lane)s AND due_at <= %(now)s
        ORDER BY due_at, id LIMIT %(most)s FOR UPDATE SKIP LOCKED))
    RETURNING *
"""
# It reads only the first item of each lane, however long the lanes are.
_DUE_LANES = """
    WITH RECURSIVE head (lane, due_at) AS (
        SELECT 0::bigint, NULL::timestamptz
        UNION ALL
        SELECT next.* FROM head, LATERAL (
            SELECT lane, due_at FROM outbox WHERE kind = %s AND lane > head.lane
            ORDER BY lane, due_at LIMIT 1) next
    )
    SELECT lane FROM head WHERE due_at <= %s ORDER BY due_at
"""

_connection_in_use = threading.Lock()


@contextmanager
def database() -> Iterator[None]:
    """A lane's thread uses PostgreSQL only in here. All share the worker's one spare connection."""
    with _connection_in_use:
        try:
            yield
        finally:
            connections.close_all()


class Lanes(outbox.Queue):
    """One sort of work, whose lanes have positive numbers.

    `turn` takes some items of a lane, deletes or postpones each, and says whether the server works.
    """

    def __init__(self, name: str, turn: Callable[[int], bool]) -> None:
        super().__init__(name)
        self.turn = turn
        self._busy: set[int] = set()
        self._failing: set[int] = set()
        self._starting = threading.Lock()
        self._threads = ThreadPoolExecutor(THREADS, name)
        self._threads_for_failing = ThreadPoolExecutor(THREADS_FOR_FAILING, name)

    def add(self, items: Iterable[tuple[int, outbox.Payload]]) -> None:
        """Each is a lane and a payload. Call it in the transaction that calls for the work."""
        as_json = orjson.dumps(list(items)).decode()
        sql.planned(_ADD, {"kind": self.name, "items": as_json, "now": timezone.now()})
        after_commit(self.wake)

    def in_lane(self, lane: int) -> QuerySet[OutboxItem]:
        return OutboxItem.objects.filter(kind=self.name, lane=lane)

    def take(self, lane: int, *, most: int, now: datetime) -> list[OutboxItem]:
        values = {"kind": self.name, "lane": lane, "most": most, "now": now, "until": now + LEASE}
        return sorted(OutboxItem.objects.raw(_TAKE, values), key=lambda item: item.pk)

    def due_lanes(self) -> list[int]:
        return [lane for (lane,) in sql.planned(_DUE_LANES, [self.name, timezone.now()])]

    def has_due(self) -> bool:
        return bool(self.due_lanes())

    def deliver(self) -> None:
        for lane in self.due_lanes():
            self._start(lane)

    def _start(self, lane: int) -> None:
        threads = self._threads_for_failing if lane in self._failing else self._threads
        # A process that is ending starts no more.
        with self._starting, suppress(RuntimeError):
            if lane not in self._busy:
                threads.submit(self._work, lane)
                self._busy.add(lane)

    def _work(self, lane: int) -> None:
        try:
            self._take_a_turn(lane)
            # Only now that the lane is free, or an item added a moment ago could be left waiting.
            with database():
                has_more = self.in_lane(lane).filter(due_at__lte=timezone.now()).exists()
            if has_more:
                self._start(lane)
        except Exception:
            log.exception("outbox_lane_failed", kind=self.name, lane=lane)

    def _take_a_turn(self, lane: int) -> None:
        try:
            if self.turn(lane):
                self._failing.discard(lane)
            else:
                self._failing.add(lane)
                # Or a long lane to a server that refuses at once would keep a core busy.
                time.sleep(REST_SECONDS)
        finally:
            with self._starting:
                self._busy.discard(lane)
