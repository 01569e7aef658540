from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("jobs", "0044_screening_and_readings"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="decision",
            name="decision_kind",
        ),
        migrations.RemoveConstraint(
            model_name="decision",
            name="one_decision_in_force",
        ),
        migrations.RemoveConstraint(
            model_name="report",
            name="report_kind",
        ),
        migrations.RemoveIndex(
            model_name="notification",
            name="notifications_by_title_author",
        ),
        migrations.AlterField(
            model_name="decision",
            name="kind",
            field=models.CharField(
                choices=[
                    ("JOB", "Job"),
                    ("BID", "Bid"),
                    ("MESSAGE", "Message"),
                    ("REVIEW", "Review"),
                    ("PHOTO", "Photo"),
                    ("PROFILE", "Profile"),
                    ("ACCOUNT", "Account"),
                ],
                max_length=7,
            ),
        ),
        migrations.AlterField(
            model_name="report",
            name="kind",
            field=models.CharField(
                choices=[
                    ("job", "Job"),
                    ("user", "Profile"),
                    ("bid", "Bid"),
                    ("message", "Message"),
                    ("review", "Review"),
                    ("photo", "Photo"),
                ],
                max_length=7,
            ),
        ),
        migrations.AddIndex(
            model_name="notification",
            index=models.Index(
                condition=models.Q(("title_author_id__isnull", False)),
                fields=["title_author_id", "job_id"],
                name="notifications_by_title_author",
            ),
        ),
        migrations.AddConstraint(
            model_name="decision",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("kind__in", ["JOB", "BID", "MESSAGE", "REVIEW", "PHOTO", "PROFILE", "ACCOUNT"])
                ),
                name="decision_kind",
            ),
        ),
        migrations.AddConstraint(
            model_name="decision",
            constraint=models.UniqueConstraint(
                condition=models.Q(
                    ("undone_at", None), models.Q(("kind__in", ("BID", "PROFILE")), _negated=True)
                ),
                fields=("kind", "target_id"),
                name="one_decision_in_force",
            ),
        ),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("kind__in", ["job", "user", "bid", "message", "review", "photo"])
                ),
                name="report_kind",
            ),
        ),
    ]
