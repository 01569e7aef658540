import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured

from tests.support.stack import CHECKOUT


@pytest.fixture
def read(monkeypatch):
    """Runs one settings module afresh, with one variable set."""

    def run(module, name, value):
        monkeypatch.setenv(name, value)
        return runpy.run_path(CHECKOUT / "config" / "settings" / f"{module}.py")[name]

    return run


@pytest.mark.parametrize(
    ("module", "name", "value"),
    [
        ("security", "HTTPS_ONLY", "ture"),
        ("security", "TRUSTED_PROXIES", "proxy.example.com"),
        ("api", "AROUNDU_THROTTLE", "enabled"),
        ("api", "RATE_LIMIT_FEED", "many"),
        ("stores", "REDIS_TIMEOUT", "0"),
        ("stores", "DATABASE_POOL_SIZE", "2.5"),
        ("jobs", "AROUNDU_FEED_ENGINE", "sqlite"),
        ("jobs", "GEO_SYNC_BACKOFF", "15s,30s"),
        ("jobs", "HANDSHAKE_TIMEOUT_HOURS", "nan"),
        ("jobs", "JOB_LIFETIME_DAYS", "9999999"),
        ("jobs", "NOTIFICATION_KEEP_DAYS", "-1"),
        ("enrichment", "WOLT_SEARCH_RATE", "inf"),
    ],
)
def test_a_bad_value_is_refused_by_name(read, module, name, value):
    with pytest.raises(ImproperlyConfigured, match=name):
        read(module, name, value)


@pytest.mark.parametrize(
    ("module", "name", "value", "meaning"),
    [
        ("security", "HTTPS_ONLY", "", True),
        ("security", "HTTPS_ONLY", " False ", False),
        ("jobs", "AROUNDU_FEED_ENGINE", "Postgres", "postgres"),
        ("jobs", "NOTIFICATION_KEEP_DAYS", "", 90),
        ("jobs", "JOB_REOPEN_HOURS", "0.5", 0.5),
    ],
)
def test_a_blank_is_the_default_and_case_does_not_matter(read, module, name, value, meaning):
    assert read(module, name, value) == meaning
