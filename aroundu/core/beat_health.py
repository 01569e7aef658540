"""Whether scheduled work is being started, for /readyz, /metrics and the admin."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models.functions import Now

from aroundu.core.models import Heartbeat

# Beat reports every few seconds.
SILENT_SECONDS = 60


@dataclass(frozen=True)
class Status:
    heard_at: datetime | None
    seconds_ago: float | None
    # Why each of these tasks cannot be scheduled, by its name.
    stopped: dict[str, str]

    @property
    def is_silent(self) -> bool:
        return self.seconds_ago is None or self.seconds_ago > SILENT_SECONDS


def status() -> Status:
    # By PostgreSQL's clock, as beat may run on another machine.
    last = Heartbeat.objects.annotate(now=Now()).first()
    if last is None:
        return Status(None, None, {})
    return Status(last.at, (last.now - last.at).total_seconds(), last.stopped_tasks)


def report(*, stopped: dict[str, str]) -> None:
    Heartbeat(pk=1, at=Now(), stopped_tasks=stopped).save()
