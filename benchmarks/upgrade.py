"""An upgrade, timed, and the feed before and after it: `python -m benchmarks.upgrade`."""

import argparse
import shutil
import subprocess
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks.feed import report
from benchmarks.feed.cases import FEED, NEAREST_25, NEWEST
from benchmarks.feed.load import drive
from benchmarks.feed.site import Site
from tests.support.stack import CHECKOUT

RELEASE = "7302e26"
CASES = [NEAREST_25, NEAREST_25.uncounted(), NEWEST]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.upgrade", description=__doc__)
    parser.add_argument("--commit", default=RELEASE)
    parser.add_argument("--jobs", type=int, default=1_000_000)
    parser.add_argument("--data", type=Path, help="keep the databases here, for another run")
    parser.add_argument("--rounds", type=int, default=10)
    options = parser.parse_args()

    with ExitStack() as started:
        data = options.data or Path(started.enter_context(tempfile.TemporaryDirectory()))
        earlier = environment_of(options.commit, data / "source")
        with Site(data / "earlier", options.jobs, earlier) as site:
            if not site.is_filled:
                site.fill()
        shutil.rmtree(data / "upgraded", ignore_errors=True)
        # Unlike shutil, it keeps the files' owner, which PostgreSQL insists on.
        subprocess.run(["cp", "-a", data / "earlier", data / "upgraded"], check=True)

        upgraded = started.enter_context(Site(data / "upgraded", options.jobs, earlier))
        for name in earlier:
            del upgraded.stack.env[name]
        seconds = upgraded.measure("migrate").seconds
        print(f"Migrating {options.jobs:,} jobs took {seconds:.0f} s.", flush=True)
        upgraded.run("startup")  # A worker's job: until then, PostgreSQL answers the feed.
        old = started.enter_context(Site(data / "earlier", options.jobs, earlier))
        _compare({options.commit: old, "Today": upgraded}, options.rounds)


def environment_of(commit: str, folder: Path) -> dict[str, str]:
    """Makes `aroundu` run that commit's code, on today's libraries."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    archive = subprocess.check_output(["git", "archive", commit], cwd=CHECKOUT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return {"PYTHONPATH": str(folder), "PYTHONSAFEPATH": "1"}


def _compare(sites: dict[str, Site], rounds: int) -> None:
    urls = {}
    for name, site in sites.items():
        site.sql("VACUUM ANALYZE")
        site.sql("CHECKPOINT")
        site.warm_up()
        urls[name] = site.web().url + FEED
        drive(site, urls[name], NEAREST_25, seconds=10)
    loads = defaultdict(list)
    for turn in range(rounds):
        for case in CASES:
            for name in list(sites)[:: 1 if turn % 2 else -1]:
                loads[case.name, name].append(drive(sites[name], urls[name], case, seconds=1))
    medians = {key: [*map(median, zip(*runs, strict=True))] for key, runs in loads.items()}
    report.table(
        "Side by side",
        ["Case", "Code", "Requests a second", "Web CPU, ms", "PostgreSQL", "Redis"],
        ([*key, rate, *cpu] for key, (rate, _, *cpu) in medians.items()),
    )
    before, after = (medians[NEAREST_25.name, name][0] for name in sites)
    report.at_least(0.85, after / before, "The default feed's rate against the earlier commit")


if __name__ == "__main__":
    main()
