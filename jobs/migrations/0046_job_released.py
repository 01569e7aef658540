from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("jobs", "0045_bid_takedowns"),
    ]

    operations = [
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
                    ("JOB_RELEASED", "Job Released"),
                    ("REPORT_DECIDED", "Report Decided"),
                    ("DECISION_MADE", "Decision Made"),
                    ("DECISION_UNDONE", "Decision Undone"),
                    ("APPEAL_REJECTED", "Appeal Rejected"),
                ],
                max_length=30,
            ),
        ),
    ]
