from typing import Any

from aroundu.core.files import Progress, Table
from aroundu.core.files.command import ImportCommand, summary
from enrichment.catalog.columns import MADE_IDS, PLACE_COLUMNS
from enrichment.catalog.importing import import_places


class Command(ImportCommand):
    help = "Import the places that /search finds. A known place_id updates that place."
    columns = PLACE_COLUMNS

    def run_import(self, table: Table, progress: Progress, options: dict[str, Any]) -> list[str]:
        dry_run = options["dry_run"]
        done = import_places(table=table, dry_run=dry_run, progress=progress)
        counts = {"created": done.created, "updated": done.updated, "unchanged": done.unchanged}
        if done.repeated:
            counts["repeated"] = done.repeated
        notes = [] if table.has("place_id") else [MADE_IDS]
        return [*notes, summary("Places", dry_run=dry_run, **counts)]
