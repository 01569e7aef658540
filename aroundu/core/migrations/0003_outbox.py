import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("core", "0002_fold_case"),
    ]

    operations = [
        migrations.CreateModel(
            name="OutboxItem",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=40)),
                ("payload", models.JSONField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("failures", models.PositiveIntegerField(default=0)),
                ("last_error", models.CharField(blank=True, default="", max_length=1000)),
            ],
            options={
                "db_table": "outbox",
                "default_permissions": ("view", "change"),
                "indexes": [
                    models.Index(fields=["kind", "due_at"], name="outbox_due"),
                    models.Index(
                        condition=models.Q(("failures__gt", 0)),
                        fields=["id"],
                        name="outbox_failing",
                    ),
                ],
            },
        ),
    ]
