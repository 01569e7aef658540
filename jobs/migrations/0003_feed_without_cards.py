from pathlib import Path

from django.db import migrations

SQL = Path(__file__).parent / "sql"
RELEASED = (SQL / "0002_feed.sql").read_text()
RELEASED_FUNCTIONS = RELEASED[
    RELEASED.index("CREATE FUNCTION card_of") : RELEASED.index("CREATE FUNCTION jobs_changed")
]


class Migration(migrations.Migration):
    dependencies = [("jobs", "0002_feed")]

    operations = [
        migrations.RunSQL(
            [
                (SQL / "0003_project_jobs.sql").read_text(),
                "DROP FUNCTION card_of",
                "ALTER TABLE feed_jobs DROP COLUMN card",
            ],
            reverse_sql=[
                "ALTER TABLE feed_jobs ADD COLUMN card text NOT NULL DEFAULT ''",
                "DROP FUNCTION project_jobs",
                RELEASED_FUNCTIONS,
                "SELECT touch_jobs(ARRAY(SELECT job_id FROM feed_jobs))",
            ],
            state_operations=[migrations.RemoveField("feedjob", "card")],
        ),
    ]
