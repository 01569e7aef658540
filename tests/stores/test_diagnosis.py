"""`check --deploy` and the metrics name what is wrong with the stores."""

from unittest.mock import patch

import pytest
import yaml
from django.core import checks
from django.db import OperationalError, connection

from aroundu.core import store_checks
from aroundu.core.postgres import sql
from tests.conftest import close_connections
from tests.observability.scraping import BEARER, Scrape
from tests.support.cluster import Node
from tests.support.factories import ClientFactory
from tests.support.servers import NO_DURABILITY, BreakableRedis
from tests.support.stack import CHECKOUT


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
    assert "these extensions: absent (" in problems["E004"]
    assert "names 'aroundu', not 'other'" in problems["E006"]


def test_an_extension_that_is_listed_but_not_allowed_is_named(primary, connect_to):
    """As on Azure."""
    primary.sql("CREATE DATABASE fresh")
    with primary.connect("fresh") as fresh:
        fresh.execute("""
            CREATE FUNCTION allow_list() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN
                IF current_query() LIKE '%cube' THEN RAISE 'not allow-listed'; END IF;
            END $$;
            CREATE EVENT TRIGGER allow_list ON ddl_command_start EXECUTE FUNCTION allow_list()""")
        with patch.dict(connection.settings_dict, NAME="fresh"):
            connect_to(primary.url)
            assert found() == {
                "E004": "PostgreSQL cannot create these extensions: cube (not allow-listed)."
            }
        assert fresh.execute("SELECT extname FROM pg_extension").fetchall() == [("plpgsql",)]


def test_a_full_disk_shows_in_the_metrics_that_the_alert_reads(primary, client, settings):
    def metrics():
        metric = Scrape(client.get("/metrics", headers=BEARER))
        return metric("postgres_disk_full_total"), metric("postgres_read_only")

    settings.METRICS_TOKEN = "sample-metrics-token"
    refusals, _ = metrics()
    primary.sql("CREATE UNLOGGED TABLE on_a_full_disk (number int)")
    [(name,)] = primary.sql("SELECT pg_relation_filepath('on_a_full_disk')")
    (primary.folder / name).unlink()
    (primary.folder / name).symlink_to("/dev/full")
    with pytest.raises(OperationalError, match="No space left"):
        sql.planned("INSERT INTO on_a_full_disk VALUES (1)")
    assert metrics() == (refusals + 1, 0)

    # What some providers do instead.
    primary.configure("default_transaction_read_only", "on")
    assert metrics() == (refusals + 1, 1)

    rules = yaml.safe_load((CHECKOUT / "deploy/alerts.yml").read_text())["groups"][0]["rules"]
    [watched] = [rule["expr"] for rule in rules if rule["alert"] == "AroundUDiskFull"]
    assert "aroundu_postgres_disk_full_total" in watched
    assert "aroundu_postgres_read_only" in watched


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
