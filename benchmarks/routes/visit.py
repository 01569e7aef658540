"""One site at work, and the ways in which the benchmark uses it."""

import json
import re
import resource
import secrets
from contextlib import ExitStack, nullcontext
from copy import copy
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from websockets.sync.client import connect

from benchmarks.feed import world
from benchmarks.feed.site import CLIENT, Site
from benchmarks.routes.meter import SERVING, Meter
from tests.support.local_stripe import LocalStripe
from tests.support.mail_server import MailServer
from tests.support.stack import CHECKOUT
from tests.support.tour import PASSWORD, Tour
from tests.upgrade.visitors import Admin

WHOLE_HIRE = "A whole hire, in all processes"
IMPORTED_JOBS = 1000
_AGE_THE_EVENTS = """
    UPDATE event_batches SET position = position - 2 * 3600 * 1000000::bigint
    WHERE position > extract(epoch FROM now() - interval '1 hour') * 1000000
"""
_LET_A_DAY_PASS = """
    UPDATE hires SET confirmed_at = confirmed_at - interval '1 day' WHERE job_id = {job};
    UPDATE jobs SET revision = revision + 1 WHERE id = {job}
"""
_PUBLISH_TERMS = """
from tests.support.site import publish
publish(body="Sample terms, of which there are many.\\n\\n" * 500)
"""
_PAGES = [
    "/",
    "/jobs/{id}",
    "/terms",
    "/languages/de.json",
    "/manifest.webmanifest",
    "/service-worker.js",
    "/site/icon-192.png",
]


class ReleasedTour(Tour):
    """Leaves out what release 0.2 does not have."""

    _PATHS = json.loads((CHECKOUT / "tests/upgrade/0.2/schema.json").read_text())["paths"]

    def everyday_routes(self) -> None:
        for part in ("hire", "changes_of_mind", "lists", "finding", "safety", "integrations"):
            getattr(self, part)()

    def call(self, who: str | None, route: str, *ids: object, **rest: Any) -> Any:
        if f"/api/v1{route.split()[1]}" not in self._PATHS:
            return None
        self.http.headers["AroundU-Version"] = "2"
        return super().call(who, route, *ids, **rest)


