"""Long work in short slices, so that it shares a worker's threads with other work."""

import time
from collections.abc import Callable

SECONDS = 2


def repeat(step: Callable[[], bool], *, seconds: float | None = None) -> bool:
    """Call `step` until it says that nothing is left. True if the time ran out first."""
    ends = time.monotonic() + (SECONDS if seconds is None else seconds)
    while step():
        if time.monotonic() >= ends:
            return True
    return False
