import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import aroundu.core.clock


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0008_verified_emails"),
        ("jobs", "0015_hires_end"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Block",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "created_at",
                    models.DateTimeField(
                        default=aroundu.core.clock.now_in_milliseconds, editable=False
                    ),
                ),
            ],
            options={
                "db_table": "blocks",
            },
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("reason", models.TextField(max_length=2000)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("job", "Job"),
                            ("user", "User"),
                            ("message", "Message"),
                            ("review", "Review"),
                        ],
                        max_length=7,
                    ),
                ),
                ("target_id", models.BigIntegerField()),
                ("job_id", models.BigIntegerField(blank=True, null=True)),
                ("quote", models.TextField(help_text="The reported text, as it was then.")),
                (
                    "created_at",
                    models.DateTimeField(
                        default=aroundu.core.clock.now_in_milliseconds, editable=False
                    ),
                ),
                ("closed_at", models.DateTimeField(blank=True, null=True)),
            ],
            options={
                "db_table": "reports",
            },
        ),
        migrations.CreateModel(
            name="Review",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("by_client", models.BooleanField()),
                ("job_was_hidden", models.BooleanField()),
                ("rating", models.PositiveSmallIntegerField()),
                ("text", models.TextField(blank=True, default="", max_length=2000)),
                (
                    "publish_by",
                    models.DateTimeField(help_text="When the other party's time to write is up."),
                ),
                ("is_published", models.BooleanField(default=False)),
                ("is_taken_down", models.BooleanField(default=False)),
                (
                    "created_at",
                    models.DateTimeField(
                        default=aroundu.core.clock.now_in_milliseconds, editable=False
                    ),
                ),
            ],
            options={
                "db_table": "reviews",
            },
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(
                condition=models.Q(("agreed_amount__isnull", False)),
                fields=["client"],
                name="hires_of_client",
            ),
        ),
        migrations.AddIndex(
            model_name="jobevent",
            index=models.Index(
                condition=models.Q(("action", "WORKER_LEFT")), fields=["worker"], name="walk_outs"
            ),
        ),
        migrations.AddField(
            model_name="block",
            name="blocked",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="block",
            name="blocker",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="block",
            name="job",
            field=models.ForeignKey(
                blank=True,
                help_text="The only job that it covers, if a worker blocked a client whom that job hides.",
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="jobs.job",
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="accused",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="reporter",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="review",
            name="author",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="review",
            name="job",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="reviews",
                to="jobs.job",
            ),
        ),
        migrations.AddField(
            model_name="review",
            name="subject",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddConstraint(
            model_name="block",
            constraint=models.CheckConstraint(
                condition=models.Q(("blocker", models.F("blocked")), _negated=True),
                name="block_of_another",
            ),
        ),
        migrations.AddConstraint(
            model_name="block",
            constraint=models.UniqueConstraint(
                fields=("blocker", "blocked", "job"), name="one_block", nulls_distinct=False
            ),
        ),
        migrations.AddIndex(
            model_name="report",
            index=models.Index(
                condition=models.Q(("closed_at", None)), fields=["-id"], name="reports_open"
            ),
        ),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.CheckConstraint(
                condition=models.Q(("kind__in", ["job", "user", "message", "review"])),
                name="report_kind",
            ),
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(fields=["subject", "-id"], name="reviews_of_subject"),
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(
                condition=models.Q(("is_published", False)),
                fields=["publish_by"],
                name="reviews_waiting",
            ),
        ),
        migrations.AddConstraint(
            model_name="review",
            constraint=models.CheckConstraint(
                condition=models.Q(("rating__range", (1, 5))), name="review_rating"
            ),
        ),
        migrations.AddConstraint(
            model_name="review",
            constraint=models.UniqueConstraint(
                fields=("job", "by_client"), name="one_review_per_party"
            ),
        ),
    ]
