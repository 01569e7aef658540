"""Every screen of the page, and the sample site that they show.

A new screen needs a line in `SCREENS`. Its folded parts and its dialogs are opened for it.
Users' own words here must be among `OWN_WORDS`, or they are taken for the page's.
"""

from collections.abc import Callable
from types import SimpleNamespace
from typing import NamedTuple

from aroundu.accounts import suspended_links
from jobs.demo import places
from tests.jobs.hiring.steps import PLACE, bid, let_a_day_pass, post
from tests.jobs.people.support import invite, listed, with_both_roles
from tests.photos.pictures import photo_of
from tests.support.api import Caller, ok
from tests.support.factories import ClientFactory
from tests.support.moderation import hold, take_down
from tests.support.site import publish
from tests.support.stack import wait_until
from tests.support.trust import block, report, say

OWN_WORDS = [
    r"Sample \w+",
    r"\S+@example\.com",
    "Fix a tap",
    "plumbing",
    "Olive Oven",
    "Quiet Octopus Sushi",
    "sushi",
    "pizza in tel aviv",
    "Tel Aviv",
    "Israel",
    "Wolt",
    r"\b(ILS|EUR)\b",
]
WORDS = "Sample words"


class Screen(NamedTuple):
    name: str
    who: str | None  # A user of `sample_site`, or nobody.
    path: str  # It may name anything of `sample_site`.
    then: Callable | None = None  # Given the page. It must work in any language.


def press(selector):
    return lambda page: page.locator(selector).first.click()


def send_a_wrong_price(page):
    page.locator("[name='price.amount']").fill("1,2,3")
    page.locator("#view [type=submit]").click()
    page.locator("[aria-invalid=true]").wait_for()


SCREENS = [
    Screen("browsing", None, "#/"),
    Screen("browsed-job", None, "#/jobs/{open}"),
    Screen("shut-job", None, "#/jobs/999999999"),
    Screen("log-in-to-post", None, "#/post"),
    Screen("log-in", None, "#/account"),
    Screen("register", None, "#/register"),
    Screen("forgot", None, "#/forgot"),
    Screen("reset", None, "#/reset?token=sample"),
    Screen("verify", None, "#/verify?token=sample"),
    Screen("broken-link", None, "#/verify"),
    Screen("notice", None, "#/notice"),
    Screen("suspended", None, "#/decisions?token={suspension}"),
    Screen("decisions", "client", "#/decisions"),
    Screen("client-held", "client", "#/jobs/{held}"),
    Screen("client-removed", "client", "#/jobs/{removed}"),
    Screen("reports", "worker", "#/reports"),
    Screen("terms", "newcomer", "#/"),
    Screen("anothers-job", "client", "#/jobs/{anothers}"),
    Screen("my-jobs", "client", "#/"),
    Screen("post", "client", "#/post"),
    Screen("post-pickup", "client", "#/post", press("[name=kind][value=pickup]")),
    Screen("edit", "client", "#/jobs/{open}/edit"),
    Screen("repost", "client", "#/jobs/{done}/repost"),
    Screen("workers", "client", "#/workers"),
    Screen("invite", "client", "#/jobs/{fresh}/invite"),
    Screen("client-open", "client", "#/jobs/{open}"),
    Screen("client-invited", "client", "#/jobs/{fresh}"),
    Screen("client-chosen", "client", "#/jobs/{chosen}"),
    Screen("client-unpaid", "client", "#/jobs/{unpaid}"),
    Screen("client-confirmed", "client", "#/jobs/{confirmed}"),
    Screen("client-change", "client", "#/jobs/{started}"),
    Screen("client-done", "client", "#/jobs/{done}"),
    Screen("workers-profile", "client", "#/users/{worker.user.pk}"),
    Screen("places", "client", "#/places?q=sushi"),
    Screen("blocks", "client", "#/blocks"),
    Screen("email", "client", "#/account/email"),
    Screen("password", "client", "#/account/password"),
    Screen("nearby", "worker", "#/"),
    Screen("filters", "worker", "#/?starts=week&currency=ILS", press(".picker summary")),
    Screen("my-work", "worker", "#/work"),
    Screen("searches", "worker", "#/searches"),
    Screen("bid", "worker", "#/jobs/{fresh}", send_a_wrong_price),
    Screen("worker-open", "worker", "#/jobs/{open}"),
    Screen("worker-chosen", "worker", "#/jobs/{chosen}"),
    Screen("worker-confirmed", "worker", "#/jobs/{confirmed}"),
    Screen("worker-started", "worker", "#/jobs/{started}"),
    Screen("worker-no-show", "worker", "#/jobs/{missed}"),
    Screen("no-job", "worker", "#/jobs/999999999"),
    Screen("notifications", "worker", "#/notifications"),
    Screen("conversation", "worker", "#/bids/{talk}"),
    Screen("clients-profile", "worker", "#/users/{client.user.pk}"),
    Screen("payments", "worker", "#/payments"),
    Screen("account", "worker", "#/account"),
]


