import pytest
from django.contrib.auth.models import Permission
from django.test import Client
from django.utils.html import escape

from aroundu.accounts.models import User
from aroundu.core import redis
from enrichment.lookups import pins
from enrichment.models import Lookup, Pin
from tests.enrichment.helpers import NOT_FOUND, PENDING, found, link, place, stored, work
from tests.enrichment.provider import Reply, venue
from tests.support.factories import ClientFactory
from tests.support.staff import log_in_staff

pytestmark = pytest.mark.usefixtures("provider")

ADMIN = "/admin/enrichment"


def signed_in_staff(**flags):
    user = ClientFactory()
    User.objects.filter(pk=user.pk).update(is_staff=True, **flags)
    client = Client()
    log_in_staff(client, user)
    client.user = user
    return client


@pytest.fixture
def staff(db):
    return signed_in_staff(is_superuser=True)


def pin(staff, url, place_id="p_81"):
    return staff.post(f"{ADMIN}/pin/add/", {"provider": "wolt", "place_id": place_id, "url": url})


def look_up_again(staff):
    selected = list(Lookup.objects.values_list("pk", flat=True))
    staff.post(f"{ADMIN}/lookup/", {"action": "look_up_again", "_selected_action": selected})


def test_staff_see_attempts_candidates_and_the_verdict_as_text(caller, provider, staff):
    results = [
        {"title": "&lt;script&gt;x&lt;/script&gt;", "url": "javascript:alert(1)"},
        {"title": "Olive Oven | Tel Aviv | Wolt", "url": venue("Olive Oven")},
    ]
    provider.will(Reply(503), Reply(body={"web": {"results": results}}))
    caller.settle(place(address="<b>1</b>"))
    lookup = Lookup.objects.get()

    page = staff.get(f"{ADMIN}/lookup/{lookup.pk}/change/").text
    for text in ["server_error", "HTTP 503", "Kept:", "Refused:", "&lt;script&gt;x", "&lt;b&gt;"]:
        assert text in page
    assert escape(lookup.reason) in page
    assert 'href="javascript' not in page


@pytest.mark.parametrize("model", ["lookup", "pin", "importedplace", "catalogvenue", "searchgate"])
def test_each_list_opens_and_can_be_searched(caller, staff, model):
    caller.settle()
    assert staff.get(f"{ADMIN}/{model}/", {"q": "olive"}).status_code == 200


def test_a_pin_overrides_every_caller_before_and_after(caller, provider, staff):
    earlier = caller.ask(place("Tundra Grill"))
    work()
    waiting = caller.ask()

    assert pin(staff, venue("Pinned") + "?srsltid=x").status_code == 302

    pinned = found(venue("Pinned"))
    assert caller.link(earlier) == caller.link(waiting) == link(caller.ask(place("Any"))) == pinned
    assert stored()["url"] == pinned["url"]
    assert Pin.objects.get().pinned_by == staff.user
    look_up_again(staff)
    work()
    assert len(provider.searches) == 1


def test_a_pin_can_say_that_there_is_no_link_and_be_changed(caller, staff):
    caller.settle()
    pin(staff, "")
    assert link(caller.ask()) == NOT_FOUND
    staff.post(f"{ADMIN}/pin/{Pin.objects.get().pk}/change/", {"url": venue("Pinned")})
    assert link(caller.ask()) == found(venue("Pinned"))


def test_a_pin_made_while_redis_is_away_beats_the_old_key(caller, redis_server):
    caller.settle()
    redis_server.snapshot()
    redis_server.kill()
    pins.pin(provider="wolt", place_id="p_81", url=venue("Pinned"), staff_id=None)
    redis_server.restore()
    redis.reset()
    assert stored()["url"] == venue("Olive Oven")
    assert link(caller.ask()) == found(venue("Pinned"))
    assert stored()["url"] == venue("Pinned")


@pytest.mark.parametrize(
    ("url", "place_id", "says"),
    [
        ("https://wolt.com/en/isr/tel-aviv", "p_82", "not the page of a venue"),
        (venue("Pinned"), "lock:x", "ASCII letters"),
    ],
)
def test_a_bad_pin_is_refused_with_its_reason(staff, url, place_id, says):
    pin(staff, "")
    assert says in pin(staff, url, place_id).text
    assert Pin.objects.get().url == ""


def test_lifting_a_pin_forgets_its_link_even_if_the_search_fails(caller, provider, staff):
    pin(staff, venue("Pinned"))
    answer = caller.ask()
    staff.post(f"{ADMIN}/pin/{Pin.objects.get().pk}/delete/", {"post": "yes"})
    assert (caller.link(answer), stored()) == (PENDING, None)
    provider.usual = Reply(404)
    work()
    assert caller.link(answer) == NOT_FOUND


def test_looking_up_again_replaces_the_answer_and_needs_permission(caller, provider, staff):
    provider.will(Reply(body={"type": "search"}))
    answer = caller.ask()
    work()
    viewer = signed_in_staff()
    viewer.user.user_permissions.add(Permission.objects.get(codename="view_lookup"))
    look_up_again(viewer)
    work()
    assert caller.link(answer) == NOT_FOUND

    look_up_again(staff)
    work()
    assert caller.link(answer) == found(venue("Olive Oven"))
