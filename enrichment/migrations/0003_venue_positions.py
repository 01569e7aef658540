from itertools import islice
from typing import Any

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import migrations, models

from enrichment.backends.catalog_terms import index_venue

BATCH_SIZE = 1000


def index_venues(apps: Any, schema_editor: Any) -> None:
    venues = apps.get_model("enrichment", "CatalogVenue").objects
    stored = venues.iterator(BATCH_SIZE)
    while batch := list(islice(stored, BATCH_SIZE)):
        for venue in batch:
            index_venue(venue)
        # Many times faster than bulk_update.
        venues.bulk_create(
            batch,
            update_conflicts=True,
            unique_fields=["id"],
            update_fields=["country", "regions", "terms"],
        )


class Migration(migrations.Migration):
    dependencies = [("enrichment", "0002_private_lookups_and_finished_jobs")]

    operations = [
        migrations.RemoveIndex("catalogvenue", "catalog_venues_trigrams"),
        # With a default, the column can be put back when the migration is reversed.
        migrations.AlterField(
            "catalogvenue", "search_text", models.TextField(default="", editable=False)
        ),
        migrations.RemoveField("catalogvenue", "search_text"),
        migrations.AddField("catalogvenue", "latitude", models.FloatField(blank=True, null=True)),
        migrations.AddField("catalogvenue", "longitude", models.FloatField(blank=True, null=True)),
        migrations.AddField(
            "catalogvenue",
            "country",
            models.CharField(default="", editable=False, max_length=3),
            preserve_default=False,
        ),
        migrations.AddField(
            "catalogvenue", "regions", ArrayField(models.TextField(), default=list, editable=False)
        ),
        migrations.AddField(
            "catalogvenue", "terms", ArrayField(models.TextField(), default=list, editable=False)
        ),
        migrations.RunPython(index_venues, migrations.RunPython.noop),
        migrations.AddIndex(
            "catalogvenue",
            GinIndex(name="catalog_venues_terms", fields=["regions", "terms"], fastupdate=False),
        ),
        migrations.AddIndex(
            "catalogvenue", models.Index(name="catalog_venues_country", fields=["country"])
        ),
    ]
