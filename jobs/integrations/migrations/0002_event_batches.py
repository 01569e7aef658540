import django.contrib.postgres.fields
from django.conf import settings
from django.db import migrations, models

# A batch for each run of events of one client and action, of at most 100. A position is the
# event's time in microseconds, raised where needed to stay above the one before.
CARRY_OVER = """
    INSERT INTO event_batches (action, client_id, row_ids, position)
    SELECT min(action), min(client_id), array_agg(id ORDER BY id), max(position)
    FROM (
        SELECT *, number + max(microseconds - number) OVER so_far AS position,
               count(*) FILTER (WHERE differs OR number %% 100 = 0) OVER so_far AS batch
        FROM (
            SELECT event.id, action, client_id, row_number() OVER by_id AS number,
                   (date_part('epoch', event.created_at) * 1e6)::bigint AS microseconds,
                   action <> lag(action) OVER by_id OR client_id <> lag(client_id) OVER by_id AS differs
            FROM job_events event JOIN jobs ON jobs.id = job_id
            WHERE event.created_at > now() - %s * interval '1 day'
            WINDOW by_id AS (ORDER BY event.id)
        ) recent
        WINDOW so_far AS (ORDER BY id ROWS UNBOUNDED PRECEDING)
    ) placed
    GROUP BY batch
"""


class Migration(migrations.Migration):
    dependencies = [
        ("integrations", "0001_api_keys"),
        ("jobs", "0005_events_and_outbox"),
    ]

    operations = [
        migrations.CreateModel(
            name="EventBatch",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("action", models.TextField()),
                (
                    "client_id",
                    models.BigIntegerField(
                        help_text="Null if it is only for operators.", null=True
                    ),
                ),
                (
                    "row_ids",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.BigIntegerField(),
                        help_text="Empty once they have been pruned.",
                        size=None,
                    ),
                ),
                (
                    "position",
                    models.BigIntegerField(
                        help_text="Of its last event. Null until it is published.", null=True
                    ),
                ),
            ],
            options={
                "db_table": "event_batches",
                "default_permissions": (),
                "indexes": [
                    models.Index(
                        condition=models.Q(("position", None)),
                        fields=["id"],
                        name="batches_to_publish",
                    ),
                    models.Index(
                        condition=models.Q(("position__isnull", False)),
                        fields=["action", "position"],
                        name="batches_of_action",
                    ),
                    models.Index(
                        condition=models.Q(("position__isnull", False)),
                        fields=["client_id", "position"],
                        name="batches_of_client",
                    ),
                    models.Index(
                        condition=models.Q(("position__isnull", False)),
                        fields=["client_id", "action", "position"],
                        name="batches_of_client_and_action",
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("position__isnull", False)),
                        fields=("position",),
                        name="batches_in_order",
                    )
                ],
            },
        ),
        migrations.RunSQL([(CARRY_OVER, [settings.EVENT_KEEP_DAYS])], migrations.RunSQL.noop),
    ]
