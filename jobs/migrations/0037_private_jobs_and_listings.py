"""Jobs may be private and have invitations, and workers may be listed."""

from pathlib import Path

import django.contrib.postgres.indexes
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import aroundu.core.clock
import jobs.models.feed

SQL = Path(__file__).parent / "sql"


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0015_roles_and_listing"),
        ("jobs", "0036_card_payments"),
    ]

    operations = [
        migrations.CreateModel(
            name="Invitation",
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
                "db_table": "invitations",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Listing",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "user_id",
                        "trade",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("user_id", models.BigIntegerField()),
                ("trade", models.TextField(db_collation="C")),
                ("point", jobs.models.feed.CubeField(help_text="On the unit sphere.")),
            ],
            options={
                "db_table": "listings",
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="job",
            name="visibility",
            field=models.CharField(
                choices=[("PUBLIC", "Public"), ("PRIVATE", "Private")],
                db_default="PUBLIC",
                default="PUBLIC",
                max_length=7,
            ),
        ),
        migrations.AlterField(
            model_name="jobevent",
            name="action",
            field=models.CharField(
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
                    ("MESSAGE_SENT", "Message Sent"),
                    ("REVIEW_PUBLISHED", "Review Published"),
                    ("PAYMENT_DUE", "Payment Due"),
                    ("PAID", "Paid"),
                    ("TIPPED", "Tipped"),
                    ("REFUNDED", "Refunded"),
                    ("PAID_OUT", "Paid Out"),
                    ("BID_REJECTED", "Bid Rejected"),
                    ("INVITED", "Invited"),
                    ("UNINVITED", "Uninvited"),
                    ("PUBLISHED", "Published"),
                    ("DELETED", "Deleted"),
                    ("ERASED", "Erased"),
                    ("BID_UNACCEPTED", "Bid Unaccepted"),
                    ("FINISHED", "Finished"),
                    ("DISPUTED", "Disputed"),
                    ("REMINDED", "Reminded"),
                    ("STALLED", "Stalled"),
                    ("REOPENED", "Reopened"),
                    ("RESUMED", "Resumed"),
                ],
                max_length=19,
            ),
        ),
        migrations.AlterField(
            model_name="notification",
            name="kind",
            field=models.CharField(
                choices=[
                    ("JOB_NEARBY", "Job Nearby"),
                    ("JOB_INVITATION", "Job Invitation"),
                    ("BID_PLACED", "Bid Placed"),
                    ("BID_UPDATED", "Bid Updated"),
                    ("BID_WITHDRAWN", "Bid Withdrawn"),
                    ("BID_ACCEPTED", "Bid Accepted"),
                    ("BID_REJECTED", "Bid Rejected"),
                    ("JOB_CONFIRMED", "Job Confirmed"),
                    ("JOB_DECLINED", "Job Declined"),
                    ("HANDSHAKE_TIMED_OUT", "Handshake Timed Out"),
                    ("JOB_STARTED", "Job Started"),
                    ("JOB_COMPLETED", "Job Completed"),
                    ("JOB_CANCELLED", "Job Cancelled"),
                    ("JOB_REOPENED", "Job Reopened"),
                    ("JOB_EXPIRED", "Job Expired"),
                    ("BID_UNACCEPTED", "Bid Unaccepted"),
                    ("JOB_CHANGED", "Job Changed"),
                    ("JOB_FINISHED", "Job Finished"),
                    ("JOB_DISPUTED", "Job Disputed"),
                    ("JOB_REMINDER", "Job Reminder"),
                    ("JOB_STALLED", "Job Stalled"),
                    ("JOB_RESUMED", "Job Resumed"),
                    ("PAYMENT_DUE", "Payment Due"),
                    ("JOB_PAID", "Job Paid"),
                    ("TIP_RECEIVED", "Tip Received"),
                    ("PAYMENT_REFUNDED", "Payment Refunded"),
                    ("PAID_OUT", "Paid Out"),
                    ("PAYOUT_FAILED", "Payout Failed"),
                    ("WEBHOOK_DISABLED", "Webhook Disabled"),
                    ("REVIEW_RECEIVED", "Review Received"),
                ],
                max_length=30,
            ),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.CheckConstraint(
                condition=models.Q(("visibility__in", ["PUBLIC", "PRIVATE"])), name="job_visibility"
            ),
        ),
        migrations.AddField(
            model_name="invitation",
            name="client",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="invitation",
            name="job",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="invitations",
                to="jobs.job",
            ),
        ),
        migrations.AddField(
            model_name="invitation",
            name="worker",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddIndex(
            model_name="listing",
            index=django.contrib.postgres.indexes.GistIndex(
                fields=["trade", "point"], name="listings_nearest"
            ),
        ),
        migrations.AddIndex(
            model_name="invitation",
            index=models.Index(fields=["worker", "-job"], name="invitations_of_worker"),
        ),
        migrations.AddIndex(
            model_name="invitation",
            index=models.Index(fields=["client", "worker"], name="invitations_by_client"),
        ),
        migrations.AddConstraint(
            model_name="invitation",
            constraint=models.UniqueConstraint(fields=("job", "worker"), name="one_invitation"),
        ),
        migrations.RunSQL([(SQL / "project_public_jobs.sql").read_text()]),
        migrations.RunSQL([(SQL / "listings.sql").read_text()]),
    ]
