import io
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Collection, Iterable
from datetime import UTC, datetime
from typing import Any

import orjson
from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from aroundu.core.files import spreadsheet
from jobs.integrations import exporting
from jobs.payments import earnings
from jobs.reading.shapes import Json


class Command(BaseCommand):
    help = "Write all jobs, bids or events, or a year's earnings, to standard output, in UTF-8."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("what", choices=["jobs", "bids", "events", "earnings"])
        parser.add_argument("--year", type=_year, help="of the earnings, by quarter, in UTC")
        parser.add_argument(
            "--since",
            type=_moment,
            metavar="TIME",
            help="only what changed or happened then or later; UTC unless it has an offset",
        )
        parser.add_argument("--format", choices=["csv", "jsonl"], default="csv")

    def handle(self, *args: Any, what: str, since: datetime | None, **options: Any) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        columns: Collection[str]
        if (what == "earnings") != bool(options["year"]) or (since and options["year"]):
            raise CommandError("Earnings need --year and take no --since. Only they take --year.")
        records: Iterable[Json]
        if what == "earnings":
            records, columns = earnings.by_quarter(options["year"]), earnings.COLUMNS
        elif what == "events":
            records, columns = exporting.events(since, now=timezone.now()), exporting.EVENT_COLUMNS
        elif what == "jobs":
            records, columns = exporting.jobs(since), exporting.JOB_COLUMNS
        else:
            records, columns = exporting.bids(since), exporting.BID_COLUMNS
        if options["format"] == "jsonl":
            for record in records:
                self.stdout.write(orjson.dumps(record).decode())
        else:
            self._write_csv(
                map(exporting.flat_event, records) if what == "events" else records, columns
            )

    def _write_csv(self, records: Iterable[Json], columns: Collection[str]) -> None:
        writer = spreadsheet.Writer(self.stdout)
        writer.write(columns)
        for record in records:
            writer.write(map(record.get, columns))


def _year(text: str) -> int:
    if not (text.isdecimal() and 2000 <= int(text) <= 2999):
        raise ArgumentTypeError(f"{text!r} is not a year such as 2026")
    return int(text)


def _moment(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text.strip().upper())
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise ArgumentTypeError(
            f"{text!r} is not a time such as 2026-05-14 or 2026-05-14T08:30Z"
        ) from None
