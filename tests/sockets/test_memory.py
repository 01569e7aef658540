"""What a socket may cost the server, in bytes."""

import time

from django.utils import timezone

from aroundu.local import processes
from enrichment.models import Lookup
from tests.sockets.clients import Site
from tests.support.factories import ClientFactory
from tests.support.stack import wait_until

MIB = 2**20


def usage(server):
    """Resident bytes, and seconds of CPU."""
    family = processes.family(server.pid)
    return sum(p.memory_info().rss for p in family), sum(p.cpu_times().user for p in family)


def is_idle(server):
    _, cpu = usage(server)
    time.sleep(0.5)
    return usage(server)[1] - cpu < 0.02


def test_sockets_that_never_read_take_little_memory_and_lose_nothing(stack):
    server, user = stack.sockets(), ClientFactory()
    places = [{"placeId": f"p_{n}", "name": f"Sample {n}"} for n in range(100)]
    with Site(server) as site:
        request_id = site.ask(user, *places)["requestId"]
        Lookup.objects.update(status="NOT_FOUND", version=1, settled_at=timezone.now())
        site.socket(user).subscribe(request_id)
        before, _ = usage(server)

        deaf = [site.socket(user, max_queue=1) for _ in range(2)]
        for socket in deaf * 240:
            socket.send({"type": "subscribe", "channel": "search", "requestId": request_id})
        wait_until(lambda: is_idle(server), timeout=120)
        assert (usage(server)[0] - before) / len(deaf) < 2 * MIB

        kinds = [deaf[0].receive()["type"] for _ in range(240 * 101)]
        assert (kinds.count("sub_ack"), kinds.count("RESULT_PATCH")) == (240, 24_000)
