"""Drives a route with wrk."""

import itertools
import json
import math
import random
import subprocess
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode, urlsplit

from benchmarks.feed.cases import Case
from benchmarks.feed.site import Site
from tests.support.stack import wait_until

CONNECTIONS = 16
# More than any contender answers in a second, so that no point comes twice in a run.
POINTS_PER_SECOND = 5000
# With fewer answers than this, the work left unfinished at the end would count against a slow peer.
FEWEST_ANSWERS = 100

_SCRIPT = Path(__file__).with_name("requests.lua")
_seeds = itertools.count()


class Load(NamedTuple):
    rate: float
    median_ms: float
    # Of CPU, for each request.
    web_ms: float
    database_ms: float
    redis_ms: float


def drive(
    site: Site,
    url: str,
    case: Case,
    *,
    seconds: int,
    connections: int = CONNECTIONS,
    points: int | None = None,
) -> Load:
    requests = _prepare(site, url, case, points or POINTS_PER_SECOND * seconds, threads=1)
    cpu_before = site.cpu_seconds()
    result = _wrk(site, url, seconds, ["-t1", f"-c{connections}"], [requests])
    cpu = [after - before for before, after in zip(cpu_before, site.cpu_seconds(), strict=True)]
    count = result["requests"]
    if count < FEWEST_ANSWERS:
        longer = math.ceil(1.3 * seconds * FEWEST_ANSWERS / max(count, 10))
        return drive(site, url, case, seconds=longer, connections=connections, points=2000)
    cpu_ms = [1000 * seconds / count for seconds in cpu]
    return Load(count / result["seconds"], result["median"] / 1000, *cpu_ms)


def drive_mixed(
    site: Site, url: str, case: Case, *, seconds: int, write_share: float
) -> tuple[float, float, float]:
    """All requests a second, and the median and 99th percentile of the reads alone, in ms."""
    each = POINTS_PER_SECOND * seconds // CONNECTIONS
    requests = _prepare(site, url, case, each, threads=CONNECTIONS)
    options = [f"-t{CONNECTIONS}", f"-c{CONNECTIONS}"]
    result = _wrk(site, url, seconds, options, [requests, write_share, site.client_token])
    times = sorted(ms for bucket, count in result["buckets"] for ms in [bucket / 10] * count)
    return result["requests"] / seconds, times[len(times) // 2], times[len(times) * 99 // 100]


def _prepare(site: Site, url: str, case: Case, count: int, threads: int) -> Path:
    chance, skill_ids, path = random.Random(next(_seeds)), site.skill_ids(), urlsplit(url).path
    stem = site.folder / "requests"
    for thread in range(1, threads + 1):
        with stem.with_suffix(f".{thread}").open("w") as file:
            for _ in range(count):
                query = urlencode(case.draw(chance, skill_ids))
                file.write(f"{chance.choice(site.worker_tokens)} {path}?{query}\n")
    return stem


def _wrk(site: Site, url: str, seconds: int, options: list[str], script: list[Any]) -> Any:
    command = ["wrk", *options, f"-d{seconds}s", "--timeout", "60s", "-s", _SCRIPT, url, *script]
    output = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=True)
    result = json.loads(output.stdout.splitlines()[-1])
    if result["failures"]:
        raise SystemExit(f"{result['failures']} requests to {url} failed; see {site.folder}/logs.")
    # A slow contender's unfinished queries must not run into the next one's time.
    busy = """SELECT FROM pg_stat_activity WHERE backend_type = 'client backend'
              AND pid <> pg_backend_pid()
              AND (state = 'active' OR state_change > now() - '0.1 s'::interval)"""
    wait_until(lambda: not site.sql(busy), what="PostgreSQL to fall idle")
    return result
