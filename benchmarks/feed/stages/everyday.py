"""Requests a second in the everyday cases, against the peers."""

import random
from collections import defaultdict, deque
from pathlib import Path
from statistics import geometric_mean, median

import psutil

from benchmarks.feed import chart, report
from benchmarks.feed.cases import EVERYDAY, FEED, NEAREST_5, NEAREST_25, NEWEST, PEERS, Case
from benchmarks.feed.load import Load, drive
from benchmarks.feed.oracle import Oracle, require_exact, shared_jobs
from benchmarks.feed.site import Site
from tests.support.stack import Process

SAMPLES = 8
WARM_UP_SECONDS = 10
NEAR, WIDE = NEAREST_5.uncounted(), NEAREST_25.uncounted()
DECISIVE = [NEAR, WIDE, NEAREST_25]
ENGINES = ("redis", "postgres")


def run(site: Site, *, seconds: int, rounds: int, chart_path: Path | None) -> None:
    servers = {engine: site.web(engine) for engine in ENGINES}
    urls = {engine: server.url + FEED for engine, server in servers.items()}
    urls |= {name: servers["redis"].url + path for name, path in PEERS.items()}
    recall = _check_answers(site, urls)
    # Each of PostgreSQL's processes must first map the pages of the shared buffers.
    for url in urls.values():
        drive(site, url, NEAR, seconds=WARM_UP_SECONDS)

    loads: dict[tuple[str, str], list[Load]] = defaultdict(list)
    for turn in range(rounds):
        # Several targets rest on these three cases alone, so they get three runs a round.
        for place, case in enumerate([*DECISIVE, *EVERYDAY, *DECISIVE]):
            # The first to run a case finds the processor's caches cold, so each takes that turn.
            names = deque(_contenders(case))
            names.rotate(turn + place)
            for name in names:
                loads[case.name, name].append(drive(site, urls[name], case, seconds=seconds))
        for name, load in _special_cases(site, urls["redis"], seconds).items():
            loads[NEAR.name, name].append(load)

    rates: dict[str, dict[str, float]] = defaultdict(dict)
    for (case_name, name), runs in loads.items():
        rates[case_name][name] = median(load.rate for load in runs)
    _tables(rates, loads, recall)
    _targets(rates)
    _default_feed_targets(rates, loads)
    report.at_most(300, _largest_worker_mb(servers["redis"]), "A web worker's memory, MB")
    if chart_path:
        chart.draw(rates, site.jobs, chart_path)
    for server in servers.values():
        server.kill()


def _contenders(case: Case) -> list[str]:
    extra = {NEAR.name: ["naive", "empty"], WIDE.name: ["naive"]}.get(case.name, [])
    return [*ENGINES, "tuned", "idiomatic", *extra]


def _special_cases(site: Site, url: str, seconds: int) -> dict[str, Load]:
    cached = drive(site, url, NEAR, seconds=seconds, points=50)
    site.redis.kill()
    redis_down = drive(site, url, NEAR, seconds=seconds)
    site.redis.start()
    site.run("startup")
    return {"cached": cached, "redis down": redis_down}


def _check_answers(site: Site, urls: dict[str, str]) -> dict[str, float]:
    """Ours must be exact. So, but for ties and rounding, must a peer that claims to be."""
    oracle, chance, skill_ids = Oracle(site), random.Random(-1), site.skill_ids()
    recall = {}
    for case in EVERYDAY:
        found, wanted = defaultdict(int), 0
        for _ in range(SAMPLES):
            parameters = case.draw(chance, skill_ids)
            expected = oracle.expected(parameters)
            # Twice, as the second answer is the cache's; the engines share it, so empty it.
            for engine in ENGINES:
                site.flush_cache()
                for _ in range(2):
                    require_exact(oracle.answer(urls[engine], parameters), expected, parameters)
                if expected["mode"] == "nearby" and oracle.last_engine != "cache":
                    raise SystemExit(f"The cache did not answer a repeat of {parameters}.")
            if expected["mode"] == "nearby":
                wanted += len(expected["jobs"])
                for name in ("tuned", "idiomatic", "naive"):
                    found[name] += shared_jobs(oracle.answer(urls[name], parameters), expected)
        if min(found["tuned"], found["idiomatic"]) < 0.97 * wanted:
            raise SystemExit(f"A PostGIS peer is wrong in {case.name}: {found} of {wanted}.")
        recall[case.name] = found["naive"] / max(wanted, 1)
    print(f"{len(EVERYDAY) * SAMPLES} sampled pages equal brute force, on each engine and cached.")
    return recall


