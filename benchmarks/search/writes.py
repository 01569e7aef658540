"""The rates of importing and posting, against those of an earlier commit."""

import csv
import time
from collections import defaultdict
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from statistics import median

import httpx

from benchmarks.feed import report, world
from benchmarks.feed.site import Site
from benchmarks.upgrade import environment_of

POSTS = 400


def run(folder: Path, commit: str, jobs: int, rounds: int) -> None:
    environments = {commit: environment_of(commit, folder / "source"), "Today": None}
    world.write_jobs(file := folder / "jobs.csv", jobs)
    rates, cpu_ms = defaultdict(list), defaultdict(list)
    with ExitStack() as started:
        sites = {
            name: started.enter_context(Site(folder / str(number), jobs, environment))
            for number, (name, environment) in enumerate(environments.items())
        }
        urls = {name: site.stack.web().url for name, site in sites.items()}
        for turn in range(rounds):
            for name in list(sites)[:: 1 if turn % 2 else -1]:
                site = sites[name]
                client = f"importer{turn}@example.com"
                site.shell(_ADD_CLIENT.format(client))
                start_up = site.measure("check").seconds
                seconds = site.measure("import_jobs", file, "--client", client).seconds
                rates["Importing", name].append(jobs / (seconds - start_up))
                cpu_before = site.cpu_seconds()[1]
                rates["Posting", name].append(_posts_a_second(site, urls[name], file))
                cpu_ms[name].append((site.cpu_seconds()[1] - cpu_before) * 1000 / POSTS)
    rows = [
        [work, *(median(rates[work, name]) for name in sites)] for work in ("Importing", "Posting")
    ]
    report.table("Jobs a second", ["", *sites], rows)
    for work, before, after in rows:
        report.at_least(0.75, after / before, work)
    before, after = (median(cpu_ms[name]) for name in sites)
    report.table("PostgreSQL's CPU for a post, ms", list(sites), [[before, after]])
    report.at_most(1, after / before, "CPU for a post")


_ADD_CLIENT = """
from aroundu.accounts.models import User
User.objects.create(email="{}", role="CLIENT", name="Sample User")
"""


def _posts_a_second(site: Site, url: str, file: Path) -> float:
    headers, seconds = {"Authorization": f"Bearer {site.client_token}"}, []
    with file.open() as lines, httpx.Client(headers=headers, trust_env=False) as http:
        for row in islice(csv.DictReader(lines), POSTS):
            job = {
                "title": row["title"],
                "description": row["description"],
                "skills": row["skills"].split("|"),
                "price": {"amount": row["price"], "currency": row["currency"]},
                "location": {name: float(row[name]) for name in ("latitude", "longitude")},
            }
            started = time.perf_counter()
            http.post(f"{url}/api/v1/jobs", json=job).raise_for_status()
            seconds.append(time.perf_counter() - started)
    return 1 / median(seconds)
