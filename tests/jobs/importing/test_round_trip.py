"""What `export jobs` writes, `import_jobs` reads back as it was."""

import json
from datetime import UTC, datetime
from io import StringIO
from itertools import count

import pytest
from django.core.management import CommandError, call_command
from hypothesis import example, given, settings
from hypothesis import strategies as st

from aroundu.core.files.spreadsheet import as_text, as_typed
from aroundu.core.geometry import Point, distance_km
from jobs.models import FeedJob, Job, Urgency
from tests.support.api import job_body, ok
from tests.support.factories import ClientFactory

AWKWARD = "ab1 '\"=+-@;,|([\\éש"
OF_THE_COPY = ("id", "clientId", "createdAt", "updatedAt")


def texts(alphabet=AWKWARD):
    return st.text(alphabet, min_size=1, max_size=6).map(str.strip).filter(bool)


STARTS = st.datetimes(datetime(2090, 1, 1), datetime(2099, 1, 1), timezones=st.just(UTC))  # noqa: DTZ001
PRICES = [("0.01", "EUR"), ("1250.50", "ILS"), ("1.125", "KWD"), ("1250", "JPY"), (None, "EUR")]
LOCATIONS = st.fixed_dictionaries(
    {
        "latitude": st.floats(-90, 90),
        "longitude": st.floats(-180, 180),
        "address": texts(),
        "city": texts(),
    }
)
PLACES = st.builds(
    dict.__or__,
    st.fixed_dictionaries(
        {"placeId": texts("a1-_./"), "name": texts()},
        optional=dict.fromkeys(
            ["city", "country", "address"], st.sampled_from([None, ""]) | texts()
        ),
    ),
    st.just({})
    | st.fixed_dictionaries({"latitude": st.floats(-90, 90), "longitude": st.floats(-180, 180)}),
)
JOBS = st.fixed_dictionaries(
    {
        "externalId": texts(),
        "title": texts(),
        "description": texts(AWKWARD + "\n\t"),
        "skills": st.lists(texts(), min_size=1, max_size=3),
        "urgency": st.sampled_from(Urgency.values),
        "price": st.sampled_from([{"amount": a, "currency": c} for a, c in PRICES]),
        "hideExactLocation": st.booleans(),
        "startsAt": st.none() | STARTS.map(datetime.isoformat),
        "location": LOCATIONS,
        "destination": st.none() | LOCATIONS,
        "place": st.none() | PLACES,
        "hours": st.sampled_from([None, 0.25, 2.5, 1000]),
    }
)


def export(form):
    call_command("export", "jobs", "--format", form, stdout=(output := StringIO(newline="")))
    return output.getvalue()


def jobs_of(client):
    found = map(json.loads, export("jsonl").split("\n")[:-1])
    own = (job for job in found if job["clientId"] == client.pk)
    return [{name: job[name] for name in job if name not in OF_THE_COPY} for job in own]


@pytest.mark.parametrize("form", ["csv", "jsonl"])
def test_an_export_imports_as_it_was(run, owner, form):
    numbers = count()

    @settings(max_examples=40)
    @given(JOBS)
    @example({"externalId": "-r", "title": "+1 helper", "skills": ["tv|audio"]})
    def post(terms):
        terms = terms | {"externalId": f"{terms['externalId']}#{next(numbers)}"}
        body = job_body(**terms)
        ok(owner.post("/jobs", body | {"openToOffers": not body["price"]["amount"]}), 201)

    post()
    posted = jobs_of(owner.user)
    cancelled = ok(owner.post("/jobs", job_body(externalId="gone")), 201)
    ok(owner.post(f"/jobs/{cancelled['id']}/cancel"))
    content, other = export(form), ClientFactory()

    printed = run("import_jobs", content, "--client", owner.user.email)
    assert f"0 created, 0 updated, {len(posted)} unchanged, 1 skipped" in printed
    run("import_jobs", content, "--client", other.email)
    assert jobs_of(other) == posted
    assert Job.objects.filter(client=other, place__has_key="latitude")
    hidden = Job.objects.filter(client=other, hide_exact_location=True)
    assert hidden
    for job in hidden:
        shown = FeedJob.objects.values_list("latitude", "longitude").get(job_id=job.pk)
        assert shown != job.location.point
    trips = hidden.exclude(destination=None)
    assert trips
    for job in trips:
        card = FeedJob.objects.get(job_id=job.pk)
        shown = Point(card.destination_latitude, card.destination_longitude)
        assert 0.1 <= distance_km(shown, job.destination.point) <= 0.4


@settings(max_examples=500)
@given(st.text("a '\"=+;|\n\t", max_size=8))
def test_the_guard_against_formulas_comes_off_exactly(text):
    assert as_typed(as_text(text)) == text


@pytest.mark.parametrize("form", ["csv", "jsonl"])
def test_a_job_with_no_external_id_is_not_made_again(run, owner, form):
    job = ok(owner.post("/jobs", job_body(startsAt="2090-01-01T10:00:00Z")), 201)
    content, client = export(form), ("--client", owner.user.email)
    assert "0 created, 0 updated, 1 unchanged" in run("import_jobs", content, *client)
    assert "0 created, 1 updated" in run("import_jobs", content.replace("a tap", "a door"), *client)
    assert Job.objects.get().title == "Fix a door"
    with pytest.raises(CommandError, match="is also in"):
        run("import_jobs", content + content.splitlines()[-1], *client)

    assert "1 created" in run("import_jobs", content, "--client", ClientFactory().email)
    of_another_site = content.replace(job["createdAt"], "2020-01-01T00:00:00.000Z")
    assert "1 created" in run("import_jobs", of_another_site, *client)


def test_an_exported_id_that_looks_like_a_number_is_kept(run, owner):
    for external_id in ("7.0", "101"):
        ok(owner.post("/jobs", job_body(externalId=external_id)), 201)
    content, other = export("csv"), ClientFactory()
    run("import_jobs", content, "--client", other.email)
    assert jobs_of(other) == jobs_of(owner.user)
    saved_again = content.replace(",101,", ",101.0,")
    assert "2 unchanged" in run("import_jobs", saved_again, "--client", other.email)
