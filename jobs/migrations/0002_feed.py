from pathlib import Path

from django.db import migrations

FUNCTIONS = "distance_km, words_of, without_underflow, project_jobs, jobs_changed, touch_jobs, job_skills_changed, jobs_truncated, skill_renamed, job_address_changed"


class Migration(migrations.Migration):
    dependencies = [("jobs", "0001_initial")]

    operations = [
        migrations.RunSQL(
            [(Path(__file__).parent / "sql" / "0002_feed.sql").read_text()],
            reverse_sql=f"DROP FUNCTION {FUNCTIONS} CASCADE",
        )
    ]
