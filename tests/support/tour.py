"""Calls every route of a running site as its users would, for counting and for timing.

A new route gets a call here. `watch(name)` is a context manager that wraps each request.
"""

import random
import re
import secrets
from io import BytesIO

import httpx
from PIL import Image

from tests.support.push_service import unused_subscription
from tests.support.stack import wait_until

PASSWORD = "a sample passphrase"
BERLIN = {"latitude": 52.52, "longitude": 13.4}
# Nothing is ever sent to it, as the tour's webhook is off.
UNUSED_RECEIVER = "https://receiver.example/hooks"


def euros(amount):
    return {"amount": f"{amount}.00", "currency": "EUR"}


class Tour:
    """It needs a worker process, which sends its mail to `mail`."""

    def __init__(self, url, mail, watch):
        self.http = httpx.Client(base_url=f"{url}/api/v1", timeout=120, trust_env=False)
        self.http.headers["AroundU-Version"] = "2"  # For benchmarks of release 0.2.
        self.mail, self.watch = mail, watch
        self.tokens, self.ids, self.chance = {}, {}, random.Random(1)

    def call(self, who, route, *ids, params=None, note="", **body):
        """`route` is as in the schema, and `note` tells apart two uses of one route."""
        method, path = route.split()
        values = iter(ids)
        path = re.sub(r"\{\w+\}", lambda _: str(next(values)), path)
        headers = {"Authorization": f"Bearer {self.tokens[who]['access']}"} if who else {}
        with self.watch(f"{route}, {note}" if note else route):
            answer = self.http.request(
                method, path, params=params, json=body or None, headers=headers
            )
        assert answer.is_success, (route, answer.text)
        return answer.json() if answer.content else None

    def log_in(self, who, email):
        self.tokens[who] = self.call(None, "POST /auth/token", email=email, password=PASSWORD)
        self.ids[who] = self.call(who, "GET /me")["id"]

    def register(self, who, role):
        email = f"{who}-{secrets.token_hex(6)}@example.com"
        account = {"email": email, "password": PASSWORD, "name": f"Sample {who}", "role": role}
        self.call(None, "POST /auth/register", **account)
        self.log_in(who, email)
        return email

    def everyday_routes(self):
        """For a "client" and a "worker" who have logged in."""
        self.hire()
        self.changes_of_mind()
        self.lists()
        self.finding()
        self.people()
        self.safety()
        self.photos()
        self.integrations()
        self.web_push()

    def somewhere(self):
        return {name: round(at + self.chance.gauss(0, 0.03), 6) for name, at in BERLIN.items()}

    def terms(self):
        location = self.somewhere() | {"address": "1 Sample Street", "city": "Berlin"}
        words = {"title": "Fix a tap", "description": "Sample: it drips all night."}
        return words | {"price": euros(120), "skills": ["plumbing"], "location": location}

    def post_and_bid(self):
        job = self.call("client", "POST /jobs", **self.terms())["id"]
        return job, self.bid(job)

    def bid(self, job):
        return self.call("worker", "POST /jobs/{id}/bids", job, price=euros(110))["id"]

    def hire(self):
        """From posting to both reviews, with what the two parties' screens read on the way."""
        call = self.call
        job = call("client", "POST /jobs", **self.terms())["id"]
        call("worker", "GET /worker/feed", params=self.somewhere())
        call("worker", "GET /jobs/{id}", job)
        bid = self.bid(job)
        call("client", "GET /notifications")
        call("client", "GET /jobs/{id}", job)
        call("client", "GET /jobs/{id}/bids", job)
        call("client", "GET /users/{id}", self.ids["worker"])
        for writer, reader in [("client", "worker"), ("worker", "client")]:
            call(writer, "POST /bids/{id}/messages", bid, text="Sample words")
            call(reader, "GET /bids/{id}/messages", bid)
            call(reader, "POST /bids/{id}/messages/read", bid)
        call("client", "POST /bids/{id}/accept", bid)
        call("worker", "GET /bids", params={"withJob": "true"}, note="with their jobs")
        for step in ("confirm", "start", "finish"):
            call("worker", f"POST /jobs/{{id}}/{step}", job)
            call("client", "GET /jobs/{id}", job)
        call("client", "POST /jobs/{id}/complete", job)
        call("client", "GET /jobs/{id}/history", job)
        for who in ("client", "worker"):
            call(who, "POST /jobs/{id}/reviews", job, rating=5, text="Sample review")
            call(who, "GET /jobs/{id}/reviews", job)

    def changes_of_mind(self):
        call = self.call
        job, bid = self.post_and_bid()
        call("client", "PATCH /jobs/{id}", job, title="Fix two taps")
        call("worker", "PATCH /bids/{id}", bid, price=euros(150))
        call("worker", "GET /bids/{id}", bid)
        for step in ("accept", "unaccept", "reject"):
            call("client", f"POST /bids/{{id}}/{step}", bid)
        call("worker", "POST /bids/{id}/withdraw", self.bid(job))
        call("client", "POST /bids/{id}/accept", self.bid(job))
        call("worker", "POST /jobs/{id}/decline", job)
        call("client", "DELETE /jobs/{id}", job)
        job, _ = self.post_and_bid()
        call("client", "POST /jobs/{id}/cancel", job, reason="Sample reason")
        job, bid = self.post_and_bid()
        call("client", "POST /bids/{id}/accept", bid)
        call("worker", "POST /jobs/{id}/confirm", job)
        call("worker", "POST /jobs/{id}/dispute", job, reason="Sample reason")

    def hire_that_changes(self, let_a_day_pass):
        """A no-show is due only a day after confirming, which the caller has to bring about."""
        call = self.call
        job, bid = self.post_and_bid()
        call("client", "POST /bids/{id}/accept", bid)
        call("worker", "POST /jobs/{id}/confirm", job)
        answers = [("client", "accept"), ("client", "decline"), ("worker", "withdraw")]
        for amount, (who, step) in enumerate(answers, 150):
            terms = {"price": euros(amount), "reason": "Sample reason"}
            change = call("worker", "POST /jobs/{id}/changes", job, **terms)
            call(who, f"POST /changes/{{id}}/{step}", change["id"])
        let_a_day_pass(job)
        call("client", "POST /jobs/{id}/no-show", job)
        call("client", "POST /jobs/{id}/reviews", job, rating=1)
        call("worker", "POST /jobs/{id}/dispute", job, reason="Sample reason")
        job = call("client", "POST /jobs", **self.terms(), hours=3)["id"]
        call("client", "POST /bids/{id}/accept", self.bid(job))
        for step, body in [("confirm", {}), ("start", {}), ("finish", {"hours": 2})]:
            call("worker", f"POST /jobs/{{id}}/{step}", job, **body)
        call("client", "POST /jobs/{id}/complete", job)

    def appeal(self, take_down):
        """Only staff take a job down, which the caller has to bring about."""
        job, _ = self.post_and_bid()
        take_down("JOB", job)
        self.call("client", "GET /jobs/{id}", job, note="taken down")
        decision = self.call("client", "GET /me/decisions")["results"][0]["id"]
        self.call("client", "POST /decisions/{id}/appeal", decision, text="Sample words")

    def lists(self):
        call = self.call
        call("client", "GET /jobs")
        call("worker", "GET /jobs", note="a worker's")
        call("worker", "GET /bids")
        call("client", "GET /bids", params={"status": "PENDING"}, note="a client's pending")
        call("client", "GET /users/{id}/reviews", self.ids["worker"])
        call("client", "POST /notifications/read", all=True)
        call("worker", "GET /me")
        call("worker", "GET /me/decisions")
        call("worker", "PATCH /me", location=self.somewhere(), skills=["plumbing"])
        call("worker", "POST /ws-ticket")

    def finding(self):
        call = self.call
        call(
            "worker", "GET /worker/feed", params=self.somewhere() | {"search": "tap"}, note="words"
        )
        call("worker", "GET /worker/map", params={"bbox": "13,52.3,13.8,52.7"})
        call("worker", "GET /skills", params={"search": "plu"})
        call("worker", "GET /trades", params={"search": "plu"})
        call("worker", "GET /towns", params={"search": "berl"})
        call("worker", "GET /towns/nearest", params=self.somewhere())
        search = call("worker", "POST /saved-searches", **self.somewhere(), radius=5)["id"]
        call("worker", "GET /saved-searches")
        call("worker", "PATCH /saved-searches/{id}", search, radius=10)
        call("worker", "DELETE /saved-searches/{id}", search)
        place = {"placeId": secrets.token_hex(6), "name": "Sample Oven", "city": "Berlin"}
        request = call("client", "POST /places/lookup", places=[place])["requestId"]
        call("client", "GET /search/{requestId}", request)
        at_a_new_place = self.terms() | {"place": place | {"placeId": secrets.token_hex(6)}}
        call("client", "POST /jobs", **at_a_new_place, note="with a new place")
        call("client", "POST /search", query="oven")
        call("client", "GET /places", params={"query": "oven"})

    def people(self):
        call, worker = self.call, self.ids["worker"]
        call("worker", "PATCH /me", listed=True, bio="Sample words", note="listing")
        call("client", "GET /workers", params=self.somewhere() | {"trades": "plumbing"})
        job = call("client", "POST /jobs", **self.terms(), visibility="PRIVATE")["id"]
        call("client", "POST /jobs/{id}/invitations", job, workerId=worker)
        call("client", "GET /jobs/{id}/invitations", job)
        call("worker", "GET /worker/invitations")
        call("client", "DELETE /jobs/{id}/invitations/{workerId}", job, worker)

    def safety(self):
        call = self.call
        job = call("client", "POST /jobs", **self.terms(), hideExactLocation=True)["id"]
        call("worker", "POST /reports", jobId=job, reason="Sample reason")
        call("worker", "GET /me/reports")
        sender = {"name": "Sample neighbour", "email": "neighbour@example.com"}
        call(None, "POST /notices", url=f"/jobs/{job}", reason="Sample reason", **sender)
        call("worker", "POST /me/blocks", jobId=job)
        call("worker", "DELETE /me/blocks/jobs/{jobId}", job)
        call("client", "POST /me/blocks", userId=self.ids["worker"])
        call("client", "GET /me/blocks")
        call("client", "DELETE /me/blocks/{userId}", self.ids["worker"])

    def photos(self):
        call = self.call
        photo = self.upload("client")
        with self.watch("GET /photos/{id}"):
            self.http.get(self.http.base_url.join(photo["url"])).raise_for_status()
        shown = {"photoIds": [photo["id"]], "note": "with a photo"}
        job = call("client", "POST /jobs", **self.terms(), **shown)["id"]
        call("client", "POST /bids/{id}/messages", self.bid(job), **shown)
        call("client", "PATCH /me", photoId=photo["id"], note="with a photo")
        call("client", "PATCH /jobs/{id}", job, **shown)

    def upload(self, who):
        picture = BytesIO()
        Image.new("RGB", (640, 480), "teal").save(picture, "JPEG")
        headers = {"Authorization": f"Bearer {self.tokens[who]['access']}"}
        headers["Idempotency-Key"] = secrets.token_hex(6)
        with self.watch("POST /photos"):
            answer = self.http.post("/photos", files={"file": picture}, headers=headers)
        return answer.raise_for_status().json()

    def web_push(self):
        """The worker has no news meanwhile, so nothing is sent to it."""
        made = self.call("worker", "POST /me/push-subscriptions", **unused_subscription())["id"]
        self.call("worker", "GET /me/push-subscriptions")
        self.call("worker", "DELETE /me/push-subscriptions/{id}", made)

    def integrations(self):
        call, name, terms = self.call, secrets.token_hex(6), self.terms()
        call("client", "PUT /jobs/external/{externalId}", name, **terms)
        terms["price"] = euros(130)
        call("client", "PUT /jobs/external/{externalId}", name, note="again", **terms)
        call("client", "GET /events")
        webhook = call("client", "POST /webhooks", url=UNUSED_RECEIVER, active=False)["id"]
        call("client", "GET /webhooks")
        call("client", "GET /webhooks/{id}", webhook)
        call("client", "PATCH /webhooks/{id}", webhook, types=["job.completed"])
        call("client", "POST /webhooks/{id}/rotate-secret", webhook)
        call("client", "GET /webhooks/{id}/deliveries", webhook)
        call("client", "DELETE /webhooks/{id}", webhook)

    def card_hire(self, stripe, site, let_a_day_pass):
        """For a site that takes payments, through this stand-in for Stripe."""
        call = self.call

        def await_action(who, action):
            stripe.send_webhooks(site)
            wait_until(lambda: action in call(who, "GET /jobs/{id}", job)["allowedActions"])

        stripe.visit(call("worker", "POST /me/payouts")["url"])
        job = call("client", "POST /jobs", **self.terms(), paymentMethod="CARD")["id"]
        for is_absent in (True, False):
            call("client", "POST /bids/{id}/accept", self.bid(job))
            await_action("worker", "confirm")
            call("worker", "POST /jobs/{id}/confirm", job, note="by card")
            stripe.visit(call("client", "POST /jobs/{id}/pay", job)["url"])
            await_action("worker", "start")
            if is_absent:
                let_a_day_pass(job)
                call("client", "POST /jobs/{id}/no-show", job, note="by card")
        call("worker", "POST /jobs/{id}/start", job, note="by card")
        call("client", "POST /jobs/{id}/complete", job, note="by card")
        for amount in (5, 10):
            call("client", "POST /jobs/{id}/tip", job, amount=amount)
        call("worker", "GET /me/payouts")
        call("client", "GET /me/payments")

    def account_routes(self):
        """A new account's whole life. Most of its time is spent hashing passwords."""
        call, who = self.call, "newcomer"
        email = self.register(who, "CLIENT")
        call(None, "POST /auth/email/verify", token=self.mailed_token(email, 1))
        call(None, "POST /auth/password/reset", email=email)
        token = self.mailed_token(email, 2)
        call(None, "POST /auth/password/confirm", token=token, newPassword=PASSWORD)
        self.log_in(who, email)
        refresh = self.tokens[who]["refresh"]
        refresh = call(None, "POST /auth/token/refresh", refresh=refresh)["refresh"]
        call(None, "POST /auth/logout", refresh=refresh)
        self.log_in(who, email)
        call(who, "POST /me/email", email=f"new-{email}", password=PASSWORD)
        if terms := (call(None, "GET /site") or {}).get("terms"):
            call(who, "POST /me/terms", version=terms["version"])
        call(who, "GET /me/export")
        call(who, "POST /auth/password/change", oldPassword=PASSWORD, newPassword=PASSWORD)
        self.log_in(who, email)
        call(who, "DELETE /me", password=PASSWORD)

    def mailed_token(self, email, nth):
        wait_until(lambda: len(self.mail.mail_to(email)) >= nth, what=f"mail to {email}")
        return self.mail.mail_to(email)[nth - 1].get_body("plain").get_content().split()[-1]
