import pytest
from django.db import OperationalError, connection

from aroundu.core.postgres import sql
from tests.jobs.geo.support import at_once


def test_a_server_that_takes_no_new_connections_still_serves_over_the_open_ones(postgres_server):
    def ask():
        return sql.planned("SELECT 1")

    connection.close()
    connection.close_pool()
    # Filled before it is asked, so that it makes no second connection.
    connection.pool.open(wait=True)
    assert ask() == [(1,)]
    with postgres_server.connect("postgres") as admin:
        admin.execute("ALTER DATABASE aroundu ALLOW_CONNECTIONS false")
        try:
            with pytest.raises(OperationalError, match="not currently accepting"):
                at_once(ask)
            connection.close()
            assert at_once(ask) == [[(1,)]]
        finally:
            admin.execute("ALTER DATABASE aroundu ALLOW_CONNECTIONS true")
