from pathlib import Path

from django.db import migrations

FUNCTIONS = "version_after, user_changed, worker_skill_changed, worker_skills_truncated, profile_part_changed"


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]

    operations = [
        migrations.RunSQL(
            [(Path(__file__).parent / "sql" / "0002_versions.sql").read_text()],
            reverse_sql=f"DROP FUNCTION {FUNCTIONS} CASCADE",
        )
    ]
