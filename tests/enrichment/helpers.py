from datetime import timedelta

import orjson
from django.utils import timezone
from rest_framework.test import APIClient

from aroundu.accounts import tokens
from aroundu.core.redis import store
from enrichment.lookups import runner
from enrichment.models import Lookup
from tests.support.api import job_body
from tests.support.factories import ClientFactory

PENDING = {"status": "PENDING", "url": None}


def place(name="Olive Oven", place_id="p_81", **more):
    return {"placeId": place_id, "name": name, "city": "Tel Aviv", **more}


def work():
    """Do in this thread what a worker would."""
    while runner.run_next():
        pass


def stored(place_id="p_81"):
    value = store().get(f"provider:wolt:{place_id}")
    return value and orjson.loads(value)


def ttl(place_id="p_81"):
    return store().ttl(f"provider:wolt:{place_id}")


def expire_everything():
    Lookup.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    store().flushdb()


class Caller:
    """A signed-in user of the API."""

    def __init__(self, address="127.0.0.1", **user):
        self.user = ClientFactory(**user)
        token = tokens.issue_access(self.user)
        self.api = APIClient(HTTP_AUTHORIZATION=f"Bearer {token}", REMOTE_ADDR=address)

    def post(self, *places):
        return self.api.post("/api/v1/places/lookup", {"places": places})

    def ask(self, *places):
        response = self.post(*(places or [place()]))
        assert response.status_code == 200, response.content
        return response.json()

    def search(self, query):
        return self.api.post("/api/v1/search", {"query": query}).json()

    def read(self, answer):
        return self.api.get(f"/api/v1/search/{answer['requestId']}").json()

    def link(self, answer):
        return link(self.read(answer))

    def settle(self, *places):
        answer = self.ask(*places)
        work()
        return self.link(answer)


def link(answer):
    return answer["results"][0]["wolt"]


def found(url):
    return {"status": "FOUND", "url": url}


NOT_FOUND = {"status": "NOT_FOUND", "url": None}


def post_job(caller, at=None, **terms):
    response = caller.api.post("/api/v1/jobs", job_body(place=at or place(), **terms))
    assert response.status_code == 201, response.content
    return response.json()


def read_job(caller, job):
    return caller.api.get(f"/api/v1/jobs/{job['id']}").json()


def job_link(caller, job):
    return read_job(caller, job)["providers"]["wolt"]["url"]
