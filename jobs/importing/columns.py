"""The columns of a jobs file. Their limits are the API's."""

import re
import unicodedata
from functools import lru_cache

from aroundu.accounts.models import (
    ADDRESS_LENGTH,
    CITY_LENGTH,
    SKILL_NAME_LENGTH,
    normalise_skill_name,
)
from aroundu.core import files, money
from aroundu.core.files import BadValue, Column, quoted
from aroundu.core.text import fold_case
from jobs import limits
from jobs.models import Urgency

_skill_list = files.text(2 * limits.SKILLS_PER_JOB * SKILL_NAME_LENGTH)


def _skills(cell: str) -> str:
    """The distinct, normalised names, joined by tabs: COPY takes text faster than arrays."""
    typed = filter(None, map(normalise_skill_name, _skill_list(cell).split("|")))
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
    smallest = money.smallest(places)
    return files.Amount(smallest, 10**money.WHOLE_DIGITS - smallest, places)


COLUMNS = (
    Column("title", files.text(limits.TITLE_LENGTH), required=True),
    *files.position_columns(required=True),
    Column("skills", files.remembered(_skills), required=True, many=True),
    Column(
        "price",
        _price_in(""),
        required=True,
        parse_by=("currency", _price_in),
        fallbacks=("price.amount",),
    ),
    Column("currency", files.remembered(_currency), required=True, fallbacks=("price.currency",)),
    Column("description", files.text(limits.DESCRIPTION_LENGTH, multiline=True), default=""),
    Column("address", files.text(ADDRESS_LENGTH), default=""),
    Column("city", files.text(CITY_LENGTH), default=""),
    Column("urgency", files.choice(Urgency.values), default=Urgency.NORMAL.value),
    Column("external_id", files.identifier(limits.EXTERNAL_ID_LENGTH)),
)
SQL_TYPES = {column.name: "text" for column in COLUMNS} | {
    "latitude": "float8",
    "longitude": "float8",
    "price": "numeric",
}
