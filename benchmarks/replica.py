"""What a replica saves the primary, and what PgBouncer costs it, with 10% writes."""

import argparse
import random
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple
from urllib.parse import urlencode

import psutil
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.feed import report, world
from benchmarks.feed.cases import NEAREST_25, Case
from benchmarks.feed.site import POSTGRES_SETTINGS, Site, cpu_seconds_of
from tests.chaos.system import Connection, Web
from tests.support.cluster import Bouncer, Node

CLIENTS = 8
WRITE_SHARE = 0.1
ALONE, REPLICA, POOLER = "Primary alone", "With a replica", "Through PgBouncer"
CASES = [NEAREST_25, NEAREST_25.uncounted()]
TOKEN = "sample"


class Round(NamedTuple):
    rate: float
    median_ms: float
    replica_share: float
    # Of CPU, for each feed request, and for each write.
    web_ms: float
    primary_ms: float
    replica_ms: float
    write_ms: float


class Bench:
    """Reads and writes go to separate web servers, so the primary's CPU can be told apart."""

    def __init__(self, site: Site, primary: Node, replica: Node, bouncer: Bouncer) -> None:
        self.site, self.primary, self.replica = site, primary, replica
        self.chance = random.Random(1)
        site.stack.env |= {"DATABASE_URL": primary.url, "METRICS_TOKEN": TOKEN}
        site.run("geo_index", "repair")
        reads = "?application_name=reads"
        self.writer = self._web(DATABASE_URL=f"{primary.url}?application_name=writes")
        self.readers = {
            ALONE: self._web(DATABASE_URL=primary.url + reads),
            REPLICA: self._web(
                DATABASE_URL=primary.url + reads, DATABASE_REPLICA_URLS=replica.url + reads
            ),
            POOLER: self._web(DATABASE_URL=bouncer.url + reads),
        }
        site.stack.worker(wait=False)
        site.stack.beat(wait=False)
        site.stack.wait_ready()

    def measure(self, contender: str, case: Case, seconds: float) -> Round:
        reader = self.readers[contender]
        before = self._totals(reader)
        end, seeds = time.monotonic() + seconds, [self.chance.random() for _ in range(CLIENTS)]
        with ThreadPoolExecutor(CLIENTS) as threads:
            results = list(threads.map(lambda seed: self._act(reader, case, end, seed), seeds))
        used = self._totals(reader) - before
        times = [each for read_times, _ in results for each in read_times]
        reads, writes = len(times), sum(count for _, count in results)
        return Round(
            (reads + writes) / seconds,
            1000 * median(times),
            used["from the replica"] / reads,
            1000 * used["web"] / reads,
            1000 * used["primary"] / reads,
            1000 * used["replica"] / reads,
            1000 * used["writes"] / writes,
        )

    def _web(self, **env: str) -> Web:
        return Web(self.site.stack.web(env=env, wait=False))

    def _act(self, reader: Web, case: Case, end: float, seed: float) -> tuple[list[float], int]:
        chance, times, writes, posted = random.Random(seed), [], 0, list[int]()
        with closing(Connection(reader)) as feed, closing(Connection(self.writer)) as jobs:
            while (began := time.monotonic()) < end:
                if chance.random() < WRITE_SHARE:
                    method, path, body = _write(chance, posted)
                    answer = jobs.call(method, path, self.site.client_token, body)
                    posted += [answer.body["id"]] if answer.status == 201 else []
                    writes += 1
                else:
                    path = f"/worker/feed?{urlencode(case.draw(chance, []))}"
                    answer = feed.call("GET", path, chance.choice(self.site.worker_tokens))
                    times.append(time.monotonic() - began)
                if answer.status >= 300:
                    raise SystemExit(f"{path} failed: {answer}")
        return times, writes

    def _totals(self, reader: Web) -> Counter[str]:
        with closing(Connection(self.writer)) as http:
            metrics = http.call("GET", "/metrics", TOKEN, prefix="").body.decode()
        from_replica = sum(
            sample.value
            for family in text_string_to_metric_families(metrics)
            for sample in family.samples
            if sample.name == "aroundu_database_reads_total"
            and sample.labels["server"] != "primary"
        )
        totals: Any = {
            "from the replica": from_replica,
            "web": cpu_seconds_of(reader.process.pid),
            "primary": _cpu_seconds(self.primary, "reads"),
            "replica": _cpu_seconds(self.replica, "reads"),
            "writes": _cpu_seconds(self.primary, "writes"),
        }
        return Counter(totals)


