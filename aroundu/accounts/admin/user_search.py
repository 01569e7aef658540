"""Finding users by name, phone and mail domain, each from an index of its own."""

import re

from aroundu.accounts import email_addresses
from aroundu.accounts.models import NAME_LENGTH
from aroundu.core.postgres import sql
from aroundu.core.text import as_seen

MATCHES = 1000
# Adding 0 keeps the plan on the word index. Walking the ids instead is slow for a rare name.
NAMED = f"""
    SELECT id FROM users
    WHERE array_to_tsvector(split_words(fold_case(name)))
        @@ (nullif(array_to_string(split_words(fold_case(%s)), ':* & '), '') || ':*')::tsquery
    ORDER BY id + 0 DESC LIMIT {MATCHES}
"""
# The last seven digits are the same with a country's code and without it.
WITH_PHONE = f"""
    SELECT id FROM users
    WHERE phone <> '' AND right(regexp_replace(phone, '[^0-9]', '', 'g'), 7) = right(%s, 7)
    ORDER BY id + 0 DESC LIMIT {MATCHES}
"""
# As a range of rows, which only the index of domains can give in this order.
AT_DOMAIN = f"""
    SELECT id FROM users WHERE split_part(email, '@', 2) BETWEEN %s AND %s
    ORDER BY split_part(email, '@', 2) DESC, id DESC LIMIT {MATCHES}
"""


def matching(term: str) -> list[int]:
    """The ids of the newest users that it finds, in whichever of the three ways suit it."""
    term = as_seen(term[: 3 * NAME_LENGTH])
    found = set() if "@" in term else _ids(NAMED, term[:NAME_LENGTH])
    if re.fullmatch(r"(tel:)?[\d\W]+", term):
        found |= with_phone(term)
    if re.fullmatch(r"@?[^@\s]+\.[^@\s]+", term):
        domain = email_addresses.stored(f"@{term.removeprefix('@')}").removeprefix("@")
        found |= _ids(AT_DOMAIN, domain, domain)
    return sorted(found)[-MATCHES:]


def with_phone(typed: str) -> set[int]:
    digits = "".join(str(int(digit)) for digit in re.findall(r"\d", typed))
    return _ids(WITH_PHONE, digits) if digits else set()


def _ids(query: str, *values: str) -> set[int]:
    return {user_id for (user_id,) in sql.planned(query, values)}
