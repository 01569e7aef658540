"""How a skill is spelt, and who is offered it."""

import pytest

from aroundu.accounts.models import Skill
from tests.accounts.skills.support import (
    id_of,
    import_jobs,
    names,
    offered,
    save_search,
    searched,
    worker_with,
)
from tests.support.api import job_body, ok

PRIVATE = "call me 555 0100"


@pytest.mark.parametrize(
    ("first", "second", "shown"),
    [
        ("ΚΗΠΟΥΡΟΣ", "κηπουροσ", "κηπουρος"),
        ("Straße", "STRASSE", "straße"),
        ("İnşaat", "inşaat", "inşaat"),
        ("KAPI TAMİRİ", "kapi tamiri", "kapı tamiri"),
    ],
)
def test_a_skill_is_spelt_rightly_and_is_one_in_any_case(owner, first, second, shown):
    one = ok(owner.post("/jobs", job_body(skills=[first])), 201)["skills"]
    both = ok(owner.post("/jobs", job_body(skills=[second, first])), 201)["skills"]

    assert one == both
    assert names(one) == ok(worker_with(second).get("/me"))["skills"] == [shown]
    assert offered(owner, first) == offered(owner, second[1:]) == [shown]


def test_an_import_uses_stored_spellings_and_a_second_changes_nothing(owner, tmp_path, capsys):
    worker_with("Straße")
    cells = ["STRASSE|İnşaat|inşaat", "GROSS", "Groß"]

    assert import_jobs(tmp_path, owner, *cells) == [["inşaat", "straße"], ["groß"], ["groß"]]
    assert offered(owner) == ["groß", "inşaat", "straße"]
    import_jobs(tmp_path, owner, *cells)
    assert "3 unchanged" in capsys.readouterr().out


def test_a_name_that_one_worker_alone_uses_is_offered_to_nobody_else(owner, worker):
    author = worker_with(PRIVATE)

    assert offered(author) == [PRIVATE]
    assert offered(owner) == offered(worker, "555") == []
    assert ok(save_search(worker, id_of(PRIVATE)), 201)["skills"] == []
    ok(author.patch("/me", {"skills": []}))
    assert offered(owner) == []


def test_a_second_worker_or_a_job_makes_a_name_known(owner):
    worker_with("tiling", "roofing")
    second = worker_with("tiling")
    assert offered(owner) == ["tiling"]

    ok(second.patch("/me", {"skills": []}))
    ok(owner.post("/jobs", job_body(skills=["Roofing"])), 201)
    assert offered(owner) == ["roofing"]


def test_private_names_go_with_the_account_and_shared_ones_stay(owner, worker):
    leaver = worker_with("an earlier name")
    ok(leaver.patch("/me", {"skills": [PRIVATE, "tiling", "roofing", "plumbing"]}))
    other = worker_with("tiling", "roofing")
    ok(owner.post("/jobs", job_body(skills=["plumbing"])), 201)
    ok(save_search(worker, id_of("roofing")), 201)

    ok(leaver.delete("/me"), 204)
    assert names(Skill.objects.values("name")) == ["plumbing", "roofing", "tiling"]
    ok(other.delete("/me"), 204)
    assert names(Skill.objects.values("name")) == ["plumbing", "roofing"]
    assert searched(worker) == [[id_of("roofing")]]
