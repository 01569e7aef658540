from collections import Counter
from collections.abc import Callable
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from rich.console import Console
from rich.progress import Progress

from aroundu.core.redis import RedisUnavailable
from jobs.geo import drift, index
from jobs.geo.reconcile import reconcile
from jobs.models import FeedJob

LISTED_PER_KIND = 1000
ADVICE = "Mend it with `aroundu geo_index repair`."


class Command(BaseCommand):
    help = "Compare the Redis geo index with the open public jobs in PostgreSQL, or mend it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "action",
            choices=["check", "repair", "rebuild"],
            help="check: list what differs, and exit 1 if anything does; "
            "repair: mend it; rebuild: drop the index and fill it again.",
        )

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        console = Console(stderr=True)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task(action.capitalize(), total=FeedJob.objects.count())
            if action == "check":
                self._check(lambda jobs: bar.advance(task, jobs))
            else:
                self._mend(action, lambda jobs: bar.advance(task, jobs))

    def _check(self, on_progress: Callable[[int], None]) -> None:
        found: Counter[str] = Counter()
        open_jobs = 0
        try:
            for batch in map(drift.confirm, drift.scan()):
                stale = [*batch.stale, *(repr(member)[1:] for member in batch.junk)]
                kinds: dict[str, list[Any]] = {
                    "missing": batch.missing,
                    "stale": stale,
                    "moved": batch.moved,
                }
                for kind, members in kinds.items():
                    for member in members[: max(0, LISTED_PER_KIND - found[kind])]:
                        self.stdout.write(f"{kind} {member}")
                    found[kind] += len(members)
                open_jobs += batch.open_jobs
                on_progress(batch.open_jobs)
            state = index.status().state
        except RedisUnavailable as error:
            if "WRONGTYPE" in str(error):
                raise CommandError(f"{index.KEY} is not a GEO set. {ADVICE}") from error
            raise CommandError(f"The index could not be read. {error}", returncode=2) from error
        self.stdout.write(_summary(open_jobs, found["missing"], found["stale"], found["moved"]))
        if found.total():
            raise CommandError(f"The index differs. {ADVICE}")
        if state is not index.State.COMPLETE:
            self.stdout.write("The feed will not use the index until it has been reconciled.")

    def _mend(self, action: str, on_progress: Callable[[int], None]) -> None:
        record = reconcile(
            reason=f"geo_index {action}",
            rebuild=action == "rebuild",
            wait=True,
            on_progress=on_progress,
        )
        assert record is not None
        if record.error:
            raise CommandError(f"The index was not mended. {record.error}", returncode=2)
        summary = _summary(record.open_jobs, record.missing, record.stale, record.moved)
        self.stdout.write(f"{summary} The index now equals PostgreSQL.")


def _summary(open_jobs: int, missing: int, stale: int, moved: int) -> str:
    return f"{open_jobs:,} open jobs: {missing:,} missing, {stale:,} stale, {moved:,} moved."
