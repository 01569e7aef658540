import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from jobs import limits
from jobs.models import Decision, HeldWords, Job, JobEvent, ScreeningRule
from jobs.moderation import decisions
from jobs.moderation.matching import Matcher
from tests.admin.support import staff_who_may
from tests.support.api import job_body, ok

RULES = "/admin/jobs/screeningrule/"
PHONE = r"\+?\d[\d -]{7,}\d"
HERE = {"latitude": 32.08, "longitude": 34.78}


def add(text, is_pattern=False):
    return ScreeningRule.objects.create(text=text, is_pattern=is_pattern)


def release(job_id, staff):
    decisions.release(job_id=job_id, staff=staff.user, now=timezone.now())


@pytest.mark.parametrize(
    ("rule", "is_pattern", "caught", "passed"),
    [
        (
            "passport",
            False,
            ["PÁSSPORT!", "pass\u200bport", "ｐassport", "p.a.s.s port"],
            [],
        ),
        ("pass", False, ["a pass."], ["passport", "compass"]),
        ("Western Union", False, ["western-union", "WesternUnion"], ["union western"]),
        ("דרכון", False, ["דַּרְכּוֹן"], ["דרך"]),
        (PHONE, True, ["call 050 123-4567", "٠٥٠١٢٣٤٥٦٧", "05\u20600 1234567"], ["room 12"]),
        (r"\bGRÖẞ\D", True, ["größer", "GROSSE"], ["gross1"]),
        ("Паспорт[а-я]*", True, ["ПАСПОРТА"], ["порт"]),
        ("[А-Яא-ת]{2}", True, ["да", "כן"], ["yes"]),
        (r"\[café-é]", True, ["[cafe-e]"], ["cafe"]),
        (r"\p{Hangul}", True, ["여권"], ["passport"]),
        ("(a+)+b", True, ["aab"], ["a" * 5000]),
        ("💰", True, ["easy 💰"], ["easy"]),
    ],
)
def test_rules_see_through_case_accents_and_unseen_characters(rule, is_pattern, caught, passed):
    matcher = Matcher([ScreeningRule(pk=1, text=rule, is_pattern=is_pattern)])
    assert [text for text in caught + passed if matcher.matches(text)] == caught


def test_a_match_in_any_text_that_others_see_holds_the_job(staff, owner, worker):
    ok(owner.post("/jobs", job_body(title="Clean")), 201)
    staff.post(f"{RULES}add/", {"text": "Passport"})
    for terms in (
        {"title": "Send a passport"},
        {"description": "Send a passport"},
        {"skills": ["passport photos"]},
        {"location": HERE | {"address": "passport"}},
        {"location": HERE | {"city": "passport"}},
        {"destination": HERE | {"city": "passport"}},
        {"place": {"placeId": "p1", "name": "passport"}},
    ):
        job = ok(owner.post("/jobs", job_body(**terms)), 201)
        assert job["moderation"] == "HELD", terms
        assert worker.get(f"/jobs/{job['id']}").status_code == 404
    assert [job["title"] for job in ok(worker.get("/worker/feed"))["results"]] == ["Clean"]
    assert {hold.sentence for hold in Decision.objects.open_holds()} == {"The words “Passport”"}
    ok(owner.delete(f"/jobs/{job['id']}"), 204)
    assert not HeldWords.objects.filter(job=job["id"]).exists()
    ScreeningRule.objects.update(text="visa")
    assert ok(owner.post("/jobs", job_body(title="passport")), 201)["moderation"] is None


@pytest.mark.parametrize("method", ["patch", "put"])
def test_an_edit_is_held_but_not_again_for_what_staff_released(staff, owner, method):
    job_id = ok(owner.put("/jobs/external/a1", job_body()), 201)["id"]
    url = f"/jobs/{job_id}" if method == "patch" else "/jobs/external/a1"
    add("passport"), add(PHONE, is_pattern=True)

    def edit(**terms):
        body = terms if method == "patch" else job_body(**terms)
        return ok(getattr(owner, method)(url, body))["moderation"]

    assert edit(description="Nothing odd") is None
    assert edit(description="A passport, 050 1234567") == "HELD"
    release(job_id, staff)
    assert edit(description="Call 050 1234567 about the PASSPORT") is None
    assert edit(description="A passport, 050 1234567 or 050 7654321") == "HELD"
    assert Decision.objects.get().sentence == f"The pattern “{PHONE}”, at “050 7654321”"
    release(job_id, staff)
    add("visa")
    assert edit(skills=["visa"]) == "HELD"


