"""A private job, its photos and a hidden job's destination reach nobody else, by any way.

The routes come from the OpenAPI file, so a new one is walked with no change here.
"""

import json
import re
from contextlib import suppress

import pytest
from django.test import Client
from django.utils import timezone

from aroundu.core import push
from aroundu.sockets import registry
from jobs.geo import reconcile
from jobs.notifications import alerts
from tests.api.conftest import openapi  # noqa: F401
from tests.integrations.support import follow, with_key
from tests.jobs.hiring.steps import bid, post, read
from tests.jobs.people.support import invite, listed, with_both_roles
from tests.photos.pictures import fetch, photo_of
from tests.support.api import Caller, job_body, ok
from tests.support.factories import ClientFactory, WorkerFactory
from tests.support.trust import say

SKILL = "zebrasecret grooming"
PRIVATE = {
    "title": "Titlesecret",
    "description": "The key is under the matsecret.",
    "skills": [SKILL],
    "location": {"latitude": 32.081937, "longitude": 34.781937, "city": "Citysecret"},
    "place": {"placeId": "p_1", "name": "Placesecret", "city": "Tel Aviv"},
    "visibility": "PRIVATE",
}
DESTINATION = {"latitude": 32.091739, "longitude": 34.791739, "address": "2 Endsecret Road"}
SECRETS = re.compile(r"[a-z]secret|\.081937|\.781937|\.091739|\.791739")
AROUND = {"latitude": 32.08, "longitude": 34.78}
QUERIES = {
    "/worker/map": [{"bbox": "34.7,32,34.9,32.2"}, {"bbox": "34.7,32,34.9,32.2", "q": "key"}],
    "/worker/feed": [AROUND, AROUND | {"search": "key"}, AROUND | {"search": "zebrasecrat"}],
    "/skills": [{}, {"search": "zebra"}],
    "/workers": [AROUND],
    "/places": [{"query": "place"}],
    "/jobs": [{"as": "CLIENT"}, {"as": "WORKER"}],
    "/bids": [{"as": side, "withJob": "true"} for side in ("CLIENT", "WORKER")],
}
# These would end the walker's login, and take nothing that names a job.
LEFT_OUT = ("delete /me",)


class World:
    def __init__(self):
        self.owner, self.guest = Caller(ClientFactory()), listed()
        uninvited, bidder = listed(), with_both_roles(listed())
        self.outsiders = {
            "uninvited worker": uninvited,
            "bidder on the hidden job": bidder,
            "client": Caller(ClientFactory()),
            "key": with_key(bidder.user),
            "operator": with_key(),
            "anonymous": Caller(),
        }
        ok(bidder.post("/saved-searches", AROUND | {"radius": 25}), 201)
        self.photo_id = photo_of(self.owner)
        self.private = post(self.owner, **PRIVATE, photoIds=[self.photo_id])
        self.hidden = post(self.owner, hideExactLocation=True, destination=DESTINATION)
        for worker in (self.guest, uninvited):
            invite(self.owner, self.private, worker)
        self.url = f"/jobs/{self.private['id']}"
        ok(self.owner.delete(f"{self.url}/invitations/{uninvited.user.pk}"), 204)
        # They were told its title while they were invited.
        uninvited.user.notifications.all().delete()
        self.bid = bid(self.guest, self.private, message="Bidsecret")
        self.message = say(self.guest, f"/bids/{self.bid['id']}", "Messagesecret")
        alerts.ALERTS.deliver()
        self.bid_on_hidden = bid(bidder, self.hidden)

    def finish(self):
        ok(self.owner.post(f"/bids/{self.bid['id']}/accept"))
        for step in ("confirm", "start"):
            ok(self.guest.post(f"{self.url}/{step}"))
        ok(self.owner.post(f"{self.url}/complete"))
        for party in (self.owner, self.guest):
            ok(party.post(f"{self.url}/reviews", {"rating": 5}), 201)

    def ids_for(self, path):
        """What to put in a route's first gap, and whether that names the private job."""
        if path.startswith("/jobs/{id}") or "{jobId}" in path:
            return [(self.private["id"], True), (self.hidden["id"], False)]
        if path.startswith("/bids/{id}"):
            return [(self.bid["id"], True), (self.bid_on_hidden["id"], False)]
        if "{requestId}" in path:
            return [(self.private["requestId"], True)]
        if path.startswith("/photos/"):
            return [(self.photo_id, True)]
        if path.startswith("/users/"):
            return [(self.owner.user.pk, False), (self.guest.user.pk, False)]
        return [(self.private["id"], False)]

    def body(self):
        """One that every route finds its fields in."""
        return job_body(
            **AROUND,
            radius=5,
            skillIds=[self.private["skills"][0]["id"]],
            jobId=self.private["id"],
            workerId=self.guest.user.pk,
            reason="Because",
            text="Hello",
            query="place",
            rating=5,
            photoIds=[self.photo_id],
            photoId=self.photo_id,
        )


def ask(caller, method, path, value, data):
    answer = getattr(caller, method)(re.sub(r"{\w+}", str(value), path), data)
    content = b"".join(answer.streaming_content) if answer.streaming else answer.content
    return answer.status_code, content.decode(errors="replace")


