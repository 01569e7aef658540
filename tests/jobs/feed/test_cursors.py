from datetime import UTC, datetime

import pytest

from tests.jobs.feed.support import ids, plant
from tests.support.api import error, ok
from tests.support.factories import TEL_AVIV

# Issued by release 0.1 under the tests' SECRET_KEY. Each ends at job 2 of three that are alike.
RELEASED = {
    "radius=5": "_R_eqyxh4eYEY9YsWyJuZWFyYnkiLFszMi4wOCwzNC43OF0sWzAuMCwyXV0",
    "sortBy=popularity": "U0FmU-d0b61ZJCeeWyJuZWFyYnkiLFszMi4wOCwzNC43OF0sWzAsMl1d",
    "sortBy=createdAt&latitude=32.08&longitude=34.78": (
        "GpnjO6QNGPQCIixGWyJuZWFyYnkiLFszMi4wOCwzNC43OF0sWyIyMDI2LTAzLTAyVDA5OjE1OjAwLjAwMFoiLDJdXQ"
    ),
    "sortBy=price&q=Sample&currency=eur&minPrice=9.50&urgency=NORMAL": (
        "ZUEFP2IRZce2VyDyWyJuZWFyYnkiLFszMi4wOCwzNC43OF0sWyJFVVIiLCIxMDAuMDAiLDJdXQ"
    ),
}


@pytest.mark.parametrize("query", RELEASED)
def test_a_cursor_from_the_first_release_opens_its_own_search_only(worker, query):
    posted = datetime(2026, 3, 2, 9, 15, tzinfo=UTC)
    plant(*({"id": job_id, "at": TEL_AVIV, "created_at": posted} for job_id in (1, 2, 3)))
    link = f"/worker/feed?{query}&cursor={RELEASED[query]}"

    assert ids(ok(worker.get(link))) == [3]
    assert error(worker.get(f"{link}&skillIds=1"), 400)["code"] == "invalid_cursor"
