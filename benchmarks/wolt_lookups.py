"""Wolt lookups against a local provider that takes 500 ms: `python -m benchmarks.wolt_lookups`.

Starts its own PostgreSQL (with fsync), Redis, web, sockets, beat and one worker process.
Exits 1 if a target is missed.
"""

import argparse
import math
import os
import secrets
import statistics
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psutil

from benchmarks.servers import own_servers
from tests.enrichment.provider import KEY, Provider, Reply, venue
from tests.sockets.clients import Site
from tests.support.stack import Process, Stack, wait_until

PROVIDER_SECONDS = 0.5
LATENCY_TARGET = 1.2
THROUGHPUT_TARGET = 0.8
PLACES_A_REQUEST = 100


class User:
    """Asks through `web`, and listens through `sockets`."""

    def __init__(self, web: Site, sockets: Site) -> None:
        self.web = web
        account = {"email": f"{secrets.token_hex(6)}@example.com", "password": secrets.token_hex()}
        web.http.post("/auth/register", json=account | {"name": "Sample Client", "role": "CLIENT"})
        access = web.http.post("/auth/token", json=account).raise_for_status().json()["access"]
        self.headers = {"Authorization": f"Bearer {access}"}
        self.socket = sockets.open(f"?ticket={self._post('/ws-ticket')['ticket']}")

    def get_links(self, count: int) -> float:
        """Seconds from asking for this many new places to the last patch."""
        started = time.perf_counter()
        self.hear(self.ask(count))
        return time.perf_counter() - started

    def ask(self, count: int) -> dict[str, str]:
        """Gives the link that each place should get."""
        names = {secrets.token_hex(8): f"Olive Oven {number}" for number in range(count)}
        places = [{"placeId": id_, "name": name, "city": "Tel Aviv"} for id_, name in names.items()]
        for start in range(0, count, PLACES_A_REQUEST):
            answer = self._post("/places/lookup", {"places": places[start:][:PLACES_A_REQUEST]})
            self.socket.send(
                {"type": "subscribe", "channel": "search", "requestId": answer["requestId"]}
            )
        return {place_id: venue(name) for place_id, name in names.items()}

    def hear(self, expected: dict[str, str]) -> None:
        heard: dict[str, str] = {}
        while not expected.keys() <= heard.keys():
            message = self.socket.receive(timeout=60)
            if message["type"] != "sub_ack":
                heard[message["placeId"]] = message["patch"]["wolt"]["url"]
        if heard != expected:
            raise SystemExit("A place got the wrong link, or none.")

    def _post(self, path: str, body: Any = None) -> Any:
        return self.web.http.post(path, json=body, headers=self.headers).raise_for_status().json()


@contextmanager
def running(provider: Provider) -> Iterator[Stack]:
    env = {name: None for name in os.environ if name.startswith(("WOLT_", "ENABLE_WOLT"))} | {
        "WOLT_SEARCH_BACKEND": "brave",
        "WOLT_SEARCH_URL": provider.url,
        "WOLT_SEARCH_API_KEY": KEY,
        # Both are checked on every search, as in production, but never reached.
        "WOLT_SEARCH_RATE": 1000,
        "WOLT_DAILY_BUDGET": 10**6,
    }
    with own_servers(env) as servers:
        yield servers.stack


def measure_latency(user: User, requests: int) -> bool:
    seconds = sorted(user.get_links(1) for _ in range(requests))
    ratio = statistics.median(seconds) / PROVIDER_SECONDS
    p95 = seconds[math.ceil(0.95 * requests) - 1]
    return report(
        f"Request to patch, {requests} in turn: median {ratio * PROVIDER_SECONDS * 1000:.0f} ms "
        f"({ratio:.2f}x), p95 {p95 * 1000:.0f} ms. Target {LATENCY_TARGET}x",
        met=ratio <= LATENCY_TARGET,
    )


def measure_throughput(
    user: User, provider: Provider, worker: Process, places: int, concurrency: int
) -> bool:
    searches, cpu = len(provider.searches), cpu_seconds(worker)
    rate = places / user.get_links(places)
    searches, cpu = len(provider.searches) - searches, cpu_seconds(worker) - cpu
    most = concurrency / PROVIDER_SECONDS
    return report(
        f"{places} places, {concurrency} threads: {rate:.1f} a second ({rate / most:.0%} of "
        f"{most:.0f}), {searches} searches, {cpu / places * 1000:.1f} ms of worker CPU each. "
        f"Target {THROUGHPUT_TARGET:.0%}",
        met=rate / most >= THROUGHPUT_TARGET and searches == places,
    )


def kill_the_worker(user: User, provider: Provider, worker: Process) -> None:
    provider.hold()
    searches = len(provider.searches)
    expected = user.ask(1)
    wait_until(lambda: len(provider.searches) > searches)
    worker.kill()
    killed = time.monotonic()
    provider.release()
    worker.start()
    user.hear(expected)
    print(f"After kill -9 in mid-search, the patch came in {time.monotonic() - killed:.1f} s.")


def cpu_seconds(process: Process) -> float:
    return sum(psutil.Process(process.pid).cpu_times()[:2])


def report(figures: str, *, met: bool) -> bool:
    print(f"{figures}: {'met' if met else 'MISSED'}.", flush=True)
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=25, help="for the latency")
    parser.add_argument("--places", type=int, default=1000, help="for the throughput")
    parser.add_argument("--concurrency", type=int, default=32)
    parser.add_argument("--speed-only", action="store_true", help="skip the kill and the idle wait")
    options = parser.parse_args()

    with Provider() as provider, running(provider) as stack:
        provider.usual = Reply(delay=PROVIDER_SECONDS)
        servers = stack.web(wait=False), stack.sockets(wait=False)
        worker = stack.worker("wolt", "--concurrency", options.concurrency, wait=False)
        stack.beat(wait=False)
        stack.wait_ready()
        with Site(servers[0]) as web, Site(servers[1]) as sockets:
            user, idler = User(web, sockets), User(web, sockets)
            idler.get_links(options.concurrency)  # Also warms every process up.
            idle_since = time.monotonic()
            print(f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}.", flush=True)
            met = [
                measure_latency(user, options.requests),
                measure_throughput(user, provider, worker, options.places, options.concurrency),
            ]
            if not options.speed_only:
                kill_the_worker(user, provider, worker)
                time.sleep(max(0, idle_since + 60 - time.monotonic()))
                idle = time.monotonic() - idle_since
                print(
                    f"A socket idle for {idle:.0f} s got its patch in {idler.get_links(1):.2f} s."
                )
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
