"""The latency of one request at a time, as the number of jobs grows."""

from statistics import median

from benchmarks.feed import report
from benchmarks.feed.cases import EVERYDAY, FEED
from benchmarks.feed.load import drive
from benchmarks.feed.site import Site


def run(sites: list[Site], *, rounds: int) -> None:
    servers = [site.web() for site in sites]
    rows = []
    for case in (case for case in EVERYDAY if "count" in case.parameters):
        runs = [
            [
                drive(site, server.url + FEED, case, seconds=1, connections=1).median_ms
                for site, server in zip(sites, servers, strict=True)
            ]
            for _ in range(rounds)
        ]
        rows.append([case.name, *map(median, zip(*runs, strict=True))])
    report.table("Median latency, ms", ["Case", *(f"{site.jobs:,} jobs" for site in sites)], rows)
    for server in servers:
        server.kill()
