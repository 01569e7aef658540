"""Each request gets a sound connection, whatever happened to the last one."""

import pytest
from django.db import (
    OperationalError,
    ProgrammingError,
    close_old_connections,
    connection,
    transaction,
)

from aroundu.core.postgres import base, sql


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


def test_a_connection_that_the_server_has_closed_fails_no_request(postgres_server):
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


def test_a_frozen_server_is_given_up_on_by_the_client(postgres_server, settings, monkeypatch):
    """Why `aroundu.core.internals.psycopg_waits` exists."""
    settings.DATABASE_STATEMENT_TIMEOUT = 0.5
    monkeypatch.setattr(base, "SILENCE_MARGIN_SECONDS", 0)
    monkeypatch.setattr(base, "_server", base._Server())
    connection.ensure_connection()
    postgres_server.freeze()
    with pytest.raises(OperationalError, match="not answering"):
        sql.planned("SELECT 1")
    postgres_server.thaw()
