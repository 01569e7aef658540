"""`Idempotency-Key` on every POST that creates something. Postings have more in test_posting."""

import re
from pathlib import Path

from django.utils import timezone

from aroundu import webclient
from aroundu.accounts.models import User
from aroundu.accounts.services import users
from jobs.models import IdempotencyKey, JobStatus, Message
from tests.jobs.hiring.steps import Deal, post, price
from tests.support.api import error, job_body, ok
from tests.support.factories import PASSWORD
from tests.support.moderation import take_down
from tests.support.push_service import unused_subscription
from tests.support.trust import NOTICE

KEY = {"Idempotency-Key": "one key for every route"}
NEWCOMER = {"email": "new@example.com", "password": PASSWORD, "name": "Sample", "role": "WORKER"}
# Each changes what exists, so a repeat makes nothing. Any other POST must answer 201.
STEPS = re.compile(
    r"/(accept|unaccept|reject|withdraw|decline|confirm|start|finish|complete|cancel|dispute"
    r"|no-show|read|verify|logout|change|rotate-secret|terms)$"
)
# Each gives a login, a ticket, a link or a result, and a second one does no harm.
GRANTS = {
    *("/auth/token", "/auth/token/refresh", "/auth/password/reset", "/me/email", "/ws-ticket"),
    *("/jobs/{id}/pay", "/jobs/{id}/tip", "/me/payouts", "/places/lookup", "/search"),
}


def posts_of(openapi, *, creating):
    return {
        path.removeprefix("/api/v1"): operations["post"]
        for path, operations in openapi["paths"].items()
        if "post" in operations and ("201" in operations["post"]["responses"]) == creating
    }


def test_a_post_that_takes_no_key_creates_nothing(openapi):
    others = posts_of(openapi, creating=False)
    assert {route for route in others if not STEPS.search(route)} == GRANTS


def test_the_page_sends_no_creating_post_without_a_key(openapi):
    """The browser's tests also fail on such a request, but only where they make it."""
    scripts = Path(webclient.__file__).parent.rglob("*.js")
    bare = re.compile(r"""api\s*\.(?:post\(|send\("POST",)\s*(?:api\.asSeen\()?["`](.*?)["`](.*)""")
    sent = {
        re.sub(r"\$\{.*?\}", "{id}", path)
        for script in scripts
        for path, rest in bare.findall(script.read_text())
        if "withKey" not in rest
    }
    assert "/bids/{id}/accept" in sent
    assert sent & posts_of(openapi, creating=True).keys() == set()


def test_every_creating_post_creates_once(openapi, anonymous, owner, worker):
    job, deal = post(owner), Deal(JobStatus.COMPLETED)
    hired = Deal(JobStatus.READY_TO_START)
    bid_id = ok(deal.worker.get("/bids"))["results"][0]["id"]
    calls = {
        "/auth/register": (anonymous, None, NEWCOMER),
        "/jobs": (owner, None, job_body()),
        "/jobs/{id}/bids": (worker, job["id"], {"price": price(90)}),
        "/jobs/{id}/invitations": (owner, job["id"], {"workerId": worker.user.pk}),
        "/jobs/{id}/changes": (hired.owner, hired.id, {"price": price(90)}),
        "/jobs/{id}/reviews": (deal.owner, deal.id, {"rating": 5}),
        "/bids/{id}/messages": (deal.worker, bid_id, {"text": "Thanks"}),
        "/saved-searches": (worker, None, {"latitude": 32, "longitude": 34, "radius": 2}),
        "/reports": (worker, None, {"jobId": job["id"], "reason": "A scam"}),
        "/notices": (anonymous, None, NOTICE | {"url": f"/jobs/{job['id']}"}),
        "/decisions/{id}/appeal": (owner, take_down("JOB", post(owner)["id"]).pk, {"text": "No"}),
        "/me/blocks": (worker, None, {"jobId": job["id"]}),
        "/me/push-subscriptions": (owner, None, unused_subscription()),
        "/webhooks": (owner, None, {"url": "https://receiver.example/", "active": False}),
    }
    creating = posts_of(openapi, creating=True)
    assert creating.keys() - {"/photos"} == calls.keys()  # tests/photos has that one.

    for route, (caller, pk, body) in calls.items():
        assert "Idempotency-Key" in [each["name"] for each in creating[route]["parameters"]]
        first, again = (caller.post(route.format(id=pk), body, headers=KEY) for _ in range(2))
        assert ok(first, 201) == ok(again, 201), route
        assert ("Idempotent-Replayed" in first, again["Idempotent-Replayed"]) == (False, "true")

    other = deal.worker.post(f"/bids/{bid_id}/messages", {"text": "Other"}, headers=KEY)
    assert error(other, 409)["code"] == "idempotency_key_reused"
    assert Message.objects.count() == 1


def test_newcomers_do_not_share_keys_and_erasure_takes_theirs(anonymous):
    for email in ("new@example.com", "other@example.com"):
        answer = anonymous.post("/auth/register", NEWCOMER | {"email": email}, headers=KEY)
        assert ok(answer, 201)["email"] == email
    users.delete_account(user=User.objects.get(email="new@example.com"), now=timezone.now())
    assert IdempotencyKey.objects.get().answer["body"]["email"] == "other@example.com"


def test_a_key_neither_stores_a_login_nor_hides_a_guess(anonymous, worker, settings):
    settings.AROUNDU_THROTTLE = True
    login = {"email": worker.user.email, "password": PASSWORD}
    ok(anonymous.post("/auth/token", login, headers=KEY))
    assert not IdempotencyKey.objects.exists()
    wrong = login | {"password": "wrong"}
    assert any(
        anonymous.post("/auth/token", wrong, headers=KEY).status_code == 429 for _ in range(15)
    )


def test_no_stored_answer_keeps_an_erased_users_name_or_words(db):
    deal = Deal()
    ok(deal.stranger.patch("/me", {"name": "Zebedee"}))
    offer = {"price": price(90), "message": "From Zebedee"}
    placed = ok(deal.stranger.post(f"{deal.url}/bids", offer, headers=KEY), 201)
    url = f"/bids/{placed['id']}/messages"
    ok(deal.stranger.post(url, {"text": "Zebedee here"}, headers=KEY), 201)
    ok(deal.owner.post(url, {"text": "No, thanks"}, headers=KEY), 201)
    ok(deal.owner.post("/me/blocks", {"userId": deal.stranger.user.pk}, headers=KEY), 201)

    ok(deal.stranger.delete("/me"), 204)
    assert "Zebedee" not in str(list(IdempotencyKey.objects.values()))
    assert IdempotencyKey.objects.get().answer["body"]["text"] == "No, thanks"
