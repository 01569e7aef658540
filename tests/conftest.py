"""Each pytest process has a PostgreSQL and a Redis of its own, started when first needed."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

import django
import hypothesis
import pytest
from django.conf import settings
from django.db import connection
from hypothesis.internal.conjecture import providers
from hypothesis.internal.constants_ast import Constants
from xdist.scheduler import LoadFileScheduling

from aroundu.cli import preflight
from aroundu.core import brand, redis
from tests.support import migrated
from tests.support.database import Baseline
from tests.support.servers import NO_DURABILITY, BreakablePostgres, BreakableRedis
from tests.support.stack import Stack

# Under /tmp itself, so that the sockets' paths are short enough to stay inside it.
DATA_DIR = Path(tempfile.mkdtemp(prefix="aroundu-test-", dir="/tmp")).resolve()
POSTGRES = BreakablePostgres(DATA_DIR, NO_DURABILITY)
REDIS = BreakableRedis(DATA_DIR)
atexit.register(shutil.rmtree, DATA_DIR, ignore_errors=True)
atexit.register(POSTGRES.stop)
atexit.register(REDIS.stop)

# Whatever the developer's shell says of a real installation must not reach the tests.
SETTING_PREFIXES = (
    *(
        "AROUNDU_FEED",
        "CACHE_URL",
        "CELERY_",
        "CORS_",
        "CURRENCIES",
        "DATABASE_",
        "DEBUG",
        "EMAIL_",
        "HTTPS_ONLY",
    ),
    *(
        "PASSWORD_RESET_URL",
        "PHOTOS_",
        "PUBLIC_BROWSING",
        "SITE_URL",
        "ACCOUNTS_",
        "STAFF_",
        "REQUIRE_",
        "STORAGE_URL",
    ),
    *("COMMISSION_PERCENT", "PAYMENTS", "STRIPE_"),
    *("LANGUAGES", "WORDING_DIR"),
    *("ENABLE_WOLT", "LOG_", "MAP_", "METRICS_", "TRUSTED_PROXIES", "WEBHOOK_", "WOLT_"),
)


def set_up_django():
    if settings.configured:
        raise pytest.UsageError("Unset DJANGO_SETTINGS_MODULE: the tests use their own servers.")
    for name in [name for name in os.environ if name.startswith(SETTING_PREFIXES)]:
        del os.environ[name]
    os.environ.update(
        DJANGO_SETTINGS_MODULE="config.settings",
        DATABASE_URL=POSTGRES.url,
        DATABASE_POOL_MODE=os.environ.get("TEST_POOL_MODE", ""),
        REDIS_URL=REDIS.url,
        # At the default, a busy machine's pause would pass for an outage in any test.
        REDIS_TIMEOUT="2",
        SECRET_KEY="only-for-tests-0123456789-abcdefghijklmnopqrstuvwxyz-ABCDEF",
        AROUNDU_DATA_DIR=str(DATA_DIR),
        AROUNDU_THROTTLE="false",
        ALLOWED_HOSTS="testserver,localhost,127.0.0.1",
    )
    # The real hashers stay behind the fast one, for users that a subprocess has made.
    fast_hasher = "django.contrib.auth.hashers.MD5PasswordHasher"
    settings.PASSWORD_HASHERS = [fast_hasher, *settings.PASSWORD_HASHERS]
    # Or each test client would list every static file before its first request.
    settings.WHITENOISE_AUTOREFRESH = True
    django.setup()


preflight.collect_garbage_less_often()
set_up_django()

pytest_plugins = ["tests.support.api", "tests.support.mail_server", "tests.support.tiers"]

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[
        hypothesis.HealthCheck.too_slow,
        hypothesis.HealthCheck.function_scoped_fixture,
    ],
)
hypothesis.settings.load_profile("seeded")
# Hypothesis also draws literals from whichever of our modules are loaded, so its cases would
# depend on the tests that ran before. The long fuzzing run is meant to explore.
if not os.environ.get("FUZZ_CASES"):
    providers._get_local_constants = Constants


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_setupnodes():
    """A worker that inherited this would load the settings before it had servers of its own."""
    os.environ.pop("DJANGO_SETTINGS_MODULE", None)


class ByFileWithOneBrowser(LoadFileScheduling):
    """The browser tests go to one process together, as they share a browser and a server."""

    def _split_scope(self, nodeid):
        return "browser" if nodeid.startswith("tests/webclient/") else super()._split_scope(nodeid)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config, log):
    return ByFileWithOneBrowser(config, log) if config.getvalue("dist") == "loadfile" else None


@pytest.fixture(scope="session")
def django_db_setup(django_db_blocker):
    with django_db_blocker.unblock():
        migrated.start(POSTGRES)
    with POSTGRES, REDIS:
        yield Baseline(POSTGRES)
        close_connections()


@pytest.fixture
def db(django_db_setup, django_db_blocker):
    """PostgreSQL as `migrate` left it, and an empty Redis. Writes really commit."""
    REDIS.flush()
    redis.reset()
    brand.reset()
    with django_db_blocker.unblock():
        yield
        connection.close()
    django_db_setup.restore()
    # A module's workers start before its first test, and would run the tasks left here.
    REDIS.flush()


@pytest.fixture
def fresh_tables(db):
    """For counting buffers: earlier tests leave dead rows and empty pages, which count as work."""
    with connection.cursor() as cursor:
        cursor.execute(f"VACUUM FULL {', '.join(connection.introspection.table_names())}")


@pytest.fixture
def _django_db_helper(db):
    """Sends pytest-django's own fixtures and its `django_db` mark to our `db`."""


@pytest.fixture
def redis_server(db):
    """The test's Redis: kill(), start(), freeze(), thaw(), flush(), snapshot(), restore()."""
    yield REDIS
    REDIS.thaw()
    REDIS.start()


@pytest.fixture
def short_redis_waits(db, settings):
    """The default timeout, for a test that would otherwise sit out long ones on a frozen Redis."""
    settings.REDIS_TIMEOUT = 0.3
    redis.reset()


@pytest.fixture
def postgres_server(db):
    """The test's PostgreSQL: kill(), start(), freeze(), thaw()."""
    yield POSTGRES
    POSTGRES.thaw()
    POSTGRES.start()
    close_connections()


@pytest.fixture
def stack(db, tmp_path):
    """Starts real processes on the test's servers. A failed test shows their logs."""
    with Stack(tmp_path / "logs") as started:
        yield started
    print(started.logs())


def close_connections():
    connection.close()
    connection.close_pool()
