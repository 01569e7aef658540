"""Celery. A message only wakes a worker: the work itself is a row in PostgreSQL."""

import os
from typing import Any

from aroundu.core.redis import sentinel
from config.settings.redis_urls import for_celery
from config.settings.stores import BROKER_REDIS_URL, REDIS_TIMEOUT

CELERY_BROKER_URL = for_celery(BROKER_REDIS_URL)
# Celery prefers the environment to its settings, and would read the URL there as it was typed.
os.environ["CELERY_BROKER_READ_URL"] = os.environ["CELERY_BROKER_WRITE_URL"] = CELERY_BROKER_URL

CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = {
    "socket_timeout": 5,
    "socket_connect_timeout": 2,
    # Also how long a worker waits on a node that has gone silent, before it looks for another.
    "health_check_interval": 5,
}
if _service := sentinel.service_of(BROKER_REDIS_URL):
    CELERY_BROKER_TRANSPORT_OPTIONS["master_name"] = _service.name
    CELERY_BROKER_TRANSPORT_OPTIONS["sentinel_kwargs"] = _service.sentinel_options(REDIS_TIMEOUT)
CELERY_TASK_IGNORE_RESULT = True
# Otherwise beat installs a nightly task to clear results, of which there are none.
CELERY_RESULT_EXPIRES = None
CELERY_TASK_DEFAULT_QUEUE = "default"
CELERY_TASK_ROUTES = {"enrichment.*": {"queue": "wolt"}}
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BEAT_SCHEDULER = "config.beat:Scheduler"
