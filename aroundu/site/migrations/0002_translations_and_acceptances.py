import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("site", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterModelOptions("site", {"default_permissions": ["change", "view"]}),
        migrations.RemoveConstraint("text", "one_site_text"),
        migrations.RemoveField("text", "bodies"),
        migrations.AddField("text", "language", models.CharField(max_length=35)),
        migrations.AddField("text", "body", models.TextField(verbose_name="text")),
        migrations.AddConstraint(
            "text",
            models.UniqueConstraint(fields=("kind", "version", "language"), name="one_site_text"),
        ),
        migrations.CreateModel(
            "Acceptance",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("version", models.PositiveIntegerField(verbose_name="version of the terms")),
                ("accepted_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="acceptances",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "db_table": "terms_acceptances",
                "default_permissions": ["view"],
                "indexes": [
                    models.Index(fields=["version", "id"], name="acceptances_of_a_version")
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("user", "version"), name="one_acceptance")
                ],
            },
        ),
    ]
