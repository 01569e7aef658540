"""A rate that one process or connection keeps for itself. For a shared one, see `rate_limits`."""

import time


class TokenBucket:
    """Threads may share it without a lock: a lost update lets only one more or less through."""

    def __init__(self, *, per_second: float, at_once: int) -> None:
        self.per_second, self.at_once = per_second, at_once
        self._tokens, self._counted_at = float(at_once), time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        earned = (now - self._counted_at) * self.per_second
        self._tokens, self._counted_at = min(self.at_once, self._tokens + earned), now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True
