import json

import pytest
from django.conf import settings

from config.observability import logs


@pytest.fixture
def logged(capsys):
    """Gives the JSON lines written since it was last called, as a service would write them."""
    logs.configure({"level": "INFO", "format": "json"})
    yield lambda: [json.loads(line) for line in capsys.readouterr().err.splitlines()]
    logs.configure(settings.LOGGING)


@pytest.fixture(autouse=True)
def service_settings(settings):
    settings.LOG_FORMAT = "json"
    settings.METRICS_TOKEN = "sample-metrics-token"
