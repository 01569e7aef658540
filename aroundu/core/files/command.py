"""The management command that every importer extends."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import rich.progress
from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError
from rich.console import Console

from aroundu.core.files.columns import Column
from aroundu.core.files.problems import BadFile
from aroundu.core.files.reader import Progress, ReadOptions, Table, no_progress

_DELIMITER_NAMES = {"comma": ",", "semicolon": ";", "tab": "\t", "\\t": "\t"}
_DECIMAL_MARKS = {"point": ".", "comma": ",", ".": ".", ",": ","}


class ImportCommand(BaseCommand):
    columns: Sequence[Column]

    def run_import(self, table: Table, progress: Progress, options: dict[str, Any]) -> list[str]:
        """Import the table, honouring `options["dry_run"]`, and return the lines to print."""
        raise NotImplementedError

    def add_arguments(self, parser: ArgumentParser) -> None:
        names = ", ".join(c.name if c.required else f"[{c.name}]" for c in self.columns)
        parser.add_argument("file", type=Path, help=f"a CSV file with the columns {names}")
        parser.add_argument(
            "--dry-run", action="store_true", help="check the file and count, but change nothing"
        )
        parser.add_argument("--encoding", help="such as cp1250, where it is detected wrongly")
        parser.add_argument(
            "--delimiter", type=_delimiter, help="one character, or comma, semicolon or tab"
        )
        parser.add_argument(
            "--decimal",
            choices=_DECIMAL_MARKS,
            metavar="{point,comma}",
            help="the decimal mark, for amounts such as 1.250 that read both ways",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        path = Path(options["file"])
        read_options = ReadOptions(
            options["encoding"], options["delimiter"], _DECIMAL_MARKS.get(options["decimal"])
        )
        try:
            table = Table(path, self.columns, read_options)
            with self._progress_bars(shown=options["verbosity"] > 0) as progress:
                lines = self.run_import(table, progress, options)
        except BadFile as error:
            raise CommandError(f"Nothing was imported from {path}.\n{error}") from None
        except OperationalError as error:
            raise CommandError(f"PostgreSQL did not finish the import: {error}") from None
        if options["verbosity"] > 0:
            encoding = getattr(self.stdout, "encoding", None) or "utf-8"
            report = "\n".join([*table.notes(), *lines])
            self.stdout.write(report.encode(encoding, "backslashreplace").decode(encoding))

    @contextmanager
    def _progress_bars(self, *, shown: bool) -> Iterator[Progress]:
        if not (shown and self.stderr.isatty()):
            yield no_progress
            return
        tasks: dict[str, rich.progress.TaskID] = {}
        with rich.progress.Progress(console=Console(stderr=True), transient=True) as bars:

            def show(stage: str, done: int, total: int) -> None:
                if stage not in tasks:
                    tasks[stage] = bars.add_task(stage)
                bars.update(tasks[stage], completed=done, total=total)

            yield show


def summary(noun: str, *, dry_run: bool, **counts: int) -> str:
    """Such as `Jobs: 3 created, 0 updated.`"""
    listed = ", ".join(f"{count:,} {outcome}" for outcome, count in counts.items())
    return (
        f"Dry run, nothing changed. {noun} would be: {listed}." if dry_run else f"{noun}: {listed}."
    )


def _delimiter(value: str) -> str:
    delimiter = _DELIMITER_NAMES.get(value, value)
    if len(delimiter) != 1 or delimiter in '" \r\n':
        raise ArgumentTypeError("give one character other than a quote or a space, or 'tab'")
    return delimiter
