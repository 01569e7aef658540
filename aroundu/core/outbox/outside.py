"""Work that waits for another server.

A Celery task only hands the lanes that are due to threads of the kind's own. While such a thread
waits, it holds a lease, and no task's place, transaction, lock or connection to PostgreSQL.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db import connection
from django.utils.crypto import salted_hmac

from aroundu.core import time_slice
from aroundu.core.background import after_commit
from aroundu.core.models import OutboxItem
from aroundu.core.outbox import leases
from aroundu.core.outbox.kind import Lane, Queue, Step, kinds, note_progress, postpone
from aroundu.core.outbox.leases import Lease
from aroundu.core.outbox.threads import FairThreads

REST_SECONDS = 1

# The threads far outnumber a worker's connections, so only a few may use one at a time.
_connections = threading.Semaphore(2)


class _Current(threading.local):
    has_permit = False
    lease: Lease | None = None
    item: OutboxItem | None = None


_current = _Current()


class LaneKind(Queue):
    """Work whose `turn` gets a whole lane, and deletes or postpones the items that it takes."""

    def __init__(
        self, name: str, turn: Callable[[Lease], object], *, threads: int, owned_by: str = ""
    ) -> None:
        super().__init__(name, owned_by=owned_by)
        self.turn = turn
        self._threads = FairThreads(name, threads, self._take_turn_in_thread)

    def start(self) -> None:
        self._threads.offer(self.due_lanes())

    def take_turn(self, lane: int) -> bool:
        return self._work_under_lease(lane) is not None

    def end_pause(self, lane: int) -> None:
        leases.end_pause(self.name, lane)
        after_commit(self.wake)

    def _work_under_lease(self, lane: int) -> Lease | None:
        with leases.held(self.name, lane) as lease:
            _current.lease = lease
            try:
                if lease:
                    self.turn(lease)
            finally:
                _current.lease = _current.item = None
        return lease

    def _take_turn_in_thread(self, lane: Lane) -> Lane | None:
        with _connections:
            _current.has_permit = True
            try:
                lease = self._work_under_lease(lane.number)
                # Only after the lease, or an item added a moment ago would wait for the sweep.
                if not lease or lease.paused_until or not self.due_in(lane.number).exists():
                    return None
            finally:
                _current.has_permit = False
                connection.close()
        if lease.has_failed:
            # Or a long lane to a server that refuses at once would keep a core busy.
            time.sleep(REST_SECONDS)
        return lane._replace(is_slow=lease.is_slow)


class OutsideKind(LaneKind):
    """As `Kind`, but `step` runs in no transaction, and makes its call within `outside_call()`.

    If the process dies, the step is taken again, so the call may be made twice.
    """

    def __init__(self, name: str, step: Step, *, threads: int = 4, owned_by: str = "") -> None:
        super().__init__(name, self._take_steps, threads=threads, owned_by=owned_by)
        self.step = step

    def _take_steps(self, lease: Lease) -> None:
        time_slice.repeat(lambda: self._take_step(lease))

    def _take_step(self, lease: Lease) -> bool:
        if not (item := self.due_in(lease.lane).first()):
            return False
        _current.item = item
        try:
            note_progress(item, self.step(item.payload))
        except Exception as error:
            lease.has_failed = True
            postpone(item, error)
        return not lease.has_failed


@contextmanager
def outside_call() -> Iterator[None]:
    """Gives back this thread's connection while it waits. Use no database inside."""
    if connection.in_atomic_block:
        raise RuntimeError("No transaction may wait for another server. Use an OutsideKind.")
    connection.close()
    if _current.has_permit:
        _connections.release()
    began = time.monotonic()
    try:
        yield
    finally:
        if lease := _current.lease:
            lease.longest_call = max(lease.longest_call or 0, time.monotonic() - began)
        if _current.has_permit:
            _connections.acquire()


def idempotency_key() -> str:
    """Names the step that this thread is taking. Every retry of that step gets the same."""
    if not (item := _current.item):
        raise RuntimeError("Only the step of an OutsideKind has an idempotency key.")
    step = repr((item.pk, item.created_at.timestamp(), item.payload))
    return salted_hmac("outbox step", step, algorithm="sha256").hexdigest()[:32]


def sweep() -> None:
    for kind in kinds.values():
        if kind.due_lanes():
            kind.wake()
    leases.prune()
