import os
import tempfile
from pathlib import Path

import pytest
from django.db import connection, connections

from aroundu.core.postgres import base
from config.settings import database_urls
from tests.conftest import close_connections
from tests.support import programs
from tests.support.cluster import Node
from tests.support.servers import NO_DURABILITY


@pytest.fixture
def folder():
    with tempfile.TemporaryDirectory(prefix="aroundu-test-", dir="/tmp") as name:
        yield Path(name)


@pytest.fixture
def pgbouncer():
    return needed(programs.pgbouncer)


@pytest.fixture
def recent_pgbouncer():
    return needed(programs.recent_pgbouncer)


def needed(find):
    """Where a program can be neither found nor fetched, the test is skipped, except in CI."""
    try:
        return find()
    except programs.Missing as error:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(str(error))


@pytest.fixture
def connect_to(db, monkeypatch):
    """Gives this process another DATABASE_URL."""

    def connect(url):
        close_connections()
        monkeypatch.setattr(base, "_server", base._Server())
        for name in ("HOST", "PORT"):
            monkeypatch.setitem(connection.settings_dict, name, database_urls.primary(url)[name])

    yield connect
    close_connections()


@pytest.fixture
def primary(postgres_server, folder, connect_to):
    """A copy of the test's database, on loopback, which this process now uses."""
    with Node(folder / "primary", NO_DURABILITY, copy_of=postgres_server) as node:
        connect_to(node.url)
        yield node
        close_connections()
        node.kill()


@pytest.fixture
def standby(primary, folder):
    with Node(folder / "standby", NO_DURABILITY, copy_of=primary, standby=True) as node:
        yield node
        node.kill()


@pytest.fixture
def read_from(settings):
    """Gives this process a DATABASE_REPLICA_URLS."""

    def read(*servers):
        for alias in settings.DATABASE_REPLICAS:
            connections[alias].close_pool()
            del connections[alias], connections.settings[alias]
        primary = connections.settings["default"]
        aliases = database_urls.replicas(",".join(s.url for s in servers), like=primary)
        connections.settings |= connections.configure_settings({"default": primary, **aliases})
        settings.DATABASE_REPLICAS = list(aliases)

    yield read
    read()