def _write(chance: random.Random, posted: list[int]) -> tuple[str, str, Any]:
    """Half of the writes post a job; the others move or cancel one that was posted."""
    kind, location = chance.random(), world.someone(chance)[1]._asdict()
    if kind < 0.5 or not posted:
        price, skills = {"amount": "50.00", "currency": "EUR"}, ["skill 001", "skill 040"]
        job = {"title": "Sample job", "location": location, "skills": skills, "price": price}
        return "POST", "/jobs", job
    path = f"/jobs/{posted.pop()}"
    if kind < 0.75:
        return "PATCH", path, {"location": location}
    return "POST", f"{path}/cancel", None


def _cpu_seconds(server: Node, application: str) -> float:
    sessions = "SELECT pid FROM pg_stat_activity WHERE application_name = %s"
    pids = server.sql(sessions, [application])
    return sum(sum(psutil.Process(pid).cpu_times()[:2]) for (pid,) in pids)


def _report(rounds: dict[tuple[str, str], list[Round]]) -> None:
    cells = {key: Round(*map(median, zip(*each, strict=True))) for key, each in rounds.items()}
    header = ["Case", "Layout", "Requests a second", "Feed median, ms", "From the replica"]
    header += ["Web's CPU, ms", "Primary's CPU, ms", "Replica's CPU, ms", "A write's CPU, ms"]
    report.table("With 10% writes", header, [[*key, *cell] for key, cell in cells.items()])
    for case in CASES:
        alone, helped = cells[case.name, ALONE], cells[case.name, REPLICA]
        report.at_least(0.8, helped.replica_share, f"{case.name}, share from the replica")
        report.at_most(1 / 3, helped.primary_ms / alone.primary_ms, f"{case.name}, primary's CPU")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.replica", description=__doc__)
    parser.add_argument("--jobs", type=int, default=100_000)
    parser.add_argument("--data", type=Path, help="keep the jobs here, for another run")
    parser.add_argument("--seconds", type=float, default=6, help="of load, for a cell in a round")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    with ExitStack() as started:
        enter = started.enter_context
        folder = Path(enter(tempfile.TemporaryDirectory(prefix="aroundu-benchmark-", dir="/tmp")))
        site = enter(Site(options.data or folder, options.jobs))
        if not site.is_filled:
            site.fill()
            site.sql("VACUUM ANALYZE")
        primary = enter(Node(folder / "primary", POSTGRES_SETTINGS, copy_of=site.postgres))
        replica = enter(Node(folder / "replica", POSTGRES_SETTINGS, copy_of=primary, standby=True))
        bouncer = enter(Bouncer(folder, primary, "transaction"))
        started.callback(site.stack.__exit__)
        site.stack.env["METRICS_DIR"] = str(folder / "metrics")
        bench, rounds = Bench(site, primary, replica, bouncer), defaultdict(list)
        for contender in bench.readers:
            bench.measure(contender, CASES[0], options.seconds)
        for _ in range(options.rounds):
            for case in CASES:
                for contender in bench.readers:
                    cell = bench.measure(contender, case, options.seconds)
                    rounds[case.name, contender].append(cell)
        _report(rounds)
        [(size,)] = primary.sql("SELECT pg_database_size(current_database())")
        print(f"The database takes {size / options.jobs:,.0f} bytes for each job.")


if __name__ == "__main__":
    main()
