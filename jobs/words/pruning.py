"""Takes repeats, and words that no open job has, out of feed_words.

A writer relies on a word's row only while it holds a share of the lock. So whoever has the whole
lock sees every job that relies on one. A writer never waits for it, and adds rows instead.
"""

from django.db import OperationalError, transaction
from psycopg.errors import LockNotAvailable

from aroundu.core.postgres import locks, sql
from jobs.words.index import KEYS

# The function project_texts names it too.
LOCK = "prune words"
PATIENCE = "1s"
BATCH_SIZE = 1000

_REPEATED = "EXISTS (SELECT FROM feed_words first WHERE word = listed.word AND id < listed.id)"
_SUSPECTS = f"""
    SELECT id FROM feed_words listed
    LEFT JOIN (SELECT DISTINCT unnest(listed_words(words)) AS word FROM feed_texts) used
        ON used.word = listed.word
    WHERE used.word IS NULL OR {_REPEATED}"""
_DELETE = f"""
    DELETE FROM feed_words listed WHERE id = ANY (%s::bigint[]) AND ({_REPEATED} OR NOT EXISTS (
        SELECT FROM feed_texts WHERE {KEYS} @@ ('''' || listed.word || ' '':*')::tsquery))"""


def prune() -> None:
    """A long write, such as an import, ends the run. The next one makes up for it."""
    suspects = [word_id for (word_id,) in sql.planned(_SUSPECTS)]
    try:
        for start in range(0, len(suspects), BATCH_SIZE):
            _delete(suspects[start : start + BATCH_SIZE])
    except OperationalError as error:
        if not isinstance(error.__cause__, LockNotAvailable):
            raise


@transaction.atomic
def _delete(word_ids: list[int]) -> None:
    sql.planned(f"SET LOCAL lock_timeout = '{PATIENCE}'; SET LOCAL enable_seqscan = off")
    locks.hold(LOCK)
    sql.planned(_DELETE, [sql.id_array(word_ids)])
