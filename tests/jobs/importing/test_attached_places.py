"""The place that a row attaches to its job."""

import pytest
from django.core.management import CommandError
from django.utils import timezone

from enrichment import sweeps
from enrichment.models import LinkRequest, Lookup
from jobs.models import Job
from tests.support.api import ok

OVEN = {"place_id": "p_1", "place_name": "Olive Oven", "place_city": "Riga"}


@pytest.fixture
def load(run, owner):
    def load(**cells):
        row = {"external_id": "a", "title": "Fetch lunch", "lat": "1", "lng": "2"}
        row |= {"skills": "errands", "price": "5", "currency": "EUR", **cells}
        content = f"{','.join(row)}\n{','.join(row.values())}\n"
        return run("import_jobs", content, "--client", owner.user.email)

    return load


@pytest.mark.parametrize("terms", [{}, {"hide_exact_location": "yes"}, {"visibility": "PRIVATE"}])
def test_the_sweep_looks_it_up_as_privately_as_its_job(load, owner, terms):
    load(**OVEN, **terms)
    sweeps.sweep(now=timezone.now())
    job = ok(owner.get(f"/jobs/{Job.objects.get().pk}"))
    assert job["place"] == {"placeId": "p_1", "name": "Olive Oven", "city": "Riga"}
    assert list(job["providers"]) == ["wolt"]
    assert Lookup.objects.get().private == bool(terms)


def test_a_job_that_is_hidden_before_the_sweep_shares_no_lookup(load):
    load(**OVEN)
    load(hide_exact_location="yes")
    sweeps.sweep(now=timezone.now())
    assert Lookup.objects.get().private


def test_only_a_file_with_the_columns_changes_a_stored_place(load):
    load(**OVEN)
    stored = Job.objects.values_list("place", "place_request_id")
    before = stored.get()
    assert "1 unchanged" in load(place_id="p_1", place_name="Olive Oven")
    assert "1 updated" in load(title="Fetch dinner")
    assert "1 updated" in load(**OVEN)
    assert stored.get() == before

    load(place_id="p_2", place_name="Fig Grill")
    request = LinkRequest.objects.get(kept=True)
    assert stored.get() == ({"placeId": "p_2", "name": "Fig Grill"}, request.pk)
    load(place_id="")
    assert stored.get() == (None, "")
    assert not Job.objects.filter(place__isnull=False)
    assert not LinkRequest.objects.filter(kept=True)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"place_id": "p_1"}, "needs place_id and place_name"),
        ({"place_city": "Riga"}, "needs place_id and place_name"),
        (OVEN | {"place_id": "p:1"}, "is not a place id"),
        (OVEN | {"place_latitude": "0"}, "coordinates, or neither"),
    ],
)
def test_half_a_place_is_refused(load, cells, cause):
    with pytest.raises(CommandError, match=cause):
        load(**cells)
