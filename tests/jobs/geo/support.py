"""Looking at the index, the feed and the caches from outside."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import redis
from django.conf import settings
from django.db import connection
from django.db.models.functions import Now
from prometheus_client import REGISTRY

from aroundu.accounts.models import Skill
from aroundu.core import redis as breakers
from jobs.models import FailedGeoSync, Job
from tests.support.api import ok

KEY = "geo:jobs:open"
HERE, NEXT_DOOR, HAIFA, BERLIN = (32.08, 34.78), (32.085, 34.785), (32.79, 34.99), (52.52, 13.4)


def indexed():
    """Each member of the index, with its position to about a metre."""
    with redis.Redis.from_url(settings.REDIS_URL) as client:
        members = client.zrange(KEY, 0, -1)
        positions = client.geopos(KEY, *members) if members else []
    pairs = zip(members, positions, strict=True)
    return {int(member): _rounded(latitude, longitude) for member, (longitude, latitude) in pairs}


def open_jobs():
    """The same from the jobs and their addresses, not from the feed's own tables."""
    rows = Job.objects.filter(status="OPEN_FOR_BIDS")
    fields = ("pk", "location__latitude", "location__longitude")
    return {job_id: _rounded(*at) for job_id, *at in rows.values_list(*fields)}


def _rounded(latitude, longitude):
    return round(latitude, 4), round(longitude, 4)


def page(worker, at=HERE, **parameters):
    query = {"latitude": at[0], "longitude": at[1], "radius": 5, "fallback": "false", **parameters}
    return ok(worker.get("/worker/feed", query))


def feed(worker, at=HERE, **parameters):
    return [job["id"] for job in page(worker, at, **parameters)["results"]]


def move(job, at):
    job.location.latitude, job.location.longitude = at
    job.location.save()


def set_status(job, status):
    job.status = status
    job.save()


def make_due():
    FailedGeoSync.objects.update(next_attempt_at=Now())


@contextmanager
def cache_reads(region):
    """Counts the region's hits, misses and so on while the block runs."""

    def totals():
        found = Counter()
        for result in ("hit", "miss", "bypass", "unavailable"):
            labels = {"region": region, "result": result}
            found[result] = REGISTRY.get_sample_value("aroundu_cache_reads_total", labels) or 0
        return found

    before, reads = totals(), {}
    yield reads
    reads.update(totals() - before)


def lifetimes(region):
    with redis.Redis.from_url(settings.CACHE_URL) as client:
        return [client.ttl(key) for key in client.scan_iter(f"{region}:*")]


@contextmanager
def outage(server, how):
    """Redis is "dead" and comes back empty, or "frozen" and comes back with all that it had."""
    server.kill() if how == "dead" else server.freeze()
    try:
        yield
    finally:
        server.thaw()
        server.start()
        breakers.reset()


@contextmanager
def refusing(server, *commands):
    """Redis stays up, and answers these commands with an error."""
    with server.connect() as client:
        client.execute_command("ACL", "SETUSER", "default", *(f"-{name}" for name in commands))
        try:
            yield
        finally:
            client.execute_command("ACL", "SETUSER", "default", "+@all")


@contextmanager
def holding_the_lock_of(job_id, postgres):
    with postgres.connect() as other:
        other.execute("SELECT pg_advisory_lock(%s::bigint)", [job_id])
        yield
        other.execute("SELECT pg_advisory_unlock_all()")


def at_once(*functions):
    """Run each in a thread, with a connection of its own."""

    def run(function):
        try:
            return function()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(functions)) as pool:
        return list(pool.map(run, functions))


def wide_count(caller, at=HERE, radius=60):
    """A count by skill in a wide circle, which is what the feed caches, and what answered."""
    # A page beyond the results cannot tell their number.
    query = {"latitude": at[0], "longitude": at[1], "radius": radius, "page": 9}
    [skill] = Skill.objects.named(["plumbing"])
    answer = caller.get("/worker/feed", {**query, "skillIds": skill.pk, "fallback": "false"})
    return ok(answer)["count"], answer["X-Feed-Engine"]
