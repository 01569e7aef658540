from django.db import migrations, models

# Triggers are off, as neither the feed nor the index holds a completed job.
FROM_HISTORY = """
    ALTER TABLE jobs DISABLE TRIGGER USER;
    UPDATE jobs SET completed_at = coalesce(
        (SELECT max(created_at) FROM job_events WHERE job_id = jobs.id AND action = 'COMPLETED'),
        updated_at)
    WHERE job_status = 'COMPLETED';
    ALTER TABLE jobs ENABLE TRIGGER USER;
"""


class Migration(migrations.Migration):
    dependencies = [
        ("jobs", "0010_whole_feed_entries"),
    ]

    operations = [
        migrations.AddField(
            model_name="job",
            name="completed_at",
            field=models.DateTimeField(blank=True, null=True),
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
        migrations.RunSQL(FROM_HISTORY, migrations.RunSQL.noop),
    ]
