"""Stores the totals that profiles show, and adds up those of the hires and reviews so far."""

from pathlib import Path

from django.db import migrations, models

SQL = Path(__file__).parent / "sql"

MARK_HIDDEN = """
    UPDATE hires SET job_is_hidden = true FROM jobs WHERE jobs.id = job_id AND hide_exact_location"""
ADD_UP = """
    INSERT INTO profile_figures (user_id, party, figure, amount)
    SELECT user_id, party, figure, sum(amount) FROM (
        SELECT f.* FROM hires hire, figures_of_hire(hire) f
        UNION ALL
        SELECT f.* FROM reviews review, figures_of_review(review) f WHERE is_published
    ) part GROUP BY user_id, party, figure"""
PARTIES = [("CLIENT", "Client"), ("WORKER", "Worker"), ("STAFF", "Staff"), ("SYSTEM", "System")]


class Migration(migrations.Migration):
    dependencies = [("jobs", "0031_syncs_only_for_moves")]

    operations = [
        migrations.CreateModel(
            "ProfileFigure",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("user_id", models.BigIntegerField()),
                ("party", models.CharField(choices=PARTIES, max_length=6)),
                ("figure", models.TextField()),
                ("amount", models.BigIntegerField()),
            ],
            options={
                "db_table": "profile_figures",
                "default_permissions": (),
                "indexes": [
                    models.Index(fields=["user_id", "party", "figure"], name="figures_of_user")
                ],
            },
        ),
        migrations.AddField(
            "hire",
            "job_is_hidden",
            models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.AddIndex(
            "review",
            models.Index(
                condition=models.Q(is_published=False),
                fields=["subject", "publish_by"],
                name="reviews_waiting_for_subject",
            ),
        ),
        migrations.RunSQL([MARK_HIDDEN, (SQL / "profile_figures.sql").read_text(), ADD_UP]),
    ]
