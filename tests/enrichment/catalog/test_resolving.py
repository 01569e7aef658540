import csv
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from enrichment import sweeps
from enrichment.lookups import pins
from enrichment.models import Lookup
from tests.enrichment.helpers import PENDING, found, link, place, post_job, work
from tests.enrichment.provider import venue

HEADER = "place_id,name,city\n"
OLIVE_OVEN = f"{HEADER}p_81,Olive Oven,Tel Aviv\n"


@pytest.fixture
def resolve(db, tmp_path):
    def resolve(content, *options, output="out.csv"):
        (path := tmp_path / "places.csv").write_text(content)
        printed = StringIO()
        call_command(
            "resolve_places", path, "--output", tmp_path / output, *options, stdout=printed
        )
        resolve.printed = printed.getvalue()
        return list(csv.reader((tmp_path / output).read_text().splitlines()))

    return resolve


def test_a_file_is_looked_up_in_order_beyond_any_user_s_limit(resolve, provider, settings):
    settings.AROUNDU_THROTTLE, settings.WOLT_USER_HOURLY_LIMIT = True, 1
    names = [f"Olive Oven {number}" for number in range(20)]
    pins.pin(provider="wolt", place_id="x", url="", staff_id=None)
    rows = "".join(f"node/{n},{name},Tel Aviv\n" for n, name in enumerate(names))
    assert resolve(f"{HEADER}{rows}x,=1+1,\nx,=1+1,\n") == [
        ["place_id", "name", "status", "url", "reason"],
        *([f"node/{n}", name, "FOUND", venue(name), ""] for n, name in enumerate(names)),
        *[["x", "'=1+1", "NOT_FOUND", "", "no_match"]] * 2,
    ]
    assert "20 found, 2 no_match" in resolve.printed


def test_answers_are_kept_for_the_next_run_and_for_callers(resolve, provider, caller, settings):
    first = resolve(OLIVE_OVEN)
    sweeps.prune(now=timezone.now())
    settings.WOLT_DAILY_BUDGET = 0
    again = resolve(f"{OLIVE_OVEN}p_82,Fig Tree,Tel Aviv\n")
    assert again == [*first, ["p_82", "Fig Tree", "NOT_FOUND", "", "error"]]
    assert "Some searches failed" in resolve.printed
    assert link(caller.ask()) == found(venue("Olive Oven"))


def test_a_hidden_job_s_lookup_is_neither_read_nor_run(resolve, provider, caller, settings):
    post_job(caller, hideExactLocation=True)
    work()
    job = post_job(caller, place("Fig Tree", "p_82"), hideExactLocation=True)
    settings.WOLT_DAILY_BUDGET = 0
    assert resolve(OLIVE_OVEN)[1][2:] == ["NOT_FOUND", "", "error"]
    assert link(caller.read(job)) == PENDING


def test_an_empty_catalog_is_explained(resolve):
    assert resolve("name\nOlive Oven\n")[1][2:] == ["NOT_FOUND", "", "empty_catalog"]
    assert "import_venues" in resolve.printed


@pytest.mark.parametrize(
    ("content", "output", "cause"),
    [
        (f"{OLIVE_OVEN}p_81,Fig Tree,Acre\n", "out.csv", "also in row 2, with other details"),
        (OLIVE_OVEN, "places.csv", "--output names the file of places"),
        (OLIVE_OVEN, "absent/out.csv", "Cannot write"),
    ],
)
def test_a_mistake_costs_no_search(resolve, tmp_path, content, output, cause):
    with pytest.raises(CommandError, match=cause):
        resolve(content, output=output)
    assert [path.read_text() for path in tmp_path.iterdir()] == [content]
    assert not Lookup.objects.exists()