def job_ids_in(value):
    if isinstance(value, dict):
        yield from [value.get("jobId"), "title" in value and value.get("id")]
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from job_ids_in(each)


def walk(world, routes):
    leaks = []
    for method, path in routes:
        for data in QUERIES.get(path, [{}]) if method == "get" else [world.body()]:
            for value, is_private in world.ids_for(path):
                for name, caller in world.outsiders.items():
                    status, text = ask(caller, method, path, value, data)
                    assert status < 500
                    is_leak = SECRETS.search(text) or f"/photos/{world.photo_id}?" in text
                    # An operator's events name every job, by its id alone.
                    with suppress(ValueError):
                        named = name != "operator" and set(job_ids_in(json.loads(text)))
                        # The export has the events in which they were invited and uninvited.
                        is_theirs = (name, path) == ("uninvited worker", "/me/export")
                        is_leak = is_leak or (
                            world.private["id"] in (named or ()) and not is_theirs
                        )
                    if is_private and status not in (401, 404):
                        is_leak = is_leak or (status, text) != ask(caller, method, path, 9999, data)
                    if is_leak:
                        leaks.append((name, method, path, text[:300]))
    return leaks


@pytest.mark.slow
def test_no_route_socket_or_event_gives_them_away(db, openapi, monkeypatch, settings):  # noqa: F811
    settings.PUBLIC_BROWSING = True
    reconcile.reconcile(reason="Test")
    began, pushed, send = timezone.now(), [], push.to_groups

    def overhear(messages):
        pushed.extend(messages := list(messages))
        return send(messages)

    monkeypatch.setattr(push, "to_groups", overhear)
    world = World()
    routes = [
        (method, path.removeprefix("/api/v1"))
        for path, operations in openapi["paths"].items()
        for method in operations
        if f"{method} {path.removeprefix('/api/v1')}" not in LEFT_OUT
    ]
    reads = [route for route in routes if route[0] == "get"]
    assert len(routes) > 70
    for shown in (read(world.guest, world.private), read(world.owner, world.hidden)):
        assert SECRETS.search(json.dumps(shown))
    assert fetch(read(world.guest, world.private)["photos"][0]["url"]).status_code == 200
    for seeker in map(world.outsiders.get, ("uninvited worker", "anonymous")):
        assert ok(seeker.get("/worker/feed"))["count"] == 1
        assert ok(seeker.get("/worker/map?bbox=34.7,32,34.9,32.2"))["count"] == 1

    assert walk(world, sorted(routes, key=lambda route: route not in reads)) == []
    world.finish()
    assert walk(world, reads) == []

    # All that a socket is sent: what is pushed to its user, and what it reads back on catching up.
    others = [each.user.pk for each in world.outsiders.values() if each.user]
    caught_up = [
        message for catch_up in registry.catch_ups for *_, message in catch_up(others, began)
    ]
    sent = [message for group, message in pushed if group in map(push.user_group, others)]
    told = [each for each in sent + caught_up if SECRETS.search(json.dumps(each))]
    assert [each["notification"]["kind"] for each in told] == ["JOB_INVITATION"]
    assert any(SECRETS.search(json.dumps(message)) for _, message in pushed[2:])
    assert caught_up

    may_subscribe = registry.channels["search"].may_subscribe
    subscribers = [world.owner.user.pk, *others]
    assert [
        pk for pk in subscribers if may_subscribe(pk, world.private["requestId"])
    ] == subscribers[:1]

    events = follow(world.outsiders["operator"])
    assert world.private["id"] in job_ids_in(events)
    assert not SECRETS.search(json.dumps(events))


def test_no_route_names_a_person_to_a_visitor(db, openapi, settings):  # noqa: F811
    settings.PUBLIC_BROWSING = True
    people = [Caller(ClientFactory(pk=987_654_321)), Caller(WorkerFactory(pk=987_654_322))]
    portraits = [photo_of(each) for each in people]
    for each, photo_id in zip(people, portraits, strict=True):
        profile = {"name": "Namesecret", "bio": "Biosecret", "phone": "987654", "photoId": photo_id}
        ok(each.patch("/me", profile))
    owner, bidder = people
    ok(bidder.patch("/me", {"listed": True}))
    street = AROUND | {"address": "1 Streetsecret Road"}
    job = post(owner, externalId="crmsecret", location=street)
    hidden = post(owner, hideExactLocation=True, location=DESTINATION)
    ids = [job["id"], hidden["id"], bid(bidder, job, message="Bidsecret")["id"], owner.user.pk]

    answers = [
        ask(Caller(), "get", path, value, data)
        for path in [each.removeprefix("/api/v1") for each in openapi["paths"]]
        for data in QUERIES.get(path, [{}])
        for value in (ids if "{" in path else [None])
    ]
    answers += [ask(Client(), "get", "/jobs/{id}", value, {}) for value in ids]
    shown = "".join(text for _, text in answers)
    assert sum(job["title"] in text for _, text in answers) >= 6
    assert not SECRETS.search(shown)
    for trace in ("987654", "@example.com", "externalId", *(f"/photos/{n}?" for n in portraits)):
        assert trace not in shown
