"""The scheduler behind `aroundu beat`.

It reads django-celery-beat's tables at every tick, and keeps no schedule of its own. That package's
scheduler loads all tasks together, so one that it cannot read stops the rest.
"""

import json
from typing import Any

import structlog
from celery import beat
from django.db import (
    DatabaseError,
    InterfaceError,
    OperationalError,
    close_old_connections,
    transaction,
)
from django.db.models import F
from django.utils import timezone
from django_celery_beat.models import PeriodicTask
from django_celery_beat.schedulers import ModelEntry

from aroundu.core import background, beat_health
from aroundu.core.redis import RedisUnavailable

log = structlog.get_logger(__name__)

# Seconds between ticks. Tasks that fall due close together share a tick.
SHORTEST_SLEEP, LONGEST_SLEEP, RETRY_SLEEP = 0.25, 5.0, 1.0
CLOCK_SKEW_SECONDS = 60
NEVER = "The day of the month never comes in the months chosen."
_AWAY = (InterfaceError, OperationalError)


class Scheduler(beat.Scheduler):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.stopped: dict[str, str] = {}

    def tick(self, *args: Any, **kwargs: Any) -> float:
        """Send what is due, and give the seconds to sleep."""
        try:
            close_old_connections()
            return self._send_what_is_due()
        except (DatabaseError, InterfaceError) as error:
            log.warning("schedules_not_reloaded", error=str(error))
            return RETRY_SLEEP

    def _send_what_is_due(self) -> float:
        sleep, stopped = LONGEST_SLEEP, {}
        for name, task in _enabled_tasks().items():
            try:
                sleep = min(sleep, self._send_if_due(task or _enabled().get(name=name)))
            except _AWAY:
                raise
            except RedisUnavailable as error:
                log.warning("task_not_queued", task=name, error=str(error))
                sleep = min(sleep, RETRY_SLEEP)
            except Exception as error:
                stopped[name] = str(error)
                if name not in self.stopped:
                    log.error("schedule_stopped", task=name, error=str(error))
        self.stopped = stopped
        beat_health.report(stopped=stopped)
        return max(sleep, SHORTEST_SLEEP)

    def _send_if_due(self, task: PeriodicTask) -> float:
        args, kwargs = arguments_of(task)
        if task.interval and task.interval.schedule.seconds < 1:
            raise ValueError("An interval must be at least a second.")
        if task.scheduler is None:
            raise ValueError("It has neither an interval nor a crontab.")
        unchanged = PeriodicTask.objects.filter(pk=task.pk, last_run_at=task.last_run_at)
        entry = ModelEntry(task, app=self.app)
        try:
            is_due, sleep = entry.is_due()
        except RuntimeError:
            raise ValueError(NEVER) from None
        now = timezone.now()
        # After a clock is put back, the task would wait until it had caught up.
        if is_due or (entry.last_run_at - now).total_seconds() > CLOCK_SKEW_SECONDS:
            with transaction.atomic():
                if not unchanged.select_for_update(skip_locked=True).exists():
                    return RETRY_SLEEP
                unchanged.update(last_run_at=now, total_run_count=F("total_run_count") + 1)
                # If this fails the run is not recorded, so it stays due.
                background.send(task.task, args, kwargs=kwargs, **entry.options)
        return sleep


def arguments_of(task: PeriodicTask) -> tuple[list[Any], dict[str, Any]]:
    try:
        args, kwargs = json.loads(task.args or "[]"), json.loads(task.kwargs or "{}")
    except ValueError:
        args = kwargs = None
    if not (isinstance(args, list) and isinstance(kwargs, dict)):
        raise ValueError("Its args must be a JSON list, and its kwargs a JSON object.")
    return args, kwargs


def _enabled() -> Any:
    return PeriodicTask.objects.filter(enabled=True).select_related("interval", "crontab")


def _enabled_tasks() -> dict[str, PeriodicTask | None]:
    """By name. If one cannot be read, as with an unknown time zone, each is to be read alone."""
    try:
        return {task.name: task for task in _enabled()}
    except _AWAY:
        raise
    except Exception:
        return dict.fromkeys(_enabled().values_list("name", flat=True))
