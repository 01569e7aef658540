from pathlib import Path

import django.db.models.deletion
import django.db.models.functions.comparison
from django.conf import settings
from django.db import migrations, models

import aroundu.core.money

SQL = Path(__file__).parent / "sql"
MOVED_TO_HIRES = [
    "agreed_amount",
    "auto_complete_at",
    "confirm_by",
    "dispute_reason",
    "disputed_at",
    "disputed_by",
    "finished_at",
    "reminded_at",
    "stalled_at",
    "worker",
]


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0009_folded_skill_names"),
        ("jobs", "0022_job_revision"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Case",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "party",
                    models.CharField(
                        choices=[
                            ("CLIENT", "Client"),
                            ("WORKER", "Worker"),
                            ("STAFF", "Staff"),
                            ("SYSTEM", "System"),
                        ],
                        help_text="SYSTEM for a stall.",
                        max_length=6,
                    ),
                ),
                ("reason", models.TextField(blank=True, db_default="", default="")),
                ("raised_at", models.DateTimeField()),
                (
                    "verdict",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("COMPLETED", "Completed"),
                            ("CANCELLED", "Cancelled"),
                            ("REOPENED", "Reopened"),
                            ("RESUMED", "Resumed"),
                        ],
                        db_default="",
                        default="",
                        max_length=9,
                    ),
                ),
                ("decided_at", models.DateTimeField(blank=True, null=True)),
                ("verdict_reason", models.TextField(blank=True, db_default="", default="")),
            ],
            options={"db_table": "hire_cases", "default_permissions": ()},
        ),
        migrations.CreateModel(
            name="Hire",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("amount", aroundu.core.money.AmountField(decimal_places=4, max_digits=14)),
                ("currency", models.CharField(max_length=3)),
                ("starts_at", models.DateTimeField(blank=True, null=True)),
                ("accepted_at", models.DateTimeField()),
                ("confirmed_at", models.DateTimeField(blank=True, null=True)),
                ("started_at", models.DateTimeField(blank=True, null=True)),
                (
                    "finished_at",
                    models.DateTimeField(blank=True, help_text="By the worker's word.", null=True),
                ),
                ("last_step_at", models.DateTimeField()),
                ("confirm_by", models.DateTimeField(blank=True, null=True)),
                ("auto_complete_at", models.DateTimeField(blank=True, null=True)),
                ("reminded_at", models.DateTimeField(blank=True, null=True)),
                (
                    "stalled_at",
                    models.DateTimeField(
                        blank=True, help_text="The reminder was ignored.", null=True
                    ),
                ),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                (
                    "ending",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("UNACCEPTED", "The client took the acceptance back"),
                            ("DECLINED", "The worker declined"),
                            ("TIMED_OUT", "The worker did not confirm in time"),
                            ("WORKER_LEFT", "The worker left"),
                            ("REOPENED", "The job was reopened"),
                            ("CANCELLED", "The job was cancelled"),
                            ("COMPLETED", "The job was completed"),
                        ],
                        db_default="",
                        default="",
                        max_length=20,
                    ),
                ),
                (
                    "ended_by",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("CLIENT", "Client"),
                            ("WORKER", "Worker"),
                            ("STAFF", "Staff"),
                            ("SYSTEM", "System"),
                        ],
                        db_default="",
                        default="",
                        help_text="Or by SQL.",
                        max_length=6,
                    ),
                ),
            ],
            options={"db_table": "hires", "default_permissions": ()},
        ),
        migrations.RemoveConstraint(model_name="job", name="job_worker_fits_status"),
        migrations.RemoveConstraint(model_name="job", name="job_agreed_price"),
        migrations.RemoveConstraint(model_name="review", name="one_review_per_party"),
        migrations.RemoveIndex(model_name="job", name="jobs_of_worker"),
        migrations.RemoveIndex(model_name="job", name="jobs_awaiting_handshake"),
        migrations.RemoveIndex(model_name="job", name="jobs_completing"),
        migrations.RemoveIndex(model_name="job", name="jobs_to_remind"),
        migrations.RemoveIndex(model_name="job", name="jobs_reminded"),
        migrations.RemoveIndex(model_name="job", name="jobs_before_staff"),
        migrations.RemoveIndex(model_name="job", name="hires_of_client"),
        migrations.RemoveIndex(model_name="jobevent", name="walk_outs"),
        migrations.AddField(
            model_name="bid",
            name="client",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="case",
            name="author",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="case",
            name="decided_by",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="hire",
            name="bid",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="jobs.bid",
            ),
        ),
        migrations.AddField(
            model_name="hire",
            name="client",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="hire",
            name="dispute",
            field=models.ForeignKey(
                blank=True,
                db_constraint=False,
                db_index=False,
                help_text="The one that holds it up, or over which it ended.",
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="jobs.case",
            ),
        ),
        migrations.AddField(
            model_name="hire",
            name="job",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="hires", to="jobs.job"
            ),
        ),
        migrations.AddField(
            model_name="hire",
            name="worker",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="hires",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="case",
            name="hire",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="cases", to="jobs.hire"
            ),
        ),
        migrations.AddField(
            model_name="job",
            name="hire",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                help_text="The one under way, or the one with which the job ended.",
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="jobs.hire",
            ),
        ),
        migrations.AddField(
            model_name="review",
            name="hire",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="reviews",
                to="jobs.hire",
            ),
        ),
        migrations.RunSQL((SQL / "hires_from_history.sql").read_text()),
        *(migrations.RemoveField(model_name="job", name=name) for name in MOVED_TO_HIRES),
        migrations.AlterField(
            model_name="bid",
            name="client",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AlterField(
            model_name="review",
            name="hire",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="reviews",
                to="jobs.hire",
            ),
        ),
        migrations.AlterField(
            model_name="review",
            name="job",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="reviews", to="jobs.job"
            ),
        ),
        migrations.AddIndex(
            model_name="bid",
            index=models.Index(fields=["worker", "status", "-id"], name="bids_of_worker_by_status"),
        ),
        migrations.AddIndex(
            model_name="bid", index=models.Index(fields=["client", "-id"], name="bids_of_client")
        ),
        migrations.AddIndex(
            model_name="bid",
            index=models.Index(fields=["client", "status", "-id"], name="bids_of_client_by_status"),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("hire", None), ("status__in", ["OPEN_FOR_BIDS", "EXPIRED"])),
                    models.Q(
                        ("hire__isnull", False),
                        (
                            "status__in",
                            ["BID_SELECTED_AWAITING_HANDSHAKE", "READY_TO_START", "IN_PROGRESS"],
                        ),
                    ),
                    ("status__in", ["COMPLETED", "CANCELLED"]),
                    _connector="OR",
                ),
                name="job_hire_fits_status",
            ),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.UniqueConstraint(
                condition=models.Q(("hire__isnull", False)),
                fields=("hire",),
                name="one_job_per_hire",
            ),
        ),
        migrations.AddConstraint(
            model_name="review",
            constraint=models.UniqueConstraint(
                fields=("hire", "by_client"), name="one_review_per_hire_and_party"
            ),
        ),
        migrations.AddIndex(
            model_name="hire", index=models.Index(fields=["client"], name="hires_by_client")
        ),
        migrations.AddIndex(
            model_name="hire", index=models.Index(fields=["worker", "-job"], name="hires_by_worker")
        ),
        migrations.AddIndex(
            model_name="hire",
            index=models.Index(
                condition=models.Q(("ended_at", None), ("confirm_by__isnull", False)),
                fields=["confirm_by"],
                name="hires_to_confirm",
            ),
        ),
        migrations.AddIndex(
            model_name="hire",
            index=models.Index(
                condition=models.Q(("ended_at", None), ("auto_complete_at__isnull", False)),
                fields=["auto_complete_at"],
                name="hires_to_complete",
            ),
        ),
        migrations.AddIndex(
            model_name="hire",
            index=models.Index(
                condition=models.Q(("ended_at", None), ("reminded_at__isnull", False)),
                fields=["reminded_at"],
                name="hires_to_stall",
            ),
        ),
        migrations.AddIndex(
            model_name="hire",
            index=models.Index(
                django.db.models.functions.comparison.Greatest("last_step_at", "starts_at"),
                condition=models.Q(
                    ("ended_at", None),
                    ("auto_complete_at", None),
                    ("confirm_by", None),
                    ("dispute", None),
                    ("reminded_at", None),
                    ("stalled_at", None),
                ),
                name="hires_to_remind",
            ),
        ),
        migrations.AddIndex(
            model_name="hire",
            index=models.Index(
                condition=models.Q(
                    ("ended_at", None),
                    models.Q(
                        ("dispute__isnull", False), ("stalled_at__isnull", False), _connector="OR"
                    ),
                ),
                fields=["job"],
                name="hires_before_staff",
            ),
        ),
        migrations.AddConstraint(
            model_name="hire",
            constraint=models.UniqueConstraint(
                condition=models.Q(("ended_at", None)),
                fields=("job",),
                name="one_live_hire_per_job",
            ),
        ),
        migrations.AddConstraint(
            model_name="hire",
            constraint=models.CheckConstraint(
                condition=models.Q(("amount__gt", 0), ("amount__lt", 10000000000)),
                name="hire_price",
            ),
        ),
        migrations.AddConstraint(
            model_name="hire",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("ended_at", None), ("ending", "")),
                    models.Q(
                        models.Q(("ended_at", None), _negated=True),
                        models.Q(("ending", ""), _negated=True),
                    ),
                    _connector="OR",
                ),
                name="hire_has_an_ending",
            ),
        ),
        migrations.AddConstraint(
            model_name="hire",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("confirm_by", None), ("confirmed_at", None), ("ended_at", None), _negated=True
                ),
                name="unconfirmed_hire_has_a_deadline",
            ),
        ),
        migrations.RunSQL((SQL / "hire_triggers.sql").read_text()),
    ]
