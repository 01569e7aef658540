"""What is taken down or held is found nowhere but with its author and staff."""

import json

import pytest
from django.db import transaction
from django.utils import timezone

from jobs.models import Decision, Job
from jobs.moderation import holds
from tests.admin.support import JOBS, Staff
from tests.api.conftest import openapi  # noqa: F401
from tests.jobs.hiring.steps import Deal
from tests.jobs.moderation.walk import World, routes_of
from tests.photos.pictures import fetch
from tests.sockets.clients import Site
from tests.support.api import ok
from tests.support.factories import StaffFactory
from tests.support.moderation import take_down, undo
from tests.support.trust import exported, say

# Some of the places in which the walk must find each kind while it is up, or it proves nothing.
PLACES = {
    "JOB": {
        *("GET /worker/feed", "GET /worker/map", "GET /worker/invitations", "GET /skills"),
        *("GET /jobs/{id}", "GET /bids", "GET /bids/{id}/messages", "GET /notifications"),
        *("GET /me/export", "a photo's link", "a socket's catch-up", "waiting mail"),
        "a link's preview",
    },
    "MESSAGE": {
        *("GET /bids/{id}/messages", "GET /me/export", "a photo's link", "a socket's catch-up")
    },
    "BID": {"GET /bids", "GET /bids/{id}", "GET /jobs/{id}/bids", "GET /me/export"},
    "REVIEW": {"GET /jobs/{id}/reviews", "GET /users/{id}/reviews", "GET /me/export"},
    "PHOTO": {"GET /worker/feed", "GET /jobs/{id}", "GET /bids/{id}/messages", "a photo's link"},
    "PROFILE": {
        *("GET /workers", "GET /users/{id}", "GET /jobs/{id}", "GET /jobs/{id}/bids"),
        *("GET /jobs/{id}/reviews", "GET /me/export", "a photo's link", "a replay"),
    },
}


@pytest.fixture
def world(db, settings):
    settings.PUBLIC_BROWSING = True
    return World()


@pytest.mark.slow
@pytest.mark.parametrize("kind", PLACES)
def test_every_route_as_every_role(world, openapi, kind):  # noqa: F811
    routes = routes_of(openapi)
    reads = [route for route in routes if route[0] == "get"]
    before = world.walk(kind, reads)
    assert before >= PLACES[kind]

    decision = take_down(kind, world.targets[kind])

    assert world.walk(kind, routes) == set()
    [own] = exported(world.author)["decisions"]
    assert world.traces(kind, json.dumps(own))
    assert [fetch(photo["url"]).status_code for photo in own["photos"]] == [200] * (
        kind not in ("REVIEW", "BID")
    )
    world.links.clear()

    undo(decision)

    # The replay was stored anew while the profile was down.
    assert world.walk(kind, reads) >= before - {"a replay"}


@pytest.mark.slow
def test_a_held_job_is_as_well_hidden(world, openapi):  # noqa: F811
    reads = [route for route in routes_of(openapi) if route[0] == "get"]
    world.author.user.sent_messages.filter(job_id=world.scam.id).delete()  # A hold leaves these.
    before = world.walk("JOB", reads)

    with transaction.atomic():
        holds.hold(Job.objects.get(pk=world.scam.id), "passport", timezone.now())

    assert world.walk("JOB", reads) == set()
    assert world.traces("JOB", Staff(StaffFactory()).get(f"{JOBS}{world.scam.id}/change/").text)
    world.links.clear()
    undo(Decision.objects.get())
    assert world.walk("JOB", reads) == before


@pytest.mark.slow
def test_a_live_socket(db, stack):
    deal = Deal(title="Secret")

    def frames_until(socket, kind):
        frames = [socket.receive()]
        while frames[-1].get("notification", {}).get("kind") != kind:
            frames.append(socket.receive())
        return json.dumps(frames)

    with Site(stack.sockets()) as site:
        socket = site.socket(deal.worker.user)
        assert socket.is_quiet()
        say(deal.owner, deal.bid_url, "Secret words")
        ok(deal.owner.patch(deal.url, {"description": "More"}))
        assert frames_until(socket, "JOB_CHANGED").count("Secret") == 2

        decision = take_down("JOB", deal.id)
        assert "Secret" not in frames_until(socket, "JOB_REMOVED")
        undo(decision)
        assert "Secret" in frames_until(socket, "JOB_REOPENED")
