import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured

from tests.docs.test_configuration import documented
from tests.support.stack import CHECKOUT


def run(module):
    return runpy.run_path(CHECKOUT / "config" / "settings" / f"{module}.py")


@pytest.fixture
def read(monkeypatch):
    """Runs one settings module afresh, with one variable set."""

    def run_with(module, name, value):
        monkeypatch.setenv(name, value)
        return run(module)

    return run_with


@pytest.mark.parametrize(
    ("module", "name", "value"),
    [
        ("security", "HTTPS_ONLY", "ture"),
        ("security", "TRUSTED_PROXIES", "proxy.example.com"),
        ("api", "AROUNDU_THROTTLE", "enabled"),
        ("api", "RATE_LIMIT_FEED", "many"),
        ("api", "REFRESH_TOKEN_DAYS", "9999999"),
        ("mail", "EMAIL_URL", "mail.example.com"),
        ("mail", "SITE_URL", "jobs.example.com"),
        ("mail", "SITE_URL", "https://jobs.example.com/#/"),
        ("mail", "PASSWORD_RESET_URL", "https://app.example.com/reset"),
        ("mail", "EMAIL_URL", "smtp://mail.example.com:port"),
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
        ("security", "ALLOWED_HOSTS", "a.test, b.test,", ["a.test", "b.test"]),
        ("security", "CORS_ALLOWED_ORIGINS", " https://a.test ", ["https://a.test"]),
        ("enrichment", "WOLT_SEARCH_API_KEY", "$HOME", "$HOME"),
        ("security", "HTTPS_ONLY", " False ", False),
        ("jobs", "AROUNDU_FEED_ENGINE", "Postgres", "postgres"),
        ("jobs", "GEO_SYNC_BACKOFF", "1, 2.5", [1, 2.5]),
        ("jobs", "JOB_REOPEN_HOURS", "0.5", 0.5),
        ("mail", "SITE_URL", " https://a.test:8443/jobs/ ", "https://a.test:8443/jobs"),
        ("mail", "PASSWORD_RESET_URL", " app://reset/{token}", "app://reset/{token}"),
    ],
)
def test_case_and_spaces_do_not_matter(read, module, name, value, meaning):
    assert read(module, name, value)[name] == meaning


@pytest.mark.parametrize(
    ("hosts", "url"),
    [(["localhost", ".a.test", "b.test"], "https://a.test"), (["*"], "http://127.0.0.1:8000")],
)
def test_links_in_mail_lead_to_the_first_public_host_by_default(monkeypatch, hosts, url):
    monkeypatch.setattr("config.settings.security.ALLOWED_HOSTS", hosts)
    assert run("mail")["SITE_URL"] == url


def test_a_blank_is_the_default_of_every_optional_setting(monkeypatch):
    required = {"AROUNDU_DATA_DIR", "DATABASE_URL", "REDIS_URL", "SECRET_KEY"}
    blank_means_none = {"MAP_TILE_URL", "MAP_TILE_ATTRIBUTION"}
    optional = documented().keys() - required - blank_means_none

    def values():
        modules = ["api", "base", "enrichment", "jobs", "security", "stores"]
        found = {name: value for module in modules for name, value in run(module).items()}
        return {name: value for name, value in found.items() if name.isupper() and name != "CACHES"}

    for name in optional:
        monkeypatch.delenv(name, raising=False)
    defaults = values()
    for name in optional:
        monkeypatch.setenv(name, " ")
    assert values() == defaults
