from typing import Any

from aroundu.core.files import Progress, Table
from aroundu.core.files.command import ImportCommand, summary
from enrichment import providers
from enrichment.catalog.columns import VENUE_COLUMNS
from enrichment.catalog.importing import import_venues


class Command(ImportCommand):
    help = "Import venues into the catalog. Each row's URL tells its site, and which venue it is."
    columns = VENUE_COLUMNS

    def run_import(self, table: Table, progress: Progress, options: dict[str, Any]) -> list[str]:
        dry_run = options["dry_run"]
        done = import_venues(table=table, dry_run=dry_run, progress=progress)
        counts = {"created": done.created, "updated": done.updated, "unchanged": done.unchanged}
        lines = [summary("Venues", dry_run=dry_run, **counts)]
        if done.repeated:
            lines.append(f"{done.repeated:,} row(s) gave way to a later row for the same venue.")
        if off := ", ".join(sorted(done.providers - providers.configured().keys())):
            lines.append(f"To get links from these venues, add {off} to LINK_PROVIDERS.")
        return lines
