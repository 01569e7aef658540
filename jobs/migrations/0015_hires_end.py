from django.conf import settings
from django.db import migrations, models
from django.db.models.functions import Greatest

# The log names a bid's worker, so what ended a bid is the first fitting event since it was placed.
# A bid that was ended by SQL has no such event by its last change, and gets no cause.
# Triggers are off, as no bid's status changes.
BIDS_FROM_HISTORY = """
    ALTER TABLE bids DISABLE TRIGGER USER;
    UPDATE bids SET ended_because = coalesce((
        SELECT CASE action
            WHEN 'BID_WITHDRAWN' THEN 'WITHDRAWN' WHEN 'HANDSHAKE_TIMED_OUT' THEN 'TIMED_OUT'
            WHEN 'CONFIRMED' THEN 'NOT_CHOSEN' WHEN 'CANCELLED' THEN 'JOB_CANCELLED'
            WHEN 'EXPIRED' THEN 'JOB_EXPIRED' ELSE action END
        FROM job_events event
        WHERE event.job_id = bids.job_id
          AND event.created_at BETWEEN bids.created_at AND bids.updated_at + interval '5 minutes'
          AND CASE WHEN bids.status = 'WITHDRAWN'
              THEN action IN ('BID_WITHDRAWN', 'DECLINED', 'WORKER_LEFT')
                   AND event.worker_id = bids.worker_id
              ELSE action IN ('CANCELLED', 'EXPIRED')
                   OR action = 'HANDSHAKE_TIMED_OUT' AND event.worker_id = bids.worker_id
                   OR action = 'CONFIRMED' AND event.worker_id <> bids.worker_id END
        ORDER BY event.id + 0 LIMIT 1), '')
    WHERE status IN ('REJECTED', 'WITHDRAWN');

    UPDATE bids SET job_changed = true
    WHERE status IN ('PENDING', 'SELECTED') AND (
        SELECT action FROM job_events event
        WHERE event.job_id = bids.job_id AND (
            action = 'EDITED'
            OR action IN ('BID_PLACED', 'BID_UPDATED') AND event.worker_id = bids.worker_id)
        ORDER BY event.id + 0 DESC LIMIT 1) = 'EDITED';
    ALTER TABLE bids ENABLE TRIGGER USER;
"""
# Earlier titles were not kept, so these get the present one.
TITLES = """
    UPDATE notifications SET job_title = jobs.title, title_author_id = jobs.client_id
    FROM jobs JOIN users client ON client.id = jobs.client_id
    WHERE jobs.id = notifications.job_id AND client.deleted_at IS NULL
"""


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0007_skill_keys"),
        ("jobs", "0014_start_times_in_strips"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Dispute",
            fields=[],
            options={
                "verbose_name": "disputed or stalled job",
                "proxy": True,
                "default_permissions": ("view", "change"),
                "indexes": [],
                "constraints": [],
            },
            bases=("jobs.job",),
        ),
        migrations.AddField(
            model_name="bid",
            name="ended_because",
            field=models.CharField(
                blank=True,
                choices=[
                    ("WITHDRAWN", "The worker withdrew it"),
                    ("DECLINED", "The worker declined"),
                    ("WORKER_LEFT", "The worker left"),
                    ("TIMED_OUT", "The worker did not confirm in time"),
                    ("REJECTED", "The client rejected it"),
                    ("NOT_CHOSEN", "Another worker was hired"),
                    ("REOPENED_BY_STAFF", "Staff reopened the job"),
                    ("JOB_CANCELLED", "The job was cancelled"),
                    ("JOB_EXPIRED", "The job expired"),
                ],
                db_default="",
                default="",
                max_length=30,
            ),
        ),
        migrations.AddField(
            model_name="bid",
            name="job_changed",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="Since the worker placed or edited the bid.",
            ),
        ),
        migrations.AddField(
            model_name="bid",
            name="leave_reason",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.AddField(
            model_name="job",
            name="auto_complete_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="job",
            name="cancel_reason",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.AddField(
            model_name="job",
            name="dispute_reason",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.AddField(
            model_name="job",
            name="disputed_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="job",
            name="disputed_by",
            field=models.CharField(
                blank=True,
                choices=[
                    ("CLIENT", "Client"),
                    ("WORKER", "Worker"),
                    ("STAFF", "Staff"),
                    ("SYSTEM", "System"),
                ],
                db_default="",
                default="",
                max_length=6,
            ),
        ),
        migrations.AddField(
            model_name="job",
            name="finished_at",
            field=models.DateTimeField(blank=True, help_text="By the worker's word.", null=True),
        ),
        migrations.AddField(
            model_name="job",
            name="reminded_at",
            field=models.DateTimeField(blank=True, help_text="Since its last step.", null=True),
        ),
        migrations.AddField(
            model_name="job",
            name="stalled_at",
            field=models.DateTimeField(
                blank=True, help_text="The reminder was ignored.", null=True
            ),
        ),
        migrations.AddField(
            model_name="notification",
            name="bid_id",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="notification",
            name="job_title",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.AddField(
            model_name="notification",
            name="title_author_id",
            field=models.BigIntegerField(
                blank=True,
                help_text="The job's client, with whose account the title is erased.",
                null=True,
            ),
        ),
        migrations.AlterField(
            model_name="notification",
            name="kind",
            field=models.CharField(
                choices=[
                    ("JOB_NEARBY", "Job Nearby"),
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
                ],
                max_length=30,
            ),
        ),
        migrations.RunSQL(BIDS_FROM_HISTORY, migrations.RunSQL.noop),
        migrations.RunSQL(TITLES, migrations.RunSQL.noop),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(
                condition=models.Q(("auto_complete_at__isnull", False), ("status", "IN_PROGRESS")),
                fields=["auto_complete_at"],
                name="jobs_completing",
            ),
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(
                Greatest("updated_at", "starts_at"),
                condition=models.Q(
                    ("status__in", ["READY_TO_START", "IN_PROGRESS"]),
                    ("auto_complete_at", None),
                    ("disputed_at", None),
                    ("reminded_at", None),
                    ("stalled_at", None),
                ),
                name="jobs_to_remind",
            ),
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(
                condition=models.Q(
                    ("status__in", ["READY_TO_START", "IN_PROGRESS"]),
                    ("reminded_at__isnull", False),
                ),
                fields=["reminded_at"],
                name="jobs_reminded",
            ),
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(
                condition=models.Q(
                    ("status__in", ["READY_TO_START", "IN_PROGRESS"]),
                    models.Q(
                        ("disputed_at__isnull", False),
                        ("stalled_at__isnull", False),
                        _connector="OR",
                    ),
                ),
                fields=["id"],
                name="jobs_before_staff",
            ),
        ),
        migrations.AddIndex(
            model_name="notification",
            index=models.Index(
                condition=models.Q(("title_author_id__isnull", False)),
                fields=["title_author_id"],
                name="notifications_by_title_author",
            ),
        ),
    ]
