"""Other orders and scarce filters at 25 km, one request at a time, against the default feed."""

import random
from collections import defaultdict
from statistics import median, quantiles

from benchmarks.feed import report
from benchmarks.feed.cases import FEED, NEAREST_25, OTHER_ORDERS, TARGETED_ORDERS
from benchmarks.feed.oracle import Oracle, require_exact
from benchmarks.feed.site import Site

SAMPLES = 150
CHECKED = 2
# More than the times after which psycopg prepares a statement, and PostgreSQL keeps its plan.
WARM_UP = 30


def run(site: Site, oracle: Oracle) -> None:
    server = site.web()
    chance, skill_ids = random.Random(-5), site.skill_ids()
    times = defaultdict(list)
    for sample in range(WARM_UP + SAMPLES):
        for case in [NEAREST_25, *TARGETED_ORDERS, *OTHER_ORDERS]:
            parameters = case.draw(chance, skill_ids)
            answer, ms = oracle.timed(server.url + FEED, parameters)
            if sample < CHECKED:
                require_exact(answer, oracle.expected(parameters), parameters)
            if sample >= WARM_UP:
                times[case.name].append(ms)
    server.kill()

    tails = {name: quantiles(ms, n=20)[-1] for name, ms in times.items()}
    ratios = {name: tail / tails[NEAREST_25.name] for name, tail in tails.items()}
    report.table(
        "Other orders and scarce filters at 25 km, ms",
        ["Case", "Median", "95th percentile", "Times the default's"],
        ([name, median(ms), tails[name], ratios[name]] for name, ms in times.items()),
    )
    for case in TARGETED_ORDERS:
        report.at_most(3, ratios[case.name], f"95th percentile against the default, {case.name}")
