from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from aroundu.core.background import enqueue
from jobs.geo.reconcile import reconcile

REASON = "Start-up"
MEANWHILE = "The feed will use PostgreSQL until a worker has synced it."


class Command(BaseCommand):
    help = "Sync the geo index. Run once when the system starts, not in every process."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--background", action="store_true", help="Leave it to a worker.")

    def handle(self, *args: Any, background: bool, **options: Any) -> None:
        if background:
            if not enqueue("jobs.reconcile_geo_index", REASON):
                self.stderr.write(f"The geo index sync could not be queued. {MEANWHILE}")
            return
        record = reconcile(reason=REASON)
        if record is None:
            self.stdout.write("The geo index is being synced by another process.")
        elif record.error:
            self.stderr.write(f"The geo index was not synced: {record.error} {MEANWHILE}")
        else:
            self.stdout.write(f"The geo index holds {record.open_jobs:,} open jobs.")
