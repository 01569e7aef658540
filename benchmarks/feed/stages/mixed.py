"""The feed's tail latency while a tenth of the requests are writes."""

from benchmarks.feed import report
from benchmarks.feed.cases import FEED, NEAREST_25
from benchmarks.feed.load import drive, drive_mixed
from benchmarks.feed.site import Site, wait_for_quiet


def run(site: Site, *, seconds: int) -> None:
    server = site.web()
    background = [site.stack.worker(), site.stack.beat()]
    url = server.url + FEED
    wait_for_quiet()
    drive(site, url, NEAREST_25, seconds=10)
    alone = drive_mixed(site, url, NEAREST_25, seconds=max(seconds // 5, 5), write_share=0)
    mixed = drive_mixed(site, url, NEAREST_25, seconds=seconds, write_share=0.1)
    report.table(
        f"{NEAREST_25.name}, with writes",
        ["Load", "Requests a second", "Feed median, ms", "Feed 99th percentile, ms"],
        [["Reads only", *alone], [f"10% writes, for {seconds} s", *mixed]],
    )
    print(site.run("geo_index", "check"))
    for process in [server, *background]:
        process.kill()
