"""A site on which one author's words are everywhere, and a walk of all that others can reach.

The routes come from the OpenAPI file, so a new one is walked with no change here.
"""

import json
import re

from django.db import transaction
from django.test import Client
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.sockets import registry
from jobs.geo import reconcile
from jobs.notifications import alerts
from jobs.notifications.mail import digest
from tests.integrations.support import with_key
from tests.jobs.hiring.steps import Deal, bid, post, price
from tests.jobs.people.support import invite, listed, with_both_roles
from tests.photos.pictures import fetch, photo_of
from tests.support.api import Caller, job_body, ok
from tests.support.factories import ClientFactory
from tests.support.trust import review

AROUND = {"latitude": 32.08, "longitude": 34.78}
BOX = {"bbox": "34.7,32,34.9,32.2"}
QUERIES = {
    "/worker/map": [BOX, BOX | {"search": "passport"}],
    "/worker/feed": [AROUND, AROUND | {"search": "passport"}, AROUND | {"search": "pasport"}],
    "/skills": [{}, {"search": "secret"}],
    "/workers": [AROUND],
    "/places": [{"query": "secret"}],
    "/jobs": [{"as": "CLIENT"}, {"as": "WORKER"}],
    "/bids": [{"as": side, "withJob": "true"} for side in ("CLIENT", "WORKER")],
    "/users/{id}/reviews": [{"as": "CLIENT"}, {"as": "WORKER"}],
}
KEY = {"Idempotency-Key": "walked"}


def routes_of(openapi):
    """But for the one that would erase the walker."""
    routes = [
        (method, path.removeprefix("/api/v1"))
        for path, operations in openapi["paths"].items()
        for method in operations
    ]
    return [route for route in routes if route != ("delete", "/me")]


class World:
    """Each of the author's things has words that end in its own mark, such as `jobsecret`."""

    def __init__(self):
        reconcile.reconcile(reason="Test")
        self.began = timezone.now()
        self.author = author = with_both_roles(listed())
        self.photos = {name: photo_of(author) for name in ("job", "message", "profile", "photo")}
        words = {"name": "Profilesecret", "bio": "A profilesecret", "skills": ["profilesecret"]}
        ok(author.patch("/me", words | {"photoId": self.photos["profile"]}))
        watcher, guest, client = listed(), listed(), Caller(ClientFactory())
        ok(watcher.post("/saved-searches", AROUND | {"radius": 25}), 201)

        self.scam = Deal(
            owner=author,
            title="Passport jobsecret",
            description="Send a jobsecret",
            skills=["jobsecret work"],
            location=AROUND | {"address": "1 Jobsecret Road", "city": "Jobsecret"},
            destination=AROUND | {"city": "Jobsecret"},
            place={"placeId": "p_1", "name": "Jobsecret", "city": "Tel Aviv"},
            photoIds=[self.photos["job"]],
        )
        invite(author, self.scam.job, guest)
        ok(author.post(f"{self.scam.bid_url}/messages", {"text": "Hello, jobsecret"}), 201)
        self.fair = post(author, photoIds=[self.photos["photo"]])
        self.fair_bid = bid(self.scam.worker, self.fair)["id"]
        url = f"/bids/{self.fair_bid}/messages"
        ok(author.post(url, {"photoIds": [self.photos["photo"]]}), 201)
        said = {"text": "A messagesecret", "photoIds": [self.photos["message"]]}
        message = ok(author.post(url, said), 201)
        self.done = Deal("COMPLETED", owner=author)
        written = review(author, self.done, text="A reviewsecret")
        review(self.done.worker, self.done)
        self.clients_job = post(client)
        self.authors_bid = bid(author, self.clients_job)["id"]
        ok(author.patch(f"/bids/{self.authors_bid}", {"message": "A bidsecret"}))
        alerts.ALERTS.deliver()

        self.targets = {
            "JOB": self.scam.id,
            "MESSAGE": message["id"],
            "BID": self.authors_bid,
            "REVIEW": written["id"],
            "PHOTO": self.photos["photo"],
            "PROFILE": author.user.pk,
        }
        self.others = {
            "bidder": self.scam.worker,
            "alerted worker": watcher,
            "invited worker": guest,
            "reviewed worker": self.done.worker,
            "client": client,
            "client's key": with_key(client.user),
            "operator": with_key(),
            "visitor": Caller(),
        }
        invitation = {"workerId": author.user.pk}
        self.replay = lambda: client.post(
            f"/jobs/{self.clients_job['id']}/invitations", invitation, headers=KEY
        )
        ok(self.replay(), 201)
        self.links = set()

    def ids_for(self, path):
        if path.startswith("/jobs/{id}") or "{jobId}" in path:
            return [self.scam.id, self.fair["id"], self.done.id, self.clients_job["id"]]
        if path.startswith("/bids/{id}"):
            return [self.scam.bid_url.rpartition("/")[2], self.fair_bid, self.authors_bid]
        if path.startswith("/users/"):
            return [self.author.user.pk, self.done.worker.user.pk]
        return [self.scam.job["requestId"] if "{requestId}" in path else self.author.user.pk]

    def body(self, kind):
        """One in which every route finds its fields."""
        about = {
            "PROFILE": "userId",
            "BID": "bidId",
            "MESSAGE": "messageId",
            "REVIEW": "reviewId",
        }.get(kind)
        return job_body(
            **AROUND,
            **{about: self.targets[kind]} if about else {"jobId": self.scam.id},
            price=price("99.00"),
            radius=5,
            skillIds=[self.scam.job["skills"][0]["id"]],
            workerId=self.author.user.pk,
            reason="Because",
            text="Hello",
            query="secret",
            rating=5,
        )

    def traces(self, kind, text):
        """Whether the text has the thing's words, or names its photo."""
        photo = f"/photos/{self.photos.get(kind.lower())}?"
        self.links |= set(re.findall(rf"/api/v1{re.escape(photo)}[\w=.]+", text))
        return f"{kind.lower()}secret" in text.lower() or photo in text

    def walk(self, kind, routes):
        """Where anyone but the author finds it. Whatever a request changes is undone."""
        found = set()
        for method, path in routes:
            for data in QUERIES.get(path, [{}]) if method == "get" else [self.body(kind)]:
                for value in self.ids_for(path) if "{" in path else [None]:
                    for caller in self.others.values():
                        text = _ask(caller, method, re.sub(r"{\w+}", str(value), path), data)
                        if self.traces(kind, text):
                            found.add(f"{method.upper()} {path}")
        beside = self._beside_the_api()
        found |= {name for name, text in beside.items() if self.traces(kind, text)}
        if any(fetch(link).status_code == 200 for link in self.links):
            found.add("a photo's link")
        return found

    def _beside_the_api(self):
        user_ids = {each.user.pk for each in self.others.values() if each.user}
        caught_up = [
            frame for read in registry.catch_ups for *_, frame in read(user_ids, self.began)
        ]
        unread = [
            digest.unread(user, self.began, timezone.now())
            for user in User.objects.filter(pk__in=user_ids)
        ]
        return {
            "a socket's catch-up": json.dumps(caught_up),
            "waiting mail": str(unread),
            "a replay": self.replay().text,
            "a link's preview": Client().get(f"/jobs/{self.scam.id}").text,
        }


def _ask(caller, method, path, data):
    if method == "get":
        return _text(caller.get(path, data))
    with transaction.atomic():
        text = _text(getattr(caller, method)(path, data))
        transaction.set_rollback(True)
    return text


def _text(answer):
    assert answer.status_code < 500, answer.request
    return answer.getvalue().decode(errors="replace")
