from typing import Any

from aroundu.core.files import Progress, Table
from aroundu.core.files.command import ImportCommand, summary
from enrichment.catalog.columns import VENUE_COLUMNS
from enrichment.catalog.importing import import_venues


class Command(ImportCommand):
    help = "Import the venues of the catalog search back end. A known URL updates that venue."
    columns = VENUE_COLUMNS

    def run_import(self, table: Table, progress: Progress, options: dict[str, Any]) -> list[str]:
        dry_run = options["dry_run"]
        done = import_venues(table=table, dry_run=dry_run, progress=progress)
        counts = {"created": done.created, "updated": done.updated, "unchanged": done.unchanged}
        lines = [summary("Venues", dry_run=dry_run, **counts)]
        if done.repeated:
            lines.append(f"{done.repeated:,} row(s) gave way to a later row for the same venue.")
        return lines
