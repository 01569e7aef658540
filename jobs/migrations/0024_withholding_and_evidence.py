import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("jobs", "0023_hires"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="bid",
            name="is_withheld",
            field=models.BooleanField(
                db_default=False, default=False, help_text="A block keeps it from the job's client."
            ),
        ),
        migrations.AddField(
            model_name="block",
            name="origin",
            field=models.ForeignKey(
                blank=True,
                help_text="The block that this one extends to another account of the same inbox.",
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="jobs.block",
            ),
        ),
        migrations.AddField(
            model_name="jobevent",
            name="is_withheld",
            field=models.BooleanField(
                db_default=False, default=False, help_text="A block keeps it from the job's client."
            ),
        ),
        migrations.AddField(
            model_name="message",
            name="is_withheld",
            field=models.BooleanField(
                db_default=False, default=False, help_text="A block keeps it from its recipient."
            ),
        ),
        migrations.AddField(
            model_name="message",
            name="job_deleted_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="message",
            name="job_id",
            field=models.BigIntegerField(default=0),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="report",
            name="awaits_erasure",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="It concerns an account that has been erased.",
            ),
        ),
        migrations.AlterField(
            model_name="message",
            name="bid",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="messages",
                to="jobs.bid",
            ),
        ),
        migrations.AddIndex(
            model_name="bid",
            index=models.Index(
                condition=models.Q(("is_withheld", True)), fields=["job"], name="bids_withheld"
            ),
        ),
        migrations.AddIndex(
            model_name="jobevent",
            index=models.Index(
                condition=models.Q(("actor__isnull", False)),
                fields=["actor", "id"],
                name="events_of_actor",
            ),
        ),
        migrations.AddIndex(
            model_name="jobevent",
            index=models.Index(
                condition=models.Q(("worker__isnull", False)),
                fields=["worker", "id"],
                name="events_of_worker",
            ),
        ),
        migrations.AddIndex(
            model_name="message",
            index=models.Index(
                condition=models.Q(("job_deleted_at__isnull", False)),
                fields=["job_deleted_at"],
                name="messages_of_deleted_jobs",
            ),
        ),
        migrations.AddIndex(
            model_name="report",
            index=models.Index(
                condition=models.Q(("awaits_erasure", True)),
                fields=["closed_at"],
                name="reports_to_erase",
            ),
        ),
        migrations.RunSQL(
            "UPDATE messages SET job_id = bids.job_id FROM bids WHERE bids.id = bid_id;"
            "SET CONSTRAINTS ALL IMMEDIATE",
            migrations.RunSQL.noop,
        ),
    ]
