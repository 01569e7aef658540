from argparse import ArgumentParser, ArgumentTypeError
from typing import Any
from zoneinfo import ZoneInfo

from django.core.management.base import CommandError

from aroundu.core import clock
from aroundu.core.errors import Invalid
from aroundu.core.files import Progress, Table
from aroundu.core.files.command import ImportCommand, summary
from jobs.importing import COLUMNS, import_jobs
from jobs.importing.columns import columns_in


class Command(ImportCommand):
    help = "Import open jobs for a client. A known external_id updates that job while it is open."
    columns = COLUMNS

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--client", required=True, metavar="EMAIL", help="the jobs' owner")
        parser.add_argument(
            "--notify", action="store_true", help="alert saved searches to the new jobs"
        )
        parser.add_argument(
            "--timezone", type=_zone, help="such as Europe/Riga, for starts that have no offset"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        self.columns = columns_in(options["timezone"])
        super().handle(*args, **options)

    def run_import(self, table: Table, progress: Progress, options: dict[str, Any]) -> list[str]:
        try:
            done = import_jobs(
                table=table,
                client_email=options["client"],
                now=clock.now_in_milliseconds(),
                dry_run=options["dry_run"],
                notify=options["notify"],
                progress=progress,
            )
        except Invalid as error:
            raise CommandError(f"--client: {error.detail}") from None
        counts = {
            "created": done.created,
            "updated": done.updated,
            "unchanged": done.unchanged,
            "skipped (no longer open)": done.skipped,
        }
        lines = [summary("Jobs", dry_run=options["dry_run"], **counts)]
        if done.held:
            lines.append(f"Held for review: {done.held:,} of these matched a screening rule.")
        if done.index_error:
            lines.append(
                f"The geo index in Redis was not updated: {done.index_error}\n"
                "The jobs are saved and in the feed. The index will catch up once Redis answers."
            )
        return lines


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ArgumentTypeError(f"{name!r} is not a time zone such as Europe/Riga") from None
