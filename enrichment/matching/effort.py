"""A limit on the work of one match, as the text of a request and of its results may be hostile.

It counts words compared and not seconds, so that equal inputs always give equal verdicts.
"""

from contextvars import ContextVar

MAX_WORD_PAIRS = 20_000

_remaining: ContextVar[int] = ContextVar("remaining")


class TooMuchText(Exception):
    pass


def renew_allowance() -> None:
    _remaining.set(MAX_WORD_PAIRS)


def spend(word_pairs: int) -> None:
    _remaining.set(_remaining.get() - word_pairs)
    if _remaining.get() < 0:
        raise TooMuchText
