"""CPU and round trips of one running site, for each request and for all of its processes."""

import ctypes
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from statistics import median

import psutil

from benchmarks.feed.site import Site
from tests.support.round_trips import StatementLog, statement_log
from tests.support.stack import wait_until

# The name under which the processes that answer requests connect to PostgreSQL.
SERVING = "serving"
# A server ends a request, with its log line, just after it has answered.
SETTLE_SECONDS = 0.001

_libc = ctypes.CDLL(None)


def cpu_ms(pids: list[int]) -> dict[int, float]:
    """From each process's own clock: /proc counts only in steps of 10 ms."""
    used, clock = {}, ctypes.c_int()
    for pid in pids:
        if _libc.clock_getcpuclockid(pid, ctypes.byref(clock)) == 0:
            with suppress(OSError):
                used[pid] = time.clock_gettime(clock.value) * 1000
    return used


def family(*pids: int) -> list[int]:
    below = (child.pid for pid in pids for child in psutil.Process(pid).children(recursive=True))
    return [*pids, *below]


class Meter:
    """It times, or else counts while `counting()`, as logging every statement costs time."""

    def __init__(self, site: Site, servers: list[int]) -> None:
        self.site, self.servers = site, servers
        self.times: dict[str, list[float]] = defaultdict(list)
        self.trips: dict[str, int] = {}
        self._log: StatementLog | None = None
        self._watched: list[int] = []

    def median_ms(self, name: str) -> float | None:
        return median(self.times[name]) if self.times.get(name) else None

    def find_processes(self) -> None:
        sessions = f"SELECT pid FROM pg_stat_activity WHERE application_name = '{SERVING}'"
        backends = [pid for (pid,) in self.site.sql(sessions)]
        self._watched = [*family(*self.servers), *backends, self.site.redis.process.pid]

    @contextmanager
    def counting(self) -> Iterator[None]:
        with statement_log(self.site.postgres) as self._log:
            yield
        self._log = None

    @contextmanager
    def request(self, name: str) -> Iterator[None]:
        """What the servers, their sessions in PostgreSQL and Redis spend on one request."""
        with self._measured(name, self._watched, SERVING):
            yield
            time.sleep(SETTLE_SECONDS)

    @contextmanager
    def everything(self, name: str) -> Iterator[None]:
        """What all of the site's processes spend, until the workers have caught up."""
        roots = [each.pid for each in self.site.stack.processes if each.is_running()]
        due = "SELECT FROM outbox WHERE due_at < now() + interval '1 minute' LIMIT 1"
        with self.site.postgres.connect() as connection:
            wait_until(lambda: not connection.execute(due).rowcount)
            pids = family(*roots, self.site.postgres.process.pid, self.site.redis.process.pid)
            pids.remove(connection.info.backend_pid)
            with self._measured(name, pids, None):
                yield
                wait_until(lambda: not connection.execute(due).rowcount)

    @contextmanager
    def _measured(self, name: str, pids: list[int], program: str | None) -> Iterator[None]:
        if self._log:
            self._log.since_last_call()
            yield
            sent = self._log.since_last_call()
            # The benchmark's own sessions have no name.
            trips = sent[program] if program else sent.total() - sent["[unknown]"] - sent[""]
            self.trips[name] = max(trips, self.trips.get(name, 0))
        else:
            before = cpu_ms(pids)
            yield
            self.times[name].append(sum(ms - before[pid] for pid, ms in cpu_ms(pids).items()))
