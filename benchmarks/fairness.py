"""What one user's costliest calls do to everyone else: `python -m benchmarks.fairness`.

The site has its default settings, so the rate limits are on.
"""

import argparse
import itertools
import json
import random
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from string import ascii_lowercase

import httpx

from benchmarks.feed import report
from benchmarks.feed.site import environment_of
from benchmarks.servers import Servers, own_servers
from tests.support.receiver import LOOPBACK, Receiver
from tests.support.stack import wait_until

BERLIN = {"latitude": 52.52, "longitude": 13.4}
PASSWORD = "a sample passphrase"
ORDINARY_JOBS = 2000
WEBHOOKS = 10
SLOW_SECONDS = 13
AT_ONCE = 32
# Just inside the default limits.
POSTS_A_SECOND, SEARCHES_A_SECOND = 0.95, 4.9

_chance = random.Random(1)
_WORDS = ["".join(_chance.choices(ascii_lowercase, k=8)) for _ in range(550)]
# A text that folding makes three times as long, and one with as many different words as fit.
COSTLY_TEXTS = ["Ⅲ" * 5000, " ".join(_WORDS)]
# A long near miss, the most words that all match, and the most that need forgiving.
COSTLY_SEARCHES = [
    "i" * 56 + "abcdefgh",
    " ".join(word[2:] for word in _WORDS[-20:]),
    " ".join(f"{word[:4]}ж{word[5:]}" for word in _WORDS[-20:]),
]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fairness", description=__doc__)
    parser.add_argument("--commit", help="run this commit's code, and not the working tree's")
    parser.add_argument("--seconds", type=int, default=25, help="of each of the two phases")
    options = parser.parse_args()
    with ExitStack() as started:
        env = {"AROUNDU_THROTTLE": None, "WEBHOOK_ALLOWED_NETWORKS": LOOPBACK}
        if options.commit:
            source = Path(started.enter_context(tempfile.TemporaryDirectory()))
            env |= environment_of(options.commit, source)
        servers = started.enter_context(own_servers(env))
        url = servers.stack.web("--workers", "2", wait=False).url
        servers.stack.worker(wait=False), servers.stack.beat(wait=False)
        servers.stack.wait_ready()
        others = Others(servers, url, started.enter_context(Receiver()))
        quiet = others.measure(options.seconds)
        with heavy_user(servers, url):
            loaded = others.measure(options.seconds)
    rows = [
        (what, *figures, *(after := _figures(loaded[what])), after[0] / figures[0])
        for what in quiet
        for figures in [_figures(quiet[what])]
    ]
    header = ["", "Quiet: median", "95%", "Beside the heavy user: median", "95%", "Ratio"]
    report.table("Another user's waits, ms", header, rows)


class Others:
    """A worker who reads the feed and has a saved search, and a client who has a webhook."""

    def __init__(self, servers: Servers, url: str, receiver: Receiver) -> None:
        self.servers, self.receiver = servers, receiver
        self.client, self.worker = register(url, "client"), register(url, "worker")
        _import(servers, "client", ["Sample words"] * ORDINARY_JOBS)
        self.worker.post("/saved-searches", json=BERLIN | {"radius": 5, "search": "ordinary"})
        self.client.post("/webhooks", json={"url": receiver.url}).raise_for_status()
        self.measure(3)

    def measure(self, seconds: int) -> dict[str, list[float]]:
        waits, posted = defaultdict(list), {}
        for tick in _ticks(4 * POSTS_A_SECOND, until=time.time() + seconds):
            point = {name: value + _chance.gauss(0, 0.02) for name, value in BERLIN.items()}
            page = self.worker.get("/worker/feed", params=point).raise_for_status()
            waits["The feed"].append(page.elapsed.total_seconds())
            if tick % 4 == 0:
                began = time.time()
                job = self.client.post("/jobs", json=_job("An ordinary job", "Sample words"))
                posted[job.raise_for_status().json()["id"]] = began
        for what, arrivals in {"An alert": self._alerts, "A webhook": self._deliveries}.items():
            wait_until(lambda arrivals=arrivals: posted.keys() <= arrivals().keys(), timeout=600)
            arrived = arrivals()
            waits[what] = [arrived[job] - began for job, began in posted.items()]
        return waits

    def _alerts(self) -> dict[int, float]:
        with self.servers.postgres.connect() as connection:
            made = """SELECT job_id, date_part('epoch', notifications.created_at) FROM notifications
                      JOIN users ON users.id = user_id WHERE email = 'worker@example.com'"""
            return dict(connection.execute(made).fetchall())

    def _deliveries(self) -> dict[int, float]:
        return {json.loads(call.body)["data"]["jobId"]: call.at for call in self.receiver.calls[:]}


