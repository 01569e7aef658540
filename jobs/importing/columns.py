"""The columns of a jobs file, and where each is stored. Their limits are the API's.

A `Field` in `FIELDS` is imported, compared, updated and exported with no other change.
"""

import re
import unicodedata
from dataclasses import dataclass, replace
from datetime import tzinfo
from decimal import Decimal
from functools import lru_cache

from django.conf import settings

from aroundu.accounts.models import (
    ADDRESS_LENGTH,
    CITY_LENGTH,
    SKILL_NAME_LENGTH,
    normalise_skill_name,
)
from aroundu.core import files, money
from aroundu.core.files import BadValue, Column, Table, quoted
from aroundu.core.files.columns import LeaveOut, Parser, boolean, keyword, moment
from aroundu.core.files.numbers import coordinate
from aroundu.core.files.spreadsheet import split_names
from aroundu.core.text import fold_case, or_blank
from enrichment.catalog.columns import parse_place_id
from jobs import limits
from jobs.models import JobStatus, PaymentMethod, Urgency, Visibility, hours


@dataclass(frozen=True)
class Field:
    """A column that is one value of a job, of one of its addresses or of its place."""

    column: Column
    sql_type: str = "text"
    # `job`, `address` or `destination`, which is what statements call those tables; or `place`.
    owner: str = "job"
    # The table's name for it, where that is not the file's.
    stored_as: str = ""
    # SQL for a new job whose cell is empty. If set, an empty cell leaves a stored job as it is.
    if_unsaid: str = ""

    @property
    def name(self) -> str:
        return self.stored_as or self.column.name

    @property
    def heading(self) -> str:
        """Its name in an export, which is the API's."""
        first, *rest = self.column.name.split("_")
        return first + "".join(map(str.title, rest))

    def read_from(self, job: str) -> str:
        """SQL for its value, in a statement that calls the job's row `job`."""
        if self.owner == "place":
            return f"nullif({job}.place ->> '{self.name}', '')::{self.sql_type}"
        return f"{job if self.owner == 'job' else self.owner}.{self.name}"

    @property
    def stored(self) -> str:
        stored = self.read_from("job")
        # A job with no destination compares as empty cells do.
        is_optional_text = self.owner == "destination" and self.sql_type == "text"
        return f"coalesce({stored}, '')" if is_optional_text else stored

    @property
    def when_new(self) -> str:
        """SQL for its value in a new job, from the staged row `incoming`."""
        incoming = f"incoming.{self.column.name}"
        return f"coalesce({incoming}, {self.if_unsaid})" if self.if_unsaid else incoming

    def when_updated(self, table: Table) -> str:
        """The same for a stored job, which keeps what the file has no column for."""
        if self.owner == "place" and has_places(table) and not table.has(self.column.name):
            # Another place takes none of the stored one's details.
            return f"CASE WHEN incoming.place_id = {PLACE_ID.stored} THEN {self.stored} END"
        if self.owner == "place" and not has_places(table):
            return self.stored
        is_unplaced = self.owner == "destination" and not has_destinations(table)
        if is_unplaced or not table.has(self.column.name):
            return self.stored
        incoming = f"incoming.{self.column.name}"
        return f"coalesce({incoming}, {self.stored})" if self.if_unsaid else incoming


def has_destinations(table: Table) -> bool:
    return table.has(DESTINATION_LATITUDE.column.name)


def has_places(table: Table) -> bool:
    return table.has(PLACE_ID.column.name)


def _of_place(name: str, parse: Parser, sql_type: str = "text") -> Field:
    return Field(Column(f"place_{name}", parse), sql_type, "place", name)


def _of_destination(name: str, parse: Parser, sql_type: str, default: str | None = None) -> Field:
    return Field(
        Column(f"destination_{name}", parse, default=default), sql_type, "destination", name
    )


_skill_name = files.text(SKILL_NAME_LENGTH * limits.SKILLS_PER_JOB)
_job_status = files.choice(JobStatus.values)
_any_payment_method = files.choice(PaymentMethod.values)


def _skills(cell: str) -> str:
    """The distinct, normalised names, joined by tabs: COPY takes text faster than arrays."""
    visible = filter(or_blank, split_names(cell))
    typed = (normalise_skill_name(_skill_name(name)) for name in visible)
    names = sorted({fold_case(name): name for name in sorted(typed)}.values())
    if not 1 <= len(names) <= limits.SKILLS_PER_JOB:
        raise BadValue(
            f"{quoted(cell)} names {len(names)} skills. Give 1 to {limits.SKILLS_PER_JOB}."
        )
    if len(longest := max(names, key=len)) > SKILL_NAME_LENGTH:
        raise BadValue(
            f"{quoted(longest)} is longer than {SKILL_NAME_LENGTH} characters. Join skills with |."
        )
    return "\t".join(names)


