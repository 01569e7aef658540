"""The default feed while a tenth of the requests post, bid on, move or cancel a job."""

from collections import defaultdict
from statistics import median

from benchmarks.feed import report
from benchmarks.feed.cases import FEED, NEAREST_25
from benchmarks.feed.load import drive, drive_mixed
from benchmarks.feed.site import Site, wait_for_quiet
from benchmarks.feed.stages.everyday import EARLIER, OURS, WARM_UP_SECONDS

ROUNDS = 3


def run(site: Site, earlier: Site | None, *, seconds: int) -> None:
    """Each site gets `seconds` with writes, in rounds."""
    sites = {OURS: site} | ({EARLIER: earlier} if earlier else {})
    urls = {name: each.web().url + FEED for name, each in sites.items()}
    background = [
        start() for each in sites.values() for start in (each.stack.worker, each.stack.beat)
    ]
    wait_for_quiet()
    for name, each in sites.items():
        drive(each, urls[name], NEAREST_25, seconds=WARM_UP_SECONDS)

    each_round = max(1, seconds // ROUNDS)
    loads = {"Reads only": (0, max(1, each_round // 4)), "10% writes": (0.1, each_round)}
    runs = defaultdict(list)
    for _ in range(ROUNDS):
        for load, (share, lasts) in loads.items():
            for name, each in sites.items():
                runs[load, name].append(
                    drive_mixed(each, urls[name], NEAREST_25, seconds=lasts, write_share=share)
                )
    report.table(
        f"{NEAREST_25.name}, with writes",
        ["Load", "Contender", "Requests a second", "Feed median, ms", "Feed 99th percentile, ms"],
        ([*cell, *map(median, zip(*rounds, strict=True))] for cell, rounds in runs.items()),
    )
    print(site.run("geo_index", "check"))
    for process in background:
        process.kill()
    for each in sites.values():
        each.stop_web()
