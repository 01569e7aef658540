"""Webhooks, the event feed and exports: `python -m benchmarks.integrations`."""

import argparse
import os
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median, quantiles

import httpx

from benchmarks.feed import report
from benchmarks.feed.site import CLIENT, Site
from tests.support.receiver import LOOPBACK, Receiver, hang
from tests.support.stack import wait_until

FEW_EVENTS = 10_000
HANGING = 9
BURST = 2000
JOB = {
    "title": "Sample job",
    "price": {"amount": "50.00", "currency": "EUR"},
    "skills": ["cleaning"],
    "location": {
        "latitude": 52.52,
        "longitude": 13.4,
        "address": "1 Sample Street",
        "city": "Berlin",
    },
}
# Cancelled jobs, which the feed's tables leave out, each with one event in a batch of its own.
# One in ten is the client's, and one event in a hundred is a cancellation.
FILL = """
    SET session_replication_role = replica;
    INSERT INTO addresses (id, latitude, longitude, address, city)
    SELECT n, 52.52, 13.4, n || ' Sample Street', 'Berlin' FROM generate_series({first}, {last}) n;
    INSERT INTO jobs (id, client_id, title, description, job_status, urgency, price_amount,
                      price_currency, job_location_id, external_id, created_at, updated_at)
    SELECT n, (SELECT id FROM users WHERE email = '{client}') + n % 10, 'Sample job ' || n,
           repeat('Sample words. ', 10), 'CANCELLED', 'NORMAL', 50.00, 'EUR', n, 'order-' || n,
           now(), now()
    FROM generate_series({first}, {last}) n;
    INSERT INTO skills (name) SELECT 'sample' WHERE NOT EXISTS (SELECT FROM skills);
    INSERT INTO job_skills (job_id, skill_id)
    SELECT n, (SELECT min(id) FROM skills) FROM generate_series({first}, {last}) n;
    INSERT INTO job_events (id, job_id, action, party, status, price_amount, price_currency,
                            created_at)
    SELECT n, n, CASE n % 100 WHEN 0 THEN 'CANCELLED' ELSE 'POSTED' END, 'CLIENT', 'CANCELLED',
           50.00, 'EUR', now()
    FROM generate_series({first}, {last}) n;
    INSERT INTO event_batches (action, client_id, row_ids, position)
    SELECT action, client_id, ARRAY[event.id], date_part('epoch', now())::bigint * 1000000 + job_id
    FROM job_events event JOIN jobs ON jobs.id = job_id
    WHERE event.id BETWEEN {first} AND {last} ORDER BY event.id
"""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.integrations", description=__doc__)
    stages = ["fill", "webhooks", "pages", "export"]
    parser.add_argument("--stages", nargs="+", choices=stages, default=stages)
    parser.add_argument("--jobs", type=int, default=1_000_000, help="and as many events")
    parser.add_argument("--samples", type=int, default=100)
    parser.add_argument("--data", type=Path, help="keep the databases here, for another run")
    options = parser.parse_args()
    with ExitStack() as started:
        data = options.data or Path(started.enter_context(tempfile.TemporaryDirectory()))
        env = {"WEBHOOK_ALLOWED_NETWORKS": LOOPBACK}
        many, few = (
            started.enter_context(Site(data / name, jobs, env))
            for name, jobs in (("many", options.jobs), ("few", FEW_EVENTS))
        )
        for site in (many, few):
            fill(site)
        if "pages" in options.stages:
            pages(few, many, options.samples)
        if "export" in options.stages:
            export(many)
        if "webhooks" in options.stages:
            webhooks(few, options.samples)


def fill(site: Site) -> None:
    """It goes on from where an earlier run stopped."""
    [(have,)] = site.sql("SELECT count(*) FROM jobs")
    for first in range(have + 1, site.jobs + 1, 100_000):
        site.sql(FILL.format(first=first, last=min(first + 99_999, site.jobs), client=CLIENT))
    if have < site.jobs:
        for table in ("addresses", "jobs", "job_events"):
            site.sql(f"SELECT setval(pg_get_serial_sequence('{table}', 'id'), {site.jobs})")
        site.sql("VACUUM ANALYZE")


