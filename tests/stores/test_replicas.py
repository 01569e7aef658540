"""The feed and the map come from a replica only when that cannot be told from the answer."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core import checks
from django.db import connection
from prometheus_client import REGISTRY

from aroundu.accounts.models import Skill
from aroundu.core.postgres import replicas, sessions
from aroundu.core.redis.caching import Region
from config.observability import replica_lag
from jobs.geo import backlog
from jobs.geo.reconcile import reconcile
from tests.conftest import close_connections
from tests.jobs.geo.support import wide_count
from tests.support.api import Caller, job_body, ok
from tests.support.cluster import Bouncer, Node
from tests.support.factories import ClientFactory, WorkerFactory
from tests.support.servers import NO_DURABILITY
from tests.support.stack import wait_until

MAP = "/worker/map?bbox=34,32,35,33"


class Site:
    def __init__(self):
        self.owner, self.worker = Caller(ClientFactory()), Caller(WorkerFactory())
        self.job_ids, self.radius = [], 5
        reconcile(reason="Sample")

    def post(self):
        self.job_ids.append(ok(self.owner.post("/jobs", job_body(), format="json"), 201)["id"])

    def read(self, path=None):
        """Checks the answer, and gives where it came from."""
        self.radius += 0.01
        before = answered("primary")
        answer = self.worker.get(path or f"/worker/feed?radius={self.radius:.2f}")
        body = ok(answer)
        assert [job["id"] for job in body.get("results", body.get("jobs"))] == self.job_ids
        return "primary" if answered("primary") > before else "replica", answer["X-Feed-Engine"]

    def count(self):
        """The same for a count that the feed caches."""
        before = answered("primary")
        count, engine = wide_count(self.worker, at=(32.08, 34.78))
        assert count == len(self.job_ids)
        return "primary" if answered("primary") > before else "replica", engine

    def wait_for_the_replica(self):
        wait_until(lambda: self.read()[0] == "replica", what="a read from the replica")


def answered(server):
    return REGISTRY.get_sample_value("aroundu_database_reads_total", {"server": server}) or 0


def skips(server, reason):
    labels = {"replica": server.name_in_metrics, "reason": reason}
    return REGISTRY.get_sample_value("aroundu_replica_skips_total", labels) or 0


@pytest.fixture
def site(standby, read_from, monkeypatch):
    # A busy machine's pause must not pass for a fault.
    monkeypatch.setattr(sessions, "REPLICA_ANSWER_SECONDS", 1)
    read_from(standby)
    site = Site()
    site.post()
    site.wait_for_the_replica()
    return site


@pytest.fixture
def gauge(client, settings, standby):
    settings.METRICS_TOKEN = "sample"

    def read(name):
        lines = client.get("/metrics", HTTP_AUTHORIZATION="Bearer sample").text.splitlines()
        start = f'aroundu_replica_{name}{{replica="{standby.name_in_metrics}"}}'
        return next(float(line.split()[1]) for line in lines if line.startswith(start))

    return read


def test_a_replica_answers_unless_it_is_behind_frozen_or_dead(site, primary, standby, gauge):
    standby.wait_for(primary)
    same = "/worker/feed?radius=4"
    engines = [site.read(same), site.read(MAP), site.count(), site.count()]
    assert engines == [("replica", each) for each in ("redis", "redis", "postgres", "cache")]
    # A statement that a standby refused would go unnoticed, as the primary would then answer.
    skill = f"skillIds={Skill.objects.get().pk}"
    for narrowing in ("q=tap", "search=plumb", "search=plubming", skill, "currency=ILS&minPrice=1"):
        for path in (MAP, MAP.replace("map", "feed"), f"{same}&sortBy=price"):
            assert site.read(f"{path}&{narrowing}")[0] == "replica"
    assert (gauge("up"), gauge("lag_bytes"), gauge("lag_seconds")) == (1, 0, 0)

    standby.pause()
    site.post()
    assert [site.read(path)[0] for path in (same, MAP, None)] == ["primary"] * 3
    assert skips(standby, "behind") >= 3
    assert min(gauge("up"), gauge("lag_bytes"), gauge("lag_seconds")) > 0
    standby.resume()
    site.wait_for_the_replica()

    for fault, remedy in ((standby.freeze, standby.thaw), (standby.kill, standby.start)):
        down, resting = skips(standby, "down"), skips(standby, "resting")
        fault()
        assert [site.read()[0] for _ in range(5)] == ["primary"] * 5
        assert skips(standby, "down") > down
        assert skips(standby, "resting") > resting
        assert gauge("up") == 0
        remedy()
        site.post()
        site.wait_for_the_replica()


def test_what_happens_in_the_middle_of_a_read_does_no_harm(site, primary, standby, monkeypatch):
    def before_the_cache_is_asked(step):
        fetch = Region.fetch

        def once(region, *arguments, **options):
            if region.name == "job:worker:feed":
                monkeypatch.setattr(Region, "fetch", fetch)
                step()
            return fetch(region, *arguments, **options)

        standby.wait_for(primary)
        monkeypatch.setattr(Region, "fetch", once)

    def post_unseen():
        standby.pause()
        with ThreadPoolExecutor(1) as another_request:
            another_request.submit(site.post).result()
            another_request.submit(lambda: connection.close()).result()

    # A count from before this job, stored after its eviction, would be served for five minutes.
    before_the_cache_is_asked(post_unseen)
    assert [site.count(), site.count()] == [("primary", "postgres"), ("primary", "cache")]
    standby.resume()
    site.post()

    before_the_cache_is_asked(standby.freeze)
    assert site.count()[0] == "primary"
    assert skips(standby, "down")
    standby.thaw()
    site.wait_for_the_replica()

    # An import's warning reaches a replica's readers too.
    with primary.connect() as importer, importer.transaction():
        importer.execute(f"SELECT pg_advisory_xact_lock({backlog._FLOOD_LOCK})")
        assert site.read() == ("replica", "postgres")


def test_a_replica_of_a_replaced_primary_gets_no_reads_however_far_along(
    site, primary, standby, folder, connect_to
):
    with Node(folder / "successor", NO_DURABILITY, copy_of=primary) as successor:
        primary.sql("SELECT pg_switch_wal(); CREATE TABLE a (); SELECT pg_switch_wal()")
        standby.wait_for(primary)
        connect_to(successor.url)
        site.post()
        [(position,)] = successor.sql("SELECT pg_current_wal_lsn()::text")
        assert standby.sql("SELECT pg_last_wal_replay_lsn() > %s::pg_lsn", [position]) == [(True,)]
        before = skips(standby, "not_following")
        assert site.read()[0] == "primary"
        assert skips(standby, "not_following") > before


def test_a_primary_that_refuses_wal_functions_answers_itself(site, primary, standby, gauge):
    """As Aurora does."""
    for kind in ("flush", "insert"):
        primary.sql(f"""
            ALTER FUNCTION pg_current_wal_{kind}_lsn RENAME TO hidden_{kind};
            CREATE FUNCTION pg_current_wal_{kind}_lsn() RETURNS pg_lsn
            LANGUAGE plpgsql AS $$ BEGIN RAISE SQLSTATE '55000' USING message = 'No WAL'; END $$""")
    close_connections()
    assert [site.read(path)[0] for path in (None, MAP)] == ["primary"] * 2
    assert skips(standby, "no_position")
    assert gauge("up") == 0
    [problem] = checks.run_checks(tags=["stores"], include_deployment_checks=True)
    assert problem.is_serious()
    assert problem.msg.endswith("no replica gets reads: No WAL")


def test_a_replica_may_stand_behind_a_pooler_and_the_primary_be_listed_too(
    pgbouncer, site, primary, standby, folder, read_from
):
    with Bouncer(folder, standby, "transaction") as bouncer:
        read_from(primary, bouncer)
        site.wait_for_the_replica()
        assert [site.read()[0] for _ in range(5)] == ["replica"] * 5
        assert list(replica_lag.lags(replicas.ask_position())) == [f"127.0.0.1:{bouncer.port}"]
        standby.kill()
        assert site.read()[0] == "primary"
