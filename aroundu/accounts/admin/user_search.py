"""Finding users by name, in any case and script, from the index `users_name_words`."""

from aroundu.accounts.models import NAME_LENGTH
from aroundu.core.postgres import sql

NAME_MATCHES = 1000
# Adding 0 keeps the plan on the word index. Walking the ids instead is slow for a rare name.
NAMED = f"""
    SELECT id FROM users
    WHERE array_to_tsvector(split_words(fold_case(name)))
        @@ (nullif(array_to_string(split_words(fold_case(%s)), ':* & '), '') || ':*')::tsquery
    ORDER BY id + 0 DESC LIMIT {NAME_MATCHES}
"""


def named(text: str) -> list[int]:
    """The ids of the newest users in whose name each of these words starts a word."""
    return [user_id for (user_id,) in sql.planned(NAMED, [text[:NAME_LENGTH]])]
