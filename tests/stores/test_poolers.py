"""PgBouncer as it comes."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from io import StringIO
from ipaddress import ip_network

import psycopg
import pytest
import time_machine
from django.core.management import call_command
from django.db import DataError, OperationalError, connection, transaction
from django.utils import timezone

from aroundu.accounts.models import Skill
from aroundu.core.postgres import locks, sql
from aroundu.core.postgres.lock_timeout import LockTimeout
from config.celery import app
from config.schedules import INTERVALS
from jobs.notifications.mail.unread import UNREAD_MAILS
from tests.integrations.support import follow, send_what_is_due, subscribe, with_key
from tests.jobs.hiring.steps import Deal, feed_ids
from tests.jobs.mail.support import texts, verify
from tests.stores.site import Running
from tests.support.api import ok
from tests.support.cluster import Bouncer
from tests.support.programs import keeps_statements
from tests.support.receiver import LOOPBACK, Receiver
from tests.support.trust import exported, review, say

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
        if not (mode == "transaction" and keeps_statements(bouncer.program)):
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


def test_statements_are_prepared_through_a_pooler_that_keeps_them(
    recent_pgbouncer, primary, folder, connect_to
):
    with Bouncer(folder, primary, "transaction", recent_pgbouncer, server_round_robin=1) as bouncer:
        connect_to(bouncer.url)
        with psycopg.connect(bouncer.url) as other:
            other.execute("SELECT")  # Holds one server, so that the pooler opens another.
            sql.planned("SELECT")
        plans = """
            SELECT pg_backend_pid(), generic_plans, custom_plans FROM pg_prepared_statements
            WHERE statement = current_query() AND %s::bool"""
        rows = [row for _ in range(6) for row in sql.prepared(plans, [True])]
        assert len({process for process, *_ in rows}) > 1
        assert (len(rows), rows[-1][1] > 1, rows[-1][2]) == (6, True, 0)

        # psycopg drops its statements after a rollback, and the oldest once it has 100.
        with transaction.atomic():
            sql.prepared(plans, [True])
            transaction.set_rollback(True)
        with pytest.raises(DataError):
            sql.prepared("SELECT 1 / %s::int", [0])
        assert [sql.prepared(f"SELECT {n}") for n in range(120)] == [[(n,)] for n in range(120)]
        assert sql.prepared(plans, [True])


def test_no_feature_needs_a_session_to_outlive_its_transaction(
    primary, folder, connect_to, settings, smtp
):
    """The pooler wipes each session after every transaction. The database is not in UTC."""
    primary.sql("ALTER DATABASE aroundu SET timezone = 'Asia/Tokyo'")
    settings.WEBHOOK_ALLOWED_NETWORKS = [ip_network(LOOPBACK)]
    settings.JOB_ADDRESS_KEEP_DAYS = 1
    wiping = {"server_round_robin": 1, "server_reset_query_always": 1}
    with Bouncer(folder, primary, "transaction", **wiping) as bouncer, Receiver() as receiver:
        connect_to(bouncer.url)
        operator = with_key()
        secret = subscribe(operator, receiver)["secret"]
        deal = Deal()
        verify(deal.owner)
        assert feed_ids(deal.stranger, "search=plubming") == [deal.id]
        assert ok(deal.stranger.get("/worker/map?bbox=34,32,35,33&search=tap"))["count"] == 1
        say(deal.worker, deal.bid_url)
        deal.advance_to("COMPLETED")
        review(deal.owner, deal)

        path = folder / "jobs.csv"
        path.write_text("title,latitude,longitude,skills,price,currency\nMow,32,34,lawns,5,EUR")
        call_command("import_jobs", path, "--client", deal.owner.user.email, stdout=StringIO())
        assert len(exported(deal.owner)["jobs"]) == 2

        send_what_is_due()
        events = follow(operator)
        assert sorted(receiver.events(secret), key=lambda event: event["id"]) == events
        age = timezone.now() - datetime.fromisoformat(events[0]["timestamp"])
        assert timedelta() < age < timedelta(hours=1)

        app.loader.import_default_modules()
        with time_machine.travel(timedelta(hours=1)):
            # The outbox's own task would only wake a worker.
            for task in {task for task, *_ in INTERVALS.values()} - {"outbox.deliver"}:
                app.tasks[task]()
            UNREAD_MAILS.deliver()
        assert "You have a new message" in texts(smtp, deal.owner.user)[0]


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
