import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0011_curated_skills"),
        ("jobs", "0025_keys_for_every_post"),
    ]

    operations = [
        migrations.CreateModel(
            name="PopularSkill",
            fields=[
                (
                    "skill",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="accounts.skill",
                    ),
                ),
                ("uses", models.BigIntegerField()),
            ],
            options={
                "db_table": "popular_skills",
                "default_permissions": (),
            },
        ),
    ]
