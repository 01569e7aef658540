"""Shares a process's threads among the owners of lanes."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor

import structlog

from aroundu.core.outbox.kind import Lane

log = structlog.get_logger(__name__)


class FairThreads:
    """Any lane may have one of the first half. The rest are for prompt lanes, one for each owner.

    So neither slow servers nor an owner's many lanes can take them all. `work` takes one turn of a
    lane, and gives the lane back if more is due.
    """

    def __init__(self, name: str, size: int, work: Callable[[Lane], Lane | None]) -> None:
        self.name, self.size, self.work = name, size, work
        self._pool = ThreadPoolExecutor(size, name)
        self._lock = threading.Lock()
        # By their numbers. Those that have waited longest come first.
        self._waiting: dict[int, Lane] = {}
        self._running: dict[int, Lane] = {}
        self._served_at: dict[int, float] = {}

    def offer(self, lanes: Iterable[Lane]) -> None:
        with self._lock:
            self._waiting.update((lane.number, lane) for lane in lanes)
            owners = {lane.owner for lane in self._waiting.values()}
            self._served_at = {key: at for key, at in self._served_at.items() if key in owners}
            self._fill()

    def _fill(self) -> None:
        while lane := self._next():
            try:
                self._pool.submit(self._run, lane)
            except RuntimeError:
                return  # The process is ending.
            self._running[lane.number] = self._waiting.pop(lane.number)
            self._served_at[lane.owner] = time.monotonic()

    def _next(self) -> Lane | None:
        running = self._running.values()
        if len(running) >= self.size:
            return None
        ready = [lane for lane in self._waiting.values() if lane.number not in self._running]
        if len(running) >= self.size / 2:
            have_one = {lane.owner for lane in running if not lane.is_slow}
            ready = [lane for lane in ready if not lane.is_slow and lane.owner not in have_one]
        threads, served_at = Counter(lane.owner for lane in running), self._served_at
        return min(
            ready,
            key=lambda lane: (lane.is_slow, threads[lane.owner], served_at.get(lane.owner, 0)),
            default=None,
        )

    def _run(self, lane: Lane) -> None:
        again = None
        try:
            again = self.work(lane)
        except Exception:
            log.exception("outbox_lane_failed", kind=self.name, lane=lane.number)
        with self._lock:
            del self._running[lane.number]
            if again:
                self._waiting[lane.number] = again
            self._fill()
