"""Work that follows a commit. None of it may fail, or hold up, the write that caused it."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import structlog
from celery import current_app
from django.conf import settings
from django.db import transaction
from kombu import Connection
from kombu.exceptions import KombuError
from kombu.pools import ProducerPool
from redis.exceptions import ResponseError

from aroundu.core.redis import RedisUnavailable, guard

log = structlog.get_logger(__name__)


def after_commit(function: Callable[..., object], *args: Any) -> None:
    def run() -> None:
        try:
            function(*args)
        except Exception:
            log.exception("after_commit_failed", function=repr(function))

    transaction.on_commit(run)


def enqueue(task_name: str, *args: Any, countdown: float | None = None) -> bool:
    """Wake a worker, if the broker answers promptly. A sweep must find the work otherwise."""
    try:
        send(task_name, args, countdown=countdown)
    except RedisUnavailable as error:
        log.warning("task_not_queued", task=task_name, error=str(error))
        return False
    return True


def send(task_name: str, args: Sequence[Any], **options: Any) -> None:
    """Queue a task with Celery's `options`, or raise RedisUnavailable."""
    with guard(settings.BROKER_REDIS_URL):
        try:
            with _producers().acquire(block=True, timeout=settings.REDIS_TIMEOUT) as producer:
                current_app.send_task(
                    task_name, args, producer=producer, retry=False, ignore_result=True, **options
                )
        except KombuError as error:
            # A refusal, such as a full queue's, must not open the breaker on the index and caches.
            if isinstance(error.__cause__, ResponseError):
                raise error.__cause__ from None
            raise ConnectionError(str(error)) from error


@cache
def _producers() -> ProducerPool:
    """Connections of our own: Celery's would wait for a frozen broker, and then try again."""
    connection: Connection = current_app.connection_for_write(
        connect_timeout=settings.REDIS_TIMEOUT,
        transport_options={
            **settings.CELERY_BROKER_TRANSPORT_OPTIONS,
            "socket_timeout": settings.REDIS_TIMEOUT,
            "socket_connect_timeout": settings.REDIS_TIMEOUT,
            "max_retries": 0,
        },
    )
    return ProducerPool(connection.Pool(limit=16), limit=16)
