"""Drops what only cached pages needed, names the watermarks, and bounds the searched text."""

from pathlib import Path

from django.db import migrations, models

SQL = Path(__file__).parent / "sql"

CUT_LONG_TEXTS = """
    SELECT project_texts(ARRAY(
        SELECT job_id FROM feed_texts
        WHERE octet_length(runs) > 8000 OR octet_length(words) > 8000
           OR octet_length(words) > 200 AND string_to_array(words, ' ')
              <> string_to_array(words, ' ')::varchar(200)[]::text[]))"""


class Migration(migrations.Migration):
    dependencies = [("jobs", "0026_popular_skills")]

    operations = [
        migrations.RunSQL([(SQL / "project_texts.sql").read_text(), CUT_LONG_TEXTS]),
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
