"""One caller's slow requests leave room for everyone else's."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.http import HttpResponse

from aroundu.accounts.tokens import issue_access
from config.http import slots
from tests.support.factories import WorkerFactory
from tests.support.stack import wait_until


class Process:
    """The middleware with `web`'s four slots, before a view in which `/slow` waits to be let go."""

    def __init__(self, rf, threads):
        self.rf, self.threads = rf, threads
        self.let_go, self.begun = threading.Semaphore(0), []
        self.middleware = slots.RequestSlots(self.view)

    def view(self, request):
        self.begun.append(request.GET["from"])
        if request.path != "/quick":
            assert self.let_go.acquire(timeout=60)
        return HttpResponse()

    def send(self, who, path="/slow", method="GET"):
        """`who` is a user, who has a new token each time, or an address."""
        is_address = isinstance(who, str)
        meta = (
            {"REMOTE_ADDR": who}
            if is_address
            else {"HTTP_AUTHORIZATION": f"Bearer {issue_access(who)}"}
        )
        request = self.rf.generic(method, f"{path}?from={who if is_address else who.pk}", **meta)
        return self.threads.submit(self.middleware, request)

    def wait_for(self, *, begun, waiting):
        semaphores = self.middleware.slots, self.middleware.write_slots
        wait_until(
            lambda: (len(self.begun), sum(s.waiting for s in semaphores)) == (begun, waiting)
        )


@pytest.fixture
def process(rf, settings):
    settings.SERVES_REQUESTS, settings.REQUESTS_AT_ONCE = True, 4
    with ThreadPoolExecutor(600) as threads:
        process = Process(rf, threads)
        yield process
        process.let_go.release(600)


def assert_refused(request):
    answer = request.result(10)
    assert (answer.status_code, answer["Retry-After"]) == (503, "2")
    assert json.loads(answer.content)["errors"][0]["code"] == "busy"


@pytest.mark.parametrize(("method", "share"), [("GET", 3), ("POST", 2)])
def test_one_user_holds_neither_every_slot_nor_the_whole_queue(process, method, share):
    greedy, other = (WorkerFactory.build(id=number, token_version=1) for number in (1, 2))
    for _ in range(share + 128):
        process.send(greedy, method=method)
    process.wait_for(begun=share, waiting=128)

    assert_refused(process.send(greedy, "/quick", method))
    assert process.send(other, "/quick", method).result(10).status_code == 200


def test_callers_who_wait_are_served_in_rotation(process):
    for address in ["10.0.0.1", "10.0.0.2"] * 2:
        process.send(address)
    process.wait_for(begun=4, waiting=0)
    for waiting, address in enumerate(["10.0.0.1"] * 5 + ["10.0.0.3"], 1):
        process.send(address)
        process.wait_for(begun=4, waiting=waiting)

    process.let_go.release(2)
    process.wait_for(begun=6, waiting=4)
    assert sorted(process.begun[4:]) == ["10.0.0.1", "10.0.0.3"]


def test_a_request_is_refused_once_512_wait_and_those_are_all_served(process):
    sent = [process.send(f"10.0.0.{number % 8}") for number in range(4 + 512)]
    process.wait_for(begun=4, waiting=512)
    assert_refused(process.send("10.0.1.1", "/quick"))

    process.let_go.release(len(sent))
    assert {request.result(30).status_code for request in sent} == {200}


def test_a_crowd_of_visitors_leaves_half_the_slots_and_all_of_the_queue(process, settings):
    settings.PUBLIC_BROWSING = True
    for number in range(2 + 128):
        process.send(f"10.0.0.{number}", "/api/v1/worker/feed")
    wait_until(lambda: (len(process.begun), process.middleware.visitor_slots.waiting) == (2, 128))
    for path in ("/api/v1/worker/map", "/api/v1/jobs/7", "/jobs/7"):
        assert_refused(process.send("10.0.1.1", path))

    user = WorkerFactory.build(id=1, token_version=1)
    process.send(user, "/api/v1/worker/feed")
    process.wait_for(begun=3, waiting=0)
    for who, method in [(user, "GET"), ("10.0.0.1", "POST")]:
        assert process.send(who, "/quick", method).result(10).status_code == 200
