"""Messages on a real socket server."""

from tests.jobs.hiring.steps import Deal, results
from tests.sockets.clients import Site
from tests.support.api import ok


def test_a_socket_gets_each_message_once_with_or_without_redis(stack, redis_server):
    deal = Deal(hideExactLocation=True)

    def open_socket(caller):
        ticket = ok(caller.post("/ws-ticket"))["ticket"]
        socket = site.open(f"?ticket={ticket}")
        assert socket.is_quiet()
        return socket

    def arrives(text):
        sent = ok(deal.owner.post(f"{deal.bid_url}/messages", {"text": text}), 201)
        return workers.receive() == {"type": "MESSAGE", "message": {**sent, "senderId": None}}

    with Site(stack.sockets()) as site:
        workers = open_socket(deal.worker)
        rivals = open_socket(deal.rival)
        assert arrives("With Redis")
        redis_server.kill()
        # The catch-up that brings this one reads the first again.
        assert arrives("Without it")
        assert [socket.is_quiet() for socket in (workers, rivals)] == [True] * 2
    kept = results(deal.worker, f"{deal.bid_url}/messages")
    assert [each["text"] for each in kept] == ["Without it", "With Redis"]
    assert ok(deal.worker.get(deal.bid_url))["unreadMessages"] == 2
