from pathlib import Path

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_versions"),
        ("jobs", "0002_feed"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Bid",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("price_amount", models.DecimalField(decimal_places=2, max_digits=12)),
                ("price_currency", models.CharField(max_length=3)),
                ("message", models.TextField(blank=True, default="", max_length=1000)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("PENDING", "Pending"),
                            ("SELECTED", "Selected"),
                            ("REJECTED", "Rejected"),
                            ("WITHDRAWN", "Withdrawn"),
                        ],
                        default="PENDING",
                        max_length=9,
                    ),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("updated_at", models.DateTimeField(auto_now=True)),
            ],
            options={
                "db_table": "bids",
            },
        ),
        migrations.CreateModel(
            name="IdempotencyKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=255)),
                ("fingerprint", models.CharField(max_length=64)),
                ("created_at", models.DateTimeField(db_index=True)),
            ],
            options={
                "db_table": "idempotency_keys",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="JobEvent",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "action",
                    models.CharField(
                        choices=[
                            ("POSTED", "Posted"),
                            ("EDITED", "Edited"),
                            ("BID_PLACED", "Bid Placed"),
                            ("BID_UPDATED", "Bid Updated"),
                            ("BID_WITHDRAWN", "Bid Withdrawn"),
                            ("BID_ACCEPTED", "Bid Accepted"),
                            ("CONFIRMED", "Confirmed"),
                            ("DECLINED", "Declined"),
                            ("HANDSHAKE_TIMED_OUT", "Handshake Timed Out"),
                            ("STARTED", "Started"),
                            ("WORKER_LEFT", "Worker Left"),
                            ("COMPLETED", "Completed"),
                            ("CANCELLED", "Cancelled"),
                            ("EXPIRED", "Expired"),
                        ],
                        max_length=19,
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
                        max_length=6,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("OPEN_FOR_BIDS", "Open For Bids"),
                            ("BID_SELECTED_AWAITING_HANDSHAKE", "Bid Selected Awaiting Handshake"),
                            ("READY_TO_START", "Ready To Start"),
                            ("IN_PROGRESS", "In Progress"),
                            ("COMPLETED", "Completed"),
                            ("CANCELLED", "Cancelled"),
                            ("EXPIRED", "Expired"),
                        ],
                        max_length=31,
                        verbose_name="status afterwards",
                    ),
                ),
                (
                    "price_amount",
                    models.DecimalField(blank=True, decimal_places=2, max_digits=12, null=True),
                ),
                ("price_currency", models.CharField(blank=True, default="", max_length=3)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
            options={
                "db_table": "job_events",
            },
        ),
        migrations.AddField(
            model_name="job",
            name="agreed_amount",
            field=models.DecimalField(
                blank=True,
                decimal_places=2,
                help_text="Set on confirming.",
                max_digits=12,
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="job",
            name="confirm_by",
            field=models.DateTimeField(
                blank=True, help_text="The handshake's deadline.", null=True
            ),
        ),
        migrations.AddField(
            model_name="job",
            name="open_until",
            field=models.DateTimeField(
                blank=True,
                help_text="It does not expire before this, having been reopened.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="job",
            name="was_hired",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="A worker confirmed it, even if they then left.",
            ),
        ),
        migrations.AddField(
            model_name="job",
            name="worker",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                help_text="Whose bid was accepted.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="assigned_jobs",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(
                condition=models.Q(("worker__isnull", False)),
                fields=["worker", "-id"],
                name="jobs_of_worker",
            ),
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(
                condition=models.Q(("starts_at__isnull", False), ("status", "OPEN_FOR_BIDS")),
                fields=["starts_at"],
                name="jobs_expiring_at_start",
            ),
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(
                condition=models.Q(("starts_at__isnull", True), ("status", "OPEN_FOR_BIDS")),
                fields=["created_at"],
                name="jobs_expiring_of_age",
            ),
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(
                condition=models.Q(("status", "BID_SELECTED_AWAITING_HANDSHAKE")),
                fields=["confirm_by"],
                name="jobs_awaiting_handshake",
            ),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(
                        ("agreed_amount", None),
                        ("status__in", ["OPEN_FOR_BIDS", "EXPIRED"]),
                        ("worker", None),
                    ),
                    models.Q(
                        ("agreed_amount", None),
                        ("confirm_by__isnull", False),
                        ("status", "BID_SELECTED_AWAITING_HANDSHAKE"),
                        ("worker__isnull", False),
                    ),
                    models.Q(
                        ("agreed_amount__isnull", False),
                        ("status__in", ["READY_TO_START", "IN_PROGRESS"]),
                        ("worker__isnull", False),
                    ),
                    ("status__in", ["COMPLETED", "CANCELLED"]),
                    _connector="OR",
                ),
                name="job_worker_fits_status",
            ),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.CheckConstraint(
                condition=models.Q(("agreed_amount__gt", 0), ("agreed_amount__lt", 10000000000)),
                name="job_agreed_price",
            ),
        ),
        migrations.AddField(
            model_name="bid",
            name="job",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="bids",
                to="jobs.job",
            ),
        ),
        migrations.AddField(
            model_name="bid",
            name="worker",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="bids",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="idempotencykey",
            name="job",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="jobs.job",
            ),
        ),
        migrations.AddField(
            model_name="idempotencykey",
            name="user",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="jobevent",
            name="actor",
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
            model_name="jobevent",
            name="job",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="events",
                to="jobs.job",
            ),
        ),
        migrations.AddField(
            model_name="jobevent",
            name="worker",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                help_text="Whom it concerns. Other workers do not see it.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddIndex(
            model_name="bid",
            index=models.Index(fields=["job", "-id"], name="bids_of_job"),
        ),
        migrations.AddIndex(
            model_name="bid",
            index=models.Index(fields=["worker", "-id"], name="bids_of_worker"),
        ),
        migrations.AddConstraint(
            model_name="bid",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("status__in", ["PENDING", "SELECTED", "REJECTED", "WITHDRAWN"])
                ),
                name="bid_status",
            ),
        ),
        migrations.AddConstraint(
            model_name="bid",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("price_amount__gt", 0),
                    ("price_amount__lt", 10000000000),
                    ("price_currency__regex", "^[A-Z]{3}$"),
                ),
                name="bid_price",
            ),
        ),
        migrations.AddConstraint(
            model_name="bid",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status__in", ["PENDING", "SELECTED"])),
                fields=("job", "worker"),
                name="one_live_bid_per_worker_and_job",
            ),
        ),
        migrations.AddConstraint(
            model_name="bid",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status", "SELECTED")),
                fields=("job",),
                name="one_selected_bid_per_job",
            ),
        ),
        migrations.AddConstraint(
            model_name="idempotencykey",
            constraint=models.UniqueConstraint(
                fields=("user", "key"), name="idempotency_key_per_user"
            ),
        ),
        migrations.AddIndex(
            model_name="jobevent",
            index=models.Index(fields=["job", "id"], name="events_of_job"),
        ),
        migrations.AddIndex(
            model_name="job", index=models.Index(fields=["status", "-id"], name="jobs_by_status")
        ),
        migrations.RunSQL(
            [(Path(__file__).parent / "sql" / "0003_bids.sql").read_text()],
            reverse_sql="DROP FUNCTION refuse_bids_in_another_currency, bids_changed, job_currency_changed CASCADE",
        ),
    ]
