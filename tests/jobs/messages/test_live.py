"""Messages on a real socket server."""

from tests.jobs.hiring.steps import Deal, results
from tests.sockets.clients import Site
from tests.support.api import ok


def test_a_version_2_socket_gets_each_message_once_with_or_without_redis(stack, redis_server):
    deal = Deal(hideExactLocation=True)

    def open_socket(caller, version):
        ticket = ok(caller.post("/ws-ticket", headers={"AroundU-Version": version}))["ticket"]
        socket = site.open(f"?ticket={ticket}")
        assert socket.is_quiet()
        return socket

    def arrives(text):
        sent = ok(deal.owner.post(f"{deal.bid_url}/messages", {"text": text}), 201)
        return new.receive() == {"type": "MESSAGE", "message": {**sent, "senderId": None}}

    with Site(stack.sockets()) as site:
        new, old = open_socket(deal.worker, "2"), open_socket(deal.worker, "1")
        rivals = open_socket(deal.rival, "2")
        assert arrives("With Redis")
        redis_server.kill()
        # The catch-up that brings this one reads the first again.
        assert arrives("Without it")
        assert [socket.is_quiet() for socket in (new, old, rivals)] == [True] * 3
    kept = results(deal.worker, f"{deal.bid_url}/messages")
    assert [each["text"] for each in kept] == ["Without it", "With Redis"]
    assert ok(deal.worker.get(deal.bid_url))["unreadMessages"] == 2