def _currency(cell: str) -> str:
    code = unicodedata.normalize("NFKC", cell)
    if not re.fullmatch("[A-Za-z]{3}", code):
        raise BadValue(f"{quoted(cell)} is not a three-letter currency code, such as EUR.")
    return code.upper()


@lru_cache(maxsize=256)
def _price_in(currency: str) -> files.Amount:
    places = money.places(unicodedata.normalize("NFKC", currency))
    return files.Amount(Decimal(0), 10**money.WHOLE_DIGITS - money.smallest(places), places)


def _payment_method(cell: str) -> str:
    method = _any_payment_method(cell)
    if method == PaymentMethod.CARD and settings.PAYMENTS == "off":
        raise BadValue("This site takes no card payments. Use DIRECT, or set PAYMENTS.")
    return method


def _only_if_open(cell: str) -> None:
    if keyword(cell) != "open" and _job_status(cell) != JobStatus.OPEN_FOR_BIDS:
        raise LeaveOut


_LATITUDE, _LONGITUDE = files.position_columns(required=True)
_PRICE = Column(
    "price",
    _price_in(""),
    required=True,
    parse_by=("currency", _price_in),
    fallbacks=("price.amount",),
    excused_by="open_to_offers",
)
_CURRENCY = Column(
    "currency", files.remembered(_currency), required=True, fallbacks=("price.currency",)
)
HIDDEN = Field(Column("hide_exact_location", boolean), "boolean", if_unsaid="false")
VISIBILITY = Field(Column("visibility", files.choice(Visibility.values)), if_unsaid="'PUBLIC'")
START = Field(Column("starts_at", moment(None)), "timestamptz")
DESTINATION_LATITUDE = _of_destination("latitude", coordinate(90), "float8")
DESTINATION_LONGITUDE = _of_destination("longitude", coordinate(180), "float8")
PLACE_ID = Field(
    Column("place_id", parse_place_id, fallbacks=("place.placeId",)), "text", "place", "placeId"
)
PLACE_FIELDS = (
    PLACE_ID,
    _of_place("name", files.text(200)),
    _of_place("city", files.text(CITY_LENGTH)),
    _of_place("country", files.text(100)),
    _of_place("address", files.text(ADDRESS_LENGTH)),
    _of_place("latitude", coordinate(90), "float8"),
    _of_place("longitude", coordinate(180), "float8"),
)
FIELDS = (
    Field(Column("title", files.text(limits.TITLE_LENGTH), required=True)),
    Field(_LATITUDE, "float8", owner="address"),
    Field(_LONGITUDE, "float8", owner="address"),
    Field(_PRICE, "numeric", stored_as="price_amount"),
    Field(_CURRENCY, stored_as="price_currency"),
    Field(Column("description", files.text(limits.DESCRIPTION_LENGTH, multiline=True), default="")),
    Field(Column("address", files.text(ADDRESS_LENGTH), default=""), owner="address"),
    Field(Column("city", files.text(CITY_LENGTH), default=""), owner="address"),
    Field(Column("urgency", files.choice(Urgency.values), default=Urgency.NORMAL.value)),
    HIDDEN,
    VISIBILITY,
    START,
    Field(Column("hours", files.Amount(hours.LEAST, hours.MOST, hours.PLACES)), "numeric"),
    DESTINATION_LATITUDE,
    DESTINATION_LONGITUDE,
    _of_destination("address", files.text(ADDRESS_LENGTH), "text", default=""),
    _of_destination("city", files.text(CITY_LENGTH), "text", default=""),
    Field(Column("payment_method", _payment_method), if_unsaid="'DIRECT'"),
    *PLACE_FIELDS,
)
COLUMNS = (
    # First, so that the rest of a closed job's row is not checked: it may have been erased.
    Column("status", files.remembered(_only_if_open)),
    # Stored as a price of zero.
    Column("open_to_offers", boolean),
    *(field.column for field in FIELDS),
    Column("skills", files.remembered(_skills), required=True, many=True),
    Column("external_id", files.identifier(limits.EXTERNAL_ID_LENGTH)),
    # Which job an export's row is. With the time, as another site's jobs have the same ids.
    Column("exported_job", files.text(200), fallbacks=("id+clientId+createdAt",)),
)
SQL_TYPES = {column.name: "text" for column in COLUMNS} | {
    field.column.name: field.sql_type for field in FIELDS
}


def columns_in(zone: tzinfo | None) -> tuple[Column, ...]:
    """`COLUMNS`, reading a start that has no offset as a time in `zone`."""
    return tuple(replace(c, parse=moment(zone)) if c is START.column else c for c in COLUMNS)
