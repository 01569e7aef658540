"""Requests a second in the everyday cases, against the peers."""

import random
from collections import defaultdict, deque
from statistics import geometric_mean, median

import psutil

from benchmarks.feed import report
from benchmarks.feed.cases import EVERYDAY, FEED, NEAREST_25, PEERS, Case
from benchmarks.feed.load import Load, drive
from benchmarks.feed.oracle import Oracle, require_exact, shared_jobs
from benchmarks.feed.site import Site

SAMPLES = 4
WARM_UP_SECONDS = 4
OURS, OUR_POSTGRES, EARLIER = "AroundU", "PostgreSQL engine", "Earlier commit"
TUNED, IDIOMATIC, NAIVE, EMPTY = "Tuned PostGIS", "Idiomatic PostGIS", "Naive Redis", "Empty view"
# The other cases do not use the geo index, or are beyond these contenders.
FOR_THE_DEFAULT_ONLY = (OUR_POSTGRES, NAIVE, EMPTY)

Contenders = dict[str, tuple[Site, str]]
Loads = dict[str, dict[str, list[Load]]]  # By case and contender.


def run(
    site: Site, earlier: Site | None, *, seconds: int, rounds: int, short: bool
) -> dict[str, dict[str, float]]:
    """Gives each contender's rate in each case."""
    server = site.web()
    urls = {OURS: server.url + FEED, TUNED: server.url + PEERS["tuned"]}
    if not short:
        peers = {IDIOMATIC: "idiomatic", NAIVE: "naive", EMPTY: "empty"}
        urls |= {name: server.url + PEERS[peer] for name, peer in peers.items()}
    urls[OUR_POSTGRES] = site.web("postgres").url + FEED
    contenders = {name: (site, url) for name, url in urls.items()}
    if earlier:
        contenders[EARLIER] = earlier, earlier.web().url + FEED

    _check_answers(site, urls)
    loads = measure(contenders, seconds=seconds, rounds=rounds)
    tables(loads)
    workers = psutil.Process(server.pid).children()
    print(f"A web worker takes {max(each.memory_info().rss for each in workers) / 1e6:.0f} MB.")
    for each in filter(None, (site, earlier)):
        each.stop_web()
    return {
        case: {name: median(load.rate for load in runs) for name, runs in row.items()}
        for case, row in loads.items()
    }


def measure(contenders: Contenders, *, seconds: int, rounds: int) -> Loads:
    # Each of PostgreSQL's processes must first map the pages of the shared buffers.
    for contender in contenders.values():
        drive(*contender, NEAREST_25, seconds=WARM_UP_SECONDS)
    loads: Loads = {case.name: defaultdict(list) for case in EVERYDAY}
    for turn in range(rounds):
        # The default request is the one most quoted, so it runs twice in a round.
        for place, case in enumerate([NEAREST_25, *EVERYDAY]):
            # The first to run a case finds the processor's caches cold, so each takes that turn.
            names = deque(name for name in contenders if _runs(name, case))
            names.rotate(turn + place)
            for name in names:
                loads[case.name][name].append(drive(*contenders[name], case, seconds=seconds))
    return loads


def _runs(name: str, case: Case) -> bool:
    return case is NEAREST_25 or name not in FOR_THE_DEFAULT_ONLY


def _check_answers(site: Site, urls: dict[str, str]) -> None:
    """Ours must be exact. So, but for ties and rounding, must PostGIS."""
    oracle, chance, skill_ids = Oracle(site), random.Random(-1), site.skill_ids()
    for case in EVERYDAY:
        found, wanted = defaultdict(int), 0
        for _ in range(SAMPLES):
            parameters = case.draw(chance, skill_ids)
            expected = oracle.expected(parameters)
            for name in urls.keys() & {OURS, OUR_POSTGRES}:
                require_exact(oracle.answer(urls[name], parameters), expected, parameters)
            if expected["mode"] == "nearby":
                wanted += len(expected["jobs"])
                for name in urls.keys() & {TUNED, IDIOMATIC}:
                    found[name] += shared_jobs(oracle.answer(urls[name], parameters), expected)
        if min(found.values(), default=0) < 0.97 * wanted:
            raise SystemExit(f"A PostGIS peer is wrong in {case.name}: {found} of {wanted}.")
    print(f"{len(EVERYDAY) * SAMPLES} sampled pages equal brute force.")


def tables(loads: Loads) -> None:
    default = loads[NEAREST_25.name]
    others = [name for name in (TUNED, IDIOMATIC, EARLIER) if name in default]

    def ratio(row: dict[str, list[Load]], other: str) -> float:
        """Round by round, as the machine's speed drifts."""
        return median(a.rate / b.rate for a, b in zip(row[OURS], row[other], strict=True))

    rows = [
        [
            case,
            *(median(load.rate for load in row[name]) for name in (OURS, *others)),
            *(ratio(row, name) for name in others),
        ]
        for case, row in loads.items()
    ]
    means = [geometric_mean(column) for column in list(zip(*rows, strict=True))[1:]]
    header = ["Case", OURS, *others, *(f"Times {name}" for name in others)]
    report.table("Requests a second", header, [*rows, ["Geometric mean", *means]])
    report.table(
        f"{NEAREST_25.name}: CPU for each request, ms",
        ["Contender", "Requests a second", "Web", "PostgreSQL", "Redis"],
        (
            [name, rate, *cpu]
            for name, runs in default.items()
            for rate, _, *cpu in [map(median, zip(*runs, strict=True))]
        ),
    )
    rates = [[load.rate for load in runs] for row in loads.values() for runs in row.values()]
    spread = median(max(each) / min(each) for each in rates)
    print(f"A cell's best round is {spread:.2f} times its worst, at the median.")
