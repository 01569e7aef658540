"""The feed against its peers: `python -m benchmarks.feed`. Needs wrk, and PostGIS for the peers."""

import argparse
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path

import psutil

from benchmarks.feed.oracle import Oracle
from benchmarks.feed.site import Site
from benchmarks.feed.stages import bulk, everyday, maps, mixed, orders, scaling, widest

STAGES = ["bulk", "everyday", "scaling", "orders", "widest", "map", "mixed"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.feed", description=__doc__)
    parser.add_argument("--stages", nargs="+", choices=STAGES, default=STAGES)
    parser.add_argument("--jobs", type=int, default=1_000_000, help="the largest of three sizes")
    parser.add_argument("--data", type=Path, help="keep the databases here, for another run")
    parser.add_argument("--seconds", type=int, default=1, help="of load, for a cell in a round")
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--mixed-seconds", type=int, default=300)
    parser.add_argument("--chart", type=Path, help="draw the everyday cases into this file")
    options = parser.parse_args()
    if not shutil.which("wrk"):
        parser.error("wrk is not installed.")

    before = psutil.cpu_times()
    with ExitStack() as started:
        data = options.data or Path(started.enter_context(tempfile.TemporaryDirectory()))
        sizes = [options.jobs // 100, options.jobs // 10, options.jobs]
        sites = [started.enter_context(Site(data / str(jobs), jobs)) for jobs in sizes]
        largest = sites[-1]
        if "bulk" in options.stages:
            if any(site.is_filled for site in sites[1:]):
                parser.error(f"The bulk stage needs empty databases; {data} has jobs already.")
            bulk.run(sites[1:])
        for site in sites:
            if not site.is_filled:
                site.fill()
        largest.add_peers()
        for site in sites:
            site.warm_up()

        if "everyday" in options.stages:
            everyday.run(
                largest, seconds=options.seconds, rounds=options.rounds, chart_path=options.chart
            )
        if "scaling" in options.stages:
            scaling.run(sites, rounds=options.rounds)
        if "orders" in options.stages:
            orders.run(largest, Oracle(largest))
        if "widest" in options.stages:
            widest.run(largest, Oracle(largest))
        if "map" in options.stages:
            maps.run(largest)
        if "mixed" in options.stages:
            mixed.run(largest, seconds=options.mixed_seconds)
    after = psutil.cpu_times()
    stolen = getattr(after, "steal", 0) - getattr(before, "steal", 0)
    print(f"Other virtual machines took {stolen / (sum(after) - sum(before)):.0%} of the CPU time.")


if __name__ == "__main__":
    main()
