"""The scheduler behind `aroundu beat`."""

from typing import Any

import structlog
from django.db import InterfaceError, OperationalError
from django_celery_beat.schedulers import DatabaseScheduler

log = structlog.get_logger(__name__)


class Scheduler(DatabaseScheduler):
    def tick(self, *args: Any, **kwargs: Any) -> float:
        """The library exits if PostgreSQL is away when it reloads the schedules."""
        try:
            return super().tick(*args, **kwargs)
        except (InterfaceError, OperationalError) as error:
            log.warning("schedules_not_reloaded", error=str(error))
            return 1

    def enabled_models(self) -> list[Any]:
        """The library loads a daily task only near its hour, so a missed run would wait a day."""
        return list(self.Model.objects.enabled())

    def reserve(self, entry: Any) -> Any:
        """The library keeps the entry from before the run, and may later find that one due."""
        self._schedule[entry.name] = following = super().reserve(entry)
        return following

    def apply_entry(self, entry: Any, producer: Any = None) -> None:
        """The library saves runs every few minutes, so a crash would repeat a daily one."""
        super().apply_entry(entry, producer)
        if entry.model.crontab_id:
            self.sync()
