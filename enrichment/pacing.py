"""Keeps a worker's threads out of step.

Searches that start together are answered together. Their threads then queue for the interpreter,
finish together and stay in step, so the process is by turns overloaded and idle.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

# Of even spacing. Below 1, so that the pace is never what limits the threads.
SPREAD = 0.8
# About twice a lookup's CPU: wider gaps gain nothing, and one slow search must not hold others up.
MAX_GAP_SECONDS = 0.015


class Pacer:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._threads = 0
        self._next_start = 0.0

    @contextmanager
    def joined(self) -> Iterator[None]:
        with self._lock:
            self._threads += 1
        try:
            yield
        finally:
            with self._lock:
                self._threads -= 1

    def pause_after(self, lookup_seconds: float) -> float:
        """How long a joined thread should wait before its next lookup."""
        with self._lock:
            now = time.monotonic()
            start = max(now, self._next_start)
            self._next_start = start + min(SPREAD * lookup_seconds / self._threads, MAX_GAP_SECONDS)
        return start - now
