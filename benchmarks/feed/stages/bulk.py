"""Import, rebuild and reconcile, against the bare commands that they cannot beat."""

import random
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import httpx

from benchmarks.feed import report
from benchmarks.feed.cases import FEED, NEAREST_25
from benchmarks.feed.site import Site

TABLES = ["addresses", "jobs", "job_skills", "job_events", "feed_jobs", "feed_skills"]


def run(folder: Path, sizes: list[int]) -> None:
    rows = []
    for jobs in sizes:
        with Site(folder / str(jobs), jobs) as site:
            rows += _measure(site)
    report.table("Bulk work", ["", "Seconds", "Bare COPY or GEOADD, s", "Peak memory, MB"], rows)


def _measure(site: Site) -> list[list[object]]:
    server = site.web()
    with _reading_the_feed(site, server.url + FEED) as waits:
        usages = {
            "Import": site.import_jobs(),
            "Rebuild": site.measure("geo_index", "rebuild"),
            "Reconcile": site.measure("geo_index", "repair"),
        }
    server.kill()
    copy, geoadd = _bare_copy(site), _bare_geoadd(site)
    print(
        f"- The feed answered all {len(waits):,} reads meanwhile: "
        f"median {median(waits) * 1000:.0f} ms, slowest {max(waits):.2f} s."
    )
    with site.redis.connect() as redis:
        size = redis.memory_usage("geo:jobs:open", samples=0)
    print(f"- The index takes {size / site.jobs:.0f} bytes of Redis's memory for each job.")
    return [
        [f"{name}, {site.jobs:,} jobs", usage.seconds, bare, usage.peak_mb]
        for (name, usage), bare in zip(usages.items(), (copy, geoadd, geoadd), strict=True)
    ]


@contextmanager
def _reading_the_feed(site: Site, url: str) -> Iterator[list[float]]:
    waits, statuses, finished = [], set(), threading.Event()
    headers, chance = {"Authorization": f"Bearer {site.worker_tokens[0]}"}, random.Random(-3)

    def read() -> None:
        with httpx.Client(headers=headers, timeout=None, trust_env=False) as http:
            while not finished.wait(0.2):
                answer = http.get(url, params=NEAREST_25.draw(chance, []))
                statuses.add(answer.status_code)
                waits.append(answer.elapsed.total_seconds())

    reader = threading.Thread(target=read)
    reader.start()
    try:
        yield waits
        survived = reader.is_alive()
    finally:
        finished.set()
        reader.join()
    if statuses != {200} or not survived:
        raise SystemExit(f"The feed did not always answer during the bulk work: {statuses}.")


def _bare_copy(filled: Site) -> float:
    """The same rows into a new database's tables and indexes, with no triggers or foreign keys."""
    folder = filled.folder.with_name(f"{filled.folder.name}-copy")
    seconds = 0.0
    with (
        Site(folder, filled.jobs) as empty,
        filled.postgres.connect() as source,
        empty.postgres.connect() as target,
    ):
        target.execute("SET session_replication_role = replica")
        for table in TABLES:
            with (folder / table).open("w+b") as dump:
                with source.cursor().copy(f"COPY {table} TO STDOUT") as rows:
                    dump.writelines(rows)
                dump.seek(0)
                started = time.monotonic()
                with target.cursor().copy(f"COPY {table} FROM STDIN") as copy:
                    while block := dump.read(2**20):
                        copy.write(block)
                seconds += time.monotonic() - started
    shutil.rmtree(folder)
    return seconds


def _bare_geoadd(site: Site) -> float:
    """From memory, one entry a command, ten thousand commands a pipeline."""
    entries = site.sql("SELECT longitude, latitude, job_id FROM feed_jobs")
    with site.redis.connect() as redis:
        started = time.monotonic()
        for start in range(0, len(entries), 10_000):
            pipeline = redis.pipeline(transaction=False)
            for entry in entries[start : start + 10_000]:
                pipeline.geoadd("bare", entry)
            pipeline.execute()
        seconds = time.monotonic() - started
        redis.unlink("bare")
    return seconds
