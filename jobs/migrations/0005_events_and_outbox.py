import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

# A thousand jobs an item, newest first.
CARRY_OVER = """
    INSERT INTO outbox (kind, payload, created_at, due_at, failures, last_error)
    SELECT CASE WHEN batch = 0 THEN 'alerts' ELSE 'import alerts' END,
           jsonb_build_object('job_ids', jsonb_agg(id ORDER BY id DESC)), now(), now(), 0, ''
    FROM (SELECT id, (row_number() OVER (ORDER BY id DESC) - 1) / 1000 AS batch
          FROM jobs WHERE alerts_due) due
    GROUP BY batch
"""


class Migration(migrations.Migration):
    dependencies = [
        ("jobs", "0004_words_in_any_case"),
        ("core", "0003_outbox"),
    ]

    operations = [
        migrations.RunSQL(CARRY_OVER, migrations.RunSQL.noop),
        migrations.RemoveIndex(
            model_name="job",
            name="jobs_to_announce",
        ),
        migrations.RemoveField(
            model_name="job",
            name="alerts_due",
        ),
        migrations.AddField(
            model_name="jobevent",
            name="bid_id",
            field=models.BigIntegerField(blank=True, null=True),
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
                    ("BID_REJECTED", "Bid Rejected"),
                    ("DELETED", "Deleted"),
                    ("ERASED", "Erased"),
                ],
                max_length=19,
            ),
        ),
        migrations.AlterField(
            model_name="jobevent",
            name="created_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AlterField(
            model_name="jobevent",
            name="job",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="events",
                to="jobs.job",
            ),
        ),
    ]
