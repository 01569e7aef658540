from datetime import timedelta

import orjson
from django.utils import timezone
from rest_framework.test import APIClient

from aroundu.accounts import tokens
from aroundu.core.redis import store
from enrichment import lookup
from enrichment.models import Lookup
from tests.support.factories import ClientFactory

PENDING = {"status": "PENDING", "url": None}


def place(name="Olive Oven", place_id="p_81", **more):
    return {"placeId": place_id, "name": name, "city": "Tel Aviv", **more}


def work():
    """Do in this thread what a worker would."""
    while lookup.run_next():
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

    def __init__(self):
        self.user = ClientFactory()
        self.api = APIClient(HTTP_AUTHORIZATION=f"Bearer {tokens.issue_access(self.user)}")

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