def test_released_matches_hide_no_later_one(staff, owner):
    add(r"\d+", is_pattern=True)
    job = ok(owner.post("/jobs", job_body(description="1 " * 12)), 201)
    release(job["id"], staff)
    edited = ok(owner.patch(f"/jobs/{job['id']}", {"description": "1 " * 12 + "99"}))
    assert edited["moderation"] == "HELD"


def test_an_import_holds_new_and_updated_jobs_and_says_so(staff, owner, worker, tmp_path, capsys):
    def load(*rows):
        lines = [f"{row},120,ILS,32.08,34.78" for row in rows]
        head = "external_id,title,skills,city,price,currency,latitude,longitude"
        (path := tmp_path / "jobs.csv").write_text("\n".join([head, *lines]))
        call_command("import_jobs", str(path), "--client", owner.user.email)
        return set(Job.objects.filter(moderation="HELD").values_list("external_id", flat=True))

    add("passport")
    rows = ["a,Tap,taps,Haifa", "b,Pássport,taps,Haifa", "c,Tap,passport,", "d,Tap,taps,Passport"]
    assert load(*rows) == {"b", "c", "d"}
    assert "Held for review: 3" in capsys.readouterr().out
    assert len(ok(worker.get("/worker/feed"))["results"]) == 1
    release(Job.objects.get(external_id="b").pk, staff)
    assert load("a,A passport,taps,Haifa", "b,The passport,taps,Haifa") == {"a", "c", "d"}
    assert JobEvent.objects.filter(action="HELD").count() == 4


def test_a_list_that_has_not_changed_costs_a_post_no_round_trip(owner):
    def trips():
        ok(owner.post("/jobs", job_body()), 201)
        with CaptureQueriesContext(connection) as queries:
            ok(owner.post("/jobs", job_body()), 201)
        return len(queries)

    without = trips()
    add("passport"), add(PHONE, is_pattern=True), add("(written by SQL", is_pattern=True)
    assert trips() == without > 0


@pytest.mark.parametrize(
    ("text", "is_pattern", "cause"),
    [
        ("(passport", True, "missing )"),
        (r"(?<=a)b", True, "RE2"),
        ("a*", True, "empty text"),
        (".{999}", True, "too large"),
        ("[xà-ÿ]+", True, "The range à-ÿ"),
        ("[가-힣]", True, "The range 가-힣"),
        ("$$$", False, "a letter or a digit"),
        ("visa", False, "already has"),
    ],
)
def test_a_bad_rule_is_refused_with_its_cause(staff, text, is_pattern, cause):
    add("visa")
    form = {"text": text} | ({"is_pattern": "on"} if is_pattern else {})
    assert cause in staff.post(f"{RULES}add/", form).text
    assert ScreeningRule.objects.count() == 1


def test_the_list_has_a_limit(staff):
    rules = [add(f"a{number}", is_pattern=True) for number in range(limits.SCREENING_PATTERNS)]
    form = {"text": "b", "is_pattern": "on"}
    assert "Delete one first" in staff.post(f"{RULES}add/", form).text
    assert staff.post(f"{RULES}{rules[0].pk}/change/", form).status_code == 302


def test_staff_try_a_text_on_the_list_or_on_a_rule_that_is_not_saved(staff):
    def tried(**form):
        return staff.post(f"{RULES}try/", {"text": "<b>Pássport 050 1234567", **form})

    add("passport")
    assert tried().context["matches"] == ["The words “passport”"]
    assert "at “050 1234567”" in tried(rule=PHONE, is_pattern="on").text
    assert "would not be held" in tried(rule="visa").text
    assert "missing )" in tried(rule="(", is_pattern="on").text
    assert "<b>" not in tried(rule="<b>", is_pattern="on").text
    assert staff_who_may("view_job").get(f"{RULES}try/").status_code == 403
