"""The point that is shown in place of a hidden job's true one."""

from django.utils.crypto import salted_hmac

from aroundu.core.geometry import Point, destination
from jobs.models import Job, JobStatus

# A metre inside 100 to 400 m, so that rounding stays within those bounds.
NEAREST_KM = 0.101
FARTHEST_KM = 0.399


def hidden_point(*, client_id: int, true_point: Point, start: Point | None = None) -> Point:
    """Offset by a keyed hash, so that posting again at the same address reveals nothing new.

    The hash sees the address to about 100 m. Otherwise each slightly different click on one
    house would draw a fresh offset, and their average would be the house.

    A destination gives the `start` of its trip. Its two ends never share an offset, or whoever
    knew one of them, such as a shop, would know the other.
    """
    address = _roughly(true_point)
    if start and start != true_point and _roughly(start) == address:
        address += ":destination"
    digest = salted_hmac("hidden-point", f"{client_id}:{address}", algorithm="sha256").digest()
    turn, share = (int.from_bytes(digest[start : start + 8]) / 2**64 for start in (0, 8))
    # Even over the ring's area, which leaves no part of it likelier than another.
    km = (NEAREST_KM**2 + share * (FARTHEST_KM**2 - NEAREST_KM**2)) ** 0.5
    shown = destination(true_point, turn * 360, km)
    return Point(round(shown.latitude, 6), round(shown.longitude, 6))


def _roughly(point: Point) -> str:
    return f"{round(point.latitude * 1000)}:{round(point.longitude * 1000)}"


def hides_client(job: Job, user_id: int) -> bool:
    """A hidden job names its client only to them and to its confirmed worker."""
    if not job.hide_exact_location or user_id == job.client_id:
        return False
    is_confirmed = job.hire and job.hire.confirmed_at and job.status != JobStatus.CANCELLED
    return not (is_confirmed and user_id == job.worker_id)
