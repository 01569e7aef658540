"""Invented eateries. Some have a catalog venue, whose URL is as invented as they are."""

from typing import Any, NamedTuple

from django.utils.text import slugify

from enrichment.catalog import records
from enrichment.models import CatalogVenue, ImportedPlace
from jobs.demo.city import CITY, COUNTRY


class Eatery(NamedTuple):
    name: str
    address: str
    latitude: float
    longitude: float
    in_catalog: bool

    @property
    def slug(self) -> str:
        return f"sample-{slugify(self.name)}"

    def as_place(self) -> dict[str, Any]:
        """In the form that the API takes."""
        return {"placeId": self.slug, **self.details()}

    def details(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "city": CITY,
            "country": COUNTRY,
            "address": self.address,
            "latitude": self.latitude,
            "longitude": self.longitude,
        }


EATERIES = (
    Eatery("Paper Lantern Pizza", "1 Sample Street", 32.0801, 34.7738, True),
    Eatery("Crooked Chimney Pizza", "2 Sample Street", 32.0571, 34.7689, True),
    Eatery("Seventh Wave Pizza", "3 Sample Street", 32.0902, 34.7761, True),
    Eatery("Sleepy Heron Pizza", "4 Sample Street", 32.0668, 34.7773, False),
    Eatery("Tin Rooftop Pizza", "5 Sample Street", 32.0521, 34.7574, False),
    Eatery("Velvet Chickpea Hummus", "6 Sample Street", 32.0692, 34.7686, True),
    Eatery("Quiet Octopus Sushi", "7 Sample Street", 32.0712, 34.7861, True),
    Eatery("Copper Kite Falafel", "8 Sample Street", 32.0753, 34.7752, False),
    Eatery("Wandering Fig Bakery", "9 Sample Street", 32.0618, 34.7657, True),
    Eatery("Purple Bicycle Cafe", "10 Sample Street", 32.1126, 34.7958, False),
)


def ensure_places() -> None:
    """Add what is missing. Saving a stored venue again would repeat every missed lookup."""
    places = ImportedPlace.objects.filter(place_id__in=[each.slug for each in EATERIES])
    stored = set(places.values_list("place_id", flat=True))
    records.save_places(
        ImportedPlace(place_id=each.slug, **each.details())
        for each in EATERIES
        if each.slug not in stored
    )

    venues = {_url(each): each for each in EATERIES if each.in_catalog}
    stored = set(CatalogVenue.objects.filter(url__in=venues).values_list("url", flat=True))
    records.save_venues(
        CatalogVenue(url=url, name=each.name, city=CITY, address=each.address)
        for url, each in venues.items()
        if url not in stored
    )


def _url(eatery: Eatery) -> str:
    return f"https://wolt.com/en/isr/tel-aviv/restaurant/{eatery.slug}"
