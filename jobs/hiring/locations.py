"""A job's locations: how each is set, hidden, shown and erased."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from django.db.models import Q
from django.db.models.functions import Round

from aroundu.accounts.models import Address, User
from aroundu.accounts.shapes import LocationJson, address_json
from aroundu.core.geometry import Point, distance_km
from aroundu.core.postgres import sql
from aroundu.core.postgres.rows import Columns
from jobs.hiring.privacy import hidden_point
from jobs.models import Job

_ERASED_PLACES = 1  # A tenth of a degree is about 11 km.


class Location(NamedTuple):
    """Names fields of `Job`. The API calls it by the first."""

    name: str  # A foreign key to an address, which may be null.
    hidden_latitude: str
    hidden_longitude: str

    def address(self, job: Job) -> Address | None:
        return getattr(job, self.name)

    def public_point(self, job: Job) -> Point:
        """Where it is for everyone but the job's parties."""
        if job.hide_exact_location:
            return Point(getattr(job, self.hidden_latitude), getattr(job, self.hidden_longitude))
        return getattr(job, self.name).point

    def json(self, job: Job, *, exact: bool) -> LocationJson | None:
        """The exact one is for the job's owner and confirmed worker, and for their exports."""
        if (address := self.address(job)) is None:
            return None
        if exact:
            return address_json(address)
        latitude, longitude = self.public_point(job)
        return {"latitude": latitude, "longitude": longitude, "city": address.city}

    def moves(self, job: Job, terms: Mapping[str, Any]) -> bool:
        """Whether `terms` give it, and not as it is."""
        if self.name not in terms:
            return False
        whole = {"address": "", "city": ""} | terms[self.name] if terms[self.name] else None
        return whole != (job.pk and self.json(job, exact=True))

    def hide(self, job: Job, *, anew: bool) -> None:
        """Give it a hidden point if the job is hidden, and take that away if not."""
        if not (job.hide_exact_location and (address := self.address(job))):
            self._show_at(job, None)
        elif anew:
            start = job.location.point
            point = hidden_point(client_id=job.client_id, true_point=address.point, start=start)
            self._show_at(job, point)

    def is_exact(self) -> Q:
        """Of jobs in which it has not been erased."""
        latitude, longitude = f"{self.name}__latitude", f"{self.name}__longitude"
        return Q(**{f"{self.name}__isnull": False}) & ~Q(
            (f"{self.name}__address", ""),
            (latitude, Round(latitude, _ERASED_PLACES)),
            (longitude, Round(longitude, _ERASED_PLACES)),
        )

    def blur(self, jobs: Collection[Job]) -> None:
        """New rows, as another job or a profile may share the old one."""
        located = [job for job in jobs if self.address(job)]
        blurred = Address.objects.bulk_create(map(self._blurred, located))
        for job, address in zip(located, blurred, strict=True):
            setattr(job, self.name, address)
            # A hidden job stays hidden, so that it still does not name its client. Its offset
            # goes, as that would give the old address away.
            self._show_at(job, address.point if job.hide_exact_location else None)
        Job.objects.bulk_update(located, list(self))

    def _blurred(self, job: Job) -> Address:
        """From the public point: rounding the true one would say more about it."""
        latitude, longitude = (round(each, _ERASED_PLACES) for each in self.public_point(job))
        return Address(latitude=latitude, longitude=longitude, city=getattr(job, self.name).city)

    def _show_at(self, job: Job, point: Point | None) -> None:
        latitude, longitude = point or (None, None)
        setattr(job, self.hidden_latitude, latitude)
        setattr(job, self.hidden_longitude, longitude)


# Where the work is. The feed and the map find a job by this one.
LOCATION = Location("location", "hidden_latitude", "hidden_longitude")
DESTINATION = Location("destination", "hidden_destination_latitude", "hidden_destination_longitude")
LOCATIONS = (LOCATION, DESTINATION)
NAMES = [each.name for each in LOCATIONS]
# For the `Columns` of a job.
COLUMNS: dict[str, Any] = {name: Columns(Address, name) for name in NAMES}

_USES: list[Any] = [User._meta.get_field("location"), *map(Job._meta.get_field, NAMES)]
_DROP_UNUSED = "DELETE FROM addresses WHERE id = ANY (%s::bigint[])" + "".join(
    f" AND NOT EXISTS (SELECT FROM {use.model._meta.db_table} WHERE {use.column} = addresses.id)"
    for use in _USES
)


def apply(job: Job, terms: Mapping[str, Any], *, was_hidden: bool) -> None:
    """Take those that `terms` have. Call this once `hide_exact_location` is set."""
    # New rows, because updating an address would lock it after its job, and SQL run by hand
    # locks them the other way round.
    moved = {
        each.name: terms[each.name] and Address(**terms[each.name])
        for each in LOCATIONS
        if each.moves(job, terms)
    }
    Address.objects.bulk_create(filter(None, moved.values()))
    for name, address in moved.items():
        setattr(job, name, address)
    anew = not was_hidden
    for each in LOCATIONS:
        anew |= each.name in moved  # A destination's hidden point depends on the start too.
        each.hide(job, anew=anew)


def shown(job: Job, *, exact: bool) -> Any:
    """Each location under its name, and the length of the trip between the points shown."""
    start, end = (each.json(job, exact=exact) for each in LOCATIONS)
    trip = trip_km(_point(start), _point(end)) if start and end else None
    return {LOCATION.name: start, DESTINATION.name: end, "tripKm": trip}


def trip_km(start: Point, end: Point) -> float:
    return round(distance_km(start, end), 2)


def _point(location: LocationJson) -> Point:
    return Point(location["latitude"], location["longitude"])


def any_is_exact() -> Q:
    return Q(*(each.is_exact() for each in LOCATIONS), _connector=Q.OR)


def erase(job_ids: Collection[int]) -> None:
    """Leave only the city and a rough point. The caller holds the jobs' row locks."""
    jobs = list(Job.objects.filter(pk__in=job_ids).select_related(*NAMES).defer("description"))
    old = address_ids(jobs)
    for each in LOCATIONS:
        each.blur(jobs)
    drop_unused(old)


def address_ids(jobs: Iterable[Job]) -> set[int]:
    return {pk for job in jobs for name in NAMES if (pk := getattr(job, f"{name}_id"))}


def drop_unused(ids: Collection[int]) -> None:
    """Delete those of these addresses that no job or profile has."""
    if ids:
        sql.planned(_DROP_UNUSED, [sql.id_array(ids)])
