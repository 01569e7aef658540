import threading
import time

import pytest
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from aroundu.accounts.models import Address
from config.observability import health
from jobs.geo.reconcile import reconcile
from tests.jobs.geo.support import refusing
from tests.support.factories import JobFactory
from tests.support.stack import wait_until


def test_healthz_answers_any_host_without_a_store(client):
    # Without the `db` fixture, any query would fail the test.
    response = client.get("/healthz", headers={"Host": "10.1.2.3:8000"})
    assert (response.status_code, response.json()) == (200, {"status": "ok"})


def test_readyz_reports_the_index_and_the_backlog(db, client):
    JobFactory()
    reconcile(reason="Test")
    Address.objects.update(latitude=10)  # Sends no signal.

    response = client.get("/readyz", headers={"Host": "10.1.2.3:8000"})

    body = response.json()
    assert response.status_code == 200
    assert 0 <= body["backlog"].pop("oldestSeconds") < 60
    assert body == {
        "status": "ready",
        "postgres": "up",
        "redis": "up",
        "broker": "up",
        "index": {"state": "complete", "size": 1},
        "backlog": {"size": 1, "sizeIsExact": True},
        "beat": {"state": "silent", "lastHeardSeconds": None, "stoppedTasks": 0},
    }


def test_readyz_stops_counting_a_long_backlog(db, client, monkeypatch):
    monkeypatch.setattr(health, "BACKLOG_COUNTED", 2)
    JobFactory.create_batch(3)
    Address.objects.update(latitude=10)  # Sends no signal.
    backlog = client.get("/readyz").json()["backlog"]
    assert (backlog["size"], backlog["sizeIsExact"]) == (2, False)


@pytest.mark.parametrize("fault", ["kill", "freeze"])
@pytest.mark.usefixtures("short_redis_waits")
def test_the_service_is_ready_without_redis(redis_server, client, fault):
    getattr(redis_server, fault)()
    response = client.get("/readyz")
    assert response.status_code == 200
    assert (response.json()["redis"], response.json()["index"]) == ("down", None)


def test_readyz_says_when_the_broker_alone_is_in_trouble(db, client, redis_server, settings):
    with refusing(redis_server, "set"):
        assert client.get("/readyz").json()["broker"] == "refusing"
    settings.BROKER_REDIS_URL = redis_server.url.replace("redis.sock", "absent.sock")
    body = client.get("/readyz").json()
    assert (body["status"], body["redis"], body["broker"]) == ("ready", "up", "down")


def test_a_missing_migration_makes_it_unready(db, client):
    recorder = MigrationRecorder(connection)
    recorder.record_unapplied("sessions", "0001_initial")
    response = client.get("/readyz")
    recorder.record_applied("sessions", "0001_initial")
    assert (response.status_code, response.json()["postgres"]) == (503, "unmigrated")
    assert client.get("/readyz").status_code == 200


def test_a_frozen_postgres_makes_it_unready_and_holds_one_thread(
    postgres_server, client, monkeypatch
):
    assert client.get("/readyz").status_code == 200
    monkeypatch.setattr(health._ask_postgres, "seconds", 0.1)
    time.sleep(0.05)
    threads = threading.active_count()
    postgres_server.freeze()

    answers = [client.get("/readyz") for _ in range(4)]

    assert {(each.status_code, each.json()["postgres"]) for each in answers} == {(503, "down")}
    assert threading.active_count() <= threads + 1
    postgres_server.thaw()
    wait_until(lambda: client.get("/readyz").status_code == 200)
