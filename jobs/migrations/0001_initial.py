import django.contrib.postgres.fields
import django.contrib.postgres.indexes
import django.db.models.deletion
import django.db.models.functions.datetime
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
                ("job_id", models.BigIntegerField(primary_key=True, serialize=False)),
                ("title", models.TextField()),
                ("urgency", models.TextField()),
                ("price_amount", models.DecimalField(decimal_places=2, max_digits=12)),
                ("price_currency", models.TextField(db_collation="C")),
                ("bid_count", models.IntegerField()),
                ("city", models.TextField()),
                ("skills_json", models.TextField()),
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
                        include=("latitude", "job_id", "created_at"),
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
                        include=("latitude", "job_id", "created_at", "skill_ids"),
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
            ],
            options={
                "db_table": "jobs",
                "indexes": [models.Index(fields=["client", "-id"], name="jobs_of_client")],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("title", ""), _negated=True), name="job_has_a_title"
                    ),
                    models.CheckConstraint(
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
                    models.CheckConstraint(
                        condition=models.Q(
                            ("urgency__in", ["NORMAL", "MEDIUM", "URGENT", "SUPER_URGENT"])
                        ),
                        name="job_urgency",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("price_amount__gt", 0),
                            ("price_amount__lt", 10000000000),
                            ("price_currency__regex", "^[A-Z]{3}$"),
                        ),
                        name="job_price",
                    ),
                    models.CheckConstraint(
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
                    models.UniqueConstraint(
                        condition=models.Q(("external_id", ""), _negated=True),
                        fields=("client", "external_id"),
                        name="job_external_id_per_client",
                    ),
                ],
            },
        ),
    ]
