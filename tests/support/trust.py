"""Messages, reviews, blocks and reports through the API."""

import json

from aroundu.accounts.models import User
from jobs.models import Message
from tests.support.api import Caller, ok
from tests.support.factories import ClientFactory

NOTICE = {"reason": "Sample reason", "name": "Sample Neighbour", "email": "neighbour@example.com"}


def say(caller, bid_url, text="Which floor?"):
    return ok(caller.post(f"{bid_url}/messages", {"text": text}), 201)


def review(caller, deal, rating=5, **fields):
    return ok(caller.post(f"{deal.url}/reviews", {"rating": rating, **fields}), 201)


def profile(caller, of):
    return ok(caller.get(f"/users/{of.user.pk}"))


def onlooker():
    """Someone who may read the profile of each user so far, as each once wrote to them."""
    viewer = ClientFactory()
    Message.objects.bulk_create(
        Message(bid_id=0, job_id=0, sender=user, recipient=viewer, text="Hello", read=True)
        for user in User.objects.exclude(pk=viewer.pk)
    )
    return Caller(viewer)


def block(caller, other):
    return ok(caller.post("/me/blocks", {"userId": other.user.pk}), 201)


def report(caller, reason="Sample reason", **target):
    return ok(caller.post("/reports", {"reason": reason, **target}), 201)


def notice(url, caller=None, **fields):
    return ok((caller or Caller()).post("/notices", NOTICE | {"url": url, **fields}), 201)


def exported(caller):
    return json.loads(b"".join(caller.get("/me/export").streaming_content))
