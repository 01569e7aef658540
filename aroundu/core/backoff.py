"""How long to wait before trying again."""

import math
import random


def backoff(
    failures: int,
    *,
    first: float,
    longest: float = math.inf,
    factor: float = 2,
    jitter: float = 0,
    at_least: float = 0,
) -> float:
    """The seconds to wait after a failure that `failures` others came before.

    Up to the share `jitter` is cut off at random, so that what failed together is not all retried
    together. `at_least` is what the other side asked for.
    """
    # The power must still fit a float.
    wait = first * factor ** min(failures, 64) * random.uniform(1 - jitter, 1)
    return min(max(wait, at_least), longest)
