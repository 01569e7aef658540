"""A job that is out of sight, as its owner and its bidders still see it."""

from decimal import Decimal

from aroundu.core.shapes import money
from aroundu.photos import links
from aroundu.photos.fields import Refs
from jobs.hiring import rules
from jobs.models import Moderation, titles
from jobs.reading.answers import JobJson


def give_back(job: JobJson, words: dict[str, str], photos: Refs) -> None:
    """For the owner of a held or removed job, whose words and photos are in its decision."""
    job["title"], job["description"] = words["title"], words["description"]
    job["visibility"] = words["visibility"]
    job["cancelReason"] = job["cancelReason"] or words["cancel_reason"] or None
    job["photos"] = links.shown(photos, offer=links.EVEN_IF_TAKEN_DOWN)


def leave_an_outline(job: JobJson, standing: rules.Standing) -> None:
    """For a bidder who may no longer read it: enough to follow their own bid and hire."""
    state = standing.moderation
    job["isOutline"] = True
    job["title"] = str(titles.MODERATED[Moderation(state)] if state else titles.PRIVATE)
    job |= {"description": "", "photos": [], "skills": [], "place": None, "providers": {}}
    job |= {"destination": None, "tripKm": None, "hourlyRate": None, "hours": None}
    job["price"] = money(Decimal(0), job["price"]["currency"])
    # To a tenth of a degree, like an erased one.
    where = job["location"]
    latitude, longitude = round(where["latitude"], 1), round(where["longitude"], 1)
    job["location"] = {"latitude": latitude, "longitude": longitude, "city": ""}
    if change := job["pendingChange"]:
        job["pendingChange"] = {**change, "reason": None}
