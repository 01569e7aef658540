"""`check --deploy` and the metrics name what is wrong with the stores."""

from django.core import checks
from django.db import connection

from aroundu.core import store_checks
from tests.conftest import close_connections
from tests.support.cluster import Node
from tests.support.factories import ClientFactory
from tests.support.servers import NO_DURABILITY, BreakableRedis


def found():
    problems = checks.run_checks(tags=["stores"], include_deployment_checks=True)
    return {problem.id.removeprefix("core."): problem.msg for problem in problems}


def test_what_is_wrong_with_postgresql_is_named(
    primary, standby, folder, read_from, connect_to, monkeypatch
):
    read_from(primary, standby)
    assert found() == {}

    with Node(folder / "stranger", NO_DURABILITY) as stranger:
        read_from(stranger, primary)
        problems = found()
    assert f"{stranger.name_in_metrics} of DATABASE_REPLICA_URLS belongs to" in problems["E005"]
    assert "not a standby" in problems["W003"]
    assert stranger.name_in_metrics in found()["W002"]

    connect_to(standby.url)
    read_from()
    assert list(found()) == ["E003"]

    connect_to(primary.url)
    read_from(standby)
    monkeypatch.setitem(connection.settings_dict, "NAME", "other")
    assert 'database "other" does not exist' in found()["W001"]

    primary.sql("CREATE DATABASE other ENCODING 'SQL_ASCII' LOCALE 'C' TEMPLATE template0")
    close_connections()
    monkeypatch.setattr(store_checks, "EXTENSIONS", (*store_checks.EXTENSIONS, "absent"))
    problems = found()
    assert "SQL_ASCII" in problems["E001"]
    assert problems["E004"].endswith("extensions: absent.")
    assert "names 'aroundu', not 'other'" in problems["E006"]


def test_what_is_wrong_with_redis_is_named(db, folder, settings):
    with BreakableRedis(folder, {"databases": "1", "maxmemory-policy": "allkeys-lru"}) as server:
        settings.REDIS_URL, settings.CACHE_URL = server.url, server.url.replace("db=0", "db=3")
        problems = found()
    assert list(problems) == ["W005", "E007"]
    assert "REDIS_URL evicts keys: its maxmemory-policy is allkeys-lru" in problems["W005"]
    assert "CACHE_URL refuses" in problems["E007"]
    assert "DB index is out of range" in problems["E007"]
    assert list(found()) == ["W004"]


def test_a_snapshot_that_is_held_open_shows_in_the_metrics(postgres_server, client, settings):
    settings.METRICS_TOKEN = "sample"

    def age():
        lines = client.get("/metrics", HTTP_AUTHORIZATION="Bearer sample").text.splitlines()
        [line] = [line for line in lines if line.startswith("aroundu_postgres_snapshot_age ")]
        return float(line.split()[1])

    with postgres_server.connect() as report:
        report.execute("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT FROM jobs")
        ClientFactory.create_batch(30)
        held = age()
    assert age() < 30 <= held
