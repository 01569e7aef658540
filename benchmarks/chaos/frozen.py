"""How long requests take while Redis is frozen, against the same load on a healthy one."""

import time
from collections.abc import Callable
from statistics import median

from tests.chaos.clients import MIX, Record, Request, load
from tests.chaos.system import System

LONGEST_SECONDS = 1.0
MEDIAN_RATIO = 2.0
# By then each process has had its two timeouts.
BREAKER_OPEN_AFTER = 1.0


def run(
    system: System, *, seconds: float, seed: int, clients: int, say: Callable[[str], object]
) -> bool:
    record = Record()
    with load(system, record, clients=clients, seed=seed):
        time.sleep(seconds / 2)
        warmed_up = time.monotonic()
        time.sleep(seconds)
        froze = time.monotonic()
        system.redis.freeze()
        time.sleep(BREAKER_OPEN_AFTER + seconds)
    system.redis.thaw()

    healthy = [r for r in record.requests if warmed_up <= r.began < froze - r.seconds]
    frozen = [r for r in record.requests if r.began + r.seconds >= froze]
    settled = [r for r in frozen if r.began >= froze + BREAKER_OPEN_AFTER]
    say(f"{len(healthy):,} requests on a healthy Redis, {len(frozen):,} on a frozen one")
    say(f"{'median, ms':12}{'healthy':>9}{'frozen':>9}{'ratio':>7}")
    for kind in (*MIX, None):
        before, after = _median(healthy, kind), _median(settled, kind)
        say(f"{kind or 'all':12}{before * 1000:9.1f}{after * 1000:9.1f}{after / before:7.2f}")
    longest = max(request.seconds for request in frozen)
    say(f"Longest request with Redis frozen: {longest:.3f} s (target: {LONGEST_SECONDS} s)")
    say(f"Ratio of the medians: {after / before:.2f} (target: {MEDIAN_RATIO})")
    problems = record.errors + record.history.wrong_reads()
    say("\n".join([f"Errors and wrong reads: {len(problems)}", *problems[:10]]))
    return longest <= LONGEST_SECONDS and after / before <= MEDIAN_RATIO and not problems


def _median(requests: list[Request], kind: str | None) -> float:
    return median([r.seconds for r in requests if kind in (None, r.kind)] or [float("nan")])
