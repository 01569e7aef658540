import pytest

from enrichment import backends
from tests.enrichment.helpers import Caller
from tests.enrichment.provider import KEY, Provider


@pytest.fixture
def provider(settings):
    """Brave, served from this process, with no rate limit and short waits between retries."""
    with Provider() as server:
        settings.WOLT_SEARCH_BACKEND = "brave"
        settings.WOLT_SEARCH_URL = server.url
        settings.WOLT_SEARCH_API_KEY = KEY
        settings.WOLT_SEARCH_RATE = 0
        settings.WOLT_RETRY_DELAY = 0.01
        backends.load.cache_clear()
        yield server


@pytest.fixture
def caller(db):
    return Caller()
