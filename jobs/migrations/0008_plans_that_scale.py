from pathlib import Path

from django.db import migrations, models

SQL = Path(__file__).parent / "sql"


class Migration(migrations.Migration):
    dependencies = [("jobs", "0007_released_skills")]

    operations = [
        migrations.RemoveIndex("failedgeosync", "geo_syncs_due"),
        migrations.AddIndex(
            "failedgeosync",
            models.Index(
                name="geo_syncs_due",
                fields=["next_attempt_at"],
                condition=models.Q(resolved=False, next_attempt_at__isnull=False),
            ),
        ),
        migrations.RunSQL(
            [(SQL / "0008_plans_that_scale.sql").read_text()],
            # The functions that it replaces give the same results as before.
            reverse_sql="DROP FUNCTION unresolved_geo_syncs",
        ),
    ]
