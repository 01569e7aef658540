"""Drops what only cached pages needed, and names the watermarks."""

from pathlib import Path

from django.db import migrations, models

SQL = Path(__file__).parent / "sql"


class Migration(migrations.Migration):
    dependencies = [("jobs", "0026_popular_skills")]

    operations = [
        migrations.RunSQL([(SQL / "project_jobs.sql").read_text()]),
        migrations.RemoveField("feedjob", "placed_by"),
        migrations.RenameField("geosyncmark", "lane", "shard"),
        migrations.RenameField("geosyncmark", "ticket", "level"),
        migrations.AlterField(
            "geosyncmark",
            "level",
            models.BigIntegerField(help_text="The id of the last sync's transaction."),
        ),
    ]
