"""PgBouncer as it comes."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from django.db import OperationalError, connection, transaction

from aroundu.accounts.models import Skill
from aroundu.core.postgres import locks, sql
from aroundu.core.postgres.lock_timeout import LockTimeout
from tests.stores.site import Running
from tests.support.cluster import Bouncer

pytestmark = pytest.mark.usefixtures("pgbouncer")

SETTINGS = """SELECT current_setting('statement_timeout'), current_setting('jit'),
                     current_setting('plan_cache_mode')"""


@pytest.mark.parametrize(
    ("mode", "told"), [("session", "auto"), ("session", "session"), ("transaction", "auto")]
)
def test_timeouts_plans_and_locks_hold(primary, folder, connect_to, settings, mode, told):
    settings.DATABASE_STATEMENT_TIMEOUT, settings.DATABASE_POOL_MODE = 3, told
    with Bouncer(folder, primary, mode, server_round_robin=1) as bouncer:
        connect_to(bouncer.url)
        ours = [("3s", "off", "force_generic_plan")]
        assert sql.planned(SETTINGS) == sql.prepared(SETTINGS) == ours
        with transaction.atomic(), connection.execute_wrapper(LockTimeout(1)):
            assert sql.planned(SETTINGS) == sql.prepared(SETTINGS) == ours
        is_prepared = bool(sql.planned("SELECT FROM pg_prepared_statements"))
        assert is_prepared == (told == "session")
        with psycopg.connect(bouncer.url) as other:
            assert other.execute(SETTINGS).fetchall() == [("0", "on", "auto")]

        with locks.alone("sample") as first, locks.alone("sample") as second:
            assert (first, second) == (True, False)
            assert not primary.sql(
                "SELECT FROM pg_stat_activity JOIN pg_locks USING (pid) "
                "WHERE locktype = 'advisory' AND backend_xmin IS NOT NULL"
            )
            with (
                pytest.raises(OperationalError, match="lock timeout"),
                transaction.atomic(),
                connection.execute_wrapper(LockTimeout(0.01)),
            ):
                locks.hold("sample")
        assert not primary.sql("SELECT FROM pg_locks WHERE locktype = 'advisory'")

        Skill.objects.named(["one", "two"])
        assert len(list(Skill.objects.iterator(chunk_size=1))) == 2

        settings.DATABASE_STATEMENT_TIMEOUT = 0.2
        connect_to(bouncer.url)
        with pytest.raises(OperationalError, match="statement timeout"):
            sql.prepared("SELECT pg_sleep(2)")


def test_a_site_is_migrated_and_run_through_a_few_shared_sessions(
    primary, folder, connect_to, stack
):
    primary.sql("DROP SCHEMA baseline, public CASCADE; CREATE SCHEMA public")
    with Bouncer(folder, primary, "transaction", default_pool_size=4) as bouncer:
        connect_to(bouncer.url)
        migrated = stack.run("migrate", env={"DATABASE_URL": bouncer.url})
        assert migrated.returncode == 0, migrated.stderr
        with Running(stack, DATABASE_URL=bouncer.url) as site, ThreadPoolExecutor(6) as threads:
            job_ids = [site.post()]
            posts = [threads.submit(site.post) for _ in range(10)]
            feeds = [threads.submit(site.feed, 100 + number) for number in range(50)]
            assert all(job_ids[0] in feed.result()[1] for feed in feeds)
            job_ids += sorted(post.result() for post in posts)
            site.assert_every_use_of_redis_works(job_ids)
