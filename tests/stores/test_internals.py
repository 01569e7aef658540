"""What `aroundu.core.internals` assumes of its libraries. A new version must pass these."""

import inspect
import tomllib

import psycopg
import pytest
from kombu.transport import redis as kombu

from aroundu.core.redis import pools
from config.celery import app
from tests.support.stack import CHECKOUT


@pytest.mark.parametrize("library", ["kombu", "prometheus-client", "psycopg["])
def test_each_library_has_a_cap(library):
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    [requirement] = [each for each in project["dependencies"] if each.startswith(library)]
    assert ",<" in requirement


def test_psycopg_waits_as_it_did():
    """tests/resilience freezes a server to see that the override works."""
    parameters = inspect.signature(psycopg.Connection.wait).parameters
    assert list(parameters) == ["self", "gen", "interval", "timeout"]


def test_celery_gets_connections_that_follow_a_failover(db):
    with app.connection_for_write() as broker:
        channel = broker.default_channel
        assert isinstance(channel, kombu.Channel)
        assert issubclass(channel.client.connection_pool.connection_class, pools._LeavesAReplica)
