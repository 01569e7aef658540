import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    operations = [
        migrations.CreateModel(
            "Trade",
            [
                (
                    "slug",
                    models.CharField(
                        help_text="Its name in the API, such as “dog-walking”. It cannot be changed later.",
                        max_length=50,
                        primary_key=True,
                        serialize=False,
                        validators=[
                            django.core.validators.RegexValidator(
                                r"\A[a-z0-9]+(-[a-z0-9]+)*\Z",
                                "Use a to z and digits, with hyphens between words.",
                            )
                        ],
                    ),
                ),
                (
                    "is_hidden",
                    models.BooleanField(
                        default=False,
                        help_text="A hidden trade is not listed, has no skills, and its words mean nothing.",
                        verbose_name="hidden",
                    ),
                ),
                ("edits", models.JSONField(default=dict, editable=False)),
            ],
            options={"db_table": "trades"},
        ),
        migrations.CreateModel(
            "VocabularyVersion",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.BigIntegerField(default=0)),
            ],
            options={"db_table": "vocabulary_version"},
        ),
        migrations.RunSQL(
            "INSERT INTO vocabulary_version (number) VALUES (0)", migrations.RunSQL.noop
        ),
    ]
