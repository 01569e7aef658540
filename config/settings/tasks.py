"""Celery. A message only wakes a worker: the work itself is a row in PostgreSQL."""

import os
import re

from config.settings.stores import BROKER_REDIS_URL

# Kombu spells a Unix socket's URL differently from redis-py.
CELERY_BROKER_URL = BROKER_REDIS_URL
if BROKER_REDIS_URL.startswith("unix://"):
    CELERY_BROKER_URL = re.sub(
        r"(?<=[?&])db=", "virtual_host=", BROKER_REDIS_URL.replace("unix://", "redis+socket://", 1)
    )
# Celery prefers the environment to its settings, and would read the URL there as it was typed.
os.environ["CELERY_BROKER_READ_URL"] = os.environ["CELERY_BROKER_WRITE_URL"] = CELERY_BROKER_URL

CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_timeout": 5, "socket_connect_timeout": 2}
CELERY_TASK_IGNORE_RESULT = True
# Otherwise beat installs a nightly task to clear results, of which there are none.
CELERY_RESULT_EXPIRES = None
CELERY_TASK_DEFAULT_QUEUE = "default"
CELERY_TASK_ROUTES = {"enrichment.*": {"queue": "wolt"}}
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BEAT_SCHEDULER = "config.beat:Scheduler"