def _tables(
    rates: dict[str, dict[str, float]],
    loads: dict[tuple[str, str], list[Load]],
    recall: dict[str, float],
) -> None:
    names = [*ENGINES, "tuned", "idiomatic"]
    header = ["Case", "AroundU", "PostgreSQL engine", "Tuned PostGIS", "Idiomatic PostGIS"]
    report.table(
        "Requests a second",
        [*header, "Naive Redis", "Its recall"],
        (
            [case, *map(row.get, [*names, "naive"]), f"{recall[case]:.0%}"]
            for case, row in rates.items()
        ),
    )
    report.table(
        "PostgreSQL's CPU for each request, ms",
        header,
        (
            [case, *(median(load.database_ms for load in loads[case, name]) for name in names)]
            for case in rates
        ),
    )
    shown = [(NEAR, name) for name in ("empty", "cached", "redis down", *names, "naive")]
    counted = [(NEAREST_25, name) for name in (*ENGINES, "tuned")]
    report.table(
        "Where a request's CPU goes, ms",
        ["Case", "Contender", "Requests a second", "Web", "PostgreSQL", "Redis"],
        (
            [case.name, name, rate, *cpu]
            for case, name in [*shown, (WIDE, "redis"), (WIDE, "naive"), *counted]
            for rate, _, *cpu in [map(median, zip(*loads[case.name, name], strict=True))]
        ),
    )
    spreads = [max(r.rate for r in runs) / min(r.rate for r in runs) for runs in loads.values()]
    print(f"A cell's best round is {median(spreads):.2f} times its worst, at the median.\n")


def _targets(rates: dict[str, dict[str, float]]) -> None:
    def ratio(case: str, peer: str, ours: str = "redis") -> float:
        return rates[case][ours] / rates[case][peer]

    report.at_least(10, ratio(NEAR.name, "naive"), "Against naive Redis, 5 km")
    report.at_least(20, ratio(WIDE.name, "naive"), "Against naive Redis, 25 km")
    for case in rates:
        target = 10 if case.startswith(NEWEST.name) else 3
        report.at_least(target, ratio(case, "idiomatic"), f"Against idiomatic PostGIS, {case}")
    means = {e: geometric_mean(ratio(case, "tuned", e) for case in rates) for e in ENGINES}
    report.at_least(0.9, means["redis"], "Against tuned PostGIS, default engine")
    report.at_least(1.2, max(means.values()), "Against tuned PostGIS, faster engine")
    for case in (NEAR.name, WIDE.name):
        share = rates[case]["redis"] / rates[NEAR.name]["empty"]
        report.at_least(0.3, share, f"Against the empty view, {case}")
    report.at_least(0.5, ratio(NEAR.name, "redis", "redis down"), "Redis down against normal")


def _default_feed_targets(
    rates: dict[str, dict[str, float]], loads: dict[tuple[str, str], list[Load]]
) -> None:
    rate = rates[NEAREST_25.name]
    cpu = {e: median(load.database_ms for load in loads[NEAREST_25.name, e]) for e in ENGINES}
    report.at_least(1, rate["redis"] / rate["postgres"], "The default feed, Redis over PostgreSQL")
    report.at_most(0.6, cpu["redis"] / cpu["postgres"], "The same, in the database's CPU")
    report.at_least(2, rate["redis"] / rate["tuned"], "The default feed against tuned PostGIS")


def _largest_worker_mb(server: Process) -> float:
    return max(each.memory_info().rss for each in psutil.Process(server.pid).children()) / 1e6
