from django.db import migrations, models

# Every feed request reads the whole table, and every sync rewrites a row. A page that is mostly
# empty is cleared of old versions sooner.
SMALL = """
    ALTER TABLE geo_sync_marks SET (
        fillfactor = 25, autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 500,
        autovacuum_vacuum_cost_delay = 0)
"""


class Migration(migrations.Migration):
    dependencies = [("jobs", "0012_messages")]

    operations = [
        migrations.CreateModel(
            name="GeoSyncMark",
            fields=[
                ("lane", models.SmallIntegerField(primary_key=True, serialize=False)),
                ("ticket", models.BigIntegerField()),
            ],
            options={"db_table": "geo_sync_marks", "default_permissions": ()},
        ),
        migrations.RunSQL(SMALL, migrations.RunSQL.noop),
    ]
