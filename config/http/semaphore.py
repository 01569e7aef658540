import threading
from collections import deque


class FairSemaphore:
    """Shares its slots among callers.

    No caller holds all of them, unless there is only one. Callers who wait are served in rotation,
    and each caller's threads in order of arrival.
    """

    def __init__(self, slots: int) -> None:
        self._free, self._share = slots, max(1, slots - 1)
        self._guard = threading.Lock()
        self._held: dict[str, int] = {}
        # In the order of the rotation.
        self._queues: dict[str, deque[threading.Lock]] = {}
        self.waiting = 0

    def waiting_of(self, caller: str) -> int:
        return len(self._queues.get(caller, ()))

    def acquire(self, caller: str) -> None:
        with self._guard:
            if self._free and self._held.get(caller, 0) < self._share:
                self._give_to(caller)
                return
            gate = threading.Lock()
            gate.acquire()
            self._queues.setdefault(caller, deque()).append(gate)
            self.waiting += 1
        gate.acquire()

    def release(self, caller: str) -> None:
        with self._guard:
            self._free += 1
            self._held[caller] -= 1
            if not self._held[caller]:
                del self._held[caller]
            for waiter in self._queues:
                if self._held.get(waiter, 0) < self._share:
                    self._wake(waiter)
                    return

    def _wake(self, caller: str) -> None:
        queue = self._queues.pop(caller)
        self._give_to(caller)
        self.waiting -= 1
        queue.popleft().release()
        if queue:
            self._queues[caller] = queue

    def _give_to(self, caller: str) -> None:
        self._free -= 1
        self._held[caller] = self._held.get(caller, 0) + 1
