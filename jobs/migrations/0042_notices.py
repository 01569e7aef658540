import django.contrib.postgres.fields
import django.contrib.postgres.indexes
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("jobs", "0041_decision_news"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="report",
            name="report_kind",
        ),
        migrations.AddField(
            model_name="report",
            name="closed_by",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="email",
            field=models.TextField(blank=True, db_default="", default="", help_text="Unconfirmed."),
        ),
        migrations.AddField(
            model_name="report",
            name="is_mail_allowed",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="The limits on mail to strangers counted it.",
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="language",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.AddField(
            model_name="report",
            name="name",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.AddField(
            model_name="report",
            name="outcome",
            field=models.CharField(
                blank=True,
                choices=[("ACTED", "Acted"), ("DISMISSED", "Dismissed"), ("CLOSED", "Closed")],
                db_default="",
                default="",
                max_length=9,
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="photo_ids",
            field=django.contrib.postgres.fields.ArrayField(
                base_field=models.BigIntegerField(),
                blank=True,
                help_text="Their files stay meanwhile.",
                null=True,
                size=None,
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
                    ("WORKER_LEFT", "Worker Left"),
                    ("CHANGE_PROPOSED", "Change Proposed"),
                    ("CHANGE_ACCEPTED", "Change Accepted"),
                    ("CHANGE_DECLINED", "Change Declined"),
                    ("CHANGE_WITHDRAWN", "Change Withdrawn"),
                    ("NO_SHOW_REPORTED", "No Show Reported"),
                    ("NO_SHOW_CONTESTED", "No Show Contested"),
                    ("NO_SHOW_DECIDED", "No Show Decided"),
                    ("JOB_REMOVED", "Job Removed"),
                    ("REPORT_DECIDED", "Report Decided"),
                    ("DECISION_MADE", "Decision Made"),
                    ("DECISION_UNDONE", "Decision Undone"),
                    ("APPEAL_REJECTED", "Appeal Rejected"),
                ],
                max_length=30,
            ),
        ),
        migrations.AlterField(
            model_name="report",
            name="accused",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AlterField(
            model_name="report",
            name="awaits_erasure",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="It is a notice, or concerns an account that has been erased.",
            ),
        ),
        migrations.AlterField(
            model_name="report",
            name="kind",
            field=models.CharField(
                choices=[
                    ("job", "Job"),
                    ("user", "Profile"),
                    ("message", "Message"),
                    ("review", "Review"),
                    ("photo", "Photo"),
                ],
                max_length=7,
            ),
        ),
        migrations.AlterField(
            model_name="report",
            name="reporter",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddIndex(
            model_name="report",
            index=models.Index(fields=["kind", "target_id", "closed_at"], name="reports_of_target"),
        ),
        migrations.AddIndex(
            model_name="report",
            index=models.Index(
                condition=models.Q(("email", ""), _negated=True),
                fields=["email"],
                name="notices_by_email",
            ),
        ),
        migrations.AddIndex(
            model_name="report",
            index=django.contrib.postgres.indexes.GinIndex(
                condition=models.Q(("photo_ids__isnull", False)),
                fields=["photo_ids"],
                name="reports_by_photo",
            ),
        ),
        migrations.AddIndex(
            model_name="report",
            index=models.Index(
                condition=models.Q(("photo_ids__isnull", False)),
                fields=["closed_at"],
                name="reports_with_photos",
            ),
        ),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.CheckConstraint(
                condition=models.Q(("kind__in", ["job", "user", "message", "review", "photo"])),
                name="report_kind",
            ),
        ),
        migrations.RunSQL("UPDATE reports SET outcome = 'CLOSED' WHERE closed_at IS NOT NULL", ""),
    ]
