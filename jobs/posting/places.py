"""A job's place and its request for links. A trigger tells the request when the job is over."""

from typing import Any

from enrichment import links
from jobs.models import Job


def set_place(*, job: Job, place: dict[str, Any] | None) -> None:
    """Call it once hiding and visibility are set, even if the place is the same."""
    hidden = job.hide_exact_location or job.is_private
    if place != job.place:
        job.place = place
        job.place_request_id = (
            links.request_link(user_id=job.client_id, place=place, private=hidden) if place else ""
        )
    elif place and hidden:
        links.make_private(request_id=job.place_request_id, place=place)
