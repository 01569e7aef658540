"""Staff merge and remove skills."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction

from aroundu.accounts.models import Skill
from aroundu.accounts.services import skills
from aroundu.core import outbox, time_slice
from aroundu.core.postgres import sql
from jobs.models import FeedSkill
from jobs.notifications import alerts
from tests.accounts.skills.support import (
    id_of,
    import_jobs,
    names,
    offered,
    save_search,
    searched,
    worker_with,
)
from tests.admin.support import SKILLS, Staff, staff_who_may
from tests.jobs.feed.support import all_ids
from tests.support.api import error, job_body, ok
from tests.support.factories import JobFactory, StaffFactory
from tests.support.stack import wait_until

FAR_AWAY = (0, 0)


@pytest.fixture
def staff(db):
    return Staff(StaffFactory())


def skill(name):
    return Skill.objects.get(name=name)


def job_skills(caller, job):
    return names(ok(caller.get(f"/jobs/{job.pk}"))["skills"])


def test_a_merge_reaches_jobs_profiles_searches_and_caches(staff, owner):
    jobs = [JobFactory(skills=each) for each in (["pipes"], ["pipes", "plumbing"], ["plumbing"])]
    JobFactory(skills=["tiling"])
    worker, old, kept = worker_with("pipes"), id_of("pipes"), id_of("plumbing")
    ok(save_search(worker, old, kept), 201)
    assert job_skills(worker, jobs[0]) == ok(worker.get("/me"))["skills"] == ["pipes"]
    assert len(all_ids(worker, skillIds=kept)) == len(all_ids(worker, FAR_AWAY)) == 2

    assert staff.act(SKILLS, "merge", skill("pipes"), into="PLUMBING") == ["Merged 1 skill."]

    assert [job_skills(worker, job) for job in jobs] == [["plumbing"]] * 3
    assert ok(worker.get("/me"))["skills"] == ["plumbing"]
    assert offered(owner) == ["plumbing", "tiling"]
    assert [job.events.filter(action="EDITED", actor=staff.user).count() for job in jobs] == [
        1,
        1,
        0,
    ]
    for asked in ({"skillIds": old}, {"skillIds": kept}, {"at": FAR_AWAY}):
        assert sorted(all_ids(worker, **asked)) == [job.pk for job in jobs]
    ok(save_search(worker, old), 201)
    assert searched(worker) == [[kept], [kept]]


def test_a_merged_name_and_id_follow_later_merges(staff, owner, worker, tmp_path):
    first, second, _ = (Skill.objects.create(name=name) for name in ("a", "b", "c|d"))
    staff.act(SKILLS, "merge", first, into="b")
    staff.act(SKILLS, "merge", second, into="c|d")

    assert import_jobs(tmp_path, owner, "A|b") == [["c|d"]]
    assert names(ok(owner.post("/jobs", job_body(skills=["A"])), 201)["skills"]) == ["c|d"]
    assert len(all_ids(worker, skillIds=first.pk)) == 2


def test_a_long_merge_goes_in_batches_and_the_feed_is_whole_throughout(staff, worker, monkeypatch):
    monkeypatch.setattr(skills, "BATCH_SIZE", 2)
    monkeypatch.setattr(time_slice, "SECONDS", 0)
    jobs = [JobFactory(skills=[name]).pk for name in ["pipes"] * 5 + ["plumbing"]]
    old, kept = id_of("pipes"), id_of("plumbing")
    ok(save_search(worker, kept), 201)

    assert "A worker will finish" in staff.act(SKILLS, "merge", skill("pipes"), into="plumbing")[1]
    for left in (3, 1, 0):
        assert FeedSkill.objects.filter(skill_id=old).count() == left
        assert all_ids(worker, skillIds=old) == all_ids(worker, skillIds=kept) == jobs
        assert [alerts.matches(job) for job in jobs] == [[worker.user.pk]] * len(jobs)
        skills.LEAVING.deliver()
    assert not skill("pipes").is_leaving


def test_a_locked_job_is_passed_over_and_moved_later(staff, worker, postgres_server):
    locked, free = JobFactory(skills=["pipes"]), JobFactory(skills=["pipes", "plumbing"])
    with postgres_server.connect() as other, other.transaction():
        other.execute("SELECT FROM jobs WHERE id = %s FOR UPDATE", [locked.pk])
        staff.act(SKILLS, "merge", skill("pipes"), into="plumbing")
        assert [job_skills(worker, job) for job in (locked, free)] == [["pipes"], ["plumbing"]]

    outbox.retry(skills.LEAVING.waiting().get())
    skills.LEAVING.deliver()
    assert job_skills(worker, locked) == ["plumbing"]


def test_a_job_that_is_just_gaining_the_skill_is_not_left_behind(staff, worker):
    job, pipes = JobFactory(skills=["plumbing"]), Skill.objects.create(name="pipes")

    def merge():
        staff.act(SKILLS, "merge", pipes, into="plumbing")
        connection.close()

    with ThreadPoolExecutor() as threads, transaction.atomic():
        found = Skill.objects.named(["pipes"])
        merging = threads.submit(merge)
        wait_until(lambda: merging.done() or sql.planned("SELECT FROM pg_locks WHERE NOT granted"))
        job.skills.set(found)
    merging.result()

    assert job_skills(worker, job) == ["plumbing"]


def test_a_merge_does_not_wait_for_one_who_is_making_another_skill(staff):
    pipes, _ = (Skill.objects.create(name=name) for name in ("pipes", "plumbing"))

    def merge():
        staff.act(SKILLS, "merge", pipes, into="plumbing")
        connection.close()

    with ThreadPoolExecutor() as threads, transaction.atomic():
        Skill.objects.named(["tiling"])
        threads.submit(merge).result(timeout=10)

    assert skill("pipes").merged_into == skill("plumbing")


def test_a_removed_skill_is_gone_and_no_search_grows_wider(staff):
    job = JobFactory(skills=["spam", "tiling"])
    worker, spam, tiling = worker_with("spam", "tiling"), id_of("spam"), id_of("tiling")
    staff.act(SKILLS, "merge", Skill.objects.create(name="more spam"), into="spam")
    for skill_ids in ([spam], [spam, tiling], []):
        ok(save_search(worker, *skill_ids), 201)
    assert job_skills(worker, job) == ok(worker.get("/me"))["skills"] == ["spam", "tiling"]
    assert all_ids(worker, skillIds=spam) == [job.pk]

    assert staff.act(SKILLS, "remove", skill("spam")) == ["Removed 1 skill."]

    assert job_skills(worker, job) == ok(worker.get("/me"))["skills"] == ["tiling"]
    assert names(Skill.objects.values("name")) == ["tiling"]
    assert searched(worker) == [[], [tiling]]
    assert all_ids(worker, skillIds=spam) == []
    assert error(save_search(worker, spam), 400)["code"] == "unknown_skill"


def test_merging_asks_first_and_says_what_is_wrong(staff):
    pipes, plumbing = (Skill.objects.create(name=name) for name in ("pipes", "plumbing"))
    chosen = {"action": "merge", "_selected_action": pipes.pk}

    assert 'name="into"' in staff.post(SKILLS, chosen).text
    assert "No skill in use" in staff.post(SKILLS, {**chosen, "confirmed": 1, "into": "x"}).text
    assert "into itself" in staff.act(SKILLS, "merge", pipes, into="pipes")[0]
    staff_who_may("change_skill").act(SKILLS, "remove", pipes)
    staff_who_may("view_skill").act(SKILLS, "merge", pipes, into="plumbing")
    assert skill("pipes").is_in_use

    assert staff.act(SKILLS, "merge", pipes, plumbing, into="plumbing") == ["Merged 1 skill."]
    assert "already been merged" in staff.act(SKILLS, "merge", pipes, into="plumbing")[0]
    assert "Merged into plumbing" in staff.get(SKILLS).text
    assert staff.get(f"{SKILLS}{pipes.pk}/change/").status_code == 200


def test_staff_can_respell_a_skill_but_not_add_it_twice(staff, owner):
    stored = Skill.objects.create(name="strasse")

    assert "already means" in staff.post(f"{SKILLS}add/", {"name": "Straße"}).text
    staff.post(f"{SKILLS}{stored.pk}/change/", {"name": "Straße"})
    staff.post(f"{SKILLS}add/", {"name": "Tiling"})

    assert names(Skill.objects.values("name")) == ["straße", "tiling"]
    assert staff.listed(SKILLS, q="STRASS") == [stored]
