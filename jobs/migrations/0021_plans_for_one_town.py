"""Tells the planner that a cell or a strip holds few of the jobs.

Where all jobs are in one town it would otherwise scan the whole table once for each cell searched.
"""

from django.db import migrations


def _for_each_table(change: str) -> str:
    return "".join(
        f"ALTER TABLE {table} ALTER cell {change}, ALTER strip {change};"
        f"ANALYZE {table} (cell, strip);"
        for table in ("feed_jobs", "feed_skills")
    )


class Migration(migrations.Migration):
    dependencies = [("jobs", "0020_notification_kinds")]

    operations = [
        migrations.RunSQL(
            _for_each_table("SET (n_distinct = 1000)"), _for_each_table("RESET (n_distinct)")
        )
    ]
