import django.contrib.postgres.fields
import django.contrib.postgres.indexes
import django.db.models.deletion
import django.db.models.expressions
import django.db.models.functions.datetime
import django.db.models.functions.math
from django.conf import settings
from django.contrib.postgres.operations import BtreeGistExtension, CreateExtension
from django.db import migrations, models

import aroundu.core.clock
import jobs.models.feed


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        CreateExtension("cube"),
        BtreeGistExtension(),
        migrations.CreateModel(
            name="Reconciliation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("reason", models.CharField(max_length=100)),
                ("started_at", models.DateTimeField()),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                ("open_jobs", models.PositiveBigIntegerField(default=0)),
                ("missing", models.PositiveBigIntegerField(default=0)),
                ("stale", models.PositiveBigIntegerField(default=0)),
                ("moved", models.PositiveBigIntegerField(default=0)),
                ("error", models.CharField(blank=True, default="", max_length=1000)),
            ],
            options={
                "db_table": "geo_reconciliations",
                "get_latest_by": "id",
            },
        ),
        migrations.CreateModel(
            name="FailedGeoSync",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("job_id", models.BigIntegerField(db_index=True)),
                (
                    "operation",
                    models.CharField(
                        choices=[("ADD", "Add"), ("REMOVE", "Remove"), ("UPDATE", "Update")],
                        max_length=6,
                    ),
                ),
                ("latitude", models.FloatField(blank=True, null=True)),
                ("longitude", models.FloatField(blank=True, null=True)),
                ("retry_count", models.PositiveIntegerField(db_default=0)),
                ("last_error", models.CharField(blank=True, db_default="", max_length=1000)),
                (
                    "created_at",
                    models.DateTimeField(db_default=django.db.models.functions.datetime.Now()),
                ),
                ("resolved", models.BooleanField(db_default=False)),
                ("resolved_at", models.DateTimeField(blank=True, null=True)),
                (
                    "next_attempt_at",
                    models.DateTimeField(db_default=django.db.models.functions.datetime.Now()),
                ),
                (
                    "redis_was_down",
                    models.BooleanField(
                        db_default=False,
                        help_text="The last attempt got no answer, as opposed to an error.",
                    ),
                ),
                ("affects_feed", models.BooleanField(db_default=True)),
                ("previous_latitude", models.FloatField(blank=True, null=True)),
                ("previous_longitude", models.FloatField(blank=True, null=True)),
                (
                    "client_ids",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.BigIntegerField(), db_default=[], size=None
                    ),
                ),
                ("transaction_id", models.BigIntegerField(blank=True, null=True)),
            ],
            options={
                "db_table": "failed_geo_syncs",
                "indexes": [
                    models.Index(
                        condition=models.Q(("resolved", False)),
                        fields=["next_attempt_at"],
                        name="geo_syncs_due",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("resolved", False)),
                        fields=("job_id", "transaction_id"),
                        name="geo_syncs_unresolved",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="FeedJob",
            fields=[
                ("latitude", models.FloatField()),
                ("longitude", models.FloatField()),
                (
                    "point",
                    jobs.models.feed.CubeField(
                        help_text="On the unit sphere, where straight lines order as distances do."
                    ),
                ),
                ("strip", models.IntegerField(help_text="A band of latitude.")),
                ("cell", models.IntegerField(help_text="A square of latitude and longitude.")),
                ("created_at", models.DateTimeField()),
                (
                    "skill_ids",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.BigIntegerField(), size=None
                    ),
                ),
                ("price_amount", models.DecimalField(decimal_places=2, max_digits=12)),
                ("price_currency", models.TextField(db_collation="C")),
                ("bid_count", models.IntegerField()),
                ("job_id", models.BigIntegerField(primary_key=True, serialize=False)),
                (
                    "placed_by",
                    models.BigIntegerField(
                        help_text="The last transaction to change its point, date or skills."
                    ),
                ),
                (
                    "card",
                    models.TextField(
                        help_text="The job as the feed shows it, in JSON, but for the distance."
                    ),
                ),
                ("urgency", models.TextField()),
                (
                    "words",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(), size=None
                    ),
                ),
            ],
            options={
                "db_table": "feed_jobs",
                "default_permissions": (),
                "indexes": [
                    django.contrib.postgres.indexes.GistIndex(
                        fields=["point"], name="feed_jobs_nearest"
                    ),
                    models.Index(
                        fields=["strip", "longitude"],
                        include=(
                            "latitude",
                            "job_id",
                            "created_at",
                            "price_currency",
                            "price_amount",
                            "bid_count",
                        ),
                        name="feed_jobs_by_strip",
                    ),
                    models.Index(
                        fields=["cell", "-created_at", "job_id"],
                        include=("latitude", "longitude"),
                        name="feed_jobs_by_cell",
                    ),
                    models.Index(fields=["-created_at", "job_id"], name="feed_jobs_newest"),
                    django.contrib.postgres.indexes.GinIndex(
                        fields=["words"], gin_pending_list_limit=256, name="feed_jobs_by_word"
                    ),
                    django.contrib.postgres.indexes.GinIndex(
                        fields=["skill_ids"], gin_pending_list_limit=256, name="feed_jobs_by_skill"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="FeedSkill",
            fields=[
                ("latitude", models.FloatField()),
                ("longitude", models.FloatField()),
                (
                    "point",
                    jobs.models.feed.CubeField(
                        help_text="On the unit sphere, where straight lines order as distances do."
                    ),
                ),
                ("strip", models.IntegerField(help_text="A band of latitude.")),
                ("cell", models.IntegerField(help_text="A square of latitude and longitude.")),
                ("created_at", models.DateTimeField()),
                (
                    "skill_ids",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.BigIntegerField(), size=None
                    ),
                ),
                ("price_amount", models.DecimalField(decimal_places=2, max_digits=12)),
                ("price_currency", models.TextField(db_collation="C")),
                ("bid_count", models.IntegerField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "job_id",
                        "skill_id",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("job_id", models.BigIntegerField()),
                ("skill_id", models.BigIntegerField()),
            ],
            options={
                "db_table": "feed_skills",
                "default_permissions": (),
                "indexes": [
                    django.contrib.postgres.indexes.GistIndex(
                        fields=["skill_id", "point"], name="feed_skills_nearest"
                    ),
                    models.Index(
                        fields=["skill_id", "strip", "longitude"],
                        include=(
                            "latitude",
                            "job_id",
                            "created_at",
                            "price_currency",
                            "price_amount",
                            "bid_count",
                            "skill_ids",
                        ),
                        name="feed_skills_by_strip",
                    ),
                    models.Index(
                        fields=["skill_id", "cell", "-created_at", "job_id"],
                        include=("latitude", "longitude", "skill_ids"),
                        name="feed_skills_by_cell",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Job",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("title", models.CharField(max_length=200)),
                ("description", models.TextField(blank=True, default="", max_length=5000)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("OPEN_FOR_BIDS", "Open For Bids"),
                            ("BID_SELECTED_AWAITING_HANDSHAKE", "Bid Selected Awaiting Handshake"),
                            ("READY_TO_START", "Ready To Start"),
                            ("IN_PROGRESS", "In Progress"),
                            ("COMPLETED", "Completed"),
                            ("CANCELLED", "Cancelled"),
                            ("EXPIRED", "Expired"),
                        ],
                        db_column="job_status",
                        default="OPEN_FOR_BIDS",
                        max_length=31,
                    ),
                ),
                (
                    "urgency",
                    models.CharField(
                        choices=[
                            ("NORMAL", "Normal"),
                            ("MEDIUM", "Medium"),
                            ("URGENT", "Urgent"),
                            ("SUPER_URGENT", "Super Urgent"),
                        ],
                        default="NORMAL",
                        max_length=12,
                    ),
                ),
                ("price_amount", models.DecimalField(decimal_places=2, max_digits=12)),
                ("price_currency", models.CharField(max_length=3)),
                ("starts_at", models.DateTimeField(blank=True, null=True)),
                ("hide_exact_location", models.BooleanField(db_default=False, default=False)),
                ("hidden_latitude", models.FloatField(blank=True, editable=False, null=True)),
                ("hidden_longitude", models.FloatField(blank=True, editable=False, null=True)),
                ("place", models.JSONField(blank=True, null=True)),
                (
                    "place_request_id",
                    models.CharField(blank=True, db_default="", default="", max_length=64),
                ),
                (
                    "confirm_by",
                    models.DateTimeField(
                        blank=True, help_text="The handshake's deadline.", null=True
                    ),
                ),
                (
                    "agreed_amount",
                    models.DecimalField(
                        blank=True,
                        decimal_places=2,
                        help_text="Set on confirming.",
                        max_digits=12,
                        null=True,
                    ),
                ),
                (
                    "was_hired",
                    models.BooleanField(
                        db_default=False,
                        default=False,
                        help_text="A worker confirmed it, even if they then left.",
                    ),
                ),
                (
                    "open_until",
                    models.DateTimeField(
                        blank=True,
                        help_text="It does not expire before this, having been reopened.",
                        null=True,
                    ),
                ),
                (
                    "bid_count",
                    models.PositiveIntegerField(db_default=0, default=0, verbose_name="live bids"),
                ),
                (
                    "alerts_due",
                    models.BooleanField(
                        db_default=False,
                        default=False,
                        help_text="Saved searches are yet to be matched.",
                    ),
                ),
                (
                    "external_id",
                    models.CharField(blank=True, db_default="", default="", max_length=100),
                ),
                (
                    "created_at",
                    models.DateTimeField(
                        default=aroundu.core.clock.now_in_milliseconds, editable=False
                    ),
                ),
                ("updated_at", models.DateTimeField(auto_now=True)),
                (
                    "client",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="posted_jobs",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "location",
                    models.ForeignKey(
                        db_column="job_location_id",
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="jobs",
                        to="accounts.address",
                    ),
                ),
                (
                    "skills",
                    models.ManyToManyField(
                        blank=True, db_table="job_skills", related_name="+", to="accounts.skill"
                    ),
                ),
                (
                    "worker",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        help_text="Whose bid was accepted.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="assigned_jobs",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "db_table": "jobs",
            },
        ),
        migrations.CreateModel(
            name="IdempotencyKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=255)),
                ("fingerprint", models.CharField(max_length=64)),
                ("created_at", models.DateTimeField(db_index=True)),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "job",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="jobs.job",
                    ),
                ),
            ],
            options={
                "db_table": "idempotency_keys",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Bid",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("price_amount", models.DecimalField(decimal_places=2, max_digits=12)),
                ("price_currency", models.CharField(max_length=3)),
                ("message", models.TextField(blank=True, default="", max_length=1000)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("PENDING", "Pending"),
                            ("SELECTED", "Selected"),
                            ("REJECTED", "Rejected"),
                            ("WITHDRAWN", "Withdrawn"),
                        ],
                        default="PENDING",
                        max_length=9,
                    ),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("updated_at", models.DateTimeField(auto_now=True)),
                (
                    "worker",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="bids",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "job",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="bids",
                        to="jobs.job",
                    ),
                ),
            ],
            options={
                "db_table": "bids",
            },
        ),
        migrations.CreateModel(
            name="JobEvent",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "action",
                    models.CharField(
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
                        ],
                        max_length=19,
                    ),
                ),
                (
                    "party",
                    models.CharField(
                        choices=[
                            ("CLIENT", "Client"),
                            ("WORKER", "Worker"),
                            ("STAFF", "Staff"),
                            ("SYSTEM", "System"),
                        ],
                        max_length=6,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("OPEN_FOR_BIDS", "Open For Bids"),
                            ("BID_SELECTED_AWAITING_HANDSHAKE", "Bid Selected Awaiting Handshake"),
                            ("READY_TO_START", "Ready To Start"),
                            ("IN_PROGRESS", "In Progress"),
                            ("COMPLETED", "Completed"),
                            ("CANCELLED", "Cancelled"),
                            ("EXPIRED", "Expired"),
                        ],
                        max_length=31,
                        verbose_name="status afterwards",
                    ),
                ),
                (
                    "price_amount",
                    models.DecimalField(blank=True, decimal_places=2, max_digits=12, null=True),
                ),
                ("price_currency", models.CharField(blank=True, default="", max_length=3)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "actor",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "job",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="events",
                        to="jobs.job",
                    ),
                ),
                (
                    "worker",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        help_text="Whom it concerns. Other workers do not see it.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "db_table": "job_events",
            },
        ),
        migrations.CreateModel(
            name="Notification",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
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
                        ],
                        max_length=30,
                    ),
                ),
                (
                    "job_id",
                    models.BigIntegerField(
                        help_text="No foreign key: a notification outlives its job."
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
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notifications",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "db_table": "notifications",
            },
        ),
        migrations.CreateModel(
            name="SavedSearch",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("latitude", models.FloatField()),
                ("longitude", models.FloatField()),
                ("radius", models.FloatField(help_text="Kilometres, edge included.")),
                (
                    "skill_ids",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.BigIntegerField(),
                        blank=True,
                        default=list,
                        help_text="Empty for any skill.",
                        size=None,
                    ),
                ),
                (
                    "reach",
                    models.GeneratedField(
                        db_persist=True,
                        expression=models.Func(
                            models.Func(
                                django.db.models.expressions.CombinedExpression(
                                    django.db.models.functions.math.Cos(
                                        django.db.models.functions.math.Radians(
                                            django.db.models.expressions.CombinedExpression(
                                                models.F("latitude"), "+", models.Value(360.0)
                                            )
                                        )
                                    ),
                                    "*",
                                    django.db.models.functions.math.Cos(
                                        django.db.models.functions.math.Radians(
                                            django.db.models.expressions.CombinedExpression(
                                                models.F("longitude"), "+", models.Value(360.0)
                                            )
                                        )
                                    ),
                                ),
                                django.db.models.expressions.CombinedExpression(
                                    django.db.models.functions.math.Cos(
                                        django.db.models.functions.math.Radians(
                                            django.db.models.expressions.CombinedExpression(
                                                models.F("latitude"), "+", models.Value(360.0)
                                            )
                                        )
                                    ),
                                    "*",
                                    django.db.models.functions.math.Sin(
                                        django.db.models.functions.math.Radians(
                                            django.db.models.expressions.CombinedExpression(
                                                models.F("longitude"), "+", models.Value(360.0)
                                            )
                                        )
                                    ),
                                ),
                                django.db.models.functions.math.Sin(
                                    django.db.models.functions.math.Radians(
                                        django.db.models.expressions.CombinedExpression(
                                            models.F("latitude"), "+", models.Value(360.0)
                                        )
                                    )
                                ),
                                output_field=jobs.models.feed.CubeField(),
                                template="cube(ARRAY[%(expressions)s])",
                            ),
                            django.db.models.expressions.CombinedExpression(
                                django.db.models.expressions.CombinedExpression(
                                    models.F("radius"), "+", models.Value(0.001)
                                ),
                                "/",
                                models.Value(6371.0),
                            ),
                            3,
                            function="cube_enlarge",
                            output_field=jobs.models.feed.CubeField(),
                        ),
                        output_field=jobs.models.feed.CubeField(),
                    ),
                ),
                (
                    "created_at",
                    models.DateTimeField(
                        default=aroundu.core.clock.now_in_milliseconds, editable=False
                    ),
                ),
                (
                    "worker",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="saved_searches",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "saved searches",
                "db_table": "saved_searches",
            },
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(fields=["client", "-id"], name="jobs_of_client"),
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(
                condition=models.Q(("alerts_due", True)), fields=["id"], name="jobs_to_announce"
            ),
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(fields=["status", "-id"], name="jobs_by_status"),
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(
                condition=models.Q(("worker__isnull", False)),
                fields=["worker", "-id"],
                name="jobs_of_worker",
            ),
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(
                condition=models.Q(("starts_at__isnull", False), ("status", "OPEN_FOR_BIDS")),
                fields=["starts_at"],
                name="jobs_expiring_at_start",
            ),
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(
                condition=models.Q(("starts_at__isnull", True), ("status", "OPEN_FOR_BIDS")),
                fields=["created_at"],
                name="jobs_expiring_of_age",
            ),
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(
                condition=models.Q(("status", "BID_SELECTED_AWAITING_HANDSHAKE")),
                fields=["confirm_by"],
                name="jobs_awaiting_handshake",
            ),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.CheckConstraint(
                condition=models.Q(("title", ""), _negated=True), name="job_has_a_title"
            ),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    (
                        "status__in",
                        [
                            "OPEN_FOR_BIDS",
                            "BID_SELECTED_AWAITING_HANDSHAKE",
                            "READY_TO_START",
                            "IN_PROGRESS",
                            "COMPLETED",
                            "CANCELLED",
                            "EXPIRED",
                        ],
                    )
                ),
                name="job_status",
            ),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.CheckConstraint(
                condition=models.Q(("urgency__in", ["NORMAL", "MEDIUM", "URGENT", "SUPER_URGENT"])),
                name="job_urgency",
            ),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("price_amount__gt", 0),
                    ("price_amount__lt", 10000000000),
                    ("price_currency__regex", "^[A-Z]{3}$"),
                ),
                name="job_price",
            ),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("hide_exact_location", False),
                    models.Q(
                        ("hidden_latitude__isnull", False),
                        ("hidden_latitude__range", (-90, 90)),
                        ("hidden_longitude__isnull", False),
                        ("hidden_longitude__range", (-180, 180)),
                    ),
                    _connector="OR",
                ),
                name="hidden_job_has_a_point_to_show",
            ),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(
                        ("agreed_amount", None),
                        ("status__in", ["OPEN_FOR_BIDS", "EXPIRED"]),
                        ("worker", None),
                    ),
                    models.Q(
                        ("agreed_amount", None),
                        ("confirm_by__isnull", False),
                        ("status", "BID_SELECTED_AWAITING_HANDSHAKE"),
                        ("worker__isnull", False),
                    ),
                    models.Q(
                        ("agreed_amount__isnull", False),
                        ("status__in", ["READY_TO_START", "IN_PROGRESS"]),
                        ("worker__isnull", False),
                    ),
                    ("status__in", ["COMPLETED", "CANCELLED"]),
                    _connector="OR",
                ),
                name="job_worker_fits_status",
            ),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.CheckConstraint(
                condition=models.Q(("agreed_amount__gt", 0), ("agreed_amount__lt", 10000000000)),
                name="job_agreed_price",
            ),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.UniqueConstraint(
                condition=models.Q(("external_id", ""), _negated=True),
                fields=("client", "external_id"),
                name="job_external_id_per_client",
            ),
        ),
        migrations.AddConstraint(
            model_name="idempotencykey",
            constraint=models.UniqueConstraint(
                fields=("user", "key"), name="idempotency_key_per_user"
            ),
        ),
        migrations.AddIndex(
            model_name="bid",
            index=models.Index(fields=["job", "-id"], name="bids_of_job"),
        ),
        migrations.AddIndex(
            model_name="bid",
            index=models.Index(fields=["worker", "-id"], name="bids_of_worker"),
        ),
        migrations.AddConstraint(
            model_name="bid",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("status__in", ["PENDING", "SELECTED", "REJECTED", "WITHDRAWN"])
                ),
                name="bid_status",
            ),
        ),
        migrations.AddConstraint(
            model_name="bid",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("price_amount__gt", 0),
                    ("price_amount__lt", 10000000000),
                    ("price_currency__regex", "^[A-Z]{3}$"),
                ),
                name="bid_price",
            ),
        ),
        migrations.AddConstraint(
            model_name="bid",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status__in", ["PENDING", "SELECTED"])),
                fields=("job", "worker"),
                name="one_live_bid_per_worker_and_job",
            ),
        ),
        migrations.AddConstraint(
            model_name="bid",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status", "SELECTED")),
                fields=("job",),
                name="one_selected_bid_per_job",
            ),
        ),
        migrations.AddIndex(
            model_name="jobevent",
            index=models.Index(fields=["job", "id"], name="events_of_job"),
        ),
        migrations.AddIndex(
            model_name="notification",
            index=models.Index(fields=["user", "-id"], name="notifications_of_user"),
        ),
        migrations.AddIndex(
            model_name="notification",
            index=models.Index(fields=["created_at"], name="notifications_by_age"),
        ),
        migrations.AddIndex(
            model_name="savedsearch",
            index=django.contrib.postgres.indexes.GistIndex(
                fields=["reach"], name="saved_searches_by_reach"
            ),
        ),
        migrations.AddConstraint(
            model_name="savedsearch",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("latitude__range", (-90, 90)),
                    ("longitude__range", (-180, 180)),
                    ("radius__range", (0, 500)),
                ),
                name="saved_search_is_on_earth",
            ),
        ),
    ]
