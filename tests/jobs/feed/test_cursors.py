from datetime import UTC, datetime

import pytest

from tests.jobs.feed.support import ids, plant
from tests.support.api import error, ok
from tests.support.factories import TEL_AVIV

# Issued by release 0.2 under the tests' SECRET_KEY. Each ends at job 2 of three that are alike.
RELEASED = {
    "radius=5": (
        "WyJuZWFyYnkiLFszMi4wOCwzNC43OF0sWzAuMCwyXV0.jgc-7C_UaZ3VdlTA_OfFzFfGycmB_H_ayqLnp2eo-oU"
    ),
    "sortBy=popularity&bbox=34,32,35,33": (
        "WyJuZWFyYnkiLFszMi4wOCwzNC43OF0sWzAsMl1d.huyOXjSEoUSbAgh6_FY6hYgoz1ljTSO7qSOIxFr3KLk"
    ),
    "sortBy=createdAt&latitude=32.08&longitude=34.78": (
        "WyJuZWFyYnkiLFszMi4wOCwzNC43OF0sWyIyMDI2LTAzLTAyVDA5OjE1OjAwLjAwMFoiLDJdXQ.hBVkRY86cqD"
        "jm0VfmqtiO_AgFjdNzioDzruN3Lr-hQc"
    ),
    "sortBy=price&q=Sample&currency=eur&minPrice=9.50&maxPrice=200&urgency=NORMAL": (
        "WyJuZWFyYnkiLFszMi4wOCwzNC43OF0sWyJFVVIiLCIxMDAuMDAiLDJdXQ.K0yDQrYcDKyOxHsfjJoL_5Q_HoV"
        "qAEabsQ-Jnvt_MaU"
    ),
    "search=samp&startsAfter=2089-01-01T00:00Z&startsBefore=2091-01-01T00:00Z": (
        "WyJuZWFyYnkiLFszMi4wOCwzNC43OF0sWzAuMCwyXV0.Z_hcFFs2OgkoERsFxj022zuh5yDAf9Gs1vUIuhzanv8"
    ),
}


@pytest.mark.parametrize("query", RELEASED)
def test_a_cursor_from_release_0_2_opens_its_own_search_only(worker, query):
    times = {"created_at": datetime(2026, 3, 2, 9, 15, tzinfo=UTC)}
    times["starts_at"] = datetime(2090, 1, 1, tzinfo=UTC)
    plant(*({"id": job_id, "at": TEL_AVIV, **times} for job_id in (1, 2, 3)))
    link = f"/worker/feed?{query}&cursor={RELEASED[query]}"

    assert ids(ok(worker.get(link))) == [3]
    assert error(worker.get(f"{link}&skillIds=1"), 400)["code"] == "invalid_cursor"
