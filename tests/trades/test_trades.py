"""Skills join trades, and staff edit both."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction

from aroundu.accounts.models import NO_TRADE, Skill
from aroundu.accounts.services import skill_trades
from aroundu.core.postgres import sql
from aroundu.trades import shipped, vocabulary
from aroundu.trades.models import Trade
from aroundu.trades.shipped import Wording
from jobs.integrations.keys import issuing
from jobs.tasks import tidy_skills
from tests.accounts.skills.support import id_of, import_jobs, worker_with
from tests.admin.support import SKILLS, Staff, staff_who_may
from tests.support.api import Caller, error, job_body, ok
from tests.support.factories import JobFactory, StaffFactory
from tests.support.stack import wait_until

TRADES = "/admin/trades/trade/"


@pytest.fixture
def staff(db):
    return Staff(StaffFactory())


def submit(staff, url, **changes):
    """Gives the form's errors."""
    response = staff.post(url, staff.form_at(url) | changes)
    return {} if response.status_code == 302 else response.context["adminform"].form.errors


def edit(staff, slug, **changes):
    return submit(staff, f"{TRADES}{slug}/change/", **changes)


def edit_skill(staff, called, **changes):
    return submit(staff, f"{SKILLS}{id_of(called)}/change/", **changes)


def stored():
    return dict(Skill.objects.values_list("name", "trade"))


def trades_of(job):
    return {skill["name"]: skill["trade"] for skill in job["skills"]}


def listed(caller, language="", **query):
    page = ok(caller.get("/trades", query, HTTP_ACCEPT_LANGUAGE=language))
    return {trade["slug"]: trade["label"] for trade in page["results"]}


def test_trades_are_listed_in_the_caller_s_language_and_found_in_any(worker):
    assert listed(worker).keys() == set(Trade.objects.values_list("slug", flat=True))
    assert listed(worker, "ja, fi-FI;q=0.8, de;q=0.5", search="сантехн") == {
        "plumbing": "Putkityöt"
    }
    assert listed(worker, "ja, de;q=0", search="plumbers") == {"plumbing": "Plumbing"}
    first, *others = listed(worker, search="cleaner")
    assert first == "cleaning"
    assert "window-cleaning" in others
    assert listed(worker, search="zzz") == {}
    assert error(worker.get("/trades", {"search": "x" * 101}), 400)["attr"] == "search"

    page = ok(worker.get("/trades", {"size": 50}))
    rest = ok(worker.get(page["next"]))
    assert [trade["slug"] for trade in page["results"] + rest["results"]] == list(listed(worker))


def test_a_new_skill_joins_its_trade_however_it_is_made(owner, staff, tmp_path):
    job = ok(owner.post("/jobs", job_body(skills=["Santehniķis", "juggling"])), 201)
    worker = worker_with("movers")
    import_jobs(tmp_path, owner, "Gärtner")
    assert not submit(staff, f"{SKILLS}add/", name="siivous")
    assert not submit(staff, f"{SKILLS}add/", name="ovens", trade_choice="baking")

    assert trades_of(job) == {"santehniķis": "plumbing", "juggling": None}
    others = {"movers": "moving", "gärtner": "gardening", "siivous": "cleaning", "ovens": "baking"}
    assert stored() == trades_of(job) | others
    assert trades_of({"skills": ok(worker.get("/skills"))["results"]}) == stored()


def test_an_edit_shows_at_once_in_cached_jobs_and_the_feed(worker, staff):
    job = JobFactory(skills=["pipes", "drains"])

    def shown():
        [in_feed] = ok(worker.get("/worker/feed"))["results"]
        assert trades_of(ok(worker.get(f"/jobs/{job.pk}"))) == trades_of(in_feed) == stored()
        return stored()

    assert shown() == {"pipes": None, "drains": "plumbing"}
    assert not edit(staff, "plumbing", words_en="plumber,\r\n Pipes ", label_de="Rohre")
    assert shown() == {"pipes": "plumbing", "drains": None}
    assert listed(worker, "de", search="pipes") == {"plumbing": "Rohre"}

    assert not edit(staff, "plumbing", is_hidden="on")
    assert shown() == {"pipes": None, "drains": None}
    assert "plumbing" not in listed(worker)


