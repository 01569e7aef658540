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
from benchmarks.upgrade import RELEASE, released_site, upgrade

STAGES = ["bulk", "everyday", "scaling", "orders", "widest", "map", "mixed"]


def main() -> None:
    options = _options()
    before = psutil.cpu_times()
    with ExitStack() as started:
        data = options.data or Path(started.enter_context(tempfile.TemporaryDirectory()))
        stages, jobs = options.stages, options.jobs
        if "bulk" in stages:
            with tempfile.TemporaryDirectory(dir="/tmp") as empty:
                bulk.run(Path(empty), [jobs // 10, jobs])
        if stages == ["bulk"]:
            return

        earlier, folder = None, data / str(jobs)
        if options.against:
            # That commit loads the jobs, once. Today's code gets a migrated copy.
            if not (folder / "upgraded").exists():
                upgrade(folder, jobs, options.against)
            earlier = _ready(started.enter_context(released_site(folder, jobs, options.against)))
        site = started.enter_context(Site(folder / ("upgraded" if earlier else "alone"), jobs))
        _ready(site, with_peers=True)

        if "everyday" in stages:
            rates = everyday.run(
                site, earlier, seconds=options.seconds, rounds=options.rounds, short=options.short
            )
            if options.chart:
                from benchmarks.feed import chart  # Only this needs matplotlib.

                chart.draw(rates, jobs, options.chart)
        if "scaling" in stages:
            with Site(data / str(jobs // 100) / "alone", jobs // 100) as small:
                scaling.run([_ready(small), site], rounds=options.rounds)
        oracle = Oracle(site) if {"orders", "widest"} & set(stages) else None
        if "orders" in stages:
            orders.run(site, earlier, oracle)
        if "widest" in stages:
            widest.run(site, earlier, oracle)
        if "map" in stages:
            maps.run(site)
        if "mixed" in stages:
            mixed.run(site, earlier, seconds=options.mixed_seconds)
    after = psutil.cpu_times()
    stolen = getattr(after, "steal", 0) - getattr(before, "steal", 0)
    print(f"Other virtual machines took {stolen / (sum(after) - sum(before)):.0%} of the CPU time.")


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.feed", description=__doc__)
    parser.add_argument("--stages", nargs="+", choices=STAGES)
    parser.add_argument("--short", action="store_true", help="the everyday cases, with fewer peers")
    parser.add_argument(
        "--against", nargs="?", const=RELEASE, metavar="COMMIT", help="also run that code, or 0.2"
    )
    parser.add_argument("--jobs", type=int, default=1_000_000)
    parser.add_argument("--data", type=Path, help="keep the databases here, for another run")
    parser.add_argument("--seconds", type=int, default=1, help="of load, for a cell in a round")
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--mixed-seconds", type=int, default=60)
    parser.add_argument("--chart", type=Path, help="draw the everyday cases into this file")
    options = parser.parse_args()
    if not shutil.which("wrk"):
        parser.error("wrk is not installed.")
    options.stages = options.stages or (["everyday"] if options.short else STAGES)
    return options


def _ready(site: Site, *, with_peers: bool = False) -> Site:
    if not site.is_filled:
        site.fill()
    if with_peers:
        site.add_peers()
    site.warm_up()
    return site


if __name__ == "__main__":
    main()
