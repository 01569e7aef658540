import httpx
import pytest

from aroundu.accounts.tokens import issue_access
from tests.support.stack import Stack

# What tests/conftest.py sets for its own convenience.
AS_INSTALLED = {"REDIS_TIMEOUT": None, "AROUNDU_THROTTLE": None}


class Server:
    """A real process with nothing set but its stores, its key and its host names."""

    def __init__(self, process, http):
        self.process, self.http = process, http

    def call(self, user, method, path, body=None):
        headers = {"Authorization": f"Bearer {issue_access(user)}"}
        url = f"{self.process.url}/api/v1{path}"
        return self.http.request(method, url, json=body, headers=headers)

    def is_alive(self):
        return self.http.get(f"{self.process.url}/healthz", timeout=5).raise_for_status()


@pytest.fixture(scope="module")
def started(django_db_setup, tmp_path_factory):
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
    with (
        Stack(tmp_path_factory.mktemp("logs"), AS_INSTALLED) as stack,
        httpx.Client(trust_env=False, timeout=30, limits=limits) as http,
    ):
        processes = {"web": stack.web(wait=False), "sockets": stack.sockets(wait=False)}
        stack.wait_ready()
        yield {name: Server(process, http) for name, process in processes.items()}


@pytest.fixture
def server(request, started, db):
    """`aroundu up` serves through `sockets`."""
    return started[request.param]