def caller(url: str, token: str) -> httpx.Client:
    headers = {"Authorization": f"Bearer {token}"}
    return httpx.Client(base_url=f"{url}/api/v1", headers=headers, trust_env=False, timeout=60)


def pages(few: Site, many: Site, samples: int) -> None:
    """Each page starts at another place, and the two sites take turns."""
    readers = {"An operator": ["--operator"], "A client": ["--client", CLIENT]}
    callers, starts = {}, {}
    for site in (few, many):
        url = site.stack.web().url
        for who, owner in readers.items():
            key = site.run("api_key", "create", "--name", "Sample", *owner).split()[-1]
            callers[site, who] = caller(url, key)
        step = site.jobs // 2 // samples
        starts[site] = site.sql(f"""
            SELECT position FROM event_batches
            WHERE row_ids[1] % {step} = 0 ORDER BY position LIMIT {samples}""")
    rows = []
    for who in readers:
        for kind in ("", "job.cancelled"):
            seconds: dict[Site, list[float]] = {few: [], many: []}
            for number in range(samples):
                for site in seconds:
                    query = {"after": f"evt_{starts[site][number][0]}", "type": kind}
                    page = callers[site, who].get("/events", params=query)
                    assert len(page.json()["results"]) == 20
                    seconds[site].append(page.elapsed.total_seconds())
            before, after = (median(each) * 1000 for each in seconds.values())
            rows.append((who, kind or "Any", before, after, after / before))
    sizes = [f"{site.jobs:,} events, ms" for site in (few, many)]
    report.table("A page of 20 events, median", ["Reader", "Type", *sizes, "Ratio"], rows)
    report.at_most(1.2, max(row[-1] for row in rows), "The largest ratio")


def export(site: Site) -> None:
    rows = [
        (f"{what}, {form}", *site.measure("export", what, "--format", form))
        for what, form in (("jobs", "csv"), ("events", "jsonl"))
    ]
    report.table(f"Exporting {site.jobs:,}", ["", "Seconds", "Peak memory, MB"], rows)
    report.at_most(200, max(row[-1] for row in rows), "Peak memory, MB")


def webhooks(site: Site, samples: int) -> None:
    site.sql("DELETE FROM webhooks")
    web = site.stack.web(wait=False)
    site.stack.worker(wait=False), site.stack.beat(wait=False)
    site.stack.wait_ready()
    with (
        closing(caller(web.url, site.client_token)) as client,
        Receiver() as receiver,
        Receiver(hang) as hanging,
    ):
        secret = client.post("/webhooks", json={"url": receiver.url}).json()["secret"]

        def delays() -> list[float]:
            """From before the request, as the commit falls somewhere inside it."""
            receiver.calls.clear()
            began = {}
            for _ in range(samples):
                now = time.time()
                began[client.post("/jobs", json=JOB).json()["id"]] = now
                time.sleep(0.1)
            wait_until(lambda: len(receiver.calls) >= samples)
            return [call.at - began[call.event(secret)["data"]["jobId"]] for call in receiver.calls]

        measured = {"Alone": delays()}
        rate = _burst(site, receiver)
        for _ in range(HANGING):
            client.post("/webhooks", json={"url": hanging.url}).raise_for_status()
        measured[f"Beside {HANGING} webhooks that hang"] = delays()
        assert len(hanging.calls) >= HANGING
    rows = [
        (name, median(each) * 1000, quantiles(each, n=20)[-1] * 1000, max(each) * 1000)
        for name, each in measured.items()
    ]
    report.table("From a write to its delivery, ms", ["", "Median", "95%", "Longest"], rows)
    report.at_most(1000, max(row[1] for row in rows), "The larger median, ms")
    print(f"- An import of {BURST:,} jobs reached one webhook at {rate:.0f} events a second.")


def _burst(site: Site, receiver: Receiver) -> float:
    path = site.folder / "burst.csv"
    rows = (f"Sample {number},52.52,13.4,cleaning,50,EUR" for number in range(BURST))
    path.write_text(os.linesep.join(["title,latitude,longitude,skills,price,currency", *rows]))
    receiver.calls.clear()
    site.run("import_jobs", path, "--client", CLIENT)
    wait_until(lambda: len(receiver.calls) >= BURST)
    return BURST / (receiver.calls[-1].at - receiver.calls[0].at)


if __name__ == "__main__":
    main()
