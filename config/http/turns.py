"""Lets a few requests run at a time, so that those which wait cannot keep the others out.

A server gives every request a thread, which is idle until its turn. Probes need no turn.
"""

import threading
from collections import deque
from collections.abc import Callable
from time import monotonic

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.db import connection
from django.http import HttpRequest, HttpResponseBase

from aroundu.core.api.errors import error_response
from aroundu.core.errors import Unavailable
from aroundu.core.postgres.lock_timeout import LockTimeout

# PostgreSQL may spend this twice on a row: once to be next in line, and once for the row itself.
LOCK_SECONDS = 0.75
LOCK_SECONDS_IN_A_JAM = 0.01
MOST_WAITING = 512
READS = {"GET", "HEAD", "OPTIONS"}


class Turns:
    """A semaphore that serves in order of arrival, which Python's own does not."""

    def __init__(self, count: int) -> None:
        self._free = count
        self._guard = threading.Lock()
        self.waiting: deque[threading.Lock] = deque()

    def __enter__(self) -> None:
        with self._guard:
            if self._free:
                self._free -= 1
                return
            call = threading.Lock()
            call.acquire()
            self.waiting.append(call)
        call.acquire()

    def __exit__(self, *exception: object) -> None:
        with self._guard:
            if self.waiting:
                self.waiting.popleft().release()
            else:
                self._free += 1


class TakeTurns:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        if not settings.SERVES_REQUESTS:
            raise MiddlewareNotUsed
        self.get_response = get_response
        at_once = min(settings.REQUESTS_AT_ONCE, settings.DATABASE_POOL_SIZE)
        self.turns = Turns(at_once)
        # It is writes that wait for locks, so they always leave a turn for reads.
        self.write_turns = Turns(max(1, at_once - 1))
        self.jammed_at = 0.0

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if len(self.turns.waiting) + len(self.write_turns.waiting) >= MOST_WAITING:
            return error_response(Unavailable("busy", "Too many requests wait. Retry shortly."))
        arrived = monotonic()
        if request.method in READS:
            return self._run(request, arrived)
        with self.write_turns:
            return self._run(request, arrived)

    def _run(self, request: HttpRequest, arrived: float) -> HttpResponseBase:
        with self.turns:
            # Whoever queued behind a wait that failed has had that wait, and gets no second one.
            is_patient = arrived > self.jammed_at
            limit = LockTimeout(LOCK_SECONDS if is_patient else LOCK_SECONDS_IN_A_JAM)
            with connection.execute_wrapper(limit):
                response = self.get_response(request)
            if is_patient and limit.was_reached:
                self.jammed_at = monotonic()
            return response
