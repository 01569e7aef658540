import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import aroundu.core.clock


class Migration(migrations.Migration):
    dependencies = [
        ("jobs", "0011_completion_time"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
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
                    ("BID_REJECTED", "Bid Rejected"),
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
        migrations.CreateModel(
            name="Message",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField(max_length=2000)),
                (
                    "sender_was_hidden",
                    models.BooleanField(
                        default=False,
                        help_text="The job hid its client from the recipient when this was sent.",
                    ),
                ),
                ("read", models.BooleanField(db_default=False, default=False)),
                (
                    "created_at",
                    models.DateTimeField(
                        default=aroundu.core.clock.now_in_milliseconds, editable=False
                    ),
                ),
                (
                    "bid",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="messages",
                        to="jobs.bid",
                    ),
                ),
                (
                    "recipient",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="received_messages",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "sender",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="sent_messages",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "db_table": "messages",
                "indexes": [
                    models.Index(fields=["bid", "-id"], name="messages_of_bid"),
                    models.Index(fields=["recipient", "created_at"], name="messages_received"),
                    models.Index(fields=["created_at"], name="messages_by_age"),
                    models.Index(
                        condition=models.Q(("read", False)),
                        fields=["recipient", "bid"],
                        name="messages_unread",
                    ),
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("text", ""), _negated=True), name="message_has_text"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("sender", models.F("recipient")), _negated=True),
                        name="message_to_another",
                    ),
                ],
            },
        ),
    ]
