"""The filters of the feed, the map and saved searches.

Their parameters, their part of the schema and their SQL all follow from FILTERS. An entry may name
any column of `jobs`, and saved searches apply it once their model has a field named as its key.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from aroundu.accounts.skills import IN_TRADES
from aroundu.core.errors import Invalid
from aroundu.core.languages import t
from jobs import limits
from jobs.filters import values
from jobs.models import Urgency

# The values of the filters that were given, by key.
Filters = Mapping[str, Any]


class Filter(NamedTuple):
    parameter: str
    key: str  # Cursors are signed with it, so it cannot change.
    kind: values.Kind
    column: str
    test: str  # SQL that compares the job's {column} with the {wanted} value.
    help: str = ""
    needs_planning: bool = False  # The best index depends on the value.

    def condition(self, column_of: Callable[[str], str], wanted: str) -> str:
        return self.test.format(column=column_of(self.column), wanted=wanted)


_PRICE_HELP = "Needs `currency`. A job that is open to offers does not match."
_START_HELP = "Inclusive, and UTC unless it has an offset. A job with no start does not match."

# Plans find jobs by these three through indexes of their own.
SKILLS = Filter(
    "skillIds",
    "skill_ids",
    values.ids(most=limits.SKILLS_PER_SEARCH),
    "skill_ids",
    "{column} && {wanted}",
    "Comma-separated or repeated. A job needs any one of them.",
)
SEARCH = Filter(
    "search",
    "search",
    values.TYPED_WORDS,
    column="",
    test="",  # See jobs.words.rule.
    help=f"Up to {limits.SEARCH_WORDS} words. Each must match a word of the title, description or "
    "skills, a form or a part of one, or the trade of a skill in any language. Only if no job "
    "in the area does is a slip forgiven, and the answer is then `approximate`.",
    needs_planning=True,
)
TRADES = Filter(
    "trades",
    "trades",
    values.TRADES,
    "skill_ids",
    f"{{column}} && ARRAY(SELECT id FROM skills WHERE {IN_TRADES})",
    "Slugs from `GET /trades`, comma-separated or repeated. A job needs a skill of any one.",
)

FILTERS = (
    SKILLS,
    SEARCH,
    TRADES,
    Filter(
        "q",
        "words",  # Not to be taken for `jobs.words`, which is the rule of `search`.
        values.text(longest=limits.SEARCH_LENGTH),
        "words",
        "{column} @> words_of({wanted}) AND words_of({wanted}) <> '{{}}'",
        "Whole words, all of which must be in the title or description.",
        needs_planning=True,
    ),
    Filter(
        "urgency",
        "urgencies",
        values.choices(Urgency.values),
        "urgency",
        "{column} = ANY ({wanted})",
        needs_planning=True,
    ),
    Filter("currency", "currency", values.CURRENCY, "price_currency", "{column} = {wanted}"),
    Filter(
        "minPrice",
        "min_price",
        values.AMOUNT,
        "price_amount",
        "{column} >= {wanted} AND {column} > 0",
        _PRICE_HELP,
    ),
    Filter(
        "maxPrice",
        "max_price",
        values.AMOUNT,
        "price_amount",
        "{column} <= {wanted} AND {column} > 0",
        _PRICE_HELP,
    ),
    Filter(
        "startsAfter",
        "starts_after",
        values.MOMENT,
        "starts_at",
        "{column} >= {wanted}",
        _START_HELP,
    ),
    Filter(
        "startsBefore",
        "starts_before",
        values.MOMENT,
        "starts_at",
        "{column} <= {wanted}",
        _START_HELP,
    ),
    Filter(
        "createdAfter",
        "created_after",
        values.MOMENT,
        "created_at",
        "{column} >= {wanted}",
        "Jobs posted at this time or later. UTC unless it has an offset.",
    ),
)
BY_KEY = {each.key: each for each in FILTERS}


def parse(given: values.Given) -> dict[str, Any]:
    found = {
        each.key: value
        for each in FILTERS
        if each.parameter in given and (value := each.kind.parse(given, each.parameter)) != ()
    }
    if ("min_price" in found or "max_price" in found) and "currency" not in found:
        raise Invalid("required", t("minPrice and maxPrice need a currency."), "currency")
    if _is_reversed(found, "min_price", "max_price"):
        raise Invalid("invalid", t("minPrice is above maxPrice."), "minPrice")
    if _is_reversed(found, "starts_after", "starts_before"):
        raise Invalid("invalid", t("startsAfter is later than startsBefore."), "startsAfter")
    return found


def _is_reversed(found: Filters, low: str, high: str) -> bool:
    return low in found and high in found and found[low] > found[high]
