"""Keeps a flood of keys that never come again out of a cache."""

import time


class Doorkeeper:
    """Admits every key that this process has seen lately, and new ones up to a rate.

    Threads share it without a lock, as a lost update only lets one key more or less through.
    """

    def __init__(self, *, per_second: float, at_once: int, remembers: int) -> None:
        self.per_second, self.at_once, self.remembers = per_second, at_once, remembers
        self.reset()

    def reset(self) -> None:
        self._allowance, self._counted_at = float(self.at_once), time.monotonic()
        self._recent: set[int] = set()
        self._older: set[int] = set()

    def admits(self, key: bytes) -> bool:
        mark = hash(key)
        is_known = mark in self._recent or mark in self._older
        if len(self._recent) >= self.remembers:
            self._older, self._recent = self._recent, set()
        self._recent.add(mark)
        return is_known or self._has_room()

    def _has_room(self) -> bool:
        now = time.monotonic()
        earned = (now - self._counted_at) * self.per_second
        self._allowance, self._counted_at = min(self.at_once, self._allowance + earned), now
        if self._allowance < 1:
            return False
        self._allowance -= 1
        return True