class Visit(ExitStack):
    def __init__(self, site: Site, tour: type[Tour] = Tour) -> None:
        super().__init__()
        self.site = self.enter_context(site)
        mail, stack = self.enter_context(MailServer()), site.stack
        stack.env |= {
            "EMAIL_URL": f"smtp://127.0.0.1:{mail.server_address[1]}",
            "ALLOWED_HOSTS": "127.0.0.1,localhost",
            "HTTPS_ONLY": "false",
            "PGAPPNAME": "background",
            "PUBLIC_BROWSING": "true",
        }
        self.stripe = self.enter_context(LocalStripe())
        stack.env |= self.stripe.environment
        serving = {"env": {"PGAPPNAME": SERVING}, "wait": False}
        web, self.sockets = stack.web(**serving), stack.sockets(**serving)
        stack.worker(wait=False)
        stack.wait_ready()
        self.url = web.url
        self.meter = Meter(site, [web.pid, self.sockets.pid])
        self.tour = tour(web.url, mail, self.meter.request)
        for who in ("client", "worker"):
            self.tour.log_in(who, f"busy-{who}@example.com")
        self.is_released = tour is ReleasedTour
        if not self.is_released:
            site.run("reset_two_factor", "staff@example.com")  # Kept data has an earlier run's.
            site.shell(_PUBLISH_TERMS)
        self.admin = Admin(web).log_in("staff@example.com", PASSWORD)

    def everyday(self) -> None:
        self.meter.find_processes()
        self.tour.everyday_routes()
        self.use_a_socket()

    def whole_hire(self) -> None:
        self.tour.watch = nullcontext
        with self.meter.everything(WHOLE_HIRE):
            self.tour.hire()
        self.tour.watch = self.meter.request

    def rarer_hires(self) -> None:
        """Changes, no-shows, appeals and cards. The everyday steps on the way are not measured."""
        if self.is_released:
            return
        tour = copy(self.tour)
        tour.tokens, tour.ids = dict(tour.tokens), dict(tour.ids)
        tour.watch = lambda name: (
            nullcontext() if name in self._everyday_routes else self.meter.request(name)
        )
        self.meter.find_processes()
        tour.hire_that_changes(self._let_a_day_pass)
        tour.appeal(self._take_down)
        tour.register("worker", "WORKER")  # The busy one could be taken on by Stripe only once.
        tour.card_hire(self.stripe, self.url, self._let_a_day_pass)

    @cached_property
    def _everyday_routes(self) -> set[str]:
        return set(self.meter.times)

    def _let_a_day_pass(self, job: int) -> None:
        self.site.sql(_LET_A_DAY_PASS.format(job=job))

    def _take_down(self, kind: str, target_id: int) -> None:
        self.tour.call("worker", "POST /reports", jobId=target_id, reason="Sample reason")
        path = f"jobs/report/{kind.lower()}/{target_id}/"
        with self.meter.request("Admin: a reported job"):
            form = self.admin.form(path)
        form |= {"step": "take_down", "ground": "SCAM", "sentence": "Sample words"}
        with self.meter.request("Admin: take a job down"):
            self.admin.post(path, **form)

    def browsing(self) -> None:
        """What somebody with no login loads, and a posting as the page sends it."""
        if self.is_released:
            return
        tour, note = self.tour, "a visitor's"
        self.meter.find_processes()
        terms = tour.terms()
        tour.http.headers["Idempotency-Key"] = secrets.token_hex(6)
        for use in ("with a key", "replayed"):
            job = tour.call("client", "POST /jobs", **terms, note=use)["id"]
        del tour.http.headers["Idempotency-Key"]
        tour.call(None, "GET /worker/feed", params=tour.somewhere(), note=note)
        tour.call(None, "GET /worker/map", params={"bbox": "13,52.3,13.8,52.7"}, note=note)
        tour.call(None, "GET /jobs/{id}", job, note=note)
        for page in _PAGES:
            with self.meter.request(f"Page: {page}"):
                tour.http.get(self.url + page.format(id=job)).raise_for_status()

    def use_a_socket(self) -> None:
        ticket = self.tour.call("client", "POST /ws-ticket")["ticket"]
        request = self.tour.call("client", "POST /search", query="oven")["requestId"]
        subscribe = {"type": "subscribe", "channel": "search", "requestId": request}
        with (
            self.meter.request("A socket: connect, subscribe and close"),
            connect(f"{self.sockets.ws_url}?ticket={ticket}", proxy=None) as socket,
        ):
            socket.send(json.dumps(subscribe))
            while json.loads(socket.recv(30))["type"] != "sub_ack":
                pass

    def admin_lists(self) -> None:
        self.meter.find_processes()
        with self.meter.request("Admin: the home page"):
            home = self.admin.page("")
        for page in dict.fromkeys(re.findall(r'href="/admin/(\w+/\w+/)"', home)):
            with self.meter.request(f"Admin: {page}"):
                self.admin.http.get(f"/admin/{page}", follow_redirects=True).raise_for_status()

    def commands(self) -> None:
        """The command's own CPU, start-up included, and that of its session in PostgreSQL."""
        self._age_the_events()
        path = self.site.folder / "few.csv"
        world.write_jobs(path, IMPORTED_JOBS)
        since = datetime.now(UTC).isoformat()
        for name, arguments in {
            f"Import {IMPORTED_JOBS:,} jobs": ["import_jobs", path, "--client", CLIENT],
            "Export those jobs": ["export", "jobs", "--since", since],
            "Export their events": ["export", "events", "--since", since],
        }.items():
            before = self._finished_seconds()
            self.site.run(*arguments)
            self.meter.times[name].append((self._finished_seconds() - before) * 1000)

    def _age_the_events(self) -> None:
        """An export reads the hour before `--since` too, which here would be the whole past."""
        self.site.run("export", "events", "--since", "2999-01-01")  # Gives each a position.
        self.site.sql(_AGE_THE_EVENTS)

    def _finished_seconds(self) -> float:
        commands = resource.getrusage(resource.RUSAGE_CHILDREN)
        return commands.ru_utime + commands.ru_stime + self.site.cpu_seconds()[1]
