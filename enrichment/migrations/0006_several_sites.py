from itertools import islice
from typing import Any

from django.db import migrations, models

from enrichment.backends.catalog_terms import index_venue

BATCH_SIZE = 1000


def index_other_spellings(apps: Any, schema_editor: Any) -> None:
    """Names in Latin letters have none."""
    venues = apps.get_model("enrichment", "CatalogVenue").objects
    stored = venues.filter(name__regex="[^ -\u036f]").iterator(BATCH_SIZE)
    while batch := list(islice(stored, BATCH_SIZE)):
        for venue in batch:
            index_venue(venue)
        venues.bulk_create(
            batch, update_conflicts=True, unique_fields=["id"], update_fields=["terms"]
        )


class Migration(migrations.Migration):
    dependencies = [("enrichment", "0005_operators_lookups")]

    operations = [
        migrations.AddField(
            "catalogvenue",
            "site",
            models.CharField(default="wolt.com", editable=False, max_length=200),
        ),
        migrations.AddField(
            "catalogvenue",
            "key",
            models.CharField(default="", editable=False, max_length=800),
            preserve_default=False,
        ),
        migrations.RunSQL("UPDATE catalog_venues SET key = url", migrations.RunSQL.noop),
        migrations.AlterField("catalogvenue", "url", models.URLField(max_length=500)),
        migrations.RemoveIndex("catalogvenue", "catalog_venues_country"),
        migrations.RunPython(index_other_spellings, migrations.RunPython.noop),
        migrations.AddConstraint(
            "catalogvenue", models.UniqueConstraint(fields=["key"], name="catalog_venues_key")
        ),
        migrations.AddIndex(
            "catalogvenue", models.Index(fields=["site", "country"], name="catalog_venues_country")
        ),
        migrations.AddField(
            "linkrequest",
            "asked_of",
            models.TextField(
                db_default="wolt",
                default="wolt",
                help_text="The providers that were on when it was last given lookups.",
            ),
        ),
        migrations.AddIndex(
            "linkrequest",
            models.Index(
                condition=models.Q(finished=False, kept=True),
                fields=["asked_of"],
                name="link_requests_by_providers",
            ),
        ),
        # Without statistics for `asked_of`, each sweep would read every request.
        migrations.RunSQL("ANALYZE link_requests, catalog_venues", migrations.RunSQL.noop),
    ]
