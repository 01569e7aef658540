"""Carries the request id into tasks, and counts and logs how they end."""

import logging
from time import perf_counter
from typing import Any

import structlog
from celery import Task, signals
from prometheus_client import Counter, Histogram

from config.observability import request_id

log = structlog.get_logger("aroundu.tasks")

TASKS = Counter("aroundu_tasks", "Tasks ended, by outcome.", ["task", "outcome"])
SECONDS = Histogram(
    "aroundu_task_seconds",
    "Time to run a task.",
    ["task"],
    buckets=(0.01, 0.05, 0.25, 1, 5, 30, 120, 600),
)


@signals.setup_logging.connect
def keep_our_logging(**_: Any) -> None:
    """Celery sets up its own unless something listens here."""


@signals.before_task_publish.connect
def send_request_id(headers: dict[str, Any], **_: Any) -> None:
    if current := request_id.current.get():
        headers["request_id"] = current


@signals.task_prerun.connect
def begin(task: Task, task_id: str, **_: Any) -> None:
    run = task.request
    run.started = perf_counter()
    # A task that no request caused goes by its own id.
    run.previous_id = request_id.current.set(
        request_id.accept_or_make(run.get("request_id") or task_id)
    )


@signals.task_postrun.connect
def end(task: Task, state: str | None, **_: Any) -> None:
    run = task.request
    seconds, outcome = perf_counter() - run.started, (state or "failure").lower()
    TASKS.labels(task.name, outcome).inc()
    SECONDS.labels(task.name).observe(seconds)
    # Sweeps run every few seconds and say for themselves what they found. Celery logs failures.
    level = logging.INFO if run.get("request_id") else logging.DEBUG
    log.log(level, "task", task=task.name, outcome=outcome, ms=round(seconds * 1000, 1))
    request_id.current.reset(run.previous_id)


@signals.task_revoked.connect
def expire(sender: Task, **_: Any) -> None:
    TASKS.labels(sender.name, "expired").inc()
