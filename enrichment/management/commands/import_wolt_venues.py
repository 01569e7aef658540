from enrichment.catalog.columns import WOLT_VENUE_COLUMNS
from enrichment.management.commands import import_venues


class Command(import_venues.Command):
    help = "Import Wolt's venues into the catalog, as import_venues does. Others are bad rows."
    columns = WOLT_VENUE_COLUMNS
