"""`jobs/models/sql` shows the triggers and functions as the migrations leave them."""

import re

from django.db import connection, transaction

from aroundu.core.postgres import sql
from tests.support.stack import CHECKOUT

DEFINITIONS = """
    SELECT proname::text, pg_get_functiondef(oid) FROM pg_proc
    WHERE pronamespace = 'public'::regnamespace AND prokind = 'f'
    UNION ALL
    SELECT tgname, pg_get_triggerdef(oid) FROM pg_trigger WHERE NOT tgisinternal
"""


def text_in(folder):
    files = [*(CHECKOUT / folder).rglob("*.sql"), *(CHECKOUT / folder).glob("*.py")]
    return "\n".join(file.read_text() for file in sorted(files))


def names_in(text):
    return set(re.findall(r"CREATE (?:OR REPLACE )?(?:FUNCTION|TRIGGER) (\w+)", text))


def test_it_has_all_that_the_migrations_install_and_running_it_changes_nothing(db):
    present, installed = text_in("jobs/models/sql"), set(sql.planned(DEFINITIONS))
    assert names_in(present) == names_in(text_in("jobs/migrations")) & dict(installed).keys()

    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(present)
        changed = {name for name, _ in installed ^ set(sql.planned(DEFINITIONS))}
        transaction.set_rollback(True)
    assert not changed, "Copy these from their latest migration to jobs/models/sql."
