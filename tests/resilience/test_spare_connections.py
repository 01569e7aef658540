"""A connection that passes from one request to the next must be as good as one from the pool."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import ProgrammingError, close_old_connections, connection, transaction

from aroundu.core import sql
from aroundu.core.postgres import spares
from tests.geo.support import at_once
from tests.support.stack import wait_until


@pytest.fixture(autouse=True)
def new_pool(db):
    connection.close()
    connection.close_pool()
    yield
    connection.close()
    connection.close_pool()


def request():
    """Gives the id of the server process that it used."""
    [(backend,)] = sql.planned("SELECT pg_backend_pid()")
    close_old_connections()
    return backend


def trips_to_the_pool():
    return connection.pool.get_stats()["requests_num"]


def test_requests_on_any_thread_share_a_connection_without_the_pool():
    backend = request()
    trips = trips_to_the_pool()
    assert [request(), *at_once(request), request()] == [backend] * 3
    assert trips_to_the_pool() == trips


def test_a_connection_goes_back_to_the_pool_when_its_loan_ends(monkeypatch):
    monkeypatch.setattr(spares, "LOAN_SECONDS", -1)
    request()
    trips = trips_to_the_pool()
    request()
    assert trips_to_the_pool() == trips + 1


def test_a_spare_that_the_server_has_closed_fails_no_request(postgres_server):
    backend = request()
    with postgres_server.connect() as admin:
        admin.execute("SELECT pg_terminate_backend(%s, 30000)", [backend])
    assert request() != backend


@pytest.mark.parametrize(
    "begin", [lambda: sql.planned("BEGIN"), lambda: transaction.set_autocommit(False)]
)
def test_a_transaction_left_open_does_not_reach_the_next_request(begin):
    begin()
    sql.planned("INSERT INTO skills (name) VALUES ('left over')")
    close_old_connections()
    assert sql.planned("SELECT count(*) FROM skills") == [(0,)]
    assert transaction.get_autocommit()


def test_a_failed_request_leaves_the_next_one_sound():
    with pytest.raises(ProgrammingError):
        sql.planned("SELECT nothing")
    close_old_connections()
    with transaction.atomic():
        assert sql.planned("SELECT 1") == [(1,)]


def test_a_connection_is_not_set_aside_while_another_thread_waits_for_one(monkeypatch):
    only_one = {"min_size": 1, "max_size": 1, "timeout": 60}
    monkeypatch.setitem(connection.settings_dict["OPTIONS"], "pool", only_one)
    connection.close_pool()
    monkeypatch.setattr("aroundu.core.postgres.base.PATIENCE_SECONDS", 60)
    [(backend,)] = sql.planned("SELECT pg_backend_pid()")
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(at_once, request)
        wait_until(lambda: connection.pool.get_stats()["requests_waiting"])
        close_old_connections()
        assert waiting.result(timeout=30) == [backend]
