"""A change that moves nothing in the geo index no longer waits for a sync."""

from pathlib import Path

from django.db import migrations

SQL = Path(__file__).parent / "sql"


class Migration(migrations.Migration):
    dependencies = [("jobs", "0030_own_bid")]

    operations = [migrations.RunSQL([(SQL / "project_jobs_that_move.sql").read_text()])]
