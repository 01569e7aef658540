from pathlib import Path

from django.db import migrations, models

FIRST_VERSION = models.Func(0, function="version_after", output_field=models.BigIntegerField())


class Migration(migrations.Migration):
    """Existing users keep their versions, and so their tokens."""

    dependencies = [("accounts", "0002_versions")]

    operations = [
        *(
            migrations.AlterField(
                "user", name, models.BigIntegerField(db_default=FIRST_VERSION, editable=False)
            )
            for name in ("token_version", "profile_version", "skills_version")
        ),
        migrations.RunSQL(
            [(Path(__file__).parent / "sql" / "0003_versions_from_the_clock.sql").read_text()],
            reverse_sql=migrations.RunSQL.noop,
        ),
    ]
