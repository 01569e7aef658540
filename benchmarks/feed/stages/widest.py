"""The widest and deepest requests that the API allows, one at a time, against idiomatic PostGIS."""

import random
from statistics import median
from typing import Any

from benchmarks.feed import report
from benchmarks.feed.cases import DEEP_CURSOR, FEED, PEERS, WIDEST
from benchmarks.feed.oracle import Caller, Oracle, require_exact
from benchmarks.feed.site import Site

SAMPLES = 9
CHECKED = 2
DEPTH = 10_000


def run(site: Site, earlier: Site | None, oracle: Oracle) -> None:
    server = site.web()
    before = earlier and (Caller(earlier), earlier.web().url + FEED)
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
            measured = [our_ms, their_ms]
            if before:
                caller, url = before
                deep = case is DEEP_CURSOR and (_deep_link(caller, url, parameters), None)
                measured.append(caller.timed(*(deep or (url, parameters)))[1])
            if sample < CHECKED:
                require_exact(answer, oracle.expected(parameters, offset), parameters)
            else:
                times.append(measured)
        our_times, *others = zip(*times, strict=True)
        rows.append([case.name, median(our_times), max(our_times), *map(median, others)])

    header = ["Case", "AroundU", "Slowest", "Idiomatic", *(["Earlier commit"] if before else [])]
    report.table("The widest requests, ms", header, rows)
    with site.redis.connect() as redis:
        longest = max((entry["duration"] for entry in redis.slowlog_get(-1)), default=100)
    print(f"Redis's longest command took {longest / 1000:.1f} ms.")
    for each in filter(None, (site, earlier)):
        each.stop_web()


def _deep_link(caller: Caller, url: str, parameters: dict[str, Any]) -> str:
    page = caller.http.get(url, params={**parameters, "size": 100}).json()
    for _ in range(DEPTH // 100 - 1):
        page = caller.http.get(page["next"]).json()
    return page["next"].replace("size=100", "size=20")
