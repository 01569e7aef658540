"""The management commands that every importer, and every other reader of a file, extends."""

from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import rich.progress
from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError
from rich.console import Console

from aroundu.core.files import BadFile, Column, Progress, Table, flags, no_progress


class FileCommand(BaseCommand):
    """Takes a file and the options for reading it, and prints the reader's notes."""

    columns: Sequence[Column]
    refusal = "Nothing was read from {path}."
    work = "the command"

    def run(self, table: Table, progress: Progress, options: dict[str, Any]) -> list[str]:
        """Return the lines to print. After the rows, call `table.problems.raise_if_any()`."""
        raise NotImplementedError

    def add_arguments(self, parser: ArgumentParser) -> None:
        names = ", ".join(c.name if c.required else f"[{c.name}]" for c in self.columns)
        parser.add_argument(
            "file",
            type=Path,
            help=f"a CSV, .xlsx, JSON, JSON Lines or GeoJSON file with the columns {names}",
        )
        flags.add_to(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        path = Path(options["file"])
        try:
            table = Table(path, self.columns, flags.read_options(options, self.columns))
            with self._progress_bars(shown=options["verbosity"] > 0) as progress:
                lines = self.run(table, progress, options)
        except BadFile as error:
            raise CommandError(f"{self.refusal.format(path=path)}\n{error}") from None
        except OperationalError as error:
            raise CommandError(f"PostgreSQL did not finish {self.work}: {error}") from None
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


class ImportCommand(FileCommand):
    refusal = "Nothing was imported from {path}."
    work = "the import"

    def run_import(self, table: Table, progress: Progress, options: dict[str, Any]) -> list[str]:
        """Import the table, honouring `options["dry_run"]`, and return the lines to print."""
        raise NotImplementedError

    def run(self, table: Table, progress: Progress, options: dict[str, Any]) -> list[str]:
        return self.run_import(table, progress, options)

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--dry-run", action="store_true", help="check the file and count, but change nothing"
        )


def summary(noun: str, *, dry_run: bool, **counts: int) -> str:
    """Such as `Jobs: 3 created, 0 updated.`"""
    listed = ", ".join(f"{count:,} {outcome}" for outcome, count in counts.items())
    return (
        f"Dry run, nothing changed. {noun} would be: {listed}." if dry_run else f"{noun}: {listed}."
    )