def test_an_api_key_sees_an_edit_at_once(owner):
    job = JobFactory(client=owner.user, skills=["pipes"])
    program = Caller().use(issuing.create(name="Sample", client=owner.user)[1])
    with skill_trades.editing():
        Trade.objects.filter(slug="plumbing").update(edits={"en": {"added": ["pipes"]}})
    assert trades_of(ok(program.get(f"/jobs/{job.pk}"))) == {"pipes": "plumbing"}


def test_staff_add_a_trade_but_cannot_give_it_another_s_word(worker, staff):
    JobFactory(skills=["juggler"])
    new = {"slug": "circus", "label_en": "Circus acts"}
    refused = submit(
        staff, f"{TRADES}add/", **new, words_en="juggler, Plumber, !", words_de="x" * 51
    )
    assert ["“plumbing”" in each for each in refused["words_en"]] == [True, False]
    assert "comma" in refused["words_de"][0]
    assert "slug" in submit(staff, f"{TRADES}add/", **new | {"slug": "Big top"})

    assert not submit(staff, f"{TRADES}add/", **new, words_en="juggler")
    assert stored() == {"juggler": "circus"}
    assert listed(worker, "fi", search="jugg") == {"circus": "Circus acts"}
    assert [trade.slug for trade in staff.listed(TRADES, q="jugg")] == ["circus"]
    assert staff_who_may("view_trade").get(f"{TRADES}circus/change/").status_code == 200


def test_an_upgrade_brings_new_words_and_keeps_the_edits(staff, monkeypatch):
    JobFactory(skills=["pipes", "drains", "aquanaut", "sparks"])
    assert not edit(staff, "plumbing", words_en="pipes, sparks", label_en="Water works")
    english = shipped.wordings("en")
    for slug, word in {"plumbing": "aquanaut", "electrical": "sparks"}.items():
        monkeypatch.setitem(english, slug, Wording("Renamed " + slug, (*english[slug].words, word)))
    monkeypatch.setitem(english, "diving", Wording("Diving", ("diver",)))
    monkeypatch.setattr(vocabulary, "_latest", vocabulary.Vocabulary())

    skill_trades.install()

    assert stored() == dict.fromkeys(["pipes", "aquanaut", "sparks"], "plumbing") | {"drains": None}
    assert vocabulary.current().label("plumbing", "en") == "Water works"
    assert Trade.objects.filter(slug="diving").exists()


def test_staff_overrule_a_name_and_a_rename_follows_it(owner, staff):
    job = JobFactory(skills=["painting", "pipes", "tilng"])
    assert not edit_skill(staff, "painting", trade_choice=NO_TRADE)
    assert not edit_skill(staff, "pipes", trade_choice="plumbing")
    assert not edit_skill(staff, "pipes", name="tubes")
    assert not edit_skill(staff, "tilng", name="tiling")
    tidy_skills()
    right = {"painting": None, "tubes": "plumbing", "tiling": "tiling"}
    assert stored() == trades_of(ok(Caller(job.client).get(f"/jobs/{job.pk}"))) == right

    staff.act(SKILLS, "remove", Skill.objects.get(name="painting"))
    again = ok(owner.post("/jobs", job_body(skills=["painting"])), 201)
    assert trades_of(again) == {"painting": "painting"}


def test_a_merge_keeps_the_jobs_in_their_trade(staff):
    JobFactory(skills=["plumbing", "water works"])
    staff.act(SKILLS, "merge", Skill.objects.get(name="plumbing"), into="water works")
    assert stored()["water works"] == "plumbing"


def test_the_admin_lists_the_commonest_skills_without_a_trade(staff):
    for skills in (["abseiling", "zorbing", "plumbing"], ["zorbing", "plumbing"]):
        JobFactory(skills=skills)
    found = staff.listed(SKILLS, trade="none")
    assert [(skill.name, skill.use_count) for skill in found] == [("zorbing", 2), ("abseiling", 1)]


def test_a_skill_that_is_being_made_does_not_miss_an_edit(staff):
    def add_word():
        try:
            return edit(staff, "plumbing", words_en="pipes")
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as pool:
        with transaction.atomic():
            Skill.objects.named(["pipes"])
            edited = pool.submit(add_word)
            wait_until(lambda: sql.planned("SELECT 1 FROM pg_locks WHERE NOT granted"))
        assert not edited.result()
    assert stored() == {"pipes": "plumbing"}
