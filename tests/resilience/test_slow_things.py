"""One slow thing stops nothing else, on default settings. The chaos benchmark times the same."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from http.client import HTTPResponse

import pytest
from django.db import OperationalError, connection, transaction
from django.test import Client as Browser

from aroundu.core.postgres import sql
from aroundu.core.postgres.lock_timeout import LockTimeout
from jobs.models import Bid
from tests.admin.support import CONFIRMED
from tests.jobs.hiring.steps import post, price
from tests.support.api import error, job_body
from tests.support.factories import ClientFactory, WorkerFactory
from tests.support.stack import wait_until
from tests.support.staff import log_in_staff

BID = {"price": price("110.00")}
FEED = "/worker/feed?latitude=32.08&longitude=34.78"
# Half the statement timeout, which is what would end a wait that nothing else does.
PROMPTLY = 5


@contextmanager
def holding(postgres, statement):
    """Gives a function that counts the sessions waiting for a lock."""
    with postgres.connect() as database, database.transaction(force_rollback=True):
        database.execute(statement)
        yield lambda: database.execute("SELECT FROM pg_locks WHERE NOT granted").rowcount


def bid_at_once(threads, server, jobs):
    workers = WorkerFactory.create_batch(len(jobs))
    return [
        threads.submit(server.call, worker, "POST", f"/jobs/{job['id']}/bids", BID)
        for worker, job in zip(workers, jobs, strict=True)
    ]


def assert_busy(answer):
    assert error(answer, 503)["code"] == "busy"
    assert answer.headers["Retry-After"] == "2"
    assert answer.elapsed.total_seconds() < PROMPTLY


@pytest.mark.parametrize(
    ("server", "locked_jobs"), [("web", 1), ("sockets", 10)], indirect=["server"]
)
def test_fifty_bids_on_locked_jobs_are_refused_and_others_are_served(
    server, owner, worker, postgres_server, locked_jobs
):
    free, *locked = (post(owner) for _ in range(locked_jobs + 1))
    hold = f"SELECT FROM jobs WHERE id <> {free['id']} FOR UPDATE"
    server.call(worker.user, "GET", FEED).raise_for_status()
    with ThreadPoolExecutor(50) as threads, holding(postgres_server, hold) as waiting:
        bids = bid_at_once(threads, server, locked * (50 // locked_jobs))
        wait_until(lambda: waiting() >= 3)
        assert server.is_alive()
        assert server.call(worker.user, "GET", FEED).json()["results"]
        assert not all(bid.done() for bid in bids)
        assert server.call(worker.user, "POST", f"/jobs/{free['id']}/bids", BID).status_code == 201
        for bid in bids:
            assert_busy(bid.result())
    assert Bid.objects.count() == 1


@pytest.mark.parametrize("server", ["web"], indirect=True)
def test_fifty_bids_at_once_on_a_free_job_all_succeed(server, owner):
    with ThreadPoolExecutor(50) as threads:
        bids = bid_at_once(threads, server, [post(owner)] * 50)
    assert [bid.result().status_code for bid in bids] == [201] * 50


def test_other_kinds_of_lock_wait_end_as_soon(started, owner, postgres_server):
    web, user, other = started["web"], owner.user, ClientFactory()
    login = {"email": other.email, "password": "not this"}
    web.call(other, "POST", "/auth/token", login)
    hold = f"""
        SELECT FROM users WHERE id = {user.pk} FOR UPDATE;
        SELECT FROM rate_counters FOR UPDATE;
        INSERT INTO skills (name) VALUES ('thatching')
    """
    calls = {
        "a user's row": (user, "PATCH", "/me", {"name": "Sample"}),
        "a row, outside a transaction": (other, "POST", "/auth/token", login),
        "a unique index": (other, "POST", "/jobs", job_body(skills=["thatching"])),
    }
    with ThreadPoolExecutor() as threads, holding(postgres_server, hold):
        for answer in threads.map(lambda call: web.call(*call), calls.values()):
            assert_busy(answer)


def test_the_limit_covers_advisory_locks_and_ends_with_its_transaction(postgres_server):
    with (
        holding(postgres_server, "SELECT pg_advisory_xact_lock(1)"),
        connection.execute_wrapper(LockTimeout(0.01)),
    ):
        with transaction.atomic():
            sql.planned("SELECT pg_advisory_xact_lock(2)")
        assert sql.planned("SHOW lock_timeout") == [("0",)]
        with pytest.raises(OperationalError, match="lock timeout"), transaction.atomic():
            sql.planned("SELECT pg_advisory_xact_lock(1)")


def test_the_admin_does_not_wait_for_a_lock_either(started, owner, postgres_server):
    web, browser = started["web"], Browser()
    log_in_staff(browser, ClientFactory(is_staff=True, is_superuser=True))
    token = "a" * 32
    cookies = f"sessionid={browser.cookies['sessionid'].value}; csrftoken={token}"
    form = {"action": "suspend", "_selected_action": owner.user.pk, "csrfmiddlewaretoken": token}
    with holding(postgres_server, f"SELECT FROM users WHERE id = {owner.user.pk} FOR UPDATE"):
        url = f"{web.process.url}/admin/accounts/user/"
        assert_busy(web.http.post(url, data=form | CONFIRMED, headers={"Cookie": cookies}))


def send_half_a_body(server, framing):
    caller = socket.create_connection(("127.0.0.1", server.process.port), timeout=30)
    caller.sendall(
        b"POST /api/v1/auth/token HTTP/1.1\r\nHost: localhost\r\n"
        b"Content-Type: application/json\r\n" + framing + b'{"email":'
    )
    return caller


def test_half_sent_bodies_and_a_frozen_postgresql_hold_up_only_their_own_requests(
    started, owner, postgres_server
):
    """In one test, as each takes ten seconds to end."""
    framings = [b"Content-Length: 99\r\n\r\n", b"Transfer-Encoding: chunked\r\n\r\n63\r\n"] * 8
    servers = list(started.values())
    with ExitStack() as opened, ThreadPoolExecutor(100) as threads:
        callers = {
            name: [opened.enter_context(send_half_a_body(server, each)) for each in framings]
            for name, server in started.items()
        }
        for server in servers:
            assert server.call(owner.user, "PATCH", "/me", {"name": "Sample"}).is_success

        postgres_server.freeze()
        piled = [threads.submit(server.call, owner.user, "GET", "/me") for server in servers * 50]
        wait_until(
            lambda: [server.is_alive() for server in servers] and all(r.done() for r in piled)
        )
        for request in piled:
            assert error(request.result(), 503)["code"] == "database_unavailable"

        # `web` leaves this to the proxy.
        for caller in callers["sockets"]:
            with HTTPResponse(caller) as answer:
                answer.begin()
                assert (answer.status, b"body_timeout" in answer.read()) == (408, True)
            assert caller.recv(1) == b""
    postgres_server.thaw()
    for server in servers:
        wait_until(lambda server=server: server.call(owner.user, "GET", "/me").is_success)
