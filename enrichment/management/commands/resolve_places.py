import csv
import logging
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from typing import Any, TextIO

from django.core.management.base import CommandError

from aroundu.core.files import Progress, Table, spreadsheet
from aroundu.core.files.command import FileCommand
from enrichment import providers
from enrichment.backends.catalog import empty_notice
from enrichment.catalog import resolving
from enrichment.catalog.columns import LOOKUP_COLUMNS, MADE_IDS
from enrichment.lookups import answers, runner
from enrichment.models import Miss
from enrichment.places import Described

_SOME_FAILED = "Some searches failed. Run this again later: known answers cost no search."


class Command(FileCommand):
    help = "Look up the links of a file of places, and write them to a CSV file."
    columns = LOOKUP_COLUMNS
    refusal = "Nothing was looked up from {path}."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--output", required=True, type=Path, metavar="OUT.csv")

    def run(self, table: Table, progress: Progress, options: dict[str, Any]) -> list[str]:
        if not providers.enabled():
            raise CommandError("Lookups are switched off. Set ENABLE_WOLT_ENRICHMENT=true.")
        places = resolving.read_places(table=table, progress=progress)
        if options["verbosity"] < 2:
            logging.getLogger(runner.__name__).setLevel(logging.WARNING)  # Not a line a place.
        output = Path(options["output"])
        try:
            if output.exists() and output.samefile(table.path):
                raise CommandError("--output names the file of places. Choose another.")
            with output.open("w", encoding="utf-8", newline="") as file:
                outcomes = _write(places, file, progress)
        except OSError as error:
            raise CommandError(f"Cannot write {output}: {error.strerror}.") from None
        counts = ", ".join(f"{count:,} {outcome}" for outcome, count in sorted(outcomes.items()))
        notes = [] if table.has("place_id") else [MADE_IDS]
        texts = {Miss.EMPTY_CATALOG: empty_notice(), Miss.ERROR: _SOME_FAILED}
        advice = [text for miss, text in texts.items() if text and outcomes[miss]]
        return [*notes, f"Wrote {len(places):,} place(s) to {output}: {counts}.", *advice]


def _write(places: list[Described], file: TextIO, progress: Progress) -> Counter[str]:
    """A row for each place and site. With one site there is no need for the last column."""
    sites = providers.enabled().values()
    width = None if len(sites) > 1 else -1
    writer = csv.writer(file)
    writer.writerow(["place_id", "name", "status", "url", "reason", "provider"][:width])
    outcomes: Counter[str] = Counter()
    by_site = [resolving.resolve(places=places, provider=provider) for provider in sites]
    for done, answered in enumerate(zip(*by_site, strict=True), 1):
        for place, lookup in answered:
            name = spreadsheet.as_text(place.details.name)
            reason = answers.state_of(lookup).get("reason", "")
            row = [place.place_id, name, lookup.status, lookup.url, reason, lookup.provider]
            writer.writerow(row[:width])
            outcomes[reason or "found"] += 1
        progress("Looking up", done, len(places))
    return outcomes
