import django.contrib.postgres.fields
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import aroundu.core.clock


class Migration(migrations.Migration):
    dependencies = [
        ("jobs", "0039_standings_and_clocks"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="job",
            name="moderation",
            field=models.CharField(
                blank=True,
                choices=[("HELD", "Held"), ("REMOVED", "Removed")],
                db_default="",
                default="",
                editable=False,
                help_text="While it is set, the job's words and photos are in its decision, not here.",
                max_length=7,
            ),
        ),
        migrations.CreateModel(
            name="Decision",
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
                            ("JOB", "Job"),
                            ("MESSAGE", "Message"),
                            ("REVIEW", "Review"),
                            ("PHOTO", "Photo"),
                            ("PROFILE", "Profile"),
                            ("ACCOUNT", "Account"),
                        ],
                        max_length=7,
                    ),
                ),
                ("target_id", models.BigIntegerField()),
                ("job_id", models.BigIntegerField(blank=True, null=True)),
                ("is_hold", models.BooleanField(default=False)),
                (
                    "ground",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("SCAM", "A scam or fraud"),
                            ("ILLEGAL", "Against the law"),
                            ("ABUSE", "Threats, hate or harassment"),
                            ("SEXUAL", "Sexual content"),
                            ("PRIVACY", "Someone's private details"),
                            ("SPAM", "Spam or advertising"),
                            ("TERMS", "Against the site's terms"),
                        ],
                        max_length=7,
                    ),
                ),
                (
                    "sentence",
                    models.TextField(
                        blank=True,
                        help_text="Staff's words to its subject. Of a hold, what matched, which only staff see.",
                        max_length=2000,
                    ),
                ),
                (
                    "created_at",
                    models.DateTimeField(
                        default=aroundu.core.clock.now_in_milliseconds, editable=False
                    ),
                ),
                (
                    "mailed_at",
                    models.DateTimeField(blank=True, null=True, verbose_name="notice mailed at"),
                ),
                ("quote", models.TextField(blank=True, help_text="The text that was taken down.")),
                (
                    "photos",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=django.contrib.postgres.fields.ArrayField(
                            base_field=models.BigIntegerField(), size=None
                        ),
                        blank=True,
                        editable=False,
                        null=True,
                        size=None,
                    ),
                ),
                (
                    "kept",
                    models.JSONField(
                        default=dict, editable=False, help_text="What undoing it puts back."
                    ),
                ),
                ("appeal_text", models.TextField(blank=True, max_length=2000)),
                ("appealed_at", models.DateTimeField(blank=True, null=True)),
                (
                    "appeal_outcome",
                    models.CharField(
                        blank=True,
                        choices=[("UPHELD", "Upheld"), ("REJECTED", "Rejected")],
                        max_length=8,
                    ),
                ),
                ("appeal_answer", models.TextField(blank=True, max_length=2000)),
                ("appeal_decided_at", models.DateTimeField(blank=True, null=True)),
                ("undone_at", models.DateTimeField(blank=True, null=True)),
                (
                    "appeal_decided_by",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "decided_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="decisions",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "undone_by",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "db_table": "decisions",
                "default_permissions": ("view", "change"),
                "indexes": [
                    models.Index(fields=["kind", "target_id"], name="decisions_of_target"),
                    models.Index(
                        condition=models.Q(("is_hold", True)), fields=["id"], name="decisions_holds"
                    ),
                    models.Index(
                        condition=models.Q(("appeal_outcome", ""), ("appealed_at__isnull", False)),
                        fields=["appealed_at"],
                        name="decisions_appealed",
                    ),
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            (
                                "kind__in",
                                ["JOB", "MESSAGE", "REVIEW", "PHOTO", "PROFILE", "ACCOUNT"],
                            )
                        ),
                        name="decision_kind",
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(
                            ("undone_at", None), models.Q(("kind", "PROFILE"), _negated=True)
                        ),
                        fields=("kind", "target_id"),
                        name="one_decision_in_force",
                    ),
                ],
            },
        ),
        migrations.RunSQL("CALL count_photo_uses_in('decisions')", migrations.RunSQL.noop),
    ]
