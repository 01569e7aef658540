"""The widest and deepest requests that the API allows, one at a time, against idiomatic PostGIS."""

import random
from statistics import median
from typing import Any

from benchmarks.feed import report
from benchmarks.feed.cases import DEEP_CURSOR, FEED, PEERS, WIDEST
from benchmarks.feed.oracle import Oracle, require_exact
from benchmarks.feed.site import Site

SAMPLES = 9
CHECKED = 2
DEPTH = 10_000
REDIS_TIMEOUT_MS = 300


def run(site: Site, oracle: Oracle) -> None:
    server = site.web()
    chance, skill_ids = random.Random(-2), site.skill_ids()
    with site.redis.connect() as redis:
        redis.config_set("slowlog-log-slower-than", 100)
        redis.config_set("slowlog-max-len", 100_000)
        redis.slowlog_reset()
    rows = []
    for case in WIDEST:
        times = []
        # The first few warm the servers' connections up, and are the ones that are checked.
        for sample in range(CHECKED + SAMPLES):
            parameters = case.draw(chance, skill_ids)
            ours, theirs, offset = (server.url + FEED, parameters), parameters, None
            if case is DEEP_CURSOR:
                ours, offset = (_deep_link(oracle, *ours), None), DEPTH
                theirs = {**parameters, "offset": DEPTH}
            answer, our_ms = oracle.timed(*ours)
            _, their_ms = oracle.timed(server.url + PEERS["idiomatic"], theirs)
            if sample < CHECKED:
                require_exact(answer, oracle.expected(parameters, offset), parameters)
            else:
                times.append((our_ms, their_ms))
        our_times, their_times = zip(*times, strict=True)
        rows.append([case.name, median(our_times), max(our_times), median(their_times)])

    report.table("The widest requests, ms", ["Case", "AroundU", "Slowest", "Idiomatic"], rows)
    for name, our_ms, _, their_ms in rows:
        report.at_most(1, our_ms / their_ms, f"Time against idiomatic PostGIS, {name}")
    with site.redis.connect() as redis:
        longest = max((entry["duration"] for entry in redis.slowlog_get(-1)), default=100)
    report.at_most(REDIS_TIMEOUT_MS, longest / 1000, "Redis's longest command, ms")
    server.kill()


def _deep_link(oracle: Oracle, url: str, parameters: dict[str, Any]) -> str:
    page = oracle.http.get(url, params={**parameters, "size": 100}).json()
    for _ in range(DEPTH // 100 - 1):
        page = oracle.http.get(page["next"]).json()
    return page["next"].replace("size=100", "size=20")
