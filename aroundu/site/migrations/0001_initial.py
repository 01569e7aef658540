import django.core.validators
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    operations = [
        migrations.CreateModel(
            name="Site",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(default="AroundU", max_length=40)),
                (
                    "color",
                    models.CharField(
                        default="#0b6b5c",
                        max_length=7,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A#[0-9a-fA-F]{6}\\Z", "Write it like #0b6b5c."
                            )
                        ],
                        verbose_name="colour",
                    ),
                ),
                (
                    "support_email",
                    models.EmailField(blank=True, max_length=254, verbose_name="support address"),
                ),
                ("logo", models.BinaryField(null=True)),
                ("version", models.BigIntegerField(default=0, editable=False)),
            ],
            options={
                "db_table": "site",
                "constraints": [
                    models.CheckConstraint(condition=models.Q(("pk", 1)), name="one_site")
                ],
            },
        ),
        migrations.CreateModel(
            name="Text",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("welcome", "Welcome"),
                            ("about", "About or imprint"),
                            ("terms", "Terms"),
                            ("privacy", "Privacy notice"),
                        ],
                        max_length=7,
                    ),
                ),
                ("version", models.PositiveIntegerField(default=1, editable=False)),
                ("bodies", models.JSONField(default=dict, editable=False)),
                (
                    "published_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
                ("edited_at", models.DateTimeField(editable=False, null=True)),
            ],
            options={
                "db_table": "site_texts",
                "constraints": [
                    models.UniqueConstraint(fields=("kind", "version"), name="one_site_text")
                ],
            },
        ),
        migrations.RunSQL(
            "INSERT INTO site (id, name, color, support_email, version) "
            "VALUES (1, 'AroundU', '#0b6b5c', '', 0)",
            migrations.RunSQL.noop,
        ),
    ]