@contextmanager
def heavy_user(servers: Servers, url: str) -> Iterator[None]:
    """One person, with an account on each side, at the limit of posts, searches and webhooks."""
    client, worker = register(url, "heavy-client"), register(url, "heavy-worker")
    _import(servers, "heavy-client", COSTLY_TEXTS * 30)
    for search in itertools.cycle(COSTLY_SEARCHES):
        body = BERLIN | {"radius": 25, "search": search}
        if not worker.post("/saved-searches", json=body).is_success:
            break
    statuses: dict[int, int] = defaultdict(int)
    stopping = threading.Event()

    def post(tick: int) -> httpx.Response:
        return client.post("/jobs", json=_job("A costly job", COSTLY_TEXTS[tick % 2]))

    def search(path: str, where: dict[str, object]) -> Callable[[int], httpx.Response]:
        return lambda tick: worker.get(path, params=where | {"search": COSTLY_SEARCHES[tick % 3]})

    def note(send: Callable[[int], httpx.Response], tick: int) -> None:
        statuses[send(tick).status_code] += 1

    def keep_sending(rate: float, send: Callable[[int], httpx.Response]) -> None:
        senders = ThreadPoolExecutor(AT_ONCE)
        for tick in itertools.takewhile(lambda _: not stopping.is_set(), _ticks(rate)):
            senders.submit(note, send, tick)
        senders.shutdown(cancel_futures=True)

    with Receiver(_answer_slowly) as slow, ThreadPoolExecutor() as threads:
        for _ in range(WEBHOOKS):
            client.post("/webhooks", json={"url": slow.url}).raise_for_status()
        threads.submit(keep_sending, POSTS_A_SECOND, post)
        threads.submit(keep_sending, SEARCHES_A_SECOND, search("/worker/feed", BERLIN))
        view = {"bbox": "13,52.3,13.8,52.7"}
        threads.submit(keep_sending, SEARCHES_A_SECOND, search("/worker/map", view))
        try:
            time.sleep(3)
            yield
        finally:
            stopping.set()
    print(f"The heavy user's answers, by status: {dict(statuses)}")


def _answer_slowly(handler: object) -> None:
    handler.server.closing.wait(SLOW_SECONDS)
    handler.reply(204)


def _ticks(rate: float, until: float = float("inf")) -> Iterator[int]:
    began = time.time()
    for tick in itertools.takewhile(lambda _: time.time() < until, itertools.count()):
        time.sleep(max(0, began + tick / rate - time.time()))
        yield tick


def _figures(seconds: list[float]) -> tuple[float, float]:
    return median(seconds) * 1000, sorted(seconds)[len(seconds) * 19 // 20] * 1000


def _job(title: str, description: str) -> dict[str, object]:
    price = {"amount": "50.00", "currency": "EUR"}
    terms = {"title": title, "description": description, "price": price, "skills": ["cleaning"]}
    return terms | {"location": BERLIN}


def register(url: str, who: str) -> httpx.Client:
    caller = httpx.Client(base_url=f"{url}/api/v1", trust_env=False, timeout=120)
    login = {"email": f"{who}@example.com", "password": PASSWORD}
    account = login | {"name": f"Sample {who}", "role": who.split("-")[-1].upper()}
    caller.post("/auth/register", json=account).raise_for_status()
    token = caller.post("/auth/token", json=login).json()["access"]
    caller.headers["Authorization"] = f"Bearer {token}"
    return caller


def _import(servers: Servers, who: str, descriptions: list[str]) -> None:
    with tempfile.NamedTemporaryFile("w", suffix=".csv", encoding="utf-8") as file:
        print("title,description,latitude,longitude,skills,price,currency", file=file)
        for text in descriptions:
            point = ",".join(f"{value + _chance.gauss(0, 0.03):.5f}" for value in BERLIN.values())
            print(f"Sample job,{text},{point},cleaning,50,EUR", file=file, flush=True)
        done = servers.stack.run("import_jobs", file.name, "--client", f"{who}@example.com")
        assert done.returncode == 0, done.stderr


if __name__ == "__main__":
    main()
