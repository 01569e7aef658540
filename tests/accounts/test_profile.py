import pytest
from django.db import connection

from aroundu.accounts.models import Address
from tests.jobs.geo.support import BERLIN, cache_reads, lifetimes, outage
from tests.support.api import error, ok
from tests.support.factories import JobFactory


def jobs_for_own_skills(worker):
    """With nothing nearby, the feed falls back on the worker's skills."""
    return [job["id"] for job in ok(worker.get("/worker/feed"))["results"]]


def test_a_worker_sets_and_clears_a_location_and_skills(worker):
    location = {"latitude": -90, "longitude": 180, "address": "", "city": "Sample City"}
    edited = ok(worker.patch("/me", {"location": location, "skills": [" Dog  WALKING", "Straße"]}))
    assert (edited["location"], edited["skills"]) == (location, ["dog walking", "straße"])
    assert ok(worker.patch("/me", {"name": "Renamed"})) == {**edited, "name": "Renamed"}
    cleared = ok(worker.patch("/me", {"location": None, "skills": []}))
    assert (cleared["location"], cleared["skills"]) == (None, [])
    assert not Address.objects.exists()


@pytest.mark.parametrize(
    ("changes", "attr"),
    [
        ({"location": {"latitude": 1}}, "location.longitude"),
        ({"location": {"latitude": 90.1, "longitude": 0}}, "location.latitude"),
        ({"location": {"latitude": "nan", "longitude": 0}}, "location.latitude"),
        ({"skills": ["ß" * 51]}, "skills.0"),
        ({"skills": [f"skill {n}" for n in range(31)]}, "skills"),
    ],
)
def test_a_bad_edit_names_its_field_and_changes_nothing(worker, changes, attr):
    before = ok(worker.get("/me"))
    assert error(worker.patch("/me", {"name": "Renamed", **changes}), 400)["attr"] == attr
    assert ok(worker.get("/me")) == before


def test_a_client_has_no_skills(owner):
    assert error(owner.patch("/me", {"skills": ["tiling"]}), 400)["code"] == "workers_only"


def test_skills_are_found_by_a_part_of_the_name_taken_literally(owner):
    JobFactory(skills=["plumbing", "100% cotton", "tiling"])
    for search, names in (("PLUMB", ["plumbing"]), ("%", ["100% cotton"]), ("_", [])):
        found = ok(owner.get("/skills", {"search": search}))["results"]
        assert [skill["name"] for skill in found] == names
    first = ok(owner.get("/skills", {"size": 2}))
    assert len(first["results"] + ok(owner.get(first["next"]))["results"]) == 3


def test_each_profile_is_cached_for_an_hour_until_it_changes(worker, owner):
    with cache_reads("user:profile") as reads:
        for caller in (worker, owner, worker, owner):
            assert ok(caller.get("/me"))["id"] == caller.user.pk
        ok(worker.patch("/me", {"phone": "555 0100"}))
        assert ok(worker.get("/me"))["phone"] == "555 0100"
    assert reads == {"miss": 3, "hit": 2}
    assert lifetimes("user:profile") == [pytest.approx(3600, abs=20)] * 2


def test_skills_are_cached_for_six_hours_until_they_change(worker):
    plumbing, tiling = (JobFactory(at=BERLIN, skills=[name]) for name in ("plumbing", "tiling"))
    with cache_reads("worker:skills") as reads:
        ok(worker.patch("/me", {"skills": ["plumbing"]}))
        assert jobs_for_own_skills(worker) == [plumbing.pk]
        ok(worker.patch("/me", {"name": "Renamed"}))
        assert jobs_for_own_skills(worker) == [plumbing.pk]
        with connection.cursor() as cursor:
            cursor.execute("UPDATE worker_skills SET skill_id = %s", [tiling.skills.get().pk])
        assert jobs_for_own_skills(worker) == [tiling.pk]
    assert reads == {"miss": 2, "hit": 1}
    assert lifetimes("worker:skills") == [pytest.approx(6 * 3600, abs=20)]


@pytest.mark.parametrize(
    ("statement", "field", "expected"),
    [
        ("UPDATE users SET name = 'Renamed'", "name", "Renamed"),
        ("UPDATE addresses SET city = 'Haifa'", "location", "Haifa"),
        ("UPDATE skills SET name = 'roofing'", "skills", "roofing"),
        ("DELETE FROM worker_skills", "skills", "[]"),
        ("TRUNCATE worker_skills", "skills", "[]"),
    ],
)
def test_raw_sql_shows_in_the_next_read_of_a_profile(worker, statement, field, expected):
    ok(worker.patch("/me", {"skills": ["plumbing"]}))
    assert expected not in str(ok(worker.get("/me"))[field])
    with connection.cursor() as cursor:
        cursor.execute(statement)
    assert expected in str(ok(worker.get("/me"))[field])


def test_changes_made_while_redis_was_frozen_show_afterwards(worker, redis_server):
    plumbing, tiling = (JobFactory(at=BERLIN, skills=[name]) for name in ("plumbing", "tiling"))
    ok(worker.patch("/me", {"skills": ["plumbing"]}))
    assert jobs_for_own_skills(worker) == [plumbing.pk]
    with outage(redis_server, "frozen"):
        edited = ok(worker.patch("/me", {"skills": ["tiling"], "name": "Renamed"}))
        assert ok(worker.get("/me")) == edited
    assert ok(worker.get("/me")) == edited
    assert jobs_for_own_skills(worker) == [tiling.pk]
