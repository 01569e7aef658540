"""Other orders and scarce filters at 25 km, one request at a time."""

import random
from collections import defaultdict
from statistics import median, quantiles

from benchmarks.feed import report
from benchmarks.feed.cases import FEED, NEAREST_25, OTHER_ORDERS
from benchmarks.feed.oracle import Caller, Oracle, require_exact
from benchmarks.feed.site import Site

SAMPLES = 150
CHECKED = 2
# More than the times after which psycopg prepares a statement, and PostgreSQL keeps its plan.
WARM_UP = 30


def run(site: Site, earlier: Site | None, oracle: Oracle) -> None:
    url = site.web().url + FEED
    before = earlier and (Caller(earlier), earlier.web().url + FEED)
    chance, skill_ids = random.Random(-5), site.skill_ids()
    times, earlier_times = defaultdict(list), defaultdict(list)
    for sample in range(WARM_UP + SAMPLES):
        for case in [NEAREST_25, *OTHER_ORDERS]:
            parameters = case.draw(chance, skill_ids)
            answer, ms = oracle.timed(url, parameters)
            if sample < CHECKED:
                require_exact(answer, oracle.expected(parameters), parameters)
            times[case.name].append(ms)
            if before:
                earlier_times[case.name].append(before[0].timed(before[1], parameters)[1])
    for each in filter(None, (site, earlier)):
        each.stop_web()

    header = ["Case", "Median", "95th percentile"]
    rows = [
        [name, median(ms[WARM_UP:]), quantiles(ms[WARM_UP:], n=20)[-1]]
        for name, ms in times.items()
    ]
    if before:
        header.append("Earlier commit's median")
        rows = [[*row, median(earlier_times[row[0]][WARM_UP:])] for row in rows]
    report.table("Other orders and scarce filters at 25 km, ms", header, rows)
