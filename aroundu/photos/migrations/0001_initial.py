from pathlib import Path

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [migrations.swappable_dependency(settings.AUTH_USER_MODEL)]

    operations = [
        migrations.CreateModel(
            name="Photo",
            fields=[
                ("id", models.BigIntegerField(primary_key=True, serialize=False)),
                ("width", models.PositiveSmallIntegerField()),
                ("height", models.PositiveSmallIntegerField()),
                (
                    "uses",
                    models.IntegerField(
                        db_default=0,
                        editable=False,
                        help_text="The jobs, messages and profiles that show it.",
                    ),
                ),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "db_table": "photos",
                "default_permissions": ("view",),
                "indexes": [
                    models.Index(fields=["-created_at"], name="photos_newest"),
                    models.Index(
                        condition=models.Q(("uses", 0)), fields=["created_at"], name="photos_unused"
                    ),
                ],
            },
        ),
        migrations.RunSQL(
            [(Path(__file__).parent / "sql" / "0001_uses.sql").read_text()],
            reverse_sql="DROP ROUTINE count_photo_uses_in, count_photo_uses, photo_deleted CASCADE",
        ),
    ]
