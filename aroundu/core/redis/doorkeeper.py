"""Keeps a flood of keys that never come again out of a cache."""

from aroundu.core.token_bucket import TokenBucket


class Doorkeeper:
    """Admits every key that this process has seen lately, and new ones up to a rate.

    Threads share it without a lock, as a lost update only lets one key more or less through.
    """

    def __init__(self, *, per_second: float, at_once: int, remembers: int) -> None:
        self.per_second, self.at_once, self.remembers = per_second, at_once, remembers
        self.reset()

    def reset(self) -> None:
        self._room = TokenBucket(per_second=self.per_second, at_once=self.at_once)
        self._recent: set[int] = set()
        self._older: set[int] = set()

    def admits(self, key: bytes) -> bool:
        mark = hash(key)
        is_known = mark in self._recent or mark in self._older
        if len(self._recent) >= self.remembers:
            self._older, self._recent = self._recent, set()
        self._recent.add(mark)
        return is_known or self._room.take()
