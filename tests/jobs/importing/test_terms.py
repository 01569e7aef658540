"""Destinations, hours and offers in a file."""

import pytest
from django.core.management import CommandError

from aroundu.accounts.models import Address
from jobs.models import Job
from tests.jobs.hiring.steps import feed, results

HEAD, ROW = "external_id,title,skills,latitude,longitude,currency", "a,Move,moving,32.08,34.78,EUR"
TO = "destination_latitude,destination_longitude"


@pytest.fixture
def load(run, owner):
    def load(more_names, more_cells):
        content = f"{HEAD},{more_names}\n{ROW},{more_cells}\n"
        run("import_jobs", content, "--client", owner.user.email)
        return results(owner, "/jobs")[0]

    return load


def test_a_destination_is_kept_moved_and_taken_off(load, worker):
    job = load(
        f"price,hours,{TO},Destination City,hide_exact_location", '90,"1,5",32.1,34.8,Yafo,1'
    )
    assert (job["hourlyRate"]["amount"], job["destination"]["city"]) == ("60.00", "Yafo")
    hidden = feed(worker)[0]["destination"]
    assert hidden["latitude"] != 32.1

    assert load("price", "95")["destination"] == job["destination"]
    assert feed(worker)[0]["destination"] == hidden
    assert load(f"price,{TO}", "95,33,35")["destination"]["city"] == "Yafo"
    assert 0 < abs(feed(worker)[0]["destination"]["latitude"] - 33) < 0.004
    assert load(f"price,{TO}", "95,,")["destination"] is None
    assert not Address.objects.filter(city="Yafo")
    assert Job.objects.get().hidden_destination_latitude is None


def test_a_job_that_is_open_to_offers_needs_no_price(load):
    assert load("Open to offers", "yes")["openToOffers"]
    assert load("price,open_to_offers", ",yes")["revision"] == 1
    assert not load("price", "5")["openToOffers"]


@pytest.mark.parametrize(
    ("names", "cells", "problem"),
    [
        ("price,open_to_offers", "5,yes", "names no price"),
        ("price,open_to_offers", ",no", "give a price above zero"),
        ("price", "0", "give a price above zero"),
        ("price,hours", "5,0", "not between 0.25 and 1000"),
        (f"price,{TO}", "5,32,", "needs both"),
        ("price,destination_city", "5,Yafo", "needs both"),
    ],
)
def test_cells_that_disagree_are_named(load, names, cells, problem):
    with pytest.raises(CommandError, match=problem):
        load(names, cells)