def sample_site(at_stripe):
    """`at_stripe(url)` goes through one of Stripe's pages."""
    publish()
    client = Caller(ClientFactory(phone="+972 50 000 0001"))
    worker = with_both_roles(listed(skills=["plumbing"], bio=WORDS))
    for caller in (client, worker):
        caller.post("/me/terms", {"version": 1})
    at_stripe(ok(worker.post("/me/payouts"))["url"])
    wait_until(lambda: ok(worker.get("/me/payouts"))["canBePaid"])
    places.ensure_places()
    block(client, listed())
    search = {"name": WORDS, "latitude": 32.08, "longitude": 34.78, "radius": 2, "search": "sushi"}
    ok(worker.post("/saved-searches", search), 201)

    def step(caller, job, action, **body):
        return caller.post(f"/jobs/{job}/{action}", body)

    def hire(*actions, **terms):
        job = post(client, **terms)
        ok(client.post(f"/bids/{bid(worker, job)['id']}/accept"))
        for action in actions:
            ok(step(worker, job["id"], action))
        return job["id"]

    trip = {"latitude": 32.09, "longitude": 34.79, "city": "Tel Aviv"}
    photos = [photo_of(client), photo_of(client)]
    full = post(
        client, description=WORDS, photoIds=photos, hours=2.5, destination=trip, place=PLACE
    )
    talk = bid(worker, full, "1234.50", message=WORDS)["id"]
    for caller in (worker, client):
        say(caller, f"/bids/{talk}", WORDS)
    fresh = post(client, hideExactLocation=True, urgency="SUPER_URGENT")
    invite(client, fresh, worker)

    confirmed, missed = hire("confirm"), hire("confirm")
    for job in (confirmed, missed):
        let_a_day_pass(job)
    ok(step(client, missed, "no-show"))

    started = hire("confirm", "start", hours=2)
    new_price = {"amount": "150.00", "currency": "ILS"}
    ok(step(worker, started, "changes", price=new_price, reason=WORDS), 201)

    done = hire("confirm", paymentMethod="CARD")
    at_stripe(ok(step(client, done, "pay"))["url"])
    wait_until(lambda: step(worker, done, "start").status_code == 200)
    ok(step(client, done, "complete"))
    ok(step(worker, done, "reviews", rating=4, text=WORDS), 201)

    held, removed, suspended = post(client), post(client)["id"], ClientFactory()
    hold(held)
    for job in (removed, full["id"]):
        report(worker, WORDS, jobId=job)
    decision = take_down("JOB", removed, sentence=WORDS)
    ok(client.post(f"/decisions/{decision.pk}/appeal", {"text": WORDS}), 201)
    take_down("ACCOUNT", suspended.pk, sentence=WORDS)
    suspended.refresh_from_db()

    return SimpleNamespace(
        held=held["id"],
        removed=removed,
        suspension=suspended_links.token_for(suspended),
        newcomer=Caller(ClientFactory()),
        client=client,
        worker=worker,
        anothers=post(Caller(ClientFactory()), paymentMethod="CARD")["id"],
        open=full["id"],
        talk=talk,
        fresh=fresh["id"],
        chosen=hire(),
        unpaid=hire("confirm", paymentMethod="CARD"),
        confirmed=confirmed,
        missed=missed,
        started=started,
        done=done,
    )
