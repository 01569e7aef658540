"""Only skills in use are offered, the most used first, and the others are pruned."""

from django.db import connection

from aroundu.accounts.models import Skill
from jobs.reading import skills
from jobs.tasks import tidy_skills
from tests.accounts.skills.support import id_of, import_jobs, names, save_search, worker_with
from tests.jobs.hiring.steps import post
from tests.support.api import ok
from tests.support.buffers import cost
from tests.support.factories import JobFactory, StaffFactory
from tests.support.staff import log_in_staff

SPAM = "plumbing? call 555"


def in_order(caller, path="/skills?size=2"):
    page = ok(caller.get(path))
    rest = in_order(caller, page["next"]) if page["next"] else []
    return [skill["name"] for skill in page["results"]] + rest


def test_a_skill_is_offered_only_while_it_is_used_and_the_most_used_comes_first(owner, worker):
    job = post(owner, skills=[SPAM])
    JobFactory(skills=["tiling", "plumbing"])
    worker_with("plumbing")
    assert in_order(worker) == ["plumbing", SPAM, "tiling"]
    ok(owner.post(f"/jobs/{job['id']}/cancel"))
    assert in_order(worker) == ["plumbing", "tiling"]
    assert in_order(worker, f"/skills?cursor={2**63 - 1}") == []


def test_skills_too_popular_to_count_are_ranked_by_the_task(worker, monkeypatch):
    monkeypatch.setattr(skills, "POPULAR_FROM", 2)
    for count in range(1, 5):
        JobFactory(skills=["d", "c", "b", "a"][:count])
    tidy_skills()
    assert in_order(worker) == ["d", "c", "b", "a"]


def test_only_skills_that_nothing_has_are_pruned(owner, worker, client):
    job = post(owner, skills=[SPAM, "searched", "on a profile"])
    ok(save_search(worker, id_of("searched")), 201)
    worker_with("on a profile")
    JobFactory(skills=["on an old job"], status="CANCELLED")
    log_in_staff(client, StaffFactory())
    client.post("/admin/accounts/skill/add/", {"name": "added by staff"})
    ok(owner.delete(f"/jobs/{job['id']}"), 204)
    tidy_skills()
    kept = ["added by staff", "on a profile", "on an old job", "searched"]
    assert names(Skill.objects.values("name")) == kept
    assert in_order(worker) == ["on a profile", "added by staff"]


def test_offering_costs_the_same_for_more_jobs(owner, tmp_path):
    def buffers_with(jobs):
        import_jobs(tmp_path, owner, *["digging|weeding"] * jobs)
        connection.cursor().execute("ANALYZE")
        tidy_skills()
        with cost() as measured:
            assert len(skills.offered_to(owner.user, search="", size=20, cursor=None).results) == 2
        return measured.buffers

    assert 0 < buffers_with(100) >= buffers_with(2000) - 10
