"""The list of workers."""

import random

import pytest
from django.utils import timezone

from aroundu.accounts.models import Address, Skill, User
from aroundu.accounts.services import users
from aroundu.core.geometry import Point, destination, distance_km
from tests.jobs.hiring.steps import Deal, post, results
from tests.jobs.people.support import ids, listed, with_both_roles
from tests.support.api import error, ok
from tests.support.factories import TEL_AVIV, WorkerFactory
from tests.support.trust import block, profile

pytestmark = pytest.mark.usefixtures("db")
# Half of a square's diagonal, the shift within it, and the rounding.
MOST_OFF_KM = 0.79 + 0.02 + 0.05


def near(at=TEL_AVIV, more=""):
    return f"/workers?latitude={at[0]}&longitude={at[1]}{more}"


def every_page(caller, path):
    page = ok(caller.get(path))
    return page["results"] + (every_page(caller, page["next"]) if page["next"] else [])


def test_only_those_who_chose_it_are_listed_and_can_be_looked_up(owner, worker):
    path = f"/users/{worker.user.pk}"
    assert not ids(owner, near())
    assert error(owner.get(path), 404)
    assert error(owner.patch("/me", {"listed": True}), 400)["code"] == "workers_only"

    ok(worker.patch("/me", {"listed": True, "bio": "Taps", "skills": ["Plumbing"]}))
    [shown] = results(owner, near())
    assert shown.pop("distanceKm") <= MOST_OFF_KM
    assert shown == ok(owner.get(path))
    assert (shown["bio"], shown["skills"][0]["trade"]) == ("Taps", "plumbing")
    assert ids(worker, "/workers") == [worker.user.pk]

    users.suspend(user=worker.user, now=timezone.now())
    assert not ids(owner, near())
    users.reinstate(user=worker.user)
    assert ids(owner, near())
    User.objects.update(listed=False)
    assert not ids(owner, near())
    assert error(owner.get(path), 404)


def test_an_unlisted_workers_own_words_for_a_skill_stay_theirs():
    deal = Deal()
    ok(deal.worker.patch("/me", {"skills": ["tiling", "ask for sam at flat 4"]}))
    assert [each["name"] for each in profile(deal.owner, deal.worker)["skills"]] == ["tiling"]


@pytest.mark.parametrize("centre", [TEL_AVIV, (0, 180), (90, 0), (-89.99, -180)])
def test_pages_hold_everyone_in_reach_once_and_nearest_first(owner, centre):
    chance, centre, homes = random.Random(1), Point(*centre), {}
    for _ in range(25):
        km = chance.choice([0, 0, chance.uniform(0, 20)])
        home = destination(centre, chance.uniform(0, 360), km)
        at = {"location__latitude": home.latitude, "location__longitude": home.longitude}
        homes[WorkerFactory(listed=True, **at).pk] = km

    found = every_page(owner, near(centre, "&radius=10&size=4"))
    assert found == results(owner, near(centre, "&radius=10&size=100"))
    shown = {each["id"]: each["distanceKm"] for each in found}
    assert list(shown.values()) == sorted(shown.values())
    assert len(shown) == len(found)
    assert max(shown.values()) <= 10
    for pk, km in homes.items():
        assert abs(shown[pk] - km) <= MOST_OFF_KM if pk in shown else km > 10 - MOST_OFF_KM


def test_no_query_tells_two_homes_in_one_square_apart(owner):
    """Whole answers are compared, so that covers the order, the radius and the cursor."""
    chance, worker = random.Random(2), listed((32.0801, 34.7801))
    listed((32.07, 34.77))
    listed((32.095, 34.79))
    origins = [destination(Point(*TEL_AVIV), bearing, 0.7) for bearing in range(0, 360, 40)]
    queries = [near(at, f"&size=1&radius={chance.uniform(0.3, 3)}") for at in origins]

    def answers_from(home):
        ok(worker.patch("/me", {"location": home._asdict()}))
        return [(ok(owner.get(query)), every_page(owner, query)) for query in queries]

    home, across_the_square = Point(32.0801, 34.7801), Point(32.0899, 34.7801)
    assert distance_km(home, across_the_square) > 1
    assert answers_from(home) == answers_from(across_the_square)
    assert answers_from(home) != answers_from(Point(32.0901, 34.7801))


def test_trades_follow_skills_however_they_change(owner):
    both = listed(skills=["plumber", "drains", "tiling"])
    tiler = listed((32.1, 34.78), skills=["tiling"])
    listed()
    assert ids(owner, near(more="&trades=plumbing")) == [both.user.pk]
    assert ids(owner, near(more="&trades=plumbing&trades=tiling")) == [both.user.pk, tiler.user.pk]

    ok(both.patch("/me", {"skills": []}))
    assert not ids(owner, near(more="&trades=plumbing"))
    Skill.objects.filter(name="tiling").update(trade="plumbing")
    assert ids(owner, near(more="&trades=plumbing")) == [tiler.user.pk]
    Address.objects.filter(pk=tiler.user.location_id).update(latitude=10)
    assert ids(owner, near((10, 34.78))) == [tiler.user.pk]
    ok(tiler.patch("/me", {"location": None}))
    assert not ids(owner, near((10, 34.78)))


def test_a_block_by_name_hides_both_ways_and_one_on_a_hidden_job_hides_nobody():
    one, other = listed(), with_both_roles(listed())
    ok(one.post("/me/blocks", {"jobId": post(other, hideExactLocation=True)["id"]}), 201)
    assert len(ids(one, near())) == len(ids(other, near())) == 2
    block(one, other)
    assert [ids(each, near()) for each in (one, other)] == [[one.user.pk], [other.user.pk]]


def test_bad_and_odd_queries(owner):
    listed()
    for path, attr in [
        ("/workers", "latitude"),
        ("/workers?latitude=1", "longitude"),
        (near(("nan", 0)), "latitude"),
        (near(more="&radius=501"), "radius"),
        (near(more="&trades=plumbin"), "trades"),
    ]:
        assert error(owner.get(path), 400)["attr"] == attr
    for odd in ("&radius=1e-320", f"&cursor={2**63 - 1}"):
        assert not ids(owner, near(more=odd))
    assert not ids(owner, near(("1e-320", "1e-200"), "&cursor=2"))
