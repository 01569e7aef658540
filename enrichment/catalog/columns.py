"""The columns of files of places and of venues, and the rules that span a row."""

import hashlib
import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import orjson
from django.core.exceptions import ValidationError
from django.db.models import Model

from aroundu.core import files
from aroundu.core.files import BadFile, BadValue, Column, Progress, Table, no_progress, quoted
from enrichment import providers
from enrichment.models import CatalogVenue, ImportedPlace
from enrichment.models.lookup import PLACE_ID_RULE, validate_place_id
from enrichment.providers import Provider
from enrichment.providers.wolt import WOLT

MADE_IDS = "There is no place_id, so each place's id is made from its details."

_identifier = files.identifier(255)
_GOOGLE_RESOURCE_NAME = re.compile(r"places/[\w-]{20,}")


def parse_place_id(cell: str) -> str:
    place_id = _identifier(cell)
    try:
        validate_place_id(place_id)
    except ValidationError:
        raise BadValue(f"{quoted(cell)} is not a place id. {PLACE_ID_RULE}") from None
    return place_id


def venue_page(cell: str, sites: Collection[Provider] = ()) -> str:
    """The canonical URL of a venue on one of these sites, or by default on any."""
    sites = sites or providers.known().values()
    if url := next(filter(None, (site.venue_url(cell) for site in sites)), None):
        return url
    meant = [site for site in sites if site.site in cell.lower()] or sites
    forms = " or ".join(site.forms.example if site.forms else site.site for site in meant)
    raise BadValue(f"{quoted(cell)} is not a venue's page. It must look like {forms}.")


def _text(model: type[Model], name: str, *fallbacks: str, required: bool = False) -> Column:
    max_length = model._meta.get_field(name).max_length  # type: ignore[union-attr]
    assert max_length
    return Column(name, files.text(max_length), required, default="", fallbacks=fallbacks)


_NAME = _text(ImportedPlace, "name", "place.name", "tags.name", "displayName.text", required=True)


def _place_name(cell: str) -> str:
    if _GOOGLE_RESOURCE_NAME.fullmatch(cell):
        raise BadValue(f"{quoted(cell)} is Google's id. Pass --column name=displayName.text.")
    return str(_NAME.parse(cell))


# The fallbacks are the API's names under `place`, then OpenStreetMap's, which Overpass has under
# `tags`, then Google's.
_ADDRESS = (
    *("addr:street+addr:housenumber", "addr:street"),
    *("tags.addr:street+tags.addr:housenumber", "tags.addr:street"),
    *("vicinity", "formatted_address"),
)
PLACE_COLUMNS = (
    Column("place_id", parse_place_id, fallbacks=("place.placeId", "@id")),
    replace(_NAME, parse=_place_name),
    _text(ImportedPlace, "city", "place.city", "addr:city", "tags.addr:city", required=True),
    _text(ImportedPlace, "country", "place.country", "addr:country", "tags.addr:country"),
    _text(ImportedPlace, "address", "place.address", *_ADDRESS),
    *files.position_columns(),
)
# A lookup can do without the city, which a search for imported places cannot.
LOOKUP_COLUMNS = tuple(replace(c, required=c.name == "name") for c in PLACE_COLUMNS)
VENUE_COLUMNS = (
    Column("url", venue_page, required=True, fallbacks=("woltUrl", "link")),
    _text(CatalogVenue, "name", required=True),
    _text(CatalogVenue, "city"),
    _text(CatalogVenue, "address"),
    *files.position_columns(),
)
WOLT_VENUE_COLUMNS = (
    replace(VENUE_COLUMNS[0], parse=partial(venue_page, sites=[WOLT])),
    *VENUE_COLUMNS[1:],
)


def located_rows(table: Table, progress: Progress = no_progress) -> Iterator[list[Any]]:
    """The good rows of a table whose last two columns are a position."""
    if table.has("latitude") != table.has("longitude"):
        raise BadFile(f"{table.header.where} needs both latitude and longitude, or neither.")
    for values in table.rows(progress):
        row, *_, latitude, longitude = values
        if (latitude is None) == (longitude is None):
            yield values
        else:
            empty = "latitude" if latitude is None else "longitude"
            table.problems.add(row, "give both coordinates, or neither.", column=empty)


def place_rows(table: Table, progress: Progress = no_progress) -> Iterator[list[Any]]:
    """The same, each with an id. One that is made is the same whenever the details are."""
    for row, place_id, *details in located_rows(table, progress):
        if not table.has("place_id"):
            place_id = f"p_{hashlib.sha256(orjson.dumps(details)).hexdigest()[:20]}"
        if place_id:
            yield [row, place_id, *details]
        else:
            table.problems.add(row, table.no_value, column="place_id")
