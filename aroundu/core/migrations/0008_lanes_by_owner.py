from django.db import migrations, models

# Mail and closures name their user. Other items that are waiting share the site's lane.
GIVE_LANES = """
    UPDATE outbox SET (owner, lane) = (
        SELECT id, id FROM coalesce(
            CASE WHEN kind IN ('account mail', 'reset mail', 'unread mail', 'verification mail',
                               'account closure')
                 THEN (payload ->> 'user_id')::bigint END, 0) id)
    WHERE lane IS NULL
"""


class Migration(migrations.Migration):
    dependencies = [
        ("core", "0007_primary_start"),
        # These two put release 0.1's waiting work into the outbox, with no lane.
        ("accounts", "0004_outbox"),
        ("jobs", "0005_events_and_outbox"),
    ]

    operations = [
        migrations.RemoveIndex("outboxitem", "outbox_due"),
        migrations.RemoveIndex("outboxitem", "outbox_lanes"),
        migrations.AddField(
            "outboxitem",
            "owner",
            models.BigIntegerField(default=0, help_text="A user's id, or 0 for the site."),
        ),
        migrations.RunSQL(GIVE_LANES, migrations.RunSQL.noop),
        migrations.AlterField(
            "outboxitem",
            "lane",
            models.BigIntegerField(default=0, help_text="One thread at a time works on a lane."),
        ),
        migrations.AlterField(
            "outboxitem", "failures", models.PositiveIntegerField(db_default=0, default=0)
        ),
        migrations.AlterField(
            "outboxitem",
            "last_error",
            models.CharField(blank=True, db_default="", default="", max_length=1000),
        ),
        migrations.AddIndex(
            "outboxitem", models.Index(fields=["kind", "lane", "due_at", "id"], name="outbox_lanes")
        ),
        migrations.CreateModel(
            "OutboxLease",
            fields=[
                ("pk", models.CompositePrimaryKey("kind", "lane", serialize=False)),
                ("kind", models.CharField(max_length=40)),
                ("lane", models.BigIntegerField()),
                ("holder", models.UUIDField(null=True)),
                ("until", models.DateTimeField(help_text="Nobody else gets the lane before then.")),
                ("is_slow", models.BooleanField()),
            ],
            options={"db_table": "outbox_leases", "default_permissions": ()},
        ),
    ]
