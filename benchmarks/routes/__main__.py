"""CPU and round trips of every route, small and large: `python -m benchmarks.routes`.

Today's code and release 0.2 each get a copy of the same data, and take turns.
"""

import argparse
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from benchmarks.feed import report
from benchmarks.feed.site import Site, wait_for_quiet
from benchmarks.routes.visit import ReleasedTour, Visit
from benchmarks.upgrade import released_site, upgrade
from tests.api.round_trips import MOST_TRIPS

# psycopg prepares a statement on its sixth use, and each session learns its tables afresh.
WARM_UP_ROUNDS = 6


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.routes", description=__doc__)
    sizes = "open jobs. A site has a tenth as many hires, and two users have a tenth of those"
    parser.add_argument("--jobs", type=int, nargs="+", default=[10_000, 1_000_000], help=sizes)
    parser.add_argument("--rounds", type=int, default=12)
    parser.add_argument("--data", type=Path, help="keep the databases here, for another run")
    parser.add_argument("--no-release", action="store_true", help="measure today's code alone")
    parser.add_argument("--everyday", action="store_true", help="only the everyday routes")
    options = parser.parse_args()
    with ExitStack() as started:
        data = options.data or Path(started.enter_context(tempfile.TemporaryDirectory()))
        visits = {}
        for jobs in options.jobs:
            folder = data / str(jobs)
            if not (folder / "upgraded").exists():
                upgrade(folder, jobs)
            visits["Today", jobs] = started.enter_context(Visit(Site(folder / "upgraded", jobs)))
            if not options.no_release:
                released = Visit(released_site(folder, jobs), ReleasedTour)
                visits["0.2", jobs] = started.enter_context(released)
        measure(list(visits.values()), options.rounds, everyday=options.everyday)
    show(visits, options.jobs)
    timed = {name.split(",")[0] for name in visits["Today", options.jobs[0]].meter.times}
    if not options.everyday and (missed := {name.split(",")[0] for name in MOST_TRIPS} - timed):
        raise SystemExit(f"These routes were not timed: {', '.join(sorted(missed))}.")


def measure(visits: list[Visit], rounds: int, *, everyday: bool) -> None:
    def take_turns(rounds: int, part: Callable[[Visit], None]) -> None:
        for _ in range(rounds):
            for visit in visits:
                part(visit)

    parts = {Visit.everyday: rounds, Visit.whole_hire: rounds}
    if not everyday:
        parts |= {lambda visit: visit.tour.account_routes(): 2, Visit.admin_lists: 3}
        parts |= {Visit.rarer_hires: rounds, Visit.browsing: rounds}
    take_turns(WARM_UP_ROUNDS, Visit.everyday)
    wait_for_quiet()
    for visit in visits:
        visit.meter.times.clear()
    for part, count in parts.items():
        take_turns(count, part)
    for visit in visits:
        with visit.meter.counting():
            for part in parts:
                part(visit)
    if not everyday:
        take_turns(1, Visit.commands)


def show(visits: dict[tuple[str, int], Visit], sizes: list[int]) -> None:
    meters = {key: visit.meter for key, visit in visits.items()}
    small, large = meters["Today", min(sizes)], meters["Today", max(sizes)]
    released = meters.get(("0.2", max(sizes)))
    rows = []
    for name in sorted(large.times, key=large.median_ms, reverse=True):
        today, before = large.median_ms(name), released and released.median_ms(name)
        rows.append(
            [
                name,
                *(meter.median_ms(name) for meter in meters.values()),
                today / small.median_ms(name),
                before and today / before,
                large.trips.get(name),
                released and released.trips.get(name),
            ]
        )
    columns = [f"{code}, {jobs:,} jobs" for code, jobs in meters]
    header = ["", *columns, "Large / small", "Today / 0.2", "Trips today", "Trips in 0.2"]
    report.table("Median CPU in ms, and round trips to PostgreSQL", header, rows)


if __name__ == "__main__":
    main()
