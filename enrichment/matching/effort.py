"""A limit on the work of one match, as the text of a request and of its results may be hostile.

It counts words compared and not seconds, so that equal inputs always give equal verdicts.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

MAX_WORD_PAIRS = 20_000

_remaining: ContextVar[int] = ContextVar("remaining")


class TooMuchText(Exception):
    pass


@contextmanager
def limited_effort() -> Iterator[None]:
    token = _remaining.set(MAX_WORD_PAIRS)
    try:
        yield
    finally:
        _remaining.reset(token)


def spend(word_pairs: int) -> None:
    remaining = _remaining.get() - word_pairs
    if remaining < 0:
        raise TooMuchText
    _remaining.set(remaining)
