"""Large, deep and chunked bodies, sent to both real servers: each reads a body its own way."""

import json
import socket
from contextlib import suppress
from http.client import HTTPResponse

import httpx
import pytest

from tests.support.api import error, ok
from tests.support.stack import Stack

LIMIT = 256 * 1024
TOO_LARGE = {
    "code": "body_too_large",
    "detail": f"The body is larger than {LIMIT:,} bytes.",
    "attr": None,
}


@pytest.fixture(scope="module")
def servers(django_db_setup, tmp_path_factory):
    with Stack(tmp_path_factory.mktemp("logs")) as stack:
        started = {"web": stack.web(wait=False), "sockets": stack.sockets(wait=False)}
        stack.wait_ready()
        yield started


@pytest.fixture(params=["web", "sockets"])
def server(request, servers):
    return servers[request.param]


@pytest.fixture
def edit_profile(server, worker):
    # A server that leaves a body unread may hang up just as the next request is sent.
    no_reuse = httpx.Limits(max_keepalive_connections=0)
    with httpx.Client(timeout=30, limits=no_reuse, trust_env=False, verify=False) as http:

        def send(body, *, chunked, content_type="application/json"):
            pieces = (body[start : start + 1000] for start in range(0, len(body), 1000))
            return http.patch(
                f"{server.url}/api/v1/me",
                content=pieces if chunked else body,
                headers={"Authorization": f"Bearer {worker.token}", "Content-Type": content_type},
            )

        yield send


def padded(name, size):
    return json.dumps({"name": name}).encode().rjust(size)


def test_a_body_gets_the_same_answer_whether_it_is_chunked_or_not(edit_profile):
    for chunked in (False, True):
        for size in (0, LIMIT):
            name = f"Sample {chunked} {size}"
            assert ok(edit_profile(padded(name, size), chunked=chunked))["name"] == name
        assert ok(edit_profile(b"", chunked=chunked))["name"] == name
        assert error(edit_profile(padded("x", LIMIT + 1), chunked=chunked), 413) == TOO_LARGE
        assert error(edit_profile(b"a=b", chunked=chunked, content_type="text/plain"), 415)
        for body, cause in [
            (b'{"name":' * 17 + b"1" + b"}" * 17, "nested more than 16 levels"),
            (b'{"name":' * 20_000 + b"1" + b"}" * 20_000, "not valid JSON"),
            (b"[" * LIMIT, "not valid JSON"),
        ]:
            assert cause in error(edit_profile(body, chunked=chunked), 400)["detail"]


@pytest.mark.parametrize(
    ("framing", "start"),
    [("Content-Length: 10000000000", b""), ("Transfer-Encoding: chunked", b"2540BE400\r\n")],
    ids=["stated", "chunked"],
)
def test_a_body_of_ten_gigabytes_is_refused_without_waiting_for_it(server, worker, framing, start):
    head = [
        *("PATCH /api/v1/me HTTP/1.1", "Host: localhost", "Content-Type: application/json"),
        *(f"Authorization: Bearer {worker.token}", framing, "", ""),
    ]
    with socket.create_connection(("127.0.0.1", server.port), timeout=10) as connection:
        with suppress(ConnectionError):  # The refusal may come before all of this is sent.
            connection.sendall("\r\n".join(head).encode() + start + b" " * (LIMIT + 1))
        answer = HTTPResponse(connection)
        answer.begin()
        assert (answer.status, json.load(answer)["errors"]) == (413, [TOO_LARGE])
